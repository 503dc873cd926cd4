"""Why one card is a better lead than another of the same suit."""

from __future__ import annotations

from collections.abc import Iterator

from engine.basics.cards import SUIT_NAMES, Card
from tutor.coach.contrast import MUCH, Contrast, Idea
from tutor.coach.ideas.lead_faults import LAST_FEW, LOSE_CHEAPLY, would_win
from tutor.coach.reading import Reading, the
from tutor.coach.words import card_list


def higher(pair: Contrast, cards: Reading, good: Card, bad: Card) -> Iterator[Idea]:
    """Of two cards in one suit, the higher is right."""
    points, won = pair.rules.card_points, pair.good.trick_won
    if cards.is_top(good) and cards.higher(bad) and won > pair.bad.trick_won:
        yield Idea(
            "draw-trump" if good[1] == cards.trump else "cash-side-winners",
            f"no opponent has a higher card in {SUIT_NAMES[good[1]]} than {the(good)}",
            f"{cards.who_tops(bad)}, so {the(bad)} can lose a trick that was yours",
            "When you hold the top card of the suit that you lead, lead that one: a lower card lets them win cheaply.",
        )
    elif pair.good.trick_trumped < 0.5 and (cheaper := cards.between(good, bad)):
        yield Idea(
            "force-out-high-trump" if good[1] == cards.trump else "work-the-long-suit",
            f"in its suit only the {card_list(cards.higher(good), 'or')} can beat {the(good)}"
            if cards.higher(good)
            else f"nothing in its suit beats {the(good)}",
            f"{the(bad)} can be taken with {the(cheaper[-1])}, which leaves their better cards in hand",
            "To drive out a high card, lead one high enough that nothing cheaper will beat it.",
        )
    if points(good) > points(bad) and won >= 0.5:
        yield Idea(
            "missed-counter",
            f"{_why_ours(cards, good)}, so your side is likely to take this trick, "
            f"and {the(good)} puts {pair.points_of(good)} on it",
            f"{the(bad)} leaves that counter in your hand, where it may yet be lost",
            "When your side is likely to take the trick whichever card you lead, lead the counter.",
        )
    elif points(good) > points(bad) and cards.ally and cards.ruffers(good[1], [cards.ally]):
        yield Idea(
            "gang-up-on-the-bidder",
            f"{cards.out_of([cards.ally], good[1])} and may trump, "
            f"so {the(good)} puts {pair.points_of(good)} out of the bidder's reach",
            f"{the(bad)} leaves that counter for the bidder to catch",
        )


def _why_ours(cards: Reading, lead: Card) -> str:
    suit, partner = lead[1], cards.partner
    if partner and cards.ruffers(suit, [partner]):
        return f"partner has no {SUIT_NAMES[suit]} and may trump"
    if cards.is_top(lead):
        return f"no opponent has a higher card in {SUIT_NAMES[suit]}"
    if partner and cards.higher(lead, [partner]):
        return cards.who_tops(lead, [partner])
    return cards.few_out(suit) + ", and partner may trump" * bool(partner and suit != cards.trump)


def lower(pair: Contrast, cards: Reading, good: Card, bad: Card) -> Iterator[Idea]:
    """Of two cards in one suit, the lower is right."""
    points, suit, facts = pair.rules.card_points, good[1], pair.bad
    ruffers = cards.ruffers(suit)
    if facts.trick_won < 0.5:
        if facts.trick_trumped >= 2 * MUCH:
            short = cards.out_of(ruffers, suit) if ruffers else cards.few_out(suit)
            why = f"{short}, and an opponent trumps {pair.often(facts.trick_trumped)}"
        else:
            why = cards.who_tops(bad) if cards.higher(bad) else "it may be trumped"
        is_dearer = points(bad) > points(good)
        yield Idea(
            "losing-lead",
            f"{why}, so either card is likely to lose, and {the(good)} does the same work",
            f"{the(bad)} gives away {pair.points_of(bad)}"
            if is_dearer
            else f"{the(bad)} is the higher card, and the likelier to win a later trick",
            LOSE_CHEAPLY,
        )
    elif facts.trick_won - pair.good.trick_won < MUCH:
        yield Idea(
            "wasted-winner",
            f"{the(good)} wins this trick about as often as {the(bad)} would",
            f"{the(bad)} is the better card to have left for a later trick",
            "When a lower card will do the same work, lead it and keep the higher.",
        )
    elif cards.partner and cards.higher(good, [cards.partner]) and pair.good.trick_won >= 2 * MUCH:
        yield Idea(
            "lead-to-partner",
            f"{cards.who_tops(good, [cards.partner])}, and after {the(good)} your side takes this trick "
            f"{pair.often(pair.good.trick_won)}",
            f"{the(bad)} is then still yours, for a second trick",
            "Lead low from a top card when partner may take the trick: that can make two tricks out of one.",
        )
    elif cards.higher(good):
        yield Idea(
            "force-out-high-trump" if suit == cards.trump else "work-the-long-suit",
            f"{cards.who_tops(good)}, and it takes a higher card to beat {the(good)}, "
            f"while you keep {the(bad)} to win a later round",
            f"{the(bad)} {would_win(cards, bad)}, but "
            + (
                f"kept it may take the last trick, worth {pair.rules.last_trick} more"
                if len(pair.view.hand) < LAST_FEW and pair.rules.last_trick
                else "it leaves the rest of the suit to their high cards"
            ),
            "A low card led first can force out their high one, while you keep your best for the next round.",
        )
