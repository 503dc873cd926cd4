"""Every sentence of a comparison is read back, and checked against the real deal and the evidence."""

import re
from collections import Counter
from types import SimpleNamespace

import pytest

import engine
from engine import Cards, Phase
from engine.analysis.values import analyze
from engine.basics.cards import SEAT_NAMES, SUIT_NAMES
from engine.rules.tricks import beats
from tests.support.decisions import decisions
from tests.support.games import GAMES
from tutor import coach
from tutor.coach.words import action_cards

SUITS = {name: suit for suit, name in SUIT_NAMES.items()}
SEATS = {name: seat for seat, name in SEAT_NAMES.items()}
CARD, SHARE, FIGURE = r"((?:10|[AKQJ9])[♠♥♦♣])", r"((?:under |over )?[\d.]+%)", r"([\d.]+|nothing|none)"
SHARES = rf"{SHARE} of the time .*, against {SHARE}"


def card(text):
    return engine.parse(text)[0]


def number(text):
    return 0 if text in ("nothing", "none") else float(text)


def is_share(text, share):
    return abs(float(re.search(r"[\d.]+", text)[0]) / 100 - share) <= (0.0101 if text[0] in "uo" else 0.00501)


def about(text, figure):
    return figure > 0 and abs(float(text) - figure) <= 0.501


def shares(p, field, good, bad):
    return is_share(good, getattr(p.good, field)) and is_share(bad, getattr(p.bad, field))


def kept(p, option):
    return p.view.hand.without(action_cards(p.view, option.action))


def meld(p, cards, trump=None):
    return engine.meld(cards, trump or p.view.trump, p.rules).total


def trick_after(p, action):
    """Who really takes the trick, when the others play their first legal cards."""
    state = p.state.apply(action)
    while state.trick.cards:
        state = state.apply(state.legal_actions()[0])
    return state.tricks[-1].winner in p.rules.side_of(p.view.seat)


def outlook_is_true(p, call, who, gets, made):
    facts = next(
        o for o in (p.better, p.worse) if str(o.action) == (call.split()[-1].replace("passing", "pass"))
    )
    facts = facts.evidence
    bid, is_set = (
        (facts.they_bid, facts.they_are_set) if "opponent" in who else (facts.we_bid, facts.we_are_set)
    )
    return is_share(gets, bid) and is_share(made, 1 - is_set / bid)


def strength_is_true(p, verb, text):
    hands = [action_cards(p.view, o.action) if verb == "gives" else kept(p, o) for o in (p.better, p.worse)]
    tests = {
        "trump": lambda c: c[1] == p.view.trump,
        "side ace": lambda c: c[0] == "A" and c[1] != p.view.trump,
    }
    return all(
        [sum(map(tests[kind], hand)) for hand in hands] == [number(more), number(fewer)]
        for more, kind, fewer in re.findall(rf"(\d+) (trump|side ace)s? instead of {FIGURE}", text)
    )


def scored(p, option):
    return p.state.apply(option.action).meld_of(p.view.seat) - p.state.meld_of(p.view.seat)


def holds(p, name, text):
    return card(text) in p.state.hands[SEATS[name]]


def named(text):
    return [SEATS[name] for name in re.findall("|".join(SEATS), text)]


