from dataclasses import asdict, replace

import pytest

from engine import Cards, Game, Phase
from engine.analysis.judgement import judge
from engine.basics.frozen import FrozenDict
from tests.tutor.table.games import GAMES, finished, first, moments, start, step
from tutor.table.hand_order import suit_order
from tutor.table.scenes import scene_of
from tutor.table.settings import Bots, Options

NUMBER = 738_291_645_017


def redealt(state):
    """The same hand, move by move, with other cards wherever South cannot see."""
    seen = state.view("S")

    def others(cards):
        return cards and Cards(reversed(state.rules.pack[-len(cards) :]))

    def only_south(hands):
        return FrozenDict({seat: held if seat == "S" else others(held) for seat, held in hands.items()})

    unseen = {
        name: getattr(seen, name) or others(getattr(state, name))
        for name in ("widow", "passed", "returned", "buried")
    }
    return replace(
        state,
        hands=only_south(state.hands),
        dealt=only_south(state.dealt),
        stock=tuple(card or "JC" for card in seen.stock),
        moves=seen.moves,
        previous=state.previous and redealt(state.previous),
        **unseen,
    )


@pytest.mark.parametrize("game", GAMES)
def test_neither_hidden_cards_nor_the_deal_number_reach_the_browser(game):
    *in_play, scored = moments(start(game, NUMBER))
    for table in (each if place % 4 else each.with_hint().with_hint() for place, each in enumerate(in_play)):
        other = replace(table, game=Game((redealt(table.hand),), (1,)))
        assert other.hand.hands != table.hand.hands or len(table.view.hand) <= 1
        assert scene_of(other) == scene_of(table)
        assert str(NUMBER) not in str(asdict(scene_of(table)))
    assert str(NUMBER) in scene_of(scored).outcome.footnote


@pytest.mark.parametrize(
    ("game", "house"),
    [
        *((game, {}) for game in GAMES),
        ("partnership", {"moon": 1500, "pass_cards": 1, "all_pass": "first-must-open", "redeal_nines": 5}),
        ("three-handed", {"all_pass": "redeal", "scale": "ones", "first_lead": "trump"}),
        ("two-handed", {"single_deal": True, "redeal_nines": 5}),
    ],
)
def test_the_table_offers_what_is_legal_and_nothing_else(game, house):
    for number in range(4):
        for table in moments(start(game, number, "random", **house)):
            turn, legal = scene_of(table).turn, set(table.view.legal_actions())
            if not table.is_deciding:
                continue
            offered = {choice.action for choice in (*turn.bids, *turn.choices)} | set(turn.playable)
            assert offered <= legal
            for action in legal - offered:
                assert action > turn.bids[-1].action if turn.bids else len(action.split()) == turn.pick


def test_a_card_that_may_not_be_played_comes_with_its_rule():
    table = first(lambda table: table.is_deciding and scene_of(table).turn.refusals)
    turn = scene_of(table).turn
    assert {*turn.refusals, *turn.playable} == set(table.view.hand)
    assert all("you must" in why.lower() for why in turn.refusals.values())


def test_the_cards_of_a_trick_arrive_one_by_one_and_the_full_trick_lingers():
    leading = first(lambda table: table.hand.tricks and not table.hand.trick.cards and table.is_deciding)
    frames = scene_of(step(leading)).frames
    assert [len(frame.trick.cards) for frame in frames[:4]] == [1, 2, 3, 4]
    assert frames[3].trick.winner
    assert frames[3].beats > frames[2].beats
    assert frames[-1].last_trick.cards == frames[3].trick.cards


def test_cards_from_partner_and_from_the_widow_are_marked():
    passed = first(lambda table: table.hand.phase is Phase.RETURN)
    assert scene_of(passed).frames[-1].received == passed.hand.passed
    burying = first(lambda table: table.hand.phase is Phase.BURY, "three-handed")
    frame = scene_of(burying).frames[-1]
    assert frame.received == frame.pile.face_up == burying.hand.widow


def test_a_meld_bid_says_what_it_shows_before_and_after_it_is_made():
    table = first(lambda table: not any(call.bid for call in table.hand.auction), "double-deck")
    assert {bid.action: bid.note for bid in scene_of(table).turn.bids}[53] == "53 shows 30 meld."
    assert scene_of(table.act(53)).frames[0].calls[-1].shows == "shows 30 meld"


def test_every_meld_is_explained_with_cards_that_can_be_lit():
    for player in scene_of(first(lambda table: table.shows_meld, "double-deck")).melds:
        assert sum(meld.points for meld in player.melds) == player.total
        assert all(meld.sentence and player.cards.holds(meld.cards) for meld in player.melds)


def test_melded_cards_lie_apart_and_can_be_played():
    table = first(lambda table: table.hand.face_up("S") and table.hand.phase is Phase.PLAY, "two-handed")
    scene = scene_of(table)
    frame = scene.frames[-1]
    laid = next(player.laid for player in frame.players if player.seat == "S")
    assert Cards(frame.hand).plus(laid) == table.view.hand
    assert set(laid) <= set(scene.turn.playable)


