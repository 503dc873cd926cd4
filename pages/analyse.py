"""Analyse one hand, or a file of them."""

import streamlit as st

from tutor.ui.analyse.one_hand import show_one_hand
from tutor.ui.visitor import current_store

st.title("Analyse a hand", anchor=False)
show_one_hand(current_store())
