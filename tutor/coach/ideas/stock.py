"""Why one card or meld is better than another in two-handed, while the stock lasts."""

from __future__ import annotations

from collections.abc import Iterator

from engine import Cards, View
from engine.basics.cards import Card, label
from engine.play import choices
from engine.play.position import DIX, Action
from engine.play.stock_melds import meld_action
from engine.rules.melds import Meld, single_melds
from tutor.coach.contrast import MUCH, Contrast, Idea, how_often
from tutor.coach.reading import Reading, outranks, suit_count, the
from tutor.coach.words import card_list, meld_name, plural

_LATE = 5  # cards in the stock, from which the ending is what counts
_MOST_MISSING = 2
_PINOCHLE = ("QS", "JD")
_NEARLY_OUT = 150  # on the tens scale


def ideas(pair: Contrast, cards: Reading, good: Card, bad: Card) -> Iterator[Idea]:
    melds = list(_meld_kept(pair, cards, good, bad))
    others = [*_this_trick(pair, cards, good, bad), *_for_the_ending(pair, cards, good, bad)]
    yield from _dix_kept(pair, cards, good, bad)
    if melds and others and others[0].theme == "win-to-meld":
        yield others[0]._replace(fault=melds[0].fault)
    yield from melds + others if pair.meld_gain > pair.trick_gain else others + melds


def _dix_kept(pair: Contrast, cards: Reading, good: Card, bad: Card) -> Iterator[Idea]:
    view = pair.view
    if bad == _dix(cards) and view.hand.count(bad) == 1 and view.turned and _may_swap(cards, good):
        yield Idea(
            "keep-meld-chances",
            f"{the(good)} keeps your dix, which after a trick that you win can be swapped "
            f"for the turned-up {label(view.turned)}",
            f"{the(bad)} is that dix",
            "Keep the nine of trump until you have swapped it for the card that is turned up.",
        )


def _dix(cards: Reading) -> Card:
    return f"9{cards.trump}"


def _may_swap(cards: Reading, played: Card) -> bool:
    view = cards.view
    is_allowed = any(meld.kind == "dix" for meld in choices.holding_to_act(view).melds().values())
    return is_allowed and view.turned != _dix(cards) and _dix(cards) in view.hand.without([played])


def _ready(view: View, without: Card) -> Meld | None:
    """The best meld that could be laid after playing a card."""
    left = view.hand.without([without])
    ready = [meld for meld in choices.holding_to_act(view).melds().values() if left.holds(meld.cards)]
    return max(ready, key=lambda meld: meld.points, default=None)


def _may_double(cards: Reading, held: Cards) -> bool:
    lacks = Cards(_PINOCHLE * 2).without(held)
    return len(lacks) == 1 and cards.loose.holds(lacks) and cards.view.stock_left > 2