def test_a_hidden_count_is_kept_off_the_score_and_the_cribbage_board():
    table = first(lambda table: table.hand.tally("S").trick_points, "two-handed", scale="ones")
    tally = table.hand.tally("S")
    shown, hidden = (
        scene_of(replace(table, options=Options(hide_count=hide))).frames[-1] for hide in (False, True)
    )
    assert shown.board["sides"][0]["score"] == tally.meld + tally.trick_points
    assert hidden.board["sides"][0]["score"] == tally.meld
    assert hidden.scores[0].this_hand.endswith("tricks ?")


def test_giving_up_or_staking_the_game_asks_first():
    leading = first(lambda table: "moon" in table.view.legal_actions() and table.is_deciding, moon=1500)
    choices = [*scene_of(leading).turn.choices, *scene_of(start("two-handed")).turn.choices]
    assert {choice.action for choice in choices if choice.confirm} == {"throw in", "moon", "declare out"}


def test_the_score_sheet_ends_the_game():
    table = finished(start("two-handed", single_deal=True))
    scene = scene_of(table)
    assert scene.outcome.title.endswith("won the game")
    assert dict(scene.outcome.rows)["Game"] == [str(table.game.standing.scores[seat]) for seat in "SN"]
    assert [choice.label for choice in scene.turn.choices] == ["New game", "Review hand"]


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_gives_the_idea_then_the_move_then_the_numbers(game):
    table = first(lambda each: each.is_deciding and len(set(scene_of(each).turn.playable)) > 2, game)
    steps = []
    for _ in range(3):
        table = table.with_hint()
        steps.append(scene_of(table))
    idea, move, numbers = steps
    assert (idea.suggested, idea.lit, idea.notes[0].tone) == (None, (), "hint")
    assert move.suggested == judge(table.view, "standard").move
    assert not move.notes[0].table
    assert len(numbers.notes[0].table) > 2
    assert "assume" in numbers.notes[0].footnote
    assert numbers.notes[0].table[1][1] == "none"
    assert not numbers.can_hint


def test_a_silent_coach_says_nothing_but_still_awaits_the_grade():
    scene = scene_of(step(replace(start("two-handed"), options=Options(mode="silent"))))
    assert (scene.notes, scene.awaits) == ([], "grade")


def test_experts_move_adds_to_the_frames_already_sent():
    leading = first(lambda each: each.is_deciding and each.hand.tricks and not each.hand.trick.cards)
    waiting = step(replace(leading, bots=Bots("expert", "expert")))
    before, after = scene_of(waiting), scene_of(waiting.with_reply())
    assert (before.awaits, before.turn.playable) == ("move", ())
    assert after.frames[:-1] == before.frames


@pytest.mark.parametrize("game", GAMES)
def test_face_up_shows_every_hand_and_changes_no_move_or_advice(game):
    pairs = zip(moments(start(game, 3)), moments(start(game, 3).with_face_up(True)), strict=True)
    for place, (closed, opened) in enumerate(pairs):
        assert opened.hand == closed.hand
        if place in (1, 5):
            closed, opened = closed.with_hint().with_hint(), opened.with_hint().with_hint()
        scene = scene_of(opened)
        for player in scene.frames[-1].players:
            if player.seat != "S":
                assert Cards([*player.shown, *player.laid]) == opened.hand.view(player.seat).hand
        assert all(len(p.shown) == p.held for f in scene.frames for p in f.players if p.seat != "S")
        frames = [replace(f, players=[replace(p, shown=()) for p in f.players]) for f in scene.frames]
        assert "face up" in scene.label and replace(scene, frames=frames, label="") == scene_of(closed)


@pytest.mark.parametrize("game", GAMES)
def test_one_seat_is_marked_as_the_dealer_even_the_partners(game):
    table, dealers = start(game, 1), set()
    for _ in table.game.rules.seats:
        assert [each.seat for each in scene_of(table).frames[-1].players if each.deals] == [table.hand.dealer]
        dealers.add(table.hand.dealer)
        table = finished(table).carry_on()
    assert len(dealers) > 1


@pytest.mark.parametrize(
    ("held", "trump", "order"),
    [
        ("SHDC", None, "SHCD"),
        ("SHDC", "D", "DSHC"),
        ("SDC", None, "SDC"),
        ("SHD", None, "HSD"),
        ("SHD", "S", "SHD"),
        ("HDC", "S", "HCD"),
    ],
)
def test_trump_comes_first_and_colours_alternate(held, trump, order):
    assert "".join(suit_order(held, trump)) == order


def test_no_suit_moves_during_the_play():
    hands = [scene_of(each).frames[-1].hand for each in moments(start(number=2)) if each.hand.shown]
    assert hands[0][0][1] == finished(start(number=2)).hand.trump and len(hands) > 10
    assert all(hand == sorted(hand, key=hands[0].index) for hand in hands)


def test_the_prompt_says_which_twin_is_played():
    table = first(lambda each: "melded one is played" in scene_of(each).turn.prompt, "two-handed")
    laid = table.view.face_up("S")
    twin = next(card for card in table.view.hand.without(laid) if card in laid)
    assert table.hand.apply(twin).face_up("S") == laid.without([twin])
