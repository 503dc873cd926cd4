"""Why one card is better than another on a trick that has been led, once the duties of play apply."""

from __future__ import annotations

from collections.abc import Iterator

from engine.basics.cards import SUIT_NAMES, Card, Cards, label
from tutor.coach.contrast import MUCH, Contrast, Idea, we
from tutor.coach.reading import Reading, outranks, suit_count, the

_NEARLY_SURE = 0.9
_KEEP_WINNERS = "Do not throw away a card that can still win a trick."


def ideas(pair: Contrast, cards: Reading, good: Card, bad: Card) -> Iterator[Idea]:
    wins, would_win = cards.takes_the_lead(good), cards.takes_the_lead(bad)
    if wins and would_win:
        yield from (_win_higher if outranks(good, bad) else _win_lower)(pair, cards, good, bad)
    elif wins:
        yield Idea("missed-trick", f"{the(good)} beats {cards.winning()}", f"{the(bad)} does not")
    elif would_win:
        prey = [each for each in cards.may_hold(cards.opponents, bad[1]) if outranks(bad, each)]
        later = f"to catch {the(prey[0])}" if prey and pair.rules.card_points(prey[0]) else "for a later one"
        yield Idea(
            "wasted-winner",
            f"{the(good)} leaves the trick to {cards.winning()}, and keeps {the(bad)} {later}",
            lesson="When the rules let you play low, keep a high card that can win a richer trick later.",
        )
    else:
        yield from _lose(pair, cards, good, bad)


def _threat(cards: Reading, card: Card) -> str | None:
    """What an opponent who is still to play may do to a card that is winning."""
    led = cards.view.trick.cards[0][1]
    if card[1] != led:
        able = [
            seat
            for seat in cards.to_come
            if cards.higher(card, [seat]) and not cards.known[seat].of_suit(led)
        ]
        if not able:
            return None
        void = cards.ruffers(led, able)
        how = cards.out_of(void, led) if void else f"{cards.names(able)} may be out of {SUIT_NAMES[led]} too"
        return f"{how}, and may overtrump {the(card)}"
    if ruffers := cards.ruffers(led, cards.to_come):
        return f"{cards.out_of(ruffers, led)}, and may trump {the(card)}"
    if cards.higher(card, cards.to_come):
        return f"{cards.who_tops(card, cards.to_come)} and plays after you, so {the(card)} can be beaten"
    return None


def _win_higher(pair: Contrast, cards: Reading, good: Card, bad: Card) -> Iterator[Idea]:
    won, instead, points = pair.good.trick_won, pair.bad.trick_won, pair.rules.card_points
    threat = _threat(cards, bad)
    if won - instead >= MUCH / 2 and threat:
        is_sure = cards.trick_is_ours(good)
        holds = "is certain to hold" if is_sure else f"takes it {pair.often(won)}"
        yield Idea("take-it-while-you-can", f"{the(good)} beats {cards.winning()} and {holds}", threat)
    elif points(good) > points(bad) and won >= 0.5:
        when = "now" if cards.trick_is_ours(good) else pair.often(won)
        yield Idea(
            "win-with-a-counter",
            f"either card beats {cards.winning()}, and {the(good)} brings its {pair.points_of(good)} home {when}",
            f"{the(bad)} leaves {the(good)} in your hand, {_danger(cards, good)}",
            "When the trick is likely to be your side's, play the card that counts more, before it can be lost.",
        )
    elif threat and not cards.higher(good, cards.to_come):
        yield Idea(
            "take-it-while-you-can",
            f"no opponent still to play has a higher card in {SUIT_NAMES[good[1]]} than {the(good)}",
            threat,
        )
    elif threat and (cheaper := cards.between(good, bad, cards.to_come)):
        yield Idea(
            "take-it-while-you-can",
            f"{the(good)} makes whoever beats it pay with a higher card",
            f"{the(bad)} can be beaten with {the(cheaper[-1])}",
            "Play high enough that the next player must spend a top card to beat you.",
        )


def _danger(cards: Reading, card: Card) -> str:
    """To follow "in your hand"."""
    if ruffers := cards.ruffers(card[1]):
        return f"where it may be trumped, since {cards.out_of(ruffers, card[1])}"
    if cards.higher(card):
        return f"where it may be caught, since {cards.who_tops(card)}"
    return "where it may yet fall on another player's trick"


