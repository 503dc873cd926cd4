"""What a comparison says of the cards is read back, and checked against the real deal, hidden hands included."""

import re
from collections import Counter
from functools import cache
from itertools import permutations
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
from tutor.coach.comparison import reasons, theme_of
from tutor.coach.words import action_cards

SUITS = {name[:-1]: suit for suit, name in SUIT_NAMES.items()}
SEATS = {name.lower(): seat for seat, name in SEAT_NAMES.items()}
FACE = r"(?:10|[AKQJ9])[♠♥♦♣]"
CARD, CARDS = f"({FACE})", rf"({FACE}(?:(?:,| and| or) {FACE})*)"
SUIT, COUNT = f"({'|'.join(SUITS)})s?", r"(\d+|no|nothing|none)"
ONE = "(?:north|east|south|west|partner|your opponent)"
WHO = f"({ONE}(?:(?:,| and) {ONE})*)"


def cards(text):
    return Cards(engine.parse(each)[0] for each in re.findall(FACE, text))


def card(text):
    return cards(text)[0]


def number(text):
    return int(text) if text.isdigit() else 0


def seats(p, text):
    others = {"partner": p.rules.partner_of(p.view.seat), "your opponent": p.rules.left_of(p.view.seat)}
    return [(SEATS | others)[name] for name in re.findall(ONE, text.lower())]


def held(p, text):
    return Cards(each for seat in seats(p, text) for each in p.state.hands[seat])


def kept(p, option):
    return p.view.hand.without(action_cards(p.view, option.action))


def meld(p, hand, trump=None):
    return engine.meld(hand, trump or p.view.trump, p.rules).total


def out(p, suit):
    return p.rules.pack.without([*p.view.hand, *p.view.play, *(p.view.buried or ())]).of_suit(suit)


def endings(state, action):
    """Every way in which the real hands can finish the trick."""
    state = state.apply(action)
    if not state.trick.cards:
        return [state.tricks[-1]]
    plays = [each for each in state.legal_actions() if each != "declare out"]
    return [trick for each in plays for trick in endings(state, each)]


def always_ours(p, option):
    return all(trick.winner in p.rules.side_of(p.view.seat) for trick in endings(p.state, option.action))


def is_share(text, share):
    return abs(int(text) / 100 - share) <= 0.0101


def points_needed(p):
    side = p.rules.side_of(p.view.seat)
    meld, points, _ = p.state.tally(side)
    points += sum(map(p.rules.card_points, p.state.buried or ()))
    return max(p.view.bid - meld, p.rules.min_trick_points) - points


def beats_the_trick(p, mine, who, best):
    trick = p.view.trick
    return (seats(p, who), card(best)) == ([trick.winner], trick.winning_card) and beats(
        card(mine), card(best), p.view.trump
    )


CHECKS = {
    # Who holds what.
    rf"{WHO} holds the {CARD}": lambda p, who, top: card(top) in held(p, who),
    rf"may hold the {CARDS}": lambda p, tops: all(each in out(p, each[1]) for each in cards(tops)),
    rf"{WHO} ha(?:s|ve) no {SUIT}": lambda p, who, suit: not held(p, who).of_suit(SUITS[suit]),
    rf"no opponent has a higher card in {SUIT} than the {CARD}": lambda p, suit, top: (
        card(top)[1] == SUITS[suit] and not any(beats(each, card(top), card(top)[1]) for each in p.against)
    ),
    rf"no opponent can beat the {CARD}": lambda p, top: (
        not any(beats(each, card(top), p.view.trump) for each in p.against)
    ),
    r"(?:no opponent|none) has a trump": lambda p: not p.against.of_suit(p.view.trump),
    rf"{COUNT} {SUIT} (?:is|are) still out": lambda p, count, suit: len(out(p, SUITS[suit])) == number(count),
    r"you have (\d+) trumps?, with (\d+) still out": lambda p, mine, rest: (
        (len(p.view.hand.of_suit(p.view.trump)), len(out(p, p.view.trump))) == (int(mine), int(rest))
    ),
    rf"(?:you have|you hold|shortens your) (\d+) {SUIT}": lambda p, count, suit: (
        len(p.view.hand.of_suit(SUITS[suit])) == int(count)
    ),
    rf"the {CARD} spends (?:your last|your only|one of your (\d+)) trump": lambda p, spent, count: (
        card(spent)[1] == p.view.trump and len(p.view.hand.of_suit(p.view.trump)) == int(count or 1)
    ),
    rf"the {CARD} guards your {CARD}": lambda p, guard, top: p.view.hand.holds([card(guard), card(top)]),
    # This trick.
    rf"the {CARD} (?:beats|is enough to beat) {WHO}'s {CARD}": beats_the_trick,
    r"(?:you cannot beat|neither card beats) ": lambda p: (
        not any(beats(each.action, p.view.trick.winning_card, p.view.trump) for each in (p.better, p.worse))
    ),
    r"is certain to (?:win|hold)": lambda p: always_ours(p, p.better),
    r"would win now": lambda p: always_ours(p, p.worse),
    rf"the {CARD} is trumped": lambda p, led: all(
        trick.winning_card[1] == p.view.trump for trick in endings(p.state, card(led))
    ),
    rf"the {CARD} (?:hands over|adds|puts|gives away|brings its(?: own)?) (\d+) point": lambda p, counter, points: (
        p.rules.card_points(card(counter)) == int(points)
    ),
    # Meld.
    rf"you have another {CARD}": lambda p, twin: p.view.hand.count(card(twin)) > 1,
    rf"the {CARD} is part of your .*? not yet scored": lambda p, part: (
        p.view.hand.count(card(part)) == 1 or "double" in p.text
    ),
    rf"for which you need only the {CARDS}": lambda p, missing: all(
        each not in kept(p, p.better) and each in out(p, each[1]) for each in cards(missing)
    ),
    rf"the cards that you keep meld {COUNT} instead of (\d+)": lambda p, less, more: (
        (meld(p, kept(p, p.worse)), meld(p, kept(p, p.better))) == (number(less), int(more))
    ),
    rf"your hand melds (\d+) with {SUIT} as trump, and {COUNT} with {SUIT}": lambda p, more, rich, less, poor: (
        [meld(p, p.view.hand, SUITS[name]) for name in (rich, poor)] == [int(more), number(less)]
    ),
    # Cards given.
    rf"ing(?: back)? the {CARDS} is better than \w+(?: back)? the {CARDS}": lambda p, goes, stays: (
        [cards(goes), cards(stays)]
        == [kept(p, a).without(kept(p, b)) for a, b in ((p.worse, p.better), (p.better, p.worse))]
    ),
    rf"giving up the {CARDS}": lambda p, given: Cards(p.worse.action).holds(cards(given)),
    rf"that (?:leaves you|keeps) {COUNT} {SUIT}": lambda p, count, suit: (
        len(kept(p, p.better).of_suit(SUITS[suit])) == number(count)
    ),
    rf"that (?:leaves you only|keeps) the {CARDS}": lambda p, left: (
        kept(p, p.better).of_suit(card(left)[1]) == cards(left)
    ),
    r"that buries (\d+) points": lambda p, points: (
        sum(map(p.rules.card_points, Cards(p.better.action))) == int(points)
    ),
    # The figures.
    r"you need (\d+) (?:more in tricks|of the)": lambda p, points: points_needed(p) == int(points),
    r"the contract is made \D*(\d+)% of the time [^.]*against \D*(\d+)%": lambda p, good, bad: (
        is_share(good, 1 - p.better.evidence.we_are_set) and is_share(bad, 1 - p.worse.evidence.we_are_set)
    ),
}
TABLES = [
    *GAMES,
    {"base": "partnership", "scale": "ones", "moon": 50},
    {"base": "partnership", "must_beat": "never"},
    {"base": "three-handed", "trick_points": "classic"},
]


