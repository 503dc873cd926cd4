"""The kernel, the Python states and the independently written reference give the same answers."""

import random

import pinochle_reference as reference
import pytest

import engine
from engine import Cards, Phase
from engine.basics.cards import SUITS
from engine.kernel import layout
from engine.kernel.bid_rounds import play_round
from engine.kernel.standard.passing import next_to_pass
from engine.kernel.stock_rounds import play_stock_round
from engine.rules.encoding import (
    CARD_OF,
    NUMBER_OF,
    from_hand,
    from_mask,
    kernel_rules,
    new_table,
    to_hand,
    to_mask,
)
from engine.rules.scoring import Ending, score_unplayed
from engine.rules.tricks import winning_place
from tests.support.games import GAMES, course, generated_rules
from tutor.cli.bench import reference_rules

BID_GAMES = [game for game in GAMES if game != "two-handed"]
RULE_SETS = range(25)


def rich_hand(rules, dice, size):
    """Often from a pack short of some suits or ranks, so that the rare melds come up."""
    missing = dice.choice(["", "", "HC", "HDC", "9JT", "9AT", "9KQT", "9ATJ"])
    cards = [card for card in rules.pack if not set(card) & set(missing)]
    return dice.sample(cards, min(size, len(cards)))


@pytest.mark.parametrize("game", GAMES)
def test_meld_and_the_cards_shown(game):
    for seed in RULE_SETS:
        rules, dice = generated_rules(game, seed), random.Random(seed)
        plain = reference_rules(rules)
        for _ in range(40):
            hand, trump = rich_hand(rules, dice, rules.hand_size), dice.choice([*SUITS, None])
            meld = engine.meld(hand, trump, rules)
            assert meld.total == reference.meld(hand, trump, plain) == sum(m.points for m in meld.melds)
            assert list(meld.shown) == reference.shown(hand, trump, plain), (rules, hand, trump)
            assert engine.meld(meld.shown, trump, rules).total == meld.total


@pytest.mark.parametrize("game", GAMES)
def test_legal_cards_and_the_winner(game):
    for seed in RULE_SETS:
        rules, dice = generated_rules(game, seed), random.Random(seed)
        plain = reference_rules(rules)
        for _ in range(40):
            cards, trump, played = dice.sample(rules.pack, 10), dice.choice(SUITS), len(rules.seats) - 1
            trick, hand = cards[: dice.randint(1, played)], cards[3 : dice.randint(4, 10)]
            assert set(engine.legal(hand, trick, trump, rules).cards) == reference.legal(
                hand, trick, trump, plain
            )
            assert winning_place(trick, trump) == reference.winner(trick, trump)


@pytest.mark.parametrize("game", BID_GAMES)
def test_every_card_tied_as_the_next_to_pass(game):
    for seed in RULE_SETS:
        rules, dice = generated_rules(game, seed), random.Random(seed)
        plain = reference_rules(rules)
        for _ in range(12):
            hand, trump = rich_hand(rules, dice, dice.randint(9, 16)), dice.choice(SUITS)
            back, left, got = dice.random() < 0.7, dice.randint(1, 4), dice.sample(hand, 4)
            packed = kernel_rules(rules)
            tied, _ = next_to_pass(to_hand(hand), SUITS.index(trump), packed, back, left, to_mask(got))
            wanted = reference.pass_ties(hand, trump, plain, back, left, got)
            assert set(from_mask(tied)) == wanted, (rules, Cards(hand), trump)


def table_for(state):
    table = new_table()
    for place, seat in enumerate(state.rules.seats):
        table["hands"][place] = to_hand(state.dealt[seat])
    table["dealer"] = state.rules.seats.index(state.dealer)
    return table


def cards_played(table):
    return [CARD_OF[card] for card in table["play"][: table["cards_played"]]]


@pytest.mark.parametrize("game", BID_GAMES)
@pytest.mark.parametrize("seed", RULE_SETS)
def test_whole_rounds_with_an_auction(game, seed):
    rules = generated_rules(game, seed)
    plain, sides = reference_rules(rules), len(rules.sides)
    for number in range(3):
        start = engine.deal(rules, 100 * seed + number)
        bidder, trump, widow = number, SUITS[(seed + number) % 4], list(start.widow or ())
        hands, table = [list(start.dealt[seat]) for seat in rules.seats], table_for(start)
        wanted = reference.play_round(hands, widow, bidder, trump, plain, table["dealer"])
        result = play_round(table, kernel_rules(rules), bidder, SUITS.index(trump), to_hand(widow))
        assert from_hand(table["piles"][layout.RETURNED]) == Cards(wanted["returned"])
        assert cards_played(table) == wanted["play"]
        assert list(table["points"][:sides]) == wanted["points"]
        assert sum(result) == wanted["result"]

        state = start.with_contract(rules.seats[bidder], rules.min_bid)
        if number or trump not in state.legal_actions():
            continue
        end = course(state.apply(trump))[-1]
        assert (end.returned or end.buried or Cards()) == Cards(wanted["returned"])
        assert [end.result.tallies[side].meld for side in rules.sides] == wanted["meld"]
        if end.play:
            assert list(end.play) == wanted["play"]
            tallies = wanted["meld"], wanted["points"], wanted["tricks"]
            assert list(end.result.scores.values()) == reference.score(plain, end.bid, bidder, *tallies)
        unplayed = score_unplayed(
            Ending.THROWN_IN,
            dict(zip(rules.sides, wanted["meld"], strict=True)),
            rules,
            rules.sides[0],
            end.bid,
        )
        assert list(unplayed.scores.values()) == reference.score_unplayed(plain, end.bid, 0, wanted["meld"])


@pytest.mark.parametrize("seed", RULE_SETS)
def test_whole_two_handed_deals(seed):
    rules = engine.make_rules(generated_rules("two-handed", seed), single_deal=True, redeal_nines=0)
    for number in range(4):
        start = engine.deal(rules, 100 * seed + number)
        hands, dealer = [list(hand) for hand in start.dealt.values()], rules.seats.index(start.dealer)
        wanted = reference.play_two_handed(
            hands, start.turned, list(start.stock), dealer, reference_rules(rules)
        )
        table = table_for(start)
        table["turned"] = NUMBER_OF[start.turned]
        table["stock"][:23] = [NUMBER_OF[card] for card in reversed(start.stock)]
        play_stock_round(table, kernel_rules(rules), dealer)
        assert cards_played(table) == wanted["play"]
        assert (list(table["meld"][:2]), list(table["points"][:2])) == (wanted["meld"], wanted["points"])
        if not number:
            end = course(start)[-1]
            assert list(end.play) == wanted["play"]
            assert [move.action for move in end.moves if move.phase is Phase.MELD] == wanted["melds"]
            assert list(end.result.scores.values()) == wanted["counted"]
