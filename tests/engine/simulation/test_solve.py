"""The solver and hindsight, against plain minimax on the reference's rules."""

import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache

import pytest
from pinochle_reference import legal, winner

import engine
from engine import Cards, Phase, PinochleError, make_rules
from engine.analysis.hindsight import hindsight
from engine.analysis.solve_bench import opening_leads, time_solver
from engine.basics.frozen import FrozenDict
from engine.kernel.solver.memory import new_memory
from engine.play.encoding import to_table
from engine.rules.encoding import kernel_rules
from engine.rules.scoring import Ending
from engine.simulation.solve import solve, solve_table

GAMES = ["partnership", "three-handed", "two-handed", "double-deck"]
HOUSE_RULES = [
    {},
    {"must_beat": "never", "scale": "tens", "trick_points": "classic", "last_trick": 0},
    {"must_beat": "trump-leads", "scale": "tens", "trick_points": "fives", "last_trick": 30},
    {"must_beat": "always", "scale": "ones"},
]


@cache
def at_first_lead(rules, number):
    """The dealer is stuck with the bid, and the trump and the passes are random."""
    state, dice = engine.deal(rules, number), random.Random(number)
    while state.to_act and state.phase is not Phase.PLAY:
        if state.phase in (Phase.PASS, Phase.RETURN, Phase.BURY):
            size = state.rules.pass_cards or state.rules.widow_size
            state = state.apply(" ".join(dice.sample(state.hands[state.to_act], size)))
        else:
            state = state.apply(
                "pass" if state.phase is Phase.AUCTION else dice.choice(state.legal_actions())
            )
    return state if state.to_act else at_first_lead(rules, number + 1000)


@cache
def easy_deal():
    """A whole deal after Standard's passing, which is quick to solve."""
    return next(opening_leads())


def played_down(state, seed, cards_left=0):
    """Random play until this many cards are left in all."""
    dice = random.Random(seed)
    while state.to_act and (state.stock_left or sum(map(len, state.hands.values())) > cards_left):
        cards = [action for action in state.legal_actions() if len(action) == 2]
        state = state.apply(dice.choice(cards) if cards else "draw")
    return state


def ending(rules, number, cards_left):
    return played_down(at_first_lead(rules, number), number, cards_left)


def with_a_suit_each(rules, trump_holder):
    """A first lead at which each seat holds one whole suit, and the bidder or its left the trumps."""
    state = at_first_lead(rules, 1)
    holder = state.bidder if trump_holder == "bidder" else rules.left_of(state.bidder)
    seats = sorted(rules.seats, key=lambda seat: seat != holder)
    hands = FrozenDict({seat: rules.pack.of_suit(suit) for seat, suit in zip(seats, "SHDC", strict=True)})
    return replace(state, hands=hands, trump="S")


def minimax(state):
    """The final trick points of the mover's side after each legal card."""
    rules, trump, seats = state.rules, state.trump, state.rules.seats
    duties = {"must_beat": rules.must_beat}
    ours = rules.side_of(state.to_act)
    if rules.widow_size and state.to_act != state.bidder:
        ours = [seat for seat in seats if seat != state.bidder]

    def worth(cards):
        return sum(map(rules.card_points, cards))

    def options(hands, place, trick):
        return {card: after(hands, place, trick, card) for card in legal(hands[place], trick, trump, duties)}

    @cache
    def best(hands, place, trick):
        return (max if seats[place] in ours else min)(options(hands, place, trick).values())

    def after(hands, place, trick, card):
        rest = list(hands[place])
        rest.remove(card)
        hands, trick = (*hands[:place], tuple(rest), *hands[place + 1 :]), (*trick, card)
        if len(trick) < len(seats):
            return best(hands, (place + 1) % len(seats), trick)
        place = (place + 1 + winner(list(trick), trump)) % len(seats)
        won = seats[place] in ours
        return won * worth(trick) + (best(hands, place, ()) if rest else won * rules.last_trick)

    banked = sum(worth(trick.cards) for trick in state.tricks if trick.winner in ours)
    if state.buried and state.bidder in ours:
        banked += worth(state.buried)
    hands = tuple(state.hands[seat] for seat in seats)
    values = options(hands, seats.index(state.to_act), state.trick.cards)
    return {card: banked + value for card, value in values.items()}


@pytest.mark.parametrize("house", HOUSE_RULES, ids=str)
@pytest.mark.parametrize("game", GAMES)
def test_endings_agree_with_plain_minimax(game, house):
    rules = make_rules(game, **house)
    most = {2: 12, 3: 14, 4: 16}[len(rules.seats)]
    for number in range(4):
        state = ending(rules, number, most)
        while state.to_act:
            options = solve(state).options
            assert dict(options) == minimax(state)
            assert [each.points for each in options] == sorted(dict(options).values(), reverse=True)
            state = state.apply(options[number % len(options)].action)