def _meld_kept(pair: Contrast, cards: Reading, good: Card, bad: Card) -> Iterator[Idea]:
    view = pair.view
    if not pair.is_notable(2 * pair.meld_gain):
        return
    kept, left = view.hand.without([good]), view.hand.without([bad])
    spare = f"you have another {label(good)}" if good in kept else f"{the(good)} is the easier to spare"
    for meld in sorted(choices.holding_to_act(view).melds().values(), key=lambda meld: -meld.points):
        if kept.holds(meld.cards) and not left.holds(meld.cards):
            fault = f"{the(bad)} is part of your {meld_name(meld)}, worth {meld.points} and not yet scored"
            yield Idea("keep-meld-chances", spare, fault)
            return
    if bad in _PINOCHLE and _may_double(cards, kept) and not _may_double(cards, left):
        lacks = Cards(_PINOCHLE * 2).without(kept)
        fault = f"{the(bad)} gives up your chance of a double pinochle, which lacks only the other {card_list(lacks)}"
        yield Idea("keep-meld-chances", spare, fault)
        return
    hopes = []
    for _, needed in single_melds(cards.trump):
        missing = needed.without(kept)
        is_live = cards.loose.holds(missing) and len(missing) < view.stock_left / 2

        if (
            is_live
            and 0 < len(missing) <= min(_MOST_MISSING, len(needed) // 2)
            and bad in needed
            and bad not in left
            and good not in missing  # or the better card would give up the same chance
        ):
            completed = choices.holding_to_act(view, kept.plus(missing)).melds().values()
            hopes += [
                (meld.points / 4 ** len(missing), meld, missing) for meld in completed if meld.cards == needed
            ]
    if hopes:
        _, meld, missing = max(hopes, key=lambda hope: hope[0])
        name = meld_name(meld)
        fault = (
            f"{the(bad)} gives up your chance of {name if 'around' in name else f'a {name}'} ({meld.points}), "
            f"for which you need only the {card_list(missing)}"
        )
        yield Idea("keep-meld-chances", spare, fault)


def _this_trick(pair: Contrast, cards: Reading, good: Card, bad: Card) -> Iterator[Idea]:
    view, points = pair.view, pair.rules.card_points
    won, instead = pair.good.trick_won, pair.bad.trick_won
    led = view.trick.cards[0] if view.trick.cards else None
    if won - instead >= MUCH and (won >= 0.5 or won - instead >= 2 * MUCH):
        yield _win_it(pair, cards, good, bad)
    elif instead - won >= 2 * MUCH and instead >= 0.5:
        yield _let_it_go(pair, cards, good, bad)
    elif led and won > 0.5 and points(good) > points(bad) and pair.trick_gain > 0:
        yield Idea(
            "win-the-points",
            f"either card beats {the(led)}, and {the(good)} brings its own {pair.points_of(good)} home",
            f"{the(bad)} leaves {the(good)} to be trumped or caught later"
            if good[1] != cards.trump
            else f"{the(bad)} is worth {points(bad) or 'nothing'}",
            "Playing second, win with the card that counts more: nothing can be played on top of it.",
        )
    elif (
        not led
        and good[1] == cards.trump != bad[1]
        and cards.higher(good)
        and pair.good.their_meld - pair.bad.their_meld > abs(pair.trick_gain)
        and pair.is_notable(pair.good.their_meld - pair.bad.their_meld)
    ):
        yield Idea(
            "deny-meld",
            f"only the {card_list(cards.higher(good), 'or')} can beat {the(good)}, "
            "so your opponent must spend a good trump, or go without melding",
            f"{the(bad)} can be won with any trump",
            "To keep your opponent from melding, lead a trump: it takes a higher trump to win the trick.",
        )
    elif not led and good[0] == "A" and good[1] != cards.trump and pair.good.trick_trumped >= 2 * MUCH:
        yield Idea(
            "make-them-ruff",
            f"only a trump can beat {the(good)}, "
            "so your opponent must spend one or give you the trick and the right to meld",
            f"{the(bad)} can be won with a side card" if cards.higher(bad) and bad[1] != cards.trump else "",
            "A side ace that no meld needs makes a good lead: it wins, or it costs your opponent a trump.",
        )
    elif instead < 0.6 and points(bad) > points(good) + 2 and bad[1] != cards.trump:
        fate = f"neither card beats {the(led)}" if led else "your opponent may trump any lead"
        yield Idea(
            "save-for-the-ending",
            f"{the(good)} risks {f'only {pair.points_of(good)}' if points(good) else 'no points'}",
            f"{fate}, so {the(bad)} {'gives' if led else 'is likely to give'} away {pair.points_of(bad)}",
            "While the stock lasts, give up cheap cards, and keep aces and tens for tricks that you are sure to win.",
        )


def _win_it(pair: Contrast, cards: Reading, good: Card, bad: Card) -> Idea:
    view, points = pair.view, pair.rules.card_points
    if view.trick.cards:
        led = view.trick.cards[0]
        wins, loses = f"{the(good)} beats {the(led)}", f"{the(bad)} gives up the trick"
    else:
        sure = cards.trick_is_ours(good)
        wins = f"{the(good)} {'is certain to win' if sure else f'wins {how_often(pair.good.trick_won)}'}"
        led, loses = None, f"{the(bad)} is likelier to be beaten"
    meld = _ready(view, good)
    if good == view.turned and _may_swap(cards, good):
        return Idea(
            "win-to-meld",
            f"{wins}, and then your dix swaps for the turned-up {label(good)}, so you have it back",
            loses,
            "A trump whose twin is turned up is free to spend while you hold the dix.",
        )
    if meld and meld.kind == "dix" and view.turned and _may_swap(cards, good) and pair.meld_gain > 0:
        return Idea(
            "win-to-meld",
            f"{wins}, and then your dix scores and swaps for the turned-up {label(view.turned)}",
            loses,
            "With the dix in hand and a good trump turned up, win a trick soon: the other dix may get there first.",
        )
    if meld and pair.is_notable(pair.meld_gain):
        return Idea(
            "win-to-meld",
            f"{wins}, and you must win a trick to lay your {meld_name(meld)} ({meld.points})",
            loses,
        )
    if pair.is_notable(denied := pair.good.their_meld - pair.bad.their_meld) and denied > pair.trick_gain:
        return Idea(
            "deny-meld",
            f"{wins}, and then your opponent cannot meld this turn. {_threat_of_meld(cards)}",
            loses,
        )
    if view.stock_left <= 2:
        return Idea("win-the-last-draw", f"{wins}, and the winner leads to the last twelve tricks", loses)
    if led:
        total = points(good) + points(led)
        taken = (
            f"{f', takes {total} points' if total > 1 else ''} and keeps your opponent from melding this turn"
        )
        gift = f", and {points(bad) + points(led)} points with it" if points(bad) + points(led) > 1 else ""
        lesson = "A trick can be worth a good card: you take its points, and only the winner may meld."
        return Idea("win-the-points", wins + taken, loses + gift, lesson)
    return Idea(
        "losing-lead",
        wins,
        f"{loses}, which gives your opponent the points and the right to meld",
        "Lead a winner when keeping the lead matters: only the winner of a trick scores it and may meld.",
    )


def _threat_of_meld(cards: Reading) -> str:
    """Why the opponent's next meld is worth stopping."""
    view, (opponent,) = cards.view, cards.opponents
    so_far = view.tally(opponent)
    short = view.target - view.scores[opponent] - so_far.meld - so_far.trick_points
    trumps = view.face_up(opponent).of_suit(cards.trump).distinct()
    if 0 < short <= view.rules.scaled(_NEARLY_OUT):
        return f"Your opponent is only {short} short of the game"
    if len(trumps) > 1 and cards.out.holds(rank + cards.trump for rank in "ATKQJ"):
        return f"With the {card_list(trumps)} face up, your opponent may be close to a run"
    if view.stock_left == 1:
        return "This is the last chance to meld, so any meld still in that hand is lost"
    stock = f"{plural(view.stock_left, 'card')} in the stock"
    return f"With {stock}, each trick that your opponent misses is one meld fewer that can be laid"


def _let_it_go(pair: Contrast, cards: Reading, good: Card, bad: Card) -> Idea:
    view = pair.view
    if view.stock_left <= 2 and view.turned:
        merit = f"{the(good)} lets the trick go, and its loser draws the turned-up trump, {the(view.turned)}"
        return Idea(
            "save-for-the-ending",
            merit,
            f"{the(bad)} is then still yours for the last twelve tricks",
            "The loser of the last trick of the stock gets the turned-up trump, so win it only for a meld or for points.",
        )
    meld = _ready(view, bad)
    if meld and meld.kind != "dix":
        hurry = f"your {meld_name(meld)} can wait, with {plural(view.stock_left, 'card')} in the stock"
    else:
        hurry = "you have no meld waiting" if not _ready(view, good) else "this trick is worth little"
    kind = "a trump" if bad[1] == cards.trump else "a high card" if bad[0] in "AT" else "a card"
    if hope := next(_meld_kept(pair, cards, good, bad), None):
        return hope._replace(merit=f"{the(good)} lets this trick go")
    return Idea(
        "save-for-the-ending",
        f"{hurry}, so {the(good)} will do, even if it loses the trick",
        f"{the(bad)} spends {kind} that is worth more later, when your opponent must follow suit",
        "Do not spend a good card on a trick that you do not need: it is worth more in the last twelve tricks.",
    )


def _for_the_ending(pair: Contrast, cards: Reading, good: Card, bad: Card) -> Iterator[Idea]:
    view, trump = pair.view, cards.trump
    mine, other = view.hand.of_suit(good[1]), view.hand.of_suit(bad[1])
    alike = abs(pair.good.trick_won - pair.bad.trick_won) < MUCH
    serves = (
        f"{the(good)} does about as well on this trick" if alike else f"{the(good)} is the easier to spare"
    )
    if view.trick.cards and alike:
        led = the(view.trick.cards[0])
        serves = (
            f"{the(good)} beats {led} too"
            if cards.takes_the_lead(good)
            else f"neither card beats {led}, so {the(good)} will do"
        )
    if bad[1] == trump != good[1]:
        spent = "your only trump" if len(other) == 1 else f"one of your {len(other)} trumps"
        yield Idea(
            "save-for-the-ending",
            serves,
            f"{the(bad)} spends {spent}, and trumps decide the last twelve tricks",
        )
    elif good[1] == trump != bad[1]:
        if bad[0] in "AT" and len(mine) > 2:
            yield Idea(
                "save-for-the-ending",
                f"{serves}, and it leaves you {len(mine) - 1} trumps",
                f"{the(bad)} is a high side card, which may win one of the last twelve tricks",
                "With trumps to spare, it can pay to spend one and keep a high side card for the ending.",
            )
    elif outranks(bad, good) and (good[1] == bad[1] or bad[0] in "AT"):
        yield Idea(
            "save-for-the-ending",
            serves,
            f"{the(bad)} is the higher card, and the likelier to win one of the last twelve tricks",
            "When a lower card does the same work, keep the higher one for the last twelve tricks.",
        )
    elif view.stock_left <= _LATE and len(mine) < len(other) and good[1] != trump:
        left = suit_count(len(mine) - 1, good[1])
        yield Idea(
            "save-for-the-ending",
            f"{the(good)} leaves you {left}, so you can trump them sooner"
            if view.hand.of_suit(trump) and cards.outlasts_a_trick(good[1])
            else f"{the(good)} comes from a short suit",
            f"{the(bad)} shortens your {suit_count(len(other), bad[1])}, which can win late tricks or force out trumps",
            "As the stock runs out, shape your hand for the ending: keep your long suit, and shed the short ones.",
        )
    elif pair.rules.card_points(bad) > pair.rules.card_points(good) and pair.bad.trick_won < 0.6:
        yield Idea(
            "save-for-the-ending",
            f"{the(good)} is the cheaper card",
            f"{the(bad)} puts {pair.points_of(bad)} on a trick that you are likely to lose",
            "When you expect to lose a trick, lose it with your cheapest spare card.",
        )
    elif not view.trick.cards and trump not in (good[1], bad[1]):
        yield from _scarcer_suit(pair, cards, good, bad)


def _scarcer_suit(pair: Contrast, cards: Reading, good: Card, bad: Card) -> Iterator[Idea]:
    few, many = (
        len([each for each in cards.out if each[1] == card[1] and outranks(each, card)])
        for card in (good, bad)
    )
    if few < many and pair.good.trick_won > pair.bad.trick_won:
        yield Idea(
            "lead-what-they-lack",
            f"the cards still out that beat {the(good)} in its own suit number {few}",
            f"those that beat {the(bad)} number {many}",
            "While the stock lasts, lead the spare card that fewest can beat: "
            "your opponent must then spend a good card, or let you win.",
        )


def _scored(view: View, action: Action) -> int:
    melds = choices.holding_to_act(view).melds().values()
    return next((meld.points for meld in melds if meld_action(meld) == action), 0)


def meld_ideas(pair: Contrast) -> Iterator[Idea]:
    view = pair.view
    now, instead = (_scored(view, option.action) for option in (pair.better, pair.worse))
    stock = f"{plural(view.stock_left, 'card')} in the stock"
    if now > instead:
        yield Idea(
            "meld-the-most",
            f"{pair.this} scores {now} now",
            f"{pair.that} scores {instead or 'nothing'}, and with {stock} you may not win another trick in time",
            "Score the dix whenever you win a trick: it does not use up that trick's meld."
            if pair.better.action == DIX
            else "",
        )
    elif now and now < instead:
        yield Idea(
            "meld-order",
            f"{pair.this} scores {now} now, and with {stock} there is time to win another trick "
            f"and lay the bigger meld, worth {instead}",
            "laid first, the bigger meld can use up the cards of the smaller"
            if pair.cards[1].holds(pair.cards[0])
            else "",
            "With time in hand, lay the smaller meld first if that lets you score both, or frees cards to play.",
        )
