"""Every option at one step of the hand, with its value, its chance of making the contract and its reason."""

from __future__ import annotations

from functools import lru_cache

from engine import Phase, PinochleError, State, View
from engine.analysis.margins import SMALL, band
from engine.analysis.values import Analysis, Option, analyze
from engine.analysis.what_if import Variant, what_if
from engine.basics.cards import SEAT_NAMES, label
from engine.simulation.solve import solve
from tutor.coach import assumed_players, compare, describe_action, explain_option, side_name
from tutor.coach.figures import amount, is_measurable, lead
from tutor.coach.figures import chance as how_often
from tutor.coach.hindsight import hindsight_line
from tutor.coach.words import capital
from tutor.features.analyse.position.recorded import RecordedPosition
from tutor.report.content import Block, Choice, Choices, Note, Section, Table, Verdict, net_points

_SOLVER_NODES = 10_000_000


def view_at(position: RecordedPosition, step: int) -> View | None:
    """The mover's view, if the record gives that hand."""
    state = position.line[step]
    return state.view(state.to_act) if state.to_act and state.to_act in state.hands else None


@lru_cache(maxsize=64)
def analysis_at(position: RecordedPosition, step: int) -> Analysis | None:
    view, chosen = view_at(position, step), position.chosen_at(step)
    return analyze(view, also=[] if chosen is None else [chosen], **position.budget) if view else None


def step_verdict(position: RecordedPosition, step: int) -> Verdict:
    view, analysis, state = view_at(position, step), analysis_at(position, step), position.line[step]
    if not view or not analysis:
        return _waiting(position, step)
    best, chosen = analysis.best, position.chosen_at(step)
    who = "" if view.seat == position.seat else f"{SEAT_NAMES[view.seat]}: "
    advice = describe_action(view, best.action)
    if len(analysis.options) == 1:
        return Verdict(capital(f"{who}{advice}"), "There is no other choice.")
    if chosen is not None and chosen != best.action:
        made = analysis.option(chosen)
        if not is_measurable(best, made) or lead(best, made) < band(SMALL, state.rules):
            return Verdict(
                f"{who}{'it' if who else 'It'} was fine to {describe_action(view, chosen)}",
                f"The best found is to {advice}, but there is little between them.",
            )
        return Verdict(capital(f"{who}better to {advice}"), " ".join(compare(view, best, made)))
    second = analysis.options[1]
    if not is_measurable(best, second):
        other = describe_action(view, second.action)
        return Verdict(
            capital(f"{who}{advice}, or {other}"), "These deals show nothing to choose between them."
        )
    return Verdict(capital(f"{who}{advice}"), " ".join(compare(view, best, second)))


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
    view, analysis, chosen = view_at(position, step), analysis_at(position, step), position.chosen_at(step)
    if not view or not analysis:
        return None
    choices = []
    for option in analysis.options:
        tags = ["Best found"] * (option is analysis.best) + ["Chosen"] * (option.action == chosen)
        name, reason = capital(describe_action(view, option.action)), explain_option(view, option, analysis)
        choices.append(
            Choice(
                name,
                ", ".join(tags).capitalize(),
                _figures(view, option),
                reason.removeprefix("The best found.").strip(),
            )
        )
    margin = amount(2 * max(option.stderr for option in analysis.options), view.rules)
    order = "The hand may end the game, so the order is by the chance of winning it. " * analysis.for_game
    error = f" Gaps from the best could be out by {margin} either way." * (
        margin != "0" and not analysis.for_game
    )
    note = (
        f"{order}Net points are the hand’s score less the opponents’, averaged over {analysis.best.samples:,} deals "
        f"that fit what {SEAT_NAMES[view.seat]} could see.{error} {assumed_players(position.policy)}"
    )
    return Section("The options", [Choices(choices), Note(note)])


def _figures(view: View, option: Option) -> str:
    parts, facts = [f"{net_points(option.points, view.rules)} net"], option.evidence
    if view.phase is Phase.AUCTION:
        if facts.we_bid >= 0.05:
            made = how_often(1 - facts.we_are_set / facts.we_bid)
            parts.append(f"our contract in {how_often(facts.we_bid)}, then made {made}")
    elif option.make_chance is not None:
        parts.append(f"{view.bid} made {how_often(option.make_chance)}")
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