@cache
def comparisons():
    """Each way round, since what is said of the cards must hold whichever the sampled deals favour."""
    found = []
    for state in (state for game in TABLES for seed in range(3) for state in decisions(game, seed, cards=9)):
        view = state.view(state.to_act)
        gives = view.phase in (Phase.PASS, Phase.RETURN, Phase.BURY)
        analysis = analyze(
            view, samples=40, policy="veteran", also=view.legal_actions()[::200] if gives else ()
        )
        foes = [seat for seat in view.rules.seats if seat not in view.rules.side_of(view.seat)]
        against = Cards(each for seat in foes for each in state.hands[seat])
        for better, worse in permutations([*analysis.options[:2], *analysis.options[2:][-3:]], 2):
            pair = SimpleNamespace(
                state=state, view=view, rules=view.rules, against=against, analysis=analysis
            )
            vars(pair).update(better=better, worse=worse, text=" ".join(reasons(view, better, worse)))
            found.append(pair)
    return found


@pytest.mark.parametrize("claim", CHECKS)
def test_a_claim_is_true_whenever_it_is_made(claim):
    made = [(pair, found) for pair in comparisons() for found in re.finditer(claim, pair.text, re.IGNORECASE)]
    assert made
    for pair, found in made:
        assert CHECKS[claim](pair, *found.groups()), (found[0], pair.text, engine.to_record(pair.state))


def test_comparisons_are_whole_sentences_and_seldom_lack_an_idea():
    ideas = Counter()
    for pair in comparisons():
        assert re.fullmatch(r"[A-Z].*\.", pair.text)
        assert not re.search(r"None|  | [,.]|\.\.|[{}]|\. [a-z]|under 1%[^.]*against under 1%", pair.text), (
            pair.text
        )
        if pair.better is pair.analysis.best:
            assert theme_of(pair.view, pair.better, pair.worse) in coach.THEMES
            assert coach.explain_option(pair.view, pair.worse, pair.analysis).endswith(".")
            if pair.better.value - pair.worse.value > pair.rules.scaled(20):
                ideas["simulation prefers" not in pair.text] += 1
    assert ideas[True] > 10 * ideas[False]


def test_the_order_of_the_two_options_cannot_make_the_worse_one_sound_better():
    view = engine.from_record(
        {"hands": {"N": "ATKQJ9.A9.J9.K9"}, "contract": {"seat": "N", "bid": 250}}
    ).view("N")
    analysis = analyze(view, samples=64)
    spades, clubs = analysis.option("S"), analysis.option("C")
    assert coach.compare(view, clubs, spades) == coach.compare(view, spades, clubs)
    assert "You hold 6 spades and only 2 clubs" in " ".join(coach.compare(view, spades, clubs))


def test_a_handful_of_deals_proves_nothing():
    state = engine.deal("partnership", 1)
    view = state.view(state.to_act)
    analysis = analyze(view, samples=2)
    assert coach.compare(view, *analysis.options[:2]) == ("Too few deals were tried to tell the two apart.",)
    assert "Too few deals" in coach.explain_option(view, analysis.best, analysis)
