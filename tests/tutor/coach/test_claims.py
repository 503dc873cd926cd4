"""What the coach says is true of the real cards, hidden ones included."""

import re
from functools import cache

import pytest

import engine
from engine import Cards
from engine.basics.cards import FACES, RANKS, SEAT_NAMES, SUIT_NAMES, label
from engine.rules.scoring import standing_after
from engine.rules.tricks import beats
from tests.support.games import GAMES, any_action, course, generated_rules, standard_action
from tutor import coach

CARD_FOR = {label(card): card for card in FACES}
CARD = r"(?:10|[AKQJ9])[♠♥♦♣]"


def cards_in(text):
    return Cards(CARD_FOR[written] for written in re.findall(CARD, text))


def height(card):
    return -RANKS.index(card[0])


def mostly_standard(state, dice):
    return any_action(state, dice) if state.tricks and dice.random() < 0.2 else standard_action(state)


@cache
def hands():
    return [
        course(engine.deal(generated_rules(game, seed // 2), seed), mostly_standard, seed)
        for game in GAMES
        for seed in range(8)
    ] + [course(engine.deal("partnership", 3), standard_action)]  # a lead from nothing but low trumps


@cache
def hints():
    return [Said(state) for states in hands() for state in states[:-1]]


class Said:
    """A hint, with the facts to hold it against."""

    def __init__(self, state):
        self.state, self.seat, self.trump, self.rules = state, state.to_act, state.trump, state.rules
        self.advice = coach.hint(state.view(self.seat))
        self.card, self.hand = self.advice.action, state.hands[self.seat]
        self.partner = self.rules.partner_of(self.seat)
        others = [seat for seat in self.rules.seats if seat not in (self.seat, self.partner)]
        self.against = Cards(card for seat in others for card in state.hands[seat])

    @property
    def legal(self):
        return [action for action in self.state.legal_actions() if action in FACES]

    @property
    def winners(self):
        return [card for card in self.legal if beats(card, self.state.trick.winning_card, self.trump)]

    @property
    def is_last(self):
        return len(self.state.trick.cards) == len(self.rules.seats) - 1

    @property
    def partner_winning(self):
        return self.state.trick.winner == self.partner

    def is_lowest(self, cards):
        return self.card in cards and height(self.card) == min(map(height, cards))

    def meld(self, hand, suit=None):
        return engine.meld(hand, suit or self.trump, self.rules).total


def suit_named(name):
    return next(suit for suit, known in SUIT_NAMES.items() if known == name)


def holds_as_said(said, name, trumps, meld):
    suit = suit_named(name)
    return (len(said.hand.of_suit(suit)), said.meld(said.hand, suit)) == (
        int(trumps),
        int(meld.replace("no", "0")),
    )


CLAIMS = {
    "No opponent can beat": lambda s: not any(beats(card, s.card, s.trump) for card in s.against),
    "run out of trump": lambda s: not s.against.of_suit(s.trump),
    "An opponent may hold the (.*?), which would beat your top trump, the (.*?)\\.": lambda s, out, top: (
        cards_in(top) == s.hand.of_suit(s.trump)[:1]
        and {c for c in s.against if beats(c, cards_in(top)[0], s.trump)} <= set(cards_in(out))
        and all(s.state.play.count(card) < s.rules.copies for card in cards_in(out))
    ),
    "You have no trump to lead": lambda s: not s.hand.of_suit(s.trump),
    "You hold only trumps": lambda s: s.hand.of_suit(s.trump) == s.hand,
    "your highest card outside trump": lambda s: (
        height(s.card) == max(height(c) for c in s.hand if c[1] != s.trump)
    ),
    "the only card that you can play to beat": lambda s: s.winners == [s.card],
    "the hardest to beat in turn": lambda s: not s.is_last and s.winners[0] == s.card,
    "Nobody plays after you": lambda s: s.is_last and s.is_lowest(s.winners),
    r"You have no (\w+), and .* your lowest trump that beats": lambda s, suit: (
        not s.hand.of_suit(suit_named(suit)) and s.is_lowest(s.winners)
    ),
    r"lowest counter that you may play, and adds (\d+)": lambda s, points: (
        s.partner_winning
        and not s.winners
        and s.is_lowest([card for card in s.legal if card[0] in "ATK"])
        and int(points) == s.rules.card_points(s.card)
    ),
    "no king, ten or ace that you may add": lambda s: (
        s.partner_winning and all(c[0] in "QJ9" for c in s.legal)
    ),
    "give up the lowest card allowed": lambda s: not s.winners and s.is_lowest(s.legal),
    "even (?:on )?your partner's": lambda s: s.partner_winning and s.winners == s.legal,
    rf"(North|East|South|West)'s ({CARD})": lambda s, name, card: (
        (SEAT_NAMES[s.state.trick.winner], s.state.trick.winning_card) == (name, CARD_FOR[card])
    ),
    r"Your best suit is (\w+), with (\d+) trumps? and (\w+) meld": holds_as_said,
    r"In (\w+) you hold (\d+) trumps? and (\w+) meld": holds_as_said,
    r"The next bid, (\d+), is (within|above)": lambda s, bid, where: (
        s.card in ("pass", int(bid)) and (s.card == "pass") == (where == "above")
    ),
    r"you have at least (\d+)": lambda s, meld: engine.meld(s.hand, None, s.rules).total >= int(meld),
    r"leaves you with no ([a-z ,]+), where": lambda s, suits: (
        not any(
            s.hand.without(s.advice.cards).of_suit(suit_named(name)) for name in re.split(", | or ", suits)
        )
    ),
    r"^Your meld can spare the ([^a-z]*)": lambda s, cards: (
        s.meld(s.hand.without(cards_in(cards))) == s.meld(s.hand)
    ),
    r"You score (\d+) for": lambda s, points: s.state.apply(s.card).laid[-1].meld.points == int(points),
    "You hold no meld that can be laid": lambda s: set(s.state.legal_actions()) <= {"draw", "declare out"},
    r"your lowest spare \w+ that beats|brings its own points|happens to win": lambda s: s.card in s.winners,
    r"swaps for the turned-up (.*)\.": lambda s, card: s.state.apply("dix").laid[-1].taken == CARD_FOR[card],
}


@pytest.mark.parametrize("claim", CLAIMS)
def test_a_claim_is_true_whenever_it_is_made(claim):
    made = [(said, found) for said in hints() if (found := re.search(claim, said.advice.reason))]
    assert made
    assert [said.advice.reason for said, found in made if not CLAIMS[claim](said, *found.groups())] == []


def test_every_hint_is_standards_choice_in_whole_sentences():
    for said in hints():
        advice = said.advice
        assert advice.action == standard_action(said.state)
        assert said.hand.holds(advice.cards)
        assert not cards_in(advice.idea)
        for text in (advice.headline, advice.idea, advice.reason):
            assert re.fullmatch(r"[A-Z].*\.", text)
            assert not re.search(r"None|  | [,.]|[{}]", text), text


def test_results_and_melds_are_explained_with_their_own_figures():
    for *_, end in hands():
        result, rules = end.result, end.rules
        lines = coach.explain_result(result, rules)
        for side, score in result.scores.items():
            if score:
                line = next(line for line in lines if line.startswith(coach.side_name(side)))
                assert re.search(rf"(?<!\d){str(score).replace('-', '−')}\b", line), line
        standing = standing_after(end.standing, result, rules)
        assert ("win" in coach.explain_standing(standing, rules)) == bool(standing.winner)
        for laid in end.laid:
            assert f", {laid.meld.points}: " in coach.explain_laid(laid, rules)
        for shown in end.shown.values():
            for meld in engine.meld(shown, end.trump, rules).melds:
                assert f", {meld.points}: " in coach.explain_meld(meld, rules)
