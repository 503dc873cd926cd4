import pytest

import engine
from engine import Phase
from engine.analysis.match import deal_margins, play_hand
from engine.simulation.solve import solve
from engine.strategies.networks import card_scores, learned_call, network_choice
from tests.support.games import GAMES, course, generated_rules


@pytest.mark.parametrize("game", GAMES)
def test_expert_plays_a_legal_hand_under_house_rules_from_its_view_alone(game):
    rules = generated_rules(game, 1)
    ended = play_hand(
        engine.deal(rules, 3), {**dict.fromkeys(rules.sides, "random"), rules.side_of("S"): "expert"}
    )
    assert ended.result
    for state, move in list(ended.history())[::7]:
        if move.seat == "S":
            remembered = engine.from_record(engine.to_record(state.view("S"))).view("S")
            assert engine.decide(remembered, "expert", threads=1).action == move.action


def test_two_handed_play_is_exact_once_the_stock_is_gone():
    endings = [state for state in course(engine.deal("two-handed", 6))[:-1] if not state.stock_left]
    assert len(endings) == 24
    for state in endings:
        points = dict(solve(state).options)
        assert points[engine.decide(state.view(state.to_act), "expert").action] == max(points.values())


@pytest.mark.parametrize("game", GAMES)
def test_the_learned_player_alone_beats_standard(game):
    def with_veterans_calls(choose):
        def decide(view, seed):
            is_call = view.phase in (Phase.AUCTION, Phase.TRUMP)
            return engine.decide(view, "veteran").action if is_call else choose(view)

        return decide

    players = map(with_veterans_calls, (network_choice, lambda view: engine.decide(view).action))
    result = engine.match(*players, game, deals=20, seed=3, threads=1)
    assert result.margin > 0


def calling(hand, *auction, dealer="N", **record):
    return engine.from_record(
        {"dealer": dealer, "hands": {"S": hand}, "auction": list(auction)} | record
    ).view("S")


@pytest.mark.parametrize("game", ["partnership", "three-handed", "double-deck"])
def test_the_learned_calls_are_legal_and_are_both_bids_and_passes(game):
    calls = []
    for number in range(10):
        state = engine.deal(game, number)
        while state.phase is Phase.AUCTION:
            calls.append(learned_call(state.view(state.to_act)) or "pass")
            assert calls[-1] in state.legal_actions()
            state = state.apply(calls[-1])
    assert 0 < calls.count("pass") < len(calls)


def test_the_learned_calls_clearly_beat_standards():
    def learned(view, seed):
        return (view.phase is Phase.AUCTION and learned_call(view)) or engine.decide(view).action

    result = engine.match(learned, "standard", deals=30, seed=3, threads=1)
    assert result.margin > 2 * result.stderr


def test_the_learned_call_follows_the_price_on_either_scale():
    hand = "AKQ.T9.J9.ATKJJ"
    assert [learned_call(calling(hand, bid)) for bid in (300, 480)] == [310, "pass"]
    assert [learned_call(calling(hand, bid, rules={"scale": "ones"})) for bid in (30, 48)] == [31, "pass"]


@pytest.mark.parametrize(
    "view",
    [
        calling("AKQ.T9.J9.ATKJJ", 300, rules={"set_scores": "nothing"}),
        calling("AKQ.T9.J9.ATKJJ", 300, rules={"pass_cards": 0}),
        calling("AKQ.T9.J9.ATKJJ", 900),
        calling("AATTKKQQJJ.A.A.", 1000),
    ],
    ids=["scoring", "passing", "a wild bid", "a double run"],
)
def test_the_search_calls_where_the_network_has_no_experience(view):
    assert learned_call(view) is None
    assert engine.decide(view, "expert").action in view.legal_actions()


def test_near_the_end_expert_calls_for_the_game():
    view = calling("AKQ.T9.J9.ATKJJ", 300, scores={"NS": 1300, "EW": 1400})
    assert engine.decide(view, "expert").rule == "best-for-game"


def test_a_match_can_be_taken_up_again_on_any_number_of_threads():
    def margins(deals, threads):
        return list(deal_margins("standard", "random", engine.make_rules(), deals, 5, threads))

    assert margins(range(6), 1) == margins(range(2), 2) + margins(range(2, 6), 3)


def test_bold_bids_past_standards_ceiling_and_is_otherwise_standard():
    hand = "ATKQ9.A9.AJ.KJ9"
    outlook = engine.bids(hand).suits["S"]
    price = outlook.standard + 20
    assert price <= outlook.bold
    record = {"dealer": "N", "hands": {"S": hand}, "auction": [price - 10]}
    view = engine.from_record(record).view("S")
    assert [engine.decide(view, name).action for name in ("standard", "bold")] == ["pass", price]
    for state in course(engine.deal("partnership", 5))[:-1]:
        view = state.view(state.to_act)
        assert state.phase is Phase.AUCTION or engine.decide(view, "bold") == engine.decide(view)


def test_expert_passes_a_whole_meld_that_no_single_card_is_worth_breaking():
    hand = "AS TS KS JS JS 9S AH AD KD QD AC JC"
    record = {"hands": {"S": hand}, "contract": {"seat": "N", "bid": 420}, "trump": "H"}
    view = engine.from_record(record).view("S")
    assert engine.decide(view, "expert").action == "AS AH AD AC" != network_choice(view)


LEADBACK = {
    "rules": {"pass_cards": 0, "min_bid": 100, "leadback": True},
    "dealer": "E",
    "auction": [100, *["pass"] * 3],
    "trump": "C",
}


def cards_considered(play, **hands):
    state = engine.from_record({**LEADBACK, "hands": hands, "play": play})
    view = state.view(state.to_act)
    assert engine.decide(view, "expert", threads=1).action in card_scores(view)
    return set(card_scores(view))


def test_it_signals_a_leadback_only_when_true_and_answers_one():
    hands = {"S": "KQJ.AK9.QJ9.TKK", "W": "AT9.TQ9.AT9.AQJ", "N": "KQJ.AKJ.KQJ.QJ9", "E": "AT9.TQJ.ATK.AT9"}
    assert cards_considered("AH 9H", **hands) == {"JH"}
    assert cards_considered("AH 9H JH JH", **hands) == {"KH", "9H", "TC", "KC"}
    hands |= {"N": "KQJ.KQJ.KQJ.QJ9", "E": "AT9.ATJ.ATK.AT9"}
    assert cards_considered("AH 9H", **hands) == {"KH", "QH"}
