"""Today's deals: the table until all four are played, and then the day's score."""

from dataclasses import replace

import streamlit as st

from tutor.features.today.scenes import todays_scene
from tutor.features.today.wording import against_both
from tutor.plain_text import escape_markdown
from tutor.report.markup import BLOCK_CSS
from tutor.ui.home import ten_minutes
from tutor.ui.progress import clock
from tutor.ui.rules import rules_popover
from tutor.ui.today import club, entry, results
from tutor.ui.visitor import current_store
from tutor.ui.widgets.table import card_table, use_full_width

store = current_store()
st.html(f"<style>{BLOCK_CSS}</style>{results.STYLE}")
controller, sent = entry.asked_for(store)
card = controller.scorecard()
title = "Today’s deals" if card.day.date == clock.today() else f"The deals of {card.day.written}"


@st.fragment
def show_table() -> None:
    """A click on the table reruns this alone."""
    entry.outlast_midnight(controller.day)
    if controller.scorecard().is_closed:
        st.rerun()
    table = controller.current()
    ten_minutes.show_step(store, "deal")
    so_far, place = controller.scorecard(), controller.place_of(table)
    scene = replace(todays_scene(table, so_far, place), wait_ms=controller.wait_ms)
    card_table(scene, on_click=controller.click, key=f"today-{card.day.key}")
    if controller.trouble:
        st.warning(escape_markdown(controller.trouble))
    if table.is_scored:
        results.side_by_side(so_far.deals[place], place)
    elif so_far.deals:
        st.write(f"So far you are **{against_both(so_far)}**.")
    controller.start_grading(table)


if card.is_closed:
    ten_minutes.show_step(store, "deal")
    st.title(title, anchor=False)
    st.header(f"You finished {against_both(card)}", anchor=False)
else:
    use_full_width()
if sent:
    st.info(f"{sent.beside(card)} {escape_markdown(sent.notice)}", icon=":material/flag:")
if card.is_closed:
    scores, sharing = st.columns(2, gap="large")
    with scores:
        results.scores(card)
        club.days_table(store, card)
    with sharing:
        results.share(card)
    st.subheader("Deal by deal", anchor=False)
    results.every_deal(card)
    st.write("There are four new deals every day.")
else:
    show_table()
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(f"**{title}**: four, and the same for everyone.", width="content")
        rules_popover(card.day.rules)
    club.days_table(store, card)
entry.other_days(store, card)
