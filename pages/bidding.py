"""The bidding trainer: a hand, your bid, and at once what the simulator makes of both."""

import streamlit as st

from engine import make_rules
from engine.rules.games import PRESETS
from tutor.data.rule_sets import rules_in_force
from tutor.features.practice.trainer import bias, hands, questions
from tutor.table.questions.series import Series
from tutor.ui.practice import trainer as display
from tutor.ui.practice.display import PRACTICE_STYLE, choose, choose_from_list, kept
from tutor.ui.questions import sender
from tutor.ui.report import STYLE
from tutor.ui.rules import rules_popover
from tutor.ui.visitor import current_store

st.html(STYLE + PRACTICE_STYLE)
st.title("Bidding trainer", anchor=False)

store = current_store()
series = kept("bidding", lambda: Series(store, "bidding", questions.make_question, questions.precompute))
rules = rules_in_force(store)
if not rules.has_auction:
    st.markdown("Two-handed has no bidding. Practise on one of the other games:")
    games = {name: name.capitalize() for name, game in PRESETS.items() if game.has_auction}
    rules = make_rules(choose("Game", games, None, key="bidding-game"))

last_task, _, last_kind = (series.last_topic() or "").partition("/")
with st.container(horizontal=True, vertical_alignment="center"):
    task = choose("What to practise", hands.TASKS, last_task, key="bidding-task")
    kind = choose_from_list("Kind of hand", hands.kinds_for(task, rules), last_kind, key="bidding-kind")

topic = hands.topic_for(task, kind, rules)
with st.spinner("Dealing"):
    attempt = series.attempt(topic)
# In a container, so that the chart below keeps its place and is not drawn afresh for every hand.
with st.container():
    display.show_attempt(attempt, sender(lambda: series.attempt(topic)))

display.show_rule(rules)
display.show_bias(bias.record_of(store, rules))
rules_popover(rules)
