"""Why one lead is better than another, once the duties of play apply."""

from __future__ import annotations

from collections.abc import Iterator

from engine.basics.cards import SUIT_NAMES, Card
from engine.simulation.evidence import Evidence
from tutor.coach.contrast import MUCH, NOTABLE_SHARE, Contrast, Idea
from tutor.coach.ideas import one_suit
from tutor.coach.ideas.lead_faults import fault_of_lead
from tutor.coach.reading import Reading, outranks, suit_count, the
from tutor.coach.words import plural


def ideas(pair: Contrast, cards: Reading, good: Card, bad: Card) -> Iterator[Idea]:
    if good[1] == bad[1]:
        yield from (one_suit.higher if outranks(good, bad) else one_suit.lower)(pair, cards, good, bad)
    elif all(_is_side_winner(cards, *each) for each in ((good, pair.good), (bad, pair.bad))):
        yield from _which_winner_first(pair, cards, good, bad)
    else:
        merit = (_trump if good[1] == cards.trump else _side_card)(pair, cards, good, bad)
        fault = fault_of_lead(pair, cards, good, bad)
        if merit:
            yield merit._replace(fault=merit.fault or (fault.fault if fault else ""))
        elif fault:
            yield fault._replace(merit=_exit(pair, cards, good))


def _is_side_winner(cards: Reading, card: Card, facts: Evidence) -> bool:
    is_safe = facts.trick_won >= 0.5 and not (cards.partner and cards.ruffers(card[1], [cards.partner]))
    return card[1] != cards.trump and cards.is_top(card) and is_safe


def _which_winner_first(pair: Contrast, cards: Reading, good: Card, bad: Card) -> Iterator[Idea]:
    hand, (few, many) = pair.view.hand, (len(cards.out.of_suit(card[1])) for card in (good, bad))
    may_be_trumped = bool(cards.may_hold(cards.opponents, cards.trump))
    if _is_bare(cards, good) and not _is_bare(cards, bad):
        yield _cash(pair, cards, good)._replace(fault=f"{the(bad)} runs no such risk")
    elif pair.good.trick_won - pair.bad.trick_won >= NOTABLE_SHARE:
        yield Idea(
            "cash-side-winners",
            f"{the(good)} is the safer winner: the trick is yours {pair.shares(pair.good.trick_won, pair.bad.trick_won)}",
            lesson="Of two winners, cash the safer first: once one is trumped, you may not get the lead again.",
        )
    elif few < many and may_be_trumped:
        yield Idea(
            "cash-side-winners",
            f"{cards.few_out(good[1])}, so {the(good)} will soon be trumped",
            f"{the(bad)}, with {suit_count(many, bad[1])} out, can better wait",
            "Of two winners, first cash the one whose suit is closer to running out.",
        )
    elif len(hand.of_suit(good[1])) < len(hand.of_suit(bad[1])):
        yield Idea(
            "cash-side-winners",
            f"{the(good)} comes from a suit of {len(hand.of_suit(good[1]))}",
            f"{the(bad)} heads a suit of {len(hand.of_suit(bad[1]))}, and if you keep it, it can win the lead back there",
            "Cash the winner of your short suit first, and keep control of the long one.",
        )
    elif len(hand.of_suit(good[1])) > len(hand.of_suit(bad[1])):
        yield Idea(
            "work-the-long-suit",
            f"{the(good)} starts on your {suit_count(len(hand.of_suit(good[1])), good[1])}",
            f"{the(bad)} is your way back into the lead if they stop that suit",
            "Play your long suit before a winner in a short one, and keep that winner to get back in.",
        )


def _is_bare(cards: Reading, card: Card) -> bool:
    return len(cards.view.hand.of_suit(card[1])) == 1 and card in cards.may_hold(cards.opponents, card[1])