def _win_lower(pair: Contrast, cards: Reading, good: Card, bad: Card) -> Iterator[Idea]:
    won, instead, points = pair.good.trick_won, pair.bad.trick_won, pair.rules.card_points
    top = f": no opponent has a higher {SUIT_NAMES[bad[1]][:-1]}" if cards.is_top(bad) else ""
    threat = _threat(cards, bad)
    if instead < 0.5 and threat:
        cost = f", with its {pair.points_of(bad)}" if points(bad) > points(good) else ""
        yield Idea(
            "win-cheaply",
            f"{the(good)} is enough to beat {cards.winning()}, and risks less",
            f"{threat}: it is lost {pair.often(1 - instead)}{cost}",
            "When you must beat the trick but are likely to be beaten in turn, do it with a cheap card.",
        )
    elif instead - won < MUCH and good[1] == bad[1] and not cards.between(bad, good):
        yield Idea(
            "win-cheaply",
            f"{the(good)} is enough to beat {cards.winning()}",
            f"{the(bad)} can wait, to be played on a later trick",
            "When either of two cards will win the trick, the higher can often be kept for later.",
        )
    elif instead - won < MUCH:
        yield Idea(
            "win-cheaply",
            f"{the(good)} is enough to beat {cards.winning()}",
            f"{the(bad)} is not needed here, and is the likelier to win a later trick{top}",
            "Do not spend a high card on a trick that a lower one will win.",
        )
    else:
        partner = cards.partner and cards.partner not in pair.view.trick.seats
        risk = (
            f"{we(pair.rules, 'take')} the trick {pair.often(won)}"
            if won >= MUCH
            else "whoever wants the trick must spend a better card"
        )
        yield Idea(
            "win-cheaply",
            f"{the(good)} beats {cards.winning()}{' with partner still to play' if partner else ''}, and {risk}",
            f"{the(bad)} would make surer of this trick, but if you keep it, it can win a later one{top}",
            "Do not always go up with your top card: a lower one may win or force out theirs, "
            "and you still have the top card.",
        )


def _lose(pair: Contrast, cards: Reading, good: Card, bad: Card) -> Iterator[Idea]:
    """Neither card beats the trick."""
    trick, points, won = pair.view.trick, pair.rules.card_points, pair.good.trick_won
    is_allys = cards.ally is not None and trick.winner == cards.ally
    if points(good) > points(bad) and (won >= 1 / 3 or is_allys):
        yield _add_a_counter(pair, cards, good, bad)
    elif points(bad) > points(good) and won < 2 / 3 and not (is_allys and cards.is_top(bad)):
        if cards.trick_is_ours(bad) is False:
            fate = f"you cannot beat {cards.winning()}"
        else:
            fate = f"the opponents take this trick {pair.often(1 - won)}"
        gives = f"only {pair.points_of(good)}" if points(good) else "nothing"
        yield Idea(
            "give-them-nothing",
            f"{fate}, and {the(good)} gives away {gives}",
            f"{the(bad)} {'hands over' if won < 0.5 else 'risks'} {pair.points_of(bad)}",
            ""
            if won < 0.5
            else "Do not risk a counter on a doubtful trick when you may bring it home later.",
        )
    elif good[1] != bad[1]:
        yield from _discard(pair, cards, good, bad)
    elif outranks(bad, good):
        yield _keep_the_higher(pair, cards, good, bad)
    elif points(good) == points(bad) and trick.winner == cards.partner and pair.rules.must_beat == "always":
        is_last = pair.view.hand.count(good) == 1
        yield Idea(
            "card-choice",
            f"the two count the same, and after {the(good)} you keep {the(bad)} to play under partner's card",
            f"{the(bad)} leaves you {the(good) if is_last else 'one low card fewer'}, "
            f"{'with which' if is_last else 'so that'} you may be forced to overtake partner",
            "You must beat the trick if you can, even partner's card. To leave partner on lead, "
            "shed the higher of two cards that count the same.",
        )
    if points(good) > points(bad) and won < 1 / 3 and not is_allys and good[1] == bad[1]:
        yield from _doomed(pair, cards, good, bad)


