"""The script that Streamlit runs for every visit and click."""

from pathlib import Path

import streamlit as st

from tutor.runtime import workload
from tutor.ui import preload, visitor
from tutor.ui.page_files import page_file
from tutor.ui.widgets.look import style_page

# By menu: each page's file, title and icon.
PAGES = {
    "": (("home", "Home", "home"), ("play", "Play", "playing_cards")),
    "Learn": (
        ("course", "Course", "school"),
        ("glossary", "Glossary", "dictionary"),
        ("strategies", "The computer players", "smart_toy"),
    ),
    "Practise": (
        ("bidding", "Bidding trainer", "trending_up"),
        ("drills", "Drills", "fitness_center"),
        ("puzzles", "Puzzles", "extension"),
        ("progress", "Progress", "insights"),
    ),
    "Analyse": (
        ("analyse", "One hand", "query_stats"),
        ("position", "Any position", "manage_search"),
        ("review", "Review a hand", "rate_review"),
    ),
    "At your table": (("score_pad", "Score pad", "scoreboard"), ("rules", "Rules", "gavel")),
}

st.set_page_config(
    page_title="Pinochle Tutor", page_icon=str(Path(__file__).with_name("icon.svg")), layout="wide"
)

page = st.navigation(
    {
        menu: [
            st.Page(page_file(name), title=title, icon=f":material/{icon}:", url_path=name.replace("_", "-"))
            for name, title, icon in pages
        ]
        for menu, pages in PAGES.items()
    },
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
