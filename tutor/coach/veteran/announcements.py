"""Why Veteran throws in, shoots the moon, takes a redeal or declares out."""

from __future__ import annotations

from engine import View
from engine.play.position import MOON, PLAY_ON, REDEAL, THROW_IN
from engine.strategies import veteran
from engine.strategies.decision import Choice
from tutor.coach import two_handed


def why(view: View, choice: Choice) -> str:
    rules = view.rules
    meld = view.tally(rules.side_of(view.seat)).meld
    if choice.action == REDEAL:
        nines = sum(card[0] == "9" for card in view.dealt[view.seat])
        return f"Ask for a fresh deal: you were dealt {nines} nines, the weakest cards, and no big meld."
    if choice.action == MOON:
        return (
            "Shoot the moon: your top trumps draw all that are out, and your other cards are then winners. "
            f"It scores {rules.moon}, against {meld + rules.all_trick_points} for your meld and every trick."
        )
    if choice.action == PLAY_ON:
        needed = (view.bid or 0) - meld
        return (
            f"Play on: you need {needed} in tricks." if needed > 0 else "Play on: your meld covers the bid."
        )
    if choice.action == THROW_IN:
        return (
            f"Throw it in: with {meld or 'no'} meld you need {(view.bid or 0) - meld} of the {rules.all_trick_points} "
            f"trick points, and these cards seldom take more than {veteran.most_worth_playing(view) - meld}. "
            "You lose the bid either way, but now the others score no tricks."
        )
    return two_handed.explain(view, choice)[1]
