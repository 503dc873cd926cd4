"""Why one option did better than another, and what to expect of one on its own."""

from __future__ import annotations

from itertools import pairwise

from engine import Phase, View
from engine.analysis.values import Analysis, Option
from engine.play.position import DECLARE_OUT, MOON, REDEAL, THROW_IN
from tutor.coach import why_call, why_card, why_given, why_score
from tutor.coach.contrast import GIVING, Claim, Contrast, after, how_often, their_bidder_is, we
from tutor.coach.figures import (
    FEWEST_DEALS,
    amount,
    chance,
    in_points,
    is_measurable,
    is_near,
    lead,
    win_chances,
)
from tutor.coach.words import capital, set_costs

_FROM_THE_POSITION, _IN_ALL = 2, 3  # sentences
_USUAL_THEMES = {
    Phase.AUCTION: "bid-size",
    Phase.TRUMP: "trump-choice",
    Phase.PLAY: "card-choice",
    Phase.MELD: "meld-order",
}


def compare(view: View, better: Option, worse: Option) -> tuple[str, ...]:
    """Sentences on why the first is the better of two options from one analysis or grade.

    They say so if it is not: the two may be level, or the deals too few to tell.
    """
    pair = Contrast(view, better, worse)
    if better.action == worse.action:
        return outlook(view, better)
    if is_measurable(worse, better):
        return compare(view, worse, better)
    if not is_measurable(better, worse):
        stakes = () if better.win_chance is None else (why_score.game_at_stake(view),)
        return (level(pair), *stakes)
    small = ("The difference is small.",) if is_near(better, worse, view.rules) else ()
    return (*reasons(view, better, worse), *small)


def reasons(view: View, better: Option, worse: Option) -> tuple[str, ...]:
    """For a lead that is known to be real."""
    pair = Contrast(view, better, worse)
    said = _run_on([claim.text for claim in _claims(pair)], f"{capital(pair.after_this)} ")
    swap = [why_given.swap(pair)] if pair.is_swap else []
    if better.win_chance is None:
        if said and _is_ordinary(pair) and (price := why_score.price_paid(pair)):
            said.append(price)
        return (*swap, *said) if said else (_small_gains(pair),)
    if DECLARE_OUT in (better.action, worse.action):
        return (*said, why_score.game_chances(pair))
    changed = (
        [why_score.score_changed(view, better, worse)] if why_score.richer(view, better, [worse]) else []
    )
    return (why_score.game_at_stake(view), *swap, why_score.game_chances(pair), *said, *changed)


def _run_on(sentences: list[str], opening: str) -> list[str]:
    """So that two sentences in a row do not begin alike."""
    return [
        f"And {now.removeprefix(opening)}" if last.startswith(opening) and now.startswith(opening) else now
        for last, now in pairwise(["", *sentences])
    ]


def theme_of(view: View, better: Option, worse: Option) -> str:
    """The kind of error that it is to choose the worse."""
    for word, theme in why_call.ANNOUNCEMENTS.items():
        if word in (better.action, worse.action):
            return theme
    if why_score.richer(view, better, [worse]):
        return "game-score"
    themes = (claim.theme for claim in _claims(Contrast(view, better, worse)) if claim.theme)
    return next(themes, _USUAL_THEMES.get(view.phase, "pass-choice"))


def explain_option(view: View, option: Option, analysis: Analysis) -> str:
    """One line for any option of an analysis."""
    best, rules = analysis.best, view.rules
    if option.action == best.action:
        start = "The only choice." if len(analysis.options) == 1 else "The best found."
        if option.samples < FEWEST_DEALS:
            return f"{start} Too few deals were tried to rely on the figures."
        richest = why_score.richer(view, best, analysis.options)
        changed = [why_score.score_changed(view, best, richest)] if richest else []
        return " ".join([start, *outlook(view, best), *changed])
    pair = Contrast(view, best, option)
    if not is_measurable(best, option):
        if option.samples >= FEWEST_DEALS and is_near(best, option, rules):
            return "About as good as the best."
        return "Too close to call against the best, on the deals tried."
    if analysis.for_game:
        most, own = win_chances(best, option)
        gap = f"chance of winning the game is {own}" + (
            " either way" if own == most else f", against {most} for the best"
        )
        start = f"Nearly as good: the {gap}." if is_near(best, option, rules) else f"The {gap}."
    else:
        gap = in_points(lead(best, option), rules)
        if amount(lead(best, option), rules) == "0":
            return "About as good as the best."
        start = (
            f"Nearly as good: about {gap} behind." if is_near(best, option, rules) else f"About {gap} behind."
        )
    if view.phase is Phase.AUCTION and _neither_is_announced(pair):
        return f"{start} {why_call.contract_outlook(view, option)}"
    return " ".join([start, *(claim.text for claim in _claims(pair)[:1])])


