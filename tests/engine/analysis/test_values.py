import dataclasses

import pytest

import engine
from engine import Phase, PinochleError
from engine.analysis.grades import Mark, grade, mark_for
from engine.analysis.values import analyze
from engine.simulation.solve import solve
from engine.strategies.policy import SIMULATED, players_for
from tests.support.games import EXAMPLE_RECORD, GAMES, any_action, course, generated_rules
from tests.support.simulator import assumed_action, assumed_auction, assumed_trump, played_by_kernel


def view_of(record):
    state = engine.from_record(record)
    return state.view(state.to_act)


def one_view_of_each_phase(rules, seed):
    states = course(engine.deal(rules, seed), any_action, seed)[:-1]
    return [
        state.view(state.to_act)
        for state in [*{each.phase: each for each in states[::-1]}.values(), states[-1]]
    ]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_options_are_legal_ordered_and_add_up_under_any_rules(game, seed):
    for view in one_view_of_each_phase(generated_rules(game, seed), seed):
        analysis = analyze(view, samples=40)
        values = [option.value for option in analysis.options]
        assert values == sorted(values, reverse=True)
        assert analysis.best.stderr == 0
        assert {option.action for option in analysis.options} <= set(view.legal_actions())
        for option in analysis.options:
            assert option.points == pytest.approx(sum(dataclasses.astuple(option.evidence)[:6]))
            assert analysis.for_game or option.value == pytest.approx(option.points)


@pytest.mark.parametrize("game", GAMES)
def test_threads_change_nothing_and_the_seed_does(game):
    state = engine.deal(game, 1)
    view = state.view(state.to_act)
    assert analyze(view, samples=300, threads=1) == analyze(view, samples=300, threads=3)
    assert analyze(view, samples=300) != analyze(view, samples=300, seed=1)


@pytest.mark.parametrize("game", ["partnership", "three-handed", "double-deck"])
@pytest.mark.parametrize("policy", SIMULATED)
def test_the_kernel_plays_a_deal_as_the_players_would_from_their_own_views(game, policy):
    rules = engine.make_rules(game, throw_in=False, meld_bids=False)
    for number in range(6):
        state = assumed_auction(rules, number, policy)
        if state.to_act:
            ended = course(state, lambda state, dice: assumed_action(state, policy))[-1]
            assert played_by_kernel(state, assumed_trump(state, policy), policy) == ended.result.scores


@pytest.mark.parametrize("game", GAMES)
def test_the_last_card_is_worth_exactly_the_final_score(game):
    for number in range(4):
        *_, state, end = course(engine.deal(game, number))
        if state.phase is Phase.PLAY:
            view, scores = state.view(state.to_act), end.result.scores
            ours = scores[view.rules.side_of(view.seat)]
            theirs = (sum(scores.values()) - ours) / (len(scores) - 1)
            assert analyze(view, samples=5).best.points == pytest.approx(ours - theirs)


def test_passing_lists_the_ten_best_and_any_asked_about():
    record = {key: EXAMPLE_RECORD[key] for key in ("dealer", "hands", "auction", "trump", "passed")}
    analysis = analyze(view_of(record), samples=200, also=["AS TS QS JS"])
    assert len(analysis.options) == 11
    assert analysis.options[-1].action == "AS TS QS JS"


NO_HOPE = {
    "contract": {"seat": "S", "bid": 300},
    "trump": "S",
    "holding": {"S": "KQ9.J99.Q99.J99"},
    "shown": {"N": "9S", "E": "", "W": ""},
}


def test_a_hopeless_contract_is_thrown_in():
    best = analyze(view_of(NO_HOPE), samples=200).best
    assert (best.action, best.points) == ("throw in", -300)
    assert engine.decide(view_of(NO_HOPE), "expert").action == "throw in"


def test_near_the_end_the_game_is_what_counts():
    record = {"dealer": "S", "hands": {"S": "ATKJ9.AJ9.KT.Q9"}, "auction": ["pass", "pass", 380]}
    early, late = (analyze(view_of(record | {"scores": scores})) for scores in ({}, {"NS": 1200, "EW": 1250}))
    assert (early.for_game, early.best.win_chance) == (False, None)
    assert late.for_game
    assert 0 < late.options[-1].win_chance < late.best.win_chance < 1


def test_declaring_out_short_throws_the_game_away():
    state = engine.deal("two-handed", 2)
    graded = grade(state.view(state.to_act), "declare out", samples=100)
    assert (graded.mark, graded.for_game, graded.chosen.win_chance) == (Mark.BLUNDER, True, 0)


def test_house_rules_recalibrate_the_evaluator_only_if_they_change_the_hand():
    def evaluator(**house):
        return players_for(engine.make_rules(**house), "S", "expert").model["bold"].sum()

    assert evaluator(target=1000) == evaluator()
    assert evaluator(scale="ones") == pytest.approx(evaluator() / 10)
    assert evaluator(pass_cards=0) < 0.9 * evaluator()


@pytest.mark.parametrize(
    ("difference", "stderr", "matches", "mark"),
    [
        (10, 4, False, "better"),
        (10, 5, False, "good"),
        (-9.9, 0, False, "good"),
        (-40, 1, True, "good"),
        (-10, 5, False, "unclear"),
        (-10, 4, False, "inaccuracy"),
        (-25, 4, False, "mistake"),
        (-60, 4, False, "blunder"),
    ],
)
def test_the_bands_on_both_scales(difference, stderr, matches, mark):
    assert mark_for(difference, stderr, matches, engine.make_rules()) == mark
    assert mark_for(difference / 10, stderr / 10, matches, engine.make_rules(scale="ones")) == mark


def test_grades_name_the_reference_the_best_and_the_loss():
    record = {key: EXAMPLE_RECORD[key] for key in ("dealer", "hands", "auction")}
    wrong, right = (grade(view_of(record), suit, samples=500) for suit in "HS")
    assert (wrong.mark, wrong.reference.action, wrong.best.action) == (Mark.BLUNDER, "S", "S")
    assert wrong.loss == -wrong.difference > 100
    assert (right.mark, right.matches, right.loss) == (Mark.GOOD, True, 0)


def test_a_forced_card_is_not_graded():
    state = course(engine.deal("partnership", 5))[-2]
    assert grade(state.view(state.to_act), state.legal_actions()[0], samples=5).mark is Mark.FORCED


def test_budgets_past_the_limit_are_refused():
    with pytest.raises(PinochleError, match="1,000,000"):
        analyze(view_of(EXAMPLE_RECORD), samples=1_000_001)


def test_a_two_handed_ending_is_valued_exactly():
    for state in course(engine.deal("two-handed", 5))[-24:-1:3]:
        view = state.view(state.to_act)
        valued = {option.action: option.evidence.our_tricks for option in analyze(view, samples=2).options}
        assert valued == dict(solve(state).options)


@pytest.mark.parametrize("against", ["standard", "expert"])
def test_passing_on_junk_is_no_error_even_where_a_sacrifice_pays(against):
    view = view_of({"dealer": "S", "hands": {"S": "J99.QJ9.TQ9.KJ9"}, "auction": [270, "pass", "pass"]})
    graded = grade(view, "pass", against, samples=512)
    assert (graded.mark, graded.best.action, graded.loss) == (Mark.GOOD, "pass", 0)