def _trump(pair: Contrast, cards: Reading, good: Card, bad: Card) -> Idea:
    view, trump = pair.view, cards.trump
    holders = [seat for seat in cards.opponents if cards.may_hold([seat], trump)]
    if not holders:
        return Idea(
            "trump-lead",
            f"no opponent has a trump, so {the(good)} is safe, and they must discard on it",
            lesson="When no opponent has a trump, leading one is safe, "
            "and their discards may weaken their other suits.",
        )
    out = len(cards.out.of_suit(trump))
    count = f"you have {plural(len(view.hand.of_suit(trump)), 'trump')}, with {out} still out"
    if cards.is_top(good):
        is_at_risk = (
            pair.bad.trick_trumped >= MUCH or pair.good.our_aces_trumped < pair.bad.our_aces_trumped - MUCH
        )
        lesson = (
            "Lead a winning trump before side cards that could be trumped: it keeps the lead and draws their trumps."
            if is_at_risk
            else "Take a winning trump while you have the lead: it is a sure trick, and draws theirs."
        )
        return Idea(
            "draw-trump", f"no opponent can beat {the(good)}, and it draws trump: {count}", lesson=lesson
        )
    if cards.partner and pair.good.trick_won >= 0.5 and cards.higher(good, [cards.partner]):
        return Idea(
            "trump-lead",
            f"{cards.who_tops(good, [cards.partner])}, and after {the(good)} your side takes this trick "
            f"{pair.often(pair.good.trick_won)} while drawing trump",
            lesson="When partner is likely to win a trump lead, make one: it draws the opponents' too.",
        )
    return Idea(
        "force-out-high-trump",
        f"{cards.who_tops(good)}, and it takes a higher trump to beat {the(good)}: {count}",
        lesson="Rather than let the opponents win by trumping your side cards, "
        "lead trump and make them spend their trumps on yours."
        if pair.bad.trick_trumped >= 0.5
        else "To drive out the ace of trump, lead a card that nothing cheaper will beat."
        if good[0] == "T"
        else "A small trump lead makes the opponents spend a high one, and promotes the trumps that you have left."
        if _promotes(cards, good)
        else "A small trump can be the cheapest way to give up the lead: "
        "it costs the opponents a trump too, and opens no side suit.",
    )


def _promotes(cards: Reading, good: Card) -> bool:
    """Whether the card can be beaten only by one that stands over the best that stays behind."""
    rest = cards.view.hand.without([good]).of_suit(good[1])
    return (
        bool(rest) and outranks(rest[0], good) and all(outranks(each, rest[0]) for each in cards.higher(good))
    )


