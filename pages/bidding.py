"""The bidding trainer."""

import streamlit as st

from tutor.ui.practice.trainer import show_trainer
from tutor.ui.visitor import current_store

st.title("Bidding trainer", anchor=False)
show_trainer(current_store())
