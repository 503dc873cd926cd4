"""The script that Streamlit runs for every visit and click."""

from pathlib import Path

import streamlit as st

from tutor.runtime import workload
from tutor.ui import preload, visitor
from tutor.ui.page_files import page_file
from tutor.ui.widgets.look import style_page

# Each page's file, with its title and icon.
MENU = {
    "home": ("Home", "home"),
    "play": ("Play", "playing_cards"),
    "course": ("Learn", "school"),
    "practise": ("Practise", "fitness_center"),
    "analyse": ("Analyse", "query_stats"),
    "progress": ("Progress", "insights"),
    "score_pad": ("Score pad", "scoreboard"),
    "rules": ("Rules", "gavel"),
}
# Reached from other pages, or by address.
OUT_OF_MENU = {
    "today": "Today’s deals",
    "glossary": "Glossary",
    "strategies": "The computer players",
    "bidding": "Bidding trainer",
    "drills": "Drills",
    "puzzles": "Puzzles",
    "position": "Any position",
    "review": "Review a hand",
}

st.set_page_config(
    page_title="Pinochle Tutor", page_icon=str(Path(__file__).with_name("icon.svg")), layout="wide"
)

page = st.navigation(
    [
        st.Page(page_file(name), title=title, icon=f":material/{icon}:", url_path=name.replace("_", "-"))
        for name, (title, icon) in MENU.items()
    ]
    + [
        st.Page(page_file(name), title=title, url_path=name.replace("_", "-"), visibility="hidden")
        for name, title in OUT_OF_MENU.items()
    ],
    position="top",
)
workload.share_cores(visitor.stop_if_abandoned)
visitor.follow_profile()
style_page(visitor.current_store())
# Drawn before the page, which may stop early, and again if the page itself meets the fault.
notice = st.empty()
was_shown = visitor.show_trouble(notice)
try:
    page.run()
finally:
    preload.begin()
if not was_shown:
    visitor.show_trouble(notice)
