"""Puzzles with one clear answer, and your own mistakes when they are due."""

import streamlit as st

from tutor.ui.practice.display import PRACTICE_STYLE
from tutor.ui.practice.puzzles import show_puzzles

st.html(PRACTICE_STYLE)
st.title("Puzzles", anchor=False)
show_puzzles()