def outlook(view: View, option: Option, *, is_sound: bool = True) -> tuple[str, ...]:
    """What came of one option in the simulated deals."""
    action = option.action
    if action == DECLARE_OUT:
        return (why_call.count_to_declare(view),)
    if option.samples < FEWEST_DEALS:
        return ("Too few deals were tried to say what to expect.",)
    said: list[str | None]
    if action == REDEAL:
        said = ["A redeal starts everyone level."]
    elif action == THROW_IN:
        said = [
            f"Throwing in {set_costs(view.rules, view.bid, played=False)}, but the opponents score nothing from tricks."
        ]
    elif action == MOON:
        said = [why_call.moon_outlook(view, option)]
    elif view.phase is Phase.AUCTION:
        said = [
            why_call.contract_outlook(view, option),
            why_call.sacrifice(view, option) if is_sound else None,
        ]
    else:
        said = [f"{capital(after(view, action))}, {_prospects(view, option)}."]
    if option.win_chance is not None:
        said.append(f"Your chance of winning the game is then {chance(option.win_chance)}.")
    return tuple(filter(None, said))


def _prospects(view: View, option: Option) -> str:
    facts, rules, parts = option.evidence, view.rules, []
    if view.awaits_bidder:
        parts.append(f"{we(rules, 'take')} about {in_points(facts.our_tricks, rules)} in tricks")
    elif (
        view.phase is Phase.PLAY and (is_ours := why_card.trick_is_ours(view, str(option.action))) is not None
    ):
        parts.append(f"{we(rules, 'take' if is_ours else 'lose')} this trick")
    elif view.phase is Phase.PLAY:
        parts.append(f"{we(rules, 'take')} this trick {how_often(facts.trick_won)}")
    else:
        parts.append(f"{we(rules, 'end')} with about {amount(facts.our_meld, rules)} in meld")
    if facts.we_bid:
        parts.append(f"the {'moon' if view.moon else 'contract'} is made {how_often(1 - facts.we_are_set)}")
    elif facts.they_bid:
        parts.append(f"{their_bidder_is(view)} set {how_often(facts.they_are_set)}")
    return ", and ".join(parts)


def _neither_is_announced(pair: Contrast) -> bool:
    return not {pair.better.action, pair.worse.action} & set(why_call.ANNOUNCEMENTS)


def _is_ordinary(pair: Contrast) -> bool:
    """Whether both options play the same contract out, so that their meld and tricks can be compared."""
    return pair.view.phase is not Phase.AUCTION and _neither_is_announced(pair)


def _claims(pair: Contrast) -> list[Claim]:
    phase = pair.view.phase
    if not _neither_is_announced(pair):
        return list(why_call.announcement_claims(pair))
    if phase is Phase.AUCTION:
        return list(why_call.call_claims(pair))
    if phase in GIVING:
        seen = why_given.pass_claims(pair)
    elif phase is Phase.PLAY:
        seen = why_card.claims(pair)
    else:
        seen = why_call.trump_claims(pair) if phase is Phase.TRUMP else why_given.meld_claims(pair)
    return [*list(seen)[:_FROM_THE_POSITION], *why_score.score_claims(pair)][:_IN_ALL]


def level(pair: Contrast) -> str:
    """For two options of which neither is clearly the better."""
    if min(pair.better.samples, pair.worse.samples) < FEWEST_DEALS:
        return "Too few deals were tried to tell the two apart."
    if is_near(pair.better, pair.worse, pair.rules):
        return f"There is little to choose between {pair.this} and {pair.that}."
    return f"The deals tried do not settle whether {pair.this} or {pair.that} is better."


def _small_gains(pair: Contrast) -> str:
    gap = lead(pair.better, pair.worse)
    size = "slightly" if amount(gap, pair.rules) == "0" else f"about {in_points(gap, pair.rules)}"
    return f"{capital(pair.this)} comes out {size} ahead of {pair.that}, with no one reason standing out."