def test_best_play_of_a_whole_deal_takes_the_points_promised():
    state = easy_deal()
    first = solve(state)
    while state.to_act:
        state = state.apply(solve(state).options[0].action)
    assert state.tally(first.side).trick_points == first.options[0].points


def test_the_first_lead_can_be_bound_to_trump():
    state = replace(easy_deal(), rules=make_rules(first_lead="trump"))
    free = dict(solve(replace(state, rules=make_rules())).options)
    assert dict(solve(state).options) == {card: free[card] for card in free if card[1] == state.trump}


def test_two_defenders_are_one_side():
    state = ending("three-handed", 1, 9)
    while state.to_act == state.bidder:
        state = state.apply(state.legal_actions()[0])
    assert set(solve(state).side) == set("ESW") - {state.bidder}


def test_the_search_stops_at_its_budget_and_says_so():
    state = ending("partnership", 1, 28)
    whole = solve(state)
    assert whole.finished and whole.stopped is None
    assert solve(state, budget=whole.nodes) == solve(state, budget=10**30) == whole
    short = solve(state, budget=whole.nodes - 1)
    assert (short.finished, short.options, short.nodes) == (False, (), whole.nodes - 1)
    assert "stopped at its budget" in short.stopped


@pytest.mark.parametrize("must_beat", ["always", "suit", "never"])
@pytest.mark.parametrize("game", ["partnership", "three-handed", "double-deck"])
def test_what_a_memory_holds_is_true_of_every_deal_of_the_same_shape(game, must_beat):
    """Ranks are swapped within the halves of suits, which is where a bound could be taken too far."""
    state, dice = ending(make_rules(game, must_beat=must_beat), 5, 12), random.Random(0)
    memory, rules = new_memory(12), kernel_rules(state.rules)
    for _ in range(30):
        halves = ("9JQ" if state.rules.copies == 2 else "JQ", "KTA")
        hands = {
            seat: Cards(dice.choice(halves[card[0] in "KTA"]) + card[1] for card in hand)
            for seat, hand in state.hands.items()
        }
        if not Cards(card for hand in hands.values() for card in hand).without(state.rules.pack):
            like = replace(state, hands=FrozenDict(hands))
            assert dict(solve_table(to_table(like), rules, memory, 10**9)) == minimax(like)


def test_a_small_memory_gives_the_same_answers_and_the_table_is_left_alone():
    for number, game in enumerate(GAMES * 2):
        state = ending(game, number, 23)
        table, rules, memory = to_table(state), kernel_rules(state.rules), new_memory(4)
        solve_table(table, rules, memory, 25)
        assert solve_table(table, rules, memory, 10**9) == solve(state).options
        assert table.tobytes() == to_table(state).tobytes()


@pytest.mark.parametrize("nodes", [1, 7])
def test_pausing_between_batches_changes_neither_the_answer_nor_the_nodes(monkeypatch, nodes):
    states = [ending(game, number, 19) for number, game in enumerate(GAMES)]
    in_one_go = [(solve(state), hindsight(state, budget=2_000)) for state in states]
    monkeypatch.setattr("engine.simulation.solve._NODES_A_BATCH", nodes)
    assert [(solve(state), hindsight(state, budget=2_000)) for state in states] == in_one_go


def test_threads_do_not_disturb_each_other():
    states = [ending("partnership", number, 28) for number in range(4)]
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(solve, states)) == list(map(solve, states))


@pytest.mark.parametrize("analyse", [solve, hindsight])
def test_what_cannot_be_solved_is_refused_with_the_reason(analyse):
    state = ending("partnership", 1, 8)
    with pytest.raises(PinochleError, match="cards of East and West are not known"):
        analyse(replace(state, hands=state.hands.drop("E", "W")))
    with pytest.raises(PinochleError, match=r"only in play|first lead"):
        analyse(engine.deal("partnership", 1))
    with pytest.raises(PinochleError, match="stock is gone"):
        analyse(engine.deal("two-handed", 1))
    with pytest.raises(PinochleError, match="budget"):
        analyse(state, budget=0)


def test_a_finished_hand_has_nothing_to_solve():
    with pytest.raises(PinochleError, match="over"):
        solve(ending("partnership", 1, 0))


