"""Course: the lesson that the address names, or else the list of them."""

import streamlit as st

from tutor.features.course.syllabus import Syllabus
from tutor.ui.course import panels
from tutor.ui.home import ten_minutes
from tutor.ui.visitor import current_store

store = current_store()
syllabus = Syllabus.of(store)
if lesson := syllabus.find(st.query_params.get("lesson")):
    ten_minutes.show_step(store, "lesson", lesson.id)
    panels.lesson_under_way(store, syllabus, lesson)
else:
    panels.lesson_list(store, syllabus)