def _side_card(pair: Contrast, cards: Reading, good: Card, bad: Card) -> Idea | None:
    view, suit, facts = pair.view, good[1], pair.good
    mine, partner = view.hand.of_suit(suit), cards.partner
    if partner and facts.trick_won >= 0.5 and cards.ruffers(suit, [partner]):
        return Idea(
            "lead-to-partner",
            f"partner has no {SUIT_NAMES[suit]} and may trump {the(good)}: your side takes the trick "
            f"{pair.often(facts.trick_won)}",
            lesson="Lead a suit that partner is out of, so that partner can win with a trump.",
        )
    ruffers = cards.ruffers(suit)
    if ruffers and facts.trick_trumped >= 0.5:
        if cards.ally in ruffers and view.bidder in ruffers:
            ruffers.remove(cards.ally)
        if cards.ally in ruffers:
            return Idea(
                "gang-up-on-the-bidder",
                f"{cards.out_of([cards.ally or ''], suit)} and may trump {the(good)}, which keeps it from the bidder",
                lesson="Lead a suit that the other defender can trump: "
                "every trick that the bidder misses helps to set the bid.",
            )
        doubt = "" if any(cards.known[seat].of_suit(cards.trump) for seat in ruffers) else ", if any is left"
        return Idea(
            "make-them-ruff",
            f"{cards.out_of(ruffers, suit)}, so {the(good)} forces out a trump{doubt}",
            lesson="Lead a suit that an opponent must trump: each trump spent that way is one fewer for the last tricks.",
        )
    if cards.is_top(good) and facts.trick_won >= 0.5:
        return _cash(pair, cards, good)
    if partner and facts.trick_won >= 0.5 and ruffers and cards.may_hold([partner], cards.trump):
        return Idea(
            "lead-to-partner",
            f"{cards.out_of(ruffers, suit)} and may trump {the(good)}, but partner may trump it too: "
            f"your side takes the trick {pair.often(facts.trick_won)}",
            lesson="A suit that an opponent is out of can still be a good lead when partner may be out of it too.",
        )
    if partner and facts.trick_won >= 0.5 and cards.higher(good, [partner]):
        return Idea(
            "lead-to-partner",
            f"{cards.who_tops(good, [partner])}, and after {the(good)} your side takes the trick "
            f"{pair.often(facts.trick_won)}",
            lesson="A lead to partner's high cards can win a trick and leave your own winners for later.",
        )
    if facts.trick_trumped >= 0.5:
        return _likely_ruff(pair, cards, good, bad)
    if cards.higher(good) and (len(mine) > view.rules.hand_size // 4 or _sets_up(cards, good)):
        return Idea(
            "work-the-long-suit",
            f"you have {suit_count(len(mine), suit)} and {cards.who_tops(good)}: {the(good)} starts to drive out "
            "the higher cards, so that the rest of yours may win",
            lesson="Give up an early trick in a suit where you have length or high cards, to make the rest good.",
        )
    if len(mine) == 1 and cards.outlasts_a_trick(suit) and view.hand.of_suit(cards.trump):
        return Idea(
            "missed-void",
            f"{the(good)} is your last card in {SUIT_NAMES[suit]}, so afterwards you can trump them",
            lesson="Lead away a lone loser while you still have trumps: then you can trump that suit.",
        )
    return None


def _likely_ruff(pair: Contrast, cards: Reading, good: Card, bad: Card) -> Idea:
    forces = (
        f"{cards.may_be_void(good[1])}, so {the(good)} forces a trump from an opponent "
        f"{pair.often(pair.good.trick_trumped)}"
    )
    is_scarcer = bad[1] != cards.trump and len(cards.out.of_suit(bad[1])) < len(cards.out.of_suit(good[1]))
    if is_scarcer and cards.partner and cards.may_hold([cards.partner], cards.trump):
        return Idea(
            "make-them-ruff",
            forces,
            f"{cards.few_out(bad[1])}, so {the(bad)} may cost partner a trump too",
            "Make an opponent trump a suit that partner can still follow, or partner must spend a trump as well.",
        )
    lesson = "Lead a suit of which few cards are out: an opponent has to spend a trump on it."
    return Idea("make-them-ruff", forces, lesson=lesson)


def _sets_up(cards: Reading, good: Card) -> bool:
    """Whether a card that stays behind is beaten by only two cards."""
    rest = cards.view.hand.without([good]).of_suit(good[1])
    return len(rest) > 1 and any(
        0 < sum(outranks(each, card) for each in cards.out.of_suit(good[1])) <= 2 for card in rest
    )


def _cash(pair: Contrast, cards: Reading, good: Card) -> Idea:
    suit = good[1]
    wins = f"no opponent has a higher card in {SUIT_NAMES[suit]} than {the(good)}"
    if _is_bare(cards, good):
        return Idea(
            "cash-bare-aces",
            f"{wins}, but it is bare, and would fall if an opponent led its twin",
            lesson="Cash a top card that has no small card beside it, before its twin catches it.",
        )
    if not cards.may_hold(cards.opponents, cards.trump):
        return Idea(
            "cash-side-winners",
            f"{wins}, and none has a trump",
            lesson="Take your side winners while you have the lead: you may not get it back.",
        )

    return Idea(
        "cash-side-winners",
        f"{wins}. It {_wins(pair, cards, good)}, but later it may be trumped: {cards.few_out(suit)}",
    )


def _wins(pair: Contrast, cards: Reading, card: Card) -> str:
    return (
        f"is certain to win{' for your side' * bool(cards.partner)} now"
        if cards.trick_is_ours(card)
        else f"wins now {pair.often(pair.good.trick_won)}"
    )


def _exit(pair: Contrast, cards: Reading, good: Card) -> str:
    if pair.good.trick_won >= 0.5:
        return f"{the(good)} {_wins(pair, cards, good)}"
    if ruffers := cards.ruffers(good[1]):
        return f"{cards.out_of(ruffers, good[1])}, so {the(good)} is unlikely ever to win"
    if pair.rules.card_points(good) < pair.rules.card_points("KS"):
        return f"{the(good)} gives up the lead cheaply"
    return f"{the(good)} is no sure winner anyway, since {cards.who_tops(good)}" if cards.higher(good) else ""
