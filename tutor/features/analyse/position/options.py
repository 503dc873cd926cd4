"""Every option at one step of the hand, with its value, its chance of making the contract and its reason."""

from __future__ import annotations

from functools import lru_cache

from engine import Phase, PinochleError, State, View
from engine.analysis.grades import is_forced
from engine.analysis.judgement import Judgement
from engine.analysis.values import Analysis, Option
from engine.analysis.what_if import Variant, what_if
from engine.basics.cards import SEAT_NAMES, label
from engine.play.position import THROW_IN
from engine.simulation.solve import solve
from tutor.coach import assumed_players, describe_action, explain_option, lesson_of, side_name
from tutor.coach.figures import amount, in_points, is_measurable, is_near, lead
from tutor.coach.figures import chance as how_often
from tutor.coach.grading import cost_of
from tutor.coach.hindsight import hindsight_line
from tutor.coach.moments import is_near_best
from tutor.coach.words import capital
from tutor.features.analyse.position.judged import graded_at, judged_at
from tutor.features.analyse.position.recorded import RecordedPosition
from tutor.report.content import Block, Choice, Choices, Note, Section, Table, Verdict, net_points

_SOLVER_NODES = 10_000_000


def step_verdict(position: RecordedPosition, step: int) -> Verdict:
    judgement, graded = judged_at(position, step), graded_at(position, step)
    if not judgement:
        return _waiting(position, step)
    view = judgement.view
    who = "" if view.seat == position.seat else f"{SEAT_NAMES[view.seat]}: "
    advice = describe_action(view, judgement.move)
    if is_forced(view, position.chosen_at(step)):
        return Verdict(capital(f"{who}{advice}"), "There is no other choice.")
    if not graded or graded.chosen.action == judgement.move:
        return Verdict(capital(f"{who}{advice}"), lesson_of(judgement).text)
    made = describe_action(view, graded.chosen.action)
    if is_near_best(graded):
        return Verdict(
            capital(f"{who}it was fine to {made}"),
            f"The coach would {advice}, but that is not clearly better.",
        )
    why = lesson_of(judgement, graded.chosen).text
    return Verdict(
        capital(f"{who}better to {advice}"), f"{why} If you {made}, {cost_of(graded, view.rules)}."
    )


@lru_cache(maxsize=64)
def _waiting(position: RecordedPosition, step: int) -> Verdict:
    state, rules = position.line[step], position.rules
    if not state.to_act:
        return Verdict("The hand is over", "Step back to see the options at each turn.")
    turn = f"It is {SEAT_NAMES[state.to_act]}’s turn"
    if position.seat not in state.hands:
        return Verdict("Your cards are not known at this point", _what_is_missing(state, position.seat))
    if state.phase not in (Phase.PLAY, Phase.MELD):
        return Verdict(turn, f"Add {SEAT_NAMES[state.to_act]}’s move, or that hand, to go on from here.")
    (found,) = what_if(state.view(position.seat), [Variant()], **position.budget)
    made = (
        ""
        if found.make_chance is None
        else f"the contract is made in {how_often(found.make_chance)} of deals, and "
    )
    return Verdict(
        turn,
        f"From here, going by what you can see, {made}your score less theirs averages "
        f"{net_points(found.value, rules)}. Add the cards played up to your turn to see your options.",
    )


def _what_is_missing(state: State, seat: str) -> str:
    if seat not in state.dealt:
        return "Give your cards as they were dealt to look at this step."
    if not state.rules.has_auction:
        return "Give the cards that you drew from the stock, in order."
    moved = "the widow and the cards buried" if state.rules.widow_size else "the cards passed each way"
    return f"Give {moved}, or else give your cards as they were when play began."


def options_section(position: RecordedPosition, step: int) -> Section | None:
    judgement, chosen = judged_at(position, step), position.chosen_at(step)
    if not judgement:
        return None
    view, choices = judgement.view, []
    for option in judgement.options:
        tags = ["The coach’s move"] * (option.action == judgement.move) + ["Chosen"] * (
            option.action == chosen
        )
        name = capital(describe_action(view, option.action))
        choices.append(
            Choice(name, ", ".join(tags).capitalize(), _figures(view, option), _beside(judgement, option))
        )
    margin = amount(2 * max(option.stderr for option in judgement.options), view.rules)
    deals = min(option.samples for option in judgement.options)
    order = "The hand may end the game, so the order is by the chance of winning it. " * judgement.for_game
    error = f" A gap could be out by {margin} either way." * (margin != "0" and not judgement.for_game)
    note = (
        f"{order}Net points are the hand’s score less the opponents’, averaged over deals that fit what "
        f"{SEAT_NAMES[view.seat]} could see at this point. Each was tried on at least {deals:,}.{error} "
        f"{assumed_players(judgement.policy, view.rules)}"
    )
    return Section("The options", [Choices(choices), Note(note)])


def _beside(judgement: Judgement, option: Option) -> str:
    """How an option compares with the coach's move, whose own reason is in the verdict."""
    view, coach = judgement.view, judgement.options[0]
    if option.action == coach.action:
        return ""
    if is_near(coach, option, view.rules):
        return "About as good as the coach’s move."
    if is_measurable(option, coach) and judgement.limit:
        return (
            "It scores well in these deals, but the coach keeps to the limit and to your side’s conventions."
        )
    if is_measurable(option, coach):
        return f"On this many deals it comes out about {in_points(lead(option, coach), view.rules)} ahead."
    if not is_measurable(coach, option):
        return "These deals do not tell it from the coach’s move."
    if judgement.limit and not judgement.for_game:  # the limit has the chance of making each bid
        return f"About {in_points(lead(coach, option), view.rules)} behind."
    return explain_option(
        view, option, Analysis(view.seat, judgement.options, judgement.for_game, str(judgement.policy))
    )


def _figures(view: View, option: Option) -> str:
    parts = [f"{net_points(option.points, view.rules)} net"]
    if view.phase is not Phase.AUCTION and option.action != THROW_IN and option.make_chance is not None:
        parts.append(f"{view.bid} made {how_often(option.make_chance)} from here")
    if option.win_chance is not None:
        parts.append(f"game won {how_often(option.win_chance)}")
    return " · ".join(parts)


def all_cards_seen(position: RecordedPosition) -> bool:
    state = position.state
    if state.stock_left or not any(each.phase is Phase.PLAY for each in position.line):
        return False
    return len(state.hands) == len(position.rules.seats) or len(state.tricks) == position.rules.tricks_in_hand


@lru_cache(maxsize=16)
def hindsight_section(position: RecordedPosition, step: int) -> Section:
    line = _hindsight_line(position.state, position.seat)
    blocks: list[Block] = [line] if line else []
    try:
        solution = solve(position.line[step], budget=_SOLVER_NODES)
    except PinochleError:
        solution = None
    if solution and solution.finished:
        top = solution.options[0].points
        rows: list[tuple[str, ...]] = [
            (label(card), str(points), amount(top - points, position.rules))
            for card, points in solution.options
        ]
        columns = (
            f"{SEAT_NAMES[solution.seat]} plays",
            f"Trick points for {side_name(solution.side)}",
            "Points lost",
        )
        blocks.append(Table(columns, rows))
    elif solution:
        blocks.append("This step has too many cards left to solve card by card. Try a later one.")
    blocks.append(
        Note("Hindsight lets everyone see all the cards, so it is no measure of how well anyone played.")
    )
    return Section("With all the cards seen", blocks)


_hindsight_line = lru_cache(maxsize=8)(hindsight_line)