@pytest.mark.parametrize("game", GAMES)
def test_hindsight_follows_the_solver_to_the_real_result(game):
    state = ending(game, 2, 0)
    look = hindsight(state, budget=50_000)
    befores = [before for before, move in state.history() if move.phase is Phase.PLAY]
    assert tuple(step.card for step in look.steps) == state.play[-len(look.steps) :]
    assert look.steps[0].trick == look.exact_from
    for step, before in zip(look.steps, befores[-len(look.steps) :], strict=True):
        options = dict(solve(before).options)
        most = max(options.values())
        assert step.before.points == (most if step.seat in look.side else state.rules.all_trick_points - most)
        assert step.cost == most - options[step.card]
        best = [card for card in options if options[card] == most]
        assert step.best == Cards(best if step.cost else [step.card])
    assert look.now.points == state.tally(look.side).trick_points
    assert look.now.makeable == (state.result.ending is Ending.MADE if state.bidder else None)


def test_hindsight_finds_where_a_contract_changed_hands():
    slips = gifts = 0
    for number in range(8):
        start = at_first_lead("partnership", number)
        need = hindsight(played_down(start, number), budget=30_000).start.points + 10 * (number % 2)
        meld = start.tally(start.rules.side_of(start.bidder)).meld
        state = played_down(replace(start, bid=meld + need), number)
        look = hindsight(state, budget=30_000)
        assert all(step.before.makeable == (step.before.points >= max(need, 1)) for step in look.steps)
        if step := look.slipped:
            slips += 1
            assert step.seat in look.side and step.cost and state.result.ending is Ending.SET
        if step := look.handed_over:
            gifts += 1
            assert step.seat not in look.side and step.cost and state.result.ending is Ending.MADE
    assert slips and gifts


@pytest.mark.parametrize("game", ["partnership", "three-handed", "double-deck"])
def test_looking_only_at_the_contract_tells_the_same_story_and_reaches_as_far(game):
    turns = 0
    for number, house in enumerate(HOUSE_RULES):
        start = at_first_lead(make_rules(game, min_meld=0, min_trick_points=0, **house), number)
        need = hindsight(played_down(start, number), budget=20_000).start.points
        meld = start.tally(start.rules.side_of(start.bidder)).meld
        state = played_down(replace(start, bid=max(meld + need + number % 2, 1)), number)
        exact, quick = (hindsight(state, budget=20_000, contract_only=only) for only in (False, True))
        for step, same in zip(reversed(exact.steps), quick.steps[: -len(exact.steps) - 1 : -1], strict=True):
            assert step.before.makeable == same.before.makeable
            assert step not in exact.turning_points or step.best == same.best
        turns += len(exact.turning_points)
    assert turns


def test_hindsight_says_from_which_trick_it_is_exact():
    state = played_down(easy_deal(), 3)
    whole, part = hindsight(state), hindsight(state, budget=200)
    assert (whole.exact_from, len(whole.steps)) == (1, 48)
    assert whole.start == whole.steps[0].before
    assert part.exact_from > 1
    assert part.steps == whole.steps[4 * (part.exact_from - 1) :]
    nothing = hindsight(ending("partnership", 3, 46), budget=10)
    assert (nothing.exact_from, nothing.steps, nothing.start, nothing.now) == (None, (), None, None)


def test_hindsight_for_the_other_side_of_a_part_played_hand():
    state = ending("partnership", 3, 14)
    bidders = hindsight(state, budget=20_000)
    defenders = hindsight(state, state.rules.left_of(state.bidder), budget=20_000)
    assert {bidders.side, defenders.side} == {"NS", "EW"}
    assert defenders.now == (250 - bidders.now.points, bidders.now.makeable)
    with pytest.raises(PinochleError, match="side"):
        hindsight(state, "NE")


def test_hindsight_of_a_hand_thrown_in():
    state = easy_deal()
    look = hindsight(state.apply("throw in"))
    assert (look.exact_from, look.steps, look.start.points) == (1, (), solve(state).options[0].points)


def test_hindsight_needs_no_hands_once_every_card_is_played():
    state = ending("partnership", 2, 0)
    assert hindsight(replace(state, hands=FrozenDict()), budget=5_000) == hindsight(state, budget=5_000)


@pytest.mark.parametrize(("trump_holder", "makeable"), [("bidder", True), ("defender", False)])
def test_a_moon_needs_every_trick(trump_holder, makeable):
    state = with_a_suit_each(make_rules(moon=500), trump_holder).apply("moon")
    look = hindsight(played_down(state, 1))
    assert (look.exact_from, look.start.makeable) == (1, makeable) and not look.turning_points


@pytest.mark.parametrize(("save_meld", "makeable"), [("always", True), ("trick", False), ("points", False)])
def test_meld_that_covers_the_bid_must_still_be_saved(save_meld, makeable):
    state = replace(with_a_suit_each(make_rules(save_meld=save_meld), "defender"), bid=10)
    assert hindsight(state).now == (0, makeable)


def test_the_bench_reports_on_its_deals():
    times = time_solver(1)
    assert (times.deals, times.unfinished) == (1, 0) and times.median_nodes > 0
