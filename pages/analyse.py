"""Analyse: takes a hand, a record, a link or a file, and opens the view that suits it."""

from tutor.ui.analyse.one_hand import show_one_hand
from tutor.ui.views import show_heading
from tutor.ui.visitor import current_store

show_heading("analyse")
show_one_hand(current_store())
