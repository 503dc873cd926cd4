"""What stands around the review's table: the verdict, the costliest moments, the chart and the phases."""

from __future__ import annotations

import streamlit as st

from tutor import coach
from tutor.coach.figures import amount, signed
from tutor.coach.hindsight import SOLVING
from tutor.coach.moments import Moment, PhaseLoss, is_near_best
from tutor.coach.words import per_cent, plural
from tutor.features.review.controller import ReviewController
from tutor.features.review.request import ReviewRequest
from tutor.plain_text import escape_markdown
from tutor.table.judging import book_of
from tutor.ui import charts
from tutor.ui.review.chart import CAPTION, luck_and_skill
from tutor.ui.visitor import current_store

PATIENCE_SECONDS: float | None = 0.25
_CONTROLLER = "review_controller"
_VERDICT_STYLE = f"""<style>
@media (min-width: 900px) {{ .st-key-verdict {{ min-height: 87px }} }}
[class*="st-key-costly_"] {{ flex-wrap: nowrap; gap: 6px; padding-left: 10px; border-left: 4px solid {charts.RED} }}
[class*="st-key-costly_"] button {{ padding-inline: 8px; white-space: nowrap }}
[class*="st-key-costly_"] p {{ line-height: 1.25 }}
</style>"""


def controller_for(request: ReviewRequest) -> ReviewController:
    """A new request waits a moment for its grades, in which a quiet server often makes them all."""
    controller: ReviewController | None = st.session_state.get(_CONTROLLER)
    if controller is None or controller.request is not request:
        earlier, controller = controller, ReviewController(request, book_of(current_store()))
        if earlier:
            earlier.stop_grading()
            controller.position = earlier.position + 1
        st.session_state[_CONTROLLER] = controller
        controller.grade_on(PATIENCE_SECONDS)
    return controller


def costliest_moments(controller: ReviewController) -> None:
    st.html(_VERDICT_STYLE)
    if not controller.is_graded:
        done, total = controller.graded_so_far, len(controller.decisions)
        st.progress(done / total, f"Graded {done} of {total} decisions. You can start on them now.")
        return
    moments, costliest = controller.game.moments, controller.game.costliest
    if not moments:
        st.markdown("This seat had no choice to make, so there is nothing to grade.")
        return
    sound = sum(is_near_best(moment.grade) for moment in moments)
    verdict = f"**Sound: {sound} of your {plural(len(moments), 'decision')}.**"
    st.markdown(f"{verdict} {'What cost most:' if costliest else 'Nothing was clearly better. Well played.'}")
    columns = st.columns(len(costliest)) if costliest else []
    for place, (column, moment) in enumerate(zip(columns, costliest, strict=True)):
        with column.container(horizontal=True, vertical_alignment="center", width=520, key=f"costly_{place}"):
            story = f"you chose to {coach.describe_action(moment.view, moment.action)}. {moment.cost}"
            st.markdown(f"**{_when(controller, moment)}:** {escape_markdown(story)}", width="stretch")
            st.button("Try again", key=f"try_{place}", on_click=controller.show, args=(moment, True))
            st.button("Show", key=f"show_{place}", on_click=controller.show, args=(moment,))


def decision_list(controller: ReviewController) -> None:
    moments = {(moment.hand, moment.move): moment for moment in controller.game.moments}
    labels = {
        place: f"{number}. {_when(controller, moment)}: {coach.describe_action(moment.view, moment.action)}"
        f" · {moment.explanation.headline}"
        for number, (place, moment) in enumerate(moments.items(), 1)
    }

    def go() -> None:
        if moment := moments.get(st.session_state["review_decision"]):
            controller.show(moment)

    if moments:
        is_shown = controller.moment and not (controller.is_trying or controller.is_opening)
        st.session_state["review_decision"] = controller.place if is_shown else None
        st.selectbox(
            "Go to a decision",
            list(labels),
            index=None,
            format_func=labels.__getitem__,
            placeholder="Choose a decision",
            key="review_decision",
            on_change=go,
        )


def hindsight(controller: ReviewController) -> None:
    """Solved only when opened: it takes seconds, and may name a better card."""
    title = "Hindsight: the play with all cards seen"
    fold = st.expander(title, icon=":material/visibility:", key="review_hindsight", on_change="rerun")
    if fold.open:
        with fold:
            with st.spinner(SOLVING, show_time=True):
                line = controller.reviews[controller.place[0]].hindsight
            st.markdown(escape_markdown(line or "No cards were played, or not every hand is known."))


def summary(controller: ReviewController) -> None:
    game, rules = controller.game, controller.state.rules
    if not game.moments:
        return
    curve, (left, right) = game.curve, st.columns([3, 2], gap="large")
    with left:
        st.subheader("Luck and skill", anchor=False)
        standing = "Your side ended" if curve.is_final else "So far your side can expect to end"
        others = "the other" if len(rules.sides) == 2 else "the average of the other two"
        st.markdown(
            f"{standing} **{signed(curve.net)}** against {others}: **{signed(curve.luck)}** from "
            f"the cards and the other players, and **{signed(curve.skill)}** from your choices."
        )
        charts.show(luck_and_skill(curve), key="luck_and_skill", alt="Your expected lead at each decision")
        st.caption(f"{CAPTION} {coach.assumed_players(controller.request.policy, rules)}")
    with right:
        st.subheader("Points lost by phase", anchor=False)
        rows = ["| Phase | Decisions | Lost | Average |", "|---|--:|--:|--:|"]
        for loss in game.by_phase:
            if loss.per_decision is not None:
                lost, each = f"{curve.lost_in(loss.phase) + 0.0:g}", amount(loss.per_decision, rules)
                rows.append(f"| {loss.name} | {loss.decisions} | {lost} | {each} |")
        if rows[2:]:
            st.markdown("\n".join(rows))
        for loss in game.by_phase:
            if loss.game_decisions:
                st.markdown(_for_the_game(loss))
        st.caption(
            "Lost beside the coach’s move, going by what you could see. Near ties are counted, "
            "and forced moves are left out."
        )


def _for_the_game(loss: PhaseLoss) -> str:
    return (
        f"{loss.name}, with the game at stake: {plural(loss.game_decisions, 'decision')}, which cost "
        f"{per_cent(loss.win_chance)} in the chance of winning it."
    )


def _when(controller: ReviewController, moment: Moment) -> str:
    return f"Hand {moment.hand + 1}, {moment.when.lower()}" if len(controller.lines) > 1 else moment.when