CHECKS = {
    # Cards.
    rf"The {CARD} wins this trick, and the {CARD} does not": lambda p, a, b: (
        trick_after(p, card(a)) and not trick_after(p, card(b))
    ),
    rf"takes? this trick {SHARES}": lambda p, a, b: shares(p, "trick_won", a, b),
    rf"The {CARD} puts (\d+) points? on a trick that is (.*); the {CARD} gives away (?:only )?{FIGURE}": (
        lambda p, a, worth, fate, b, less: (
            (p.rules.card_points(card(a)), p.rules.card_points(card(b))) == (int(worth), number(less))
            and (
                not trick_after(p, card(a)) if "already" in fate else is_share(fate[5:], 1 - p.bad.trick_won)
            )
        )
    ),
    rf"The {CARD} puts (\d+) points? on a trick that you.* takes?(.*); the {CARD} adds (?:only )?{FIGURE}": (
        lambda p, a, worth, often, b, less: (
            (p.rules.card_points(card(a)), p.rules.card_points(card(b))) == (int(worth), number(less))
            and (is_share(often.strip(), p.good.trick_won) if often else trick_after(p, card(a)))
        )
    ),
    rf"The {CARD} can be beaten by the {CARD} that (\w+) (showed|is known)": lambda p, a, b, who, how: (
        holds(p, who, b)
        and beats(card(b), card(a), p.view.trump)
        and SEATS[who] not in (*p.view.trick.seats, *p.rules.side_of(p.view.seat))
        and (how != "showed" or card(b) in (*p.view.shown.get(SEATS[who], ()), *p.view.face_up(SEATS[who])))
    ),
    rf"^(?:(.*) shown out of (\w+), and t|T)he {CARD} loses to a trump {SHARE}": lambda p, who, suit, _, often: (
        is_share(often, p.bad.trick_trumped)
        and not any(p.state.hands[seat].of_suit(SUITS[suit]) for seat in named(who or ""))
    ),
    rf"much the same way with either card, and the {CARD} keeps the {CARD}": lambda p, a, b: (
        abs(p.good.trick_won - p.bad.trick_won) < 0.1
        and (card(a), card(b)) == (p.better.action, p.worse.action)
    ),
    r"does better on this trick": lambda p: (
        p.bad.trick_won > p.good.trick_won and p.good.our_tricks > p.bad.our_tricks
    ),
    r"(Fewer|More) of .* aces get trumped: about (\d+) in every ten deals .*, against (\d+)": lambda p, way, a, b: (
        all(
            abs(int(text) - 10 * (facts.our_aces_trumped if way == "Fewer" else facts.their_aces_trumped))
            <= 0.501
            for text, facts in ((a, p.good), (b, p.bad))
        )
    ),
    rf"Leading the {CARD} spends (?:your last|one of your (\d+)) trump": lambda p, a, count: (
        card(a)[1] == p.view.trump and len(p.view.hand.of_suit(p.view.trump)) == int(count or 1)
    ),
    rf"Leading the {CARD} draws a trump from (.*)": lambda p, a, who: (
        card(a)[1] == p.view.trump and all(p.state.hands[seat].of_suit(p.view.trump) for seat in named(who))
    ),
    rf"The {CARD} is part of your .*, worth (\d+)": lambda p, a, _: (
        p.view.hand.count(card(a)) == 1 and p.good.our_meld > p.bad.our_meld
    ),
    r"Only the winner of a trick may meld": lambda p: (
        p.view.stock_left and p.good.trick_won > p.bad.trick_won
    ),
    # Cards given, melds and trumps.
    r"(.*) is a better choice than (.*)\.": lambda p, given, held: (
        [Cards(map(card, re.findall(CARD, text))) for text in (given, held)]
        == [kept(p, a).without(kept(p, b)) for a, b in ((p.worse, p.better), (p.better, p.worse))]
    ),
    rf"Giving up the {CARD}.* breaks your \w.* meld {FIGURE} instead of (\d+)": lambda p, a, less, more: (
        card(a) in p.worse.action
        and (meld(p, kept(p, p.worse)), meld(p, kept(p, p.better))) == (number(less), int(more))
    ),
    rf"ends? with a run {SHARES}": lambda p, a, b: shares(p, "our_run", a, b),
    r"The better choice (gives|leaves) (?:the bidder|you) (\d.*)": strength_is_true,
    r"leaves you no (.*), so you can trump": lambda p, suits: (
        kept(p, p.better).of_suit(p.view.trump)
        and not any(kept(p, p.better).of_suit(SUITS[name]) for name in re.findall("|".join(SUITS), suits))
    ),
    r"Buried points count for you: (\d+)": lambda p, points: (
        sum(map(p.rules.card_points, Cards(p.better.action))) == int(points)
    ),
    rf"scores (\d+) now, and .* scores {FIGURE}": lambda p, a, b: (
        (scored(p, p.better), scored(p, p.worse)) == (int(a), number(b))
    ),
    rf"scores more now, (\d+) against {FIGURE}": lambda p, b, a: (
        (scored(p, p.better), scored(p, p.worse)) == (number(a), int(b)) and p.good.our_meld > p.bad.our_meld
    ),
    rf"You hold (\d+) in (\w+) and (?:only )?{FIGURE} in (\w+)": lambda p, a, long, b, short: (
        [len(p.view.hand.of_suit(SUITS[name])) for name in (long, short)] == [int(a), number(b)]
    ),
    rf"Your hand melds (\d+) with (\w+) as trump, and {FIGURE} with (\w+)": lambda p, a, rich, b, poor: (
        [meld(p, p.view.hand, SUITS[name]) for name in (rich, poor)] == [int(a), number(b)]
    ),
    # Calls.
    rf"After (passing|bidding \d+), (.*) gets? the contract {SHARE} .* then made {SHARE}": outlook_is_true,
    r"nobody takes the contract": lambda p: any(not e.we_bid + e.they_bid for e in (p.good, p.bad)),
    r"expect to be set more often than not": lambda p: p.better.make_chance < 0.5,
    r"The bid is still sound|Passing is no better": lambda p: isinstance(p.better.action, int),
    r"do not let you pass": lambda p: "pass" not in p.view.legal_actions(),
    r"Your partner holds the bid": lambda p: (
        [call.seat for call in p.view.auction if call.bid][-1] == p.rules.partner_of(p.view.seat)
    ),
    r"commits you to (\d+) more": lambda p, extra: p.worse.action - p.better.action == int(extra),
    r"Being set would cost you at least (\d+)": lambda p, bid: p.worse.action == int(bid),
    r"Throwing in loses the bid of (\d+)": lambda p, bid: p.view.bid == int(bid),
    rf"it is made {SHARE}": lambda p, made: is_share(
        made, 1 - (p.bad if p.better.action == "throw in" else p.good).we_are_set
    ),
    r"Playing on lets the opponents add about ([\d.]+)": lambda p, points: about(points, -p.bad.their_tricks),
    rf"the moon wins or loses (\d+), and .* every trick {SHARE}": lambda p, moon, made: (
        int(moon) == p.rules.moon
        and is_share(made, 1 - (p.good if p.better.action == "moon" else p.bad).we_are_set)
    ),
    # The score.
    r"about ([\d.]+) points? more in tricks": lambda p, a: about(a, p.good.our_tricks - p.bad.our_tricks),
    r"about ([\d.]+) points? more .* the other side that much less": (
        lambda p, a: about(a, p.good.their_tricks - p.bad.their_tricks)
    ),
    r"about ([\d.]+) more (?:in|of the) meld": lambda p, a: about(a, p.good.our_meld - p.bad.our_meld),
    r"about ([\d.]+) less in meld": lambda p, a: about(a, p.good.their_meld - p.bad.their_meld),
    rf"^You(?:r side is| are) set {SHARES}": lambda p, a, b: shares(p, "we_are_set", a, b),
    rf"(?:opponents are|opponent is|{'|'.join(f'{name} is' for name in SEATS)}) set {SHARES}": (
        lambda p, a, b: shares(p, "they_are_set", a, b)
    ),
    r"worth the ([\d.]+) or so of meld": lambda p, a: about(a, p.bad.our_meld - p.good.our_meld),
    r"worth the ([\d.]+) points? or so": lambda p, a: about(a, p.bad.our_tricks - p.good.our_tricks),
    r"comes out (?:slightly|about ([\d.]+) points?) ahead": lambda p, a: (
        not p.for_game and about(a or 0, p.better.points - p.worse.points)
    ),
    r"The score changes what counts|This deal is the whole game": lambda p: p.for_game,
    rf"chance of winning the game is {SHARE} .*, against {SHARE}": lambda p, a, b: (
        is_share(a, p.better.win_chance) and is_share(b, p.worse.win_chance)
    ),
    rf"winning the game is {SHARE} either way": lambda p, a: all(
        is_share(a, o.win_chance) for o in (p.better, p.worse)
    ),
    r"The score changed the advice.* by about ([\d.]+)": lambda p, a: about(
        a, p.worse.points - p.better.points
    ),
    r"The difference is small|little to choose": lambda p: (
        p.better.value - p.worse.value < p.rules.scaled(10)
    ),
    r"do not settle": lambda p: p.better.value - p.worse.value <= 2 * p.worse.stderr,
}
GAMES_AND_A_HOUSE = [*GAMES, {"base": "partnership", "scale": "ones", "moon": 50}]


