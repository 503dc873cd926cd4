"""The script that Streamlit runs for every visit and click."""

from pathlib import Path

import streamlit as st

import pages
from engine.warm_up import is_compiled, warm_up

PAGES = (
    ("play", "Play", "playing_cards"),
    ("analyse", "Analyse", "query_stats"),
    ("score_pad", "Score pad", "scoreboard"),
    ("rules", "Rules", "gavel"),
)

st.set_page_config(
    page_title="Pinochle Tutor", page_icon=str(Path(__file__).with_name("icon.svg")), layout="wide"
)

folder = Path(pages.__file__).parent
page = st.navigation(
    [
        st.Page(
            folder / f"{name}.py", title=title, icon=f":material/{icon}:", url_path=name.replace("_", "-")
        )
        for name, title, icon in PAGES
        if (folder / f"{name}.py").exists()
    ],
    position="top",
)
if not is_compiled():
    with st.spinner("First start: compiling the simulator. This happens once and takes under a minute."):
        warm_up()
page.run()