def _add_a_counter(pair: Contrast, cards: Reading, good: Card, bad: Card) -> Idea:
    trick, won = pair.view.trick, pair.good.trick_won
    adds = f"{the(bad)} adds {f'only {pair.points_of(bad)}' if pair.rules.card_points(bad) else 'nothing'}"
    if cards.ally and trick.winner == cards.ally:
        return Idea(
            "gang-up-on-the-bidder",
            f"{cards.winning()} is winning, and {the(good)} puts {pair.points_of(good)} on it, away from the bidder",
            adds,
        )
    if cards.trick_is_ours(good):
        return Idea(
            "counter-to-partner",
            f"{cards.winning()} is certain to win, and {the(good)} adds {pair.points_of(good)} to it",
            adds,
        )
    if trick.winner == cards.partner and won >= _NEARLY_SURE:
        return Idea(
            "counter-to-partner",
            f"{cards.winning()} wins {pair.often(won)}, and {the(good)} adds {pair.points_of(good)} to it",
            adds,
        )
    who = f"{cards.winning()} is winning" if trick.winner == cards.partner else "partner is still to play"
    return Idea(
        "trust-partner",
        f"{who}, and your side takes this trick {pair.often(won)}, so {the(good)} may bring {pair.points_of(good)} home",
        f"{adds}, and leaves {the(good)} in your hand, {_danger(cards, good)}",
        "Risk a counter when partner has a fair chance of the trick, and the counter may be lost later anyway.",
    )


def _keep_the_higher(pair: Contrast, cards: Reading, good: Card, bad: Card) -> Idea:
    later = (
        f"no opponent has a higher card in {SUIT_NAMES[bad[1]]} than {the(bad)}, so it may win a trick of its own"
        if cards.is_top(bad)
        else f"{the(bad)} is the higher card, with the better chance of a later trick"
    )
    same = pair.rules.card_points(good) == pair.rules.card_points(bad)
    merit = f"neither card beats {cards.winning()}" + (", and they count the same" if same else "")
    return Idea(
        "wasted-winner",
        f"{merit}, so {the(good)} will do",
        later,
        "Even on partner's trick, do not throw a card that may win a trick of its own."
        if pair.good.trick_won >= 0.5
        else "When you cannot win the trick, keep the card that may win a later one.",
    )


def _doomed(pair: Contrast, cards: Reading, good: Card, bad: Card) -> Iterator[Idea]:
    if cards.higher(good) or cards.ruffers(good[1]):
        yield Idea(
            "card-choice",
            f"{the(good)} is no safer in your hand, {_danger(cards, good)}",
            f"{the(bad)} is the cheaper card to lose later",
            "A counter that cannot be saved may as well go now, if that leaves you a cheap card for later.",
        )


def _is_last_guard(card: Card, rest: Cards) -> bool:
    """Whether only aces and tens of its suit would be left."""
    return 0 < len(rest) <= 2 and all(each[0] in "AT" and outranks(each, card) for each in rest)


def _discard(pair: Contrast, cards: Reading, good: Card, bad: Card) -> Iterator[Idea]:
    hand = pair.view.hand
    rest, spare = hand.without([bad]).of_suit(bad[1]), hand.without([good]).of_suit(good[1])
    if ruffers := cards.ruffers(good[1]):
        merit = f"{cards.out_of(ruffers, good[1])}, so {the(good)} is unlikely ever to win"
    elif not cards.is_top(good):
        merit = f"{the(good)} is no winner, since {cards.who_tops(good)}"
    else:
        merit = f"you can spare {the(good)} from your {suit_count(len(spare) + 1, good[1])}" if spare else ""
    if cards.is_top(bad) and not cards.ruffers(bad[1]):
        fault = (
            f"no opponent has a higher card in {SUIT_NAMES[bad[1]]} than {the(bad)}, so it may win a trick"
        )
        yield Idea("wasted-winner", merit, fault, _KEEP_WINNERS)
    elif _is_last_guard(bad, rest) and cards.needs_a_guard(rest[0]) and not _is_last_guard(good, spare):
        fault = (
            f"{the(bad)} guards your {label(rest[0])}: "
            f"it is the card to play when an ace of {SUIT_NAMES[bad[1]]} is led"
        )
        yield Idea(
            "discard", merit, fault, "When you discard, keep the small cards that guard an ace or a ten."
        )
    elif len(spare) < len(rest) and merit:
        fault = (
            f"{the(bad)} shortens your {suit_count(len(rest) + 1, bad[1])}, where length may win late tricks"
        )
        yield Idea("discard", merit, fault, "Keep a long suit whole, and discard from a shorter one.")
    elif merit and outranks(bad, good):
        yield Idea(
            "discard", merit, f"{the(bad)} is the higher card, with the better chance of a later trick"
        )
    elif merit and len(spare) > len(rest):
        yield Idea(
            "discard",
            f"{merit}, and you still have {suit_count(len(spare), good[1])}",
            f"{the(bad)} would leave you {suit_count(len(rest), bad[1])}",
            "Of two suits, discard from the longer: one card is less missed there.",
        )