@pytest.mark.parametrize("game", GAMES_AND_A_HOUSE, ids=str)
def test_every_claim_is_true(game):
    seen = Counter()
    for state in (state for seed in range(3) for state in decisions(game, seed, cards=8)):
        view = state.view(state.to_act)
        gives = view.phase in (Phase.PASS, Phase.RETURN, Phase.BURY)
        analysis = analyze(view, samples=64, also=view.legal_actions()[::200] if gives else ())
        best = analysis.best
        for worse in analysis.options[1:]:
            pair = SimpleNamespace(state=state, view=view, rules=view.rules, for_game=analysis.for_game)
            vars(pair).update(better=best, worse=worse, good=best.evidence, bad=worse.evidence)
            text = " ".join(coach.compare(view, best, worse))
            assert not re.search(r"With the better choice [^.]*\. With the better choice", text)
            for sentence in re.split(r"(?<=\.) ", text):
                found = [(pattern, match) for pattern in CHECKS if (match := re.search(pattern, sentence))]
                assert found, f"nothing checks: {sentence}"
                for pattern, match in found:
                    assert CHECKS[pattern](pair, *match.groups()), (sentence, engine.to_record(state))
                    seen[pattern] += 1
        for option in analysis.options:
            line = coach.explain_option(view, option, analysis)
            assert line.endswith(".")
            assert not (analysis.for_game and "behind" in line)
    assert len(seen) >= 8


def test_the_order_of_the_two_options_cannot_make_the_worse_one_sound_better():
    view = engine.from_record(
        {"hands": {"N": "ATKQJ9.A9.J9.K9"}, "contract": {"seat": "N", "bid": 250}}
    ).view("N")
    analysis = analyze(view, samples=64)
    spades, clubs = analysis.option("S"), analysis.option("C")
    assert coach.compare(view, clubs, spades) == coach.compare(view, spades, clubs)
    assert "You hold 6 in spades and only 2 in clubs" in " ".join(coach.compare(view, spades, clubs))


def test_a_handful_of_deals_proves_nothing():
    state = engine.deal("partnership", 1)
    view = state.view(state.to_act)
    analysis = analyze(view, samples=2)
    assert coach.compare(view, *analysis.options[:2]) == ("Too few deals were tried to tell the two apart.",)
    assert "Too few deals" in coach.explain_option(view, analysis.best, analysis)
