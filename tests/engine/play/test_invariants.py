"""One checker for every state of hands played by chance, in every game, under generated rule sets."""

import json
import random
from dataclasses import replace

import pytest

import engine
from engine import Cards, Phase
from engine.basics.frozen import FrozenDict
from engine.play.located import located_cards
from engine.rules.scoring import standing_after
from tests.support.games import GAMES, any_action, course, generated_rules, uniform_action


def check_cards(state):
    rules = state.rules
    cards = [*state.play, *(state.buried or ()), *(card for hand in state.hands.values() for card in hand)]
    if state.stock_left:
        cards += [state.turned, *state.stock[2 * state.draws :]]
    if not state.bidder:
        cards += state.widow or ()
    assert Cards(cards) == rules.pack
    for seat in rules.seats:
        assert len(state.hands[seat]) == state.cards_left(seat) or state.phase is Phase.OVER
        assert state.hands[seat].holds(state.face_up(seat))
        for other, placed in located_cards(state.view(seat)).items():
            assert state.hands[other].holds(placed)


def check_actions(state, dice):
    actions = state.legal_actions()
    assert actions
    assert len(set(actions)) == len(actions)
    assert state.view(state.to_act).legal_actions() == actions
    for action in actions if len(actions) <= 24 else [*dice.sample(actions, 20), *actions[-3:]]:
        assert state.apply(action).moves[-1].action == action
    if state.phase is Phase.PLAY and not state.awaits_bidder:
        for card in set(state.hands[state.to_act]) - set(actions):
            with pytest.raises(engine.IllegalActionError, match="may not be played"):
                state.apply(card)


def check_records(state):
    assert engine.from_record(json.dumps(engine.to_record(state))) == state
    for seat in state.rules.seats:
        view = state.view(seat)
        record = engine.to_record(view)
        assert list(record["hands"]) == [seat]
        assert engine.from_record(json.dumps(record)).view(seat) == view


def redealt(state, seat, dice):
    """The state with every card that the seat has not seen put somewhere else."""
    others = [other for other in state.rules.seats if other != seat]

    def shuffled(hands):
        cards = [card for other in others for card in hands[other]]
        dice.shuffle(cards)
        return FrozenDict({**hands, **{o: Cards([cards.pop() for _ in hands[o]]) for o in others}})

    def any_cards(cards):
        return cards and Cards(dice.sample(state.rules.pack, len(cards)))

    stock = list(state.stock)
    for place in range(len(stock)):
        drawn = place // 2 < state.draws
        if not (drawn and (place == 22 or (state.tricks[place // 2].winner == seat) == (place % 2 == 0))):
            stock[place] = dice.choice(state.rules.pack)
    changes = {"hands": shuffled(state.hands), "dealt": shuffled(state.dealt), "stock": tuple(stock)}
    if not state.bidder:
        changes["widow"] = any_cards(state.widow)
    elif seat not in state.rules.side_of(state.bidder):
        changes |= {key: any_cards(getattr(state, key)) for key in ("passed", "returned", "buried")}
        changes["moves"] = tuple(
            move._replace(action="9S") if move.phase in ("pass", "return", "bury") else move
            for move in state.moves
        )
    return replace(state, **changes)


def check_secrecy(state, dice):
    for seat in state.rules.seats:
        view, other = state.view(seat), redealt(state, seat, dice).view(seat)
        assert other == view
        if seat == state.to_act:
            for strategy in ("standard", "random"):
                decision = engine.decide(view, strategy, 3)
                assert decision.action in state.legal_actions()
                assert engine.decide(other, strategy, 3) == decision


def check_end(state):
    rules, result = state.rules, state.result
    assert state.legal_actions() == ()
    if len(state.tricks) == rules.tricks_in_hand:
        assert sum(tally.trick_points for tally in result.tallies.values()) == rules.all_trick_points
        assert sum(tally.tricks for tally in result.tallies.values()) == rules.tricks_in_hand
    for side, score in result.scores.items():
        if score < 0:
            assert (side, -score) == (result.side, rules.moon if state.moon else state.bid)
    after = standing_after(state.standing, result, rules)
    assert after.scores == result.scores
    assert [move for _, move in state.history()] == list(state.moves)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(6))
def test_a_hand_played_by_chance_keeps_every_invariant(game, seed):
    rules, dice = generated_rules(game, seed), random.Random(seed)
    for choose in (any_action, uniform_action):
        *states, end = course(engine.deal(rules, seed), choose, seed)
        for state in states:
            check_cards(state)
        early = [state for state in states if state.before_first_lead][-4:]
        for state in (*early, *dice.sample(states, min(3, len(states)))):
            check_actions(state, dice)
            check_records(state)
            check_secrecy(state, dice)
        for check in (check_cards, check_records, check_end):
            check(end)
