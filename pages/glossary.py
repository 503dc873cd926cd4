"""Glossary: the words of the game, and the rules in force as a sheet to print."""

import streamlit as st

from tutor.features.course.glossary import terms_about
from tutor.features.course.syllabus import learners_rules
from tutor.features.rules.printable import rules_sheet
from tutor.plain_text import escape_markdown
from tutor.ui.rules import rules_popover
from tutor.ui.visitor import current_store

rules = learners_rules(current_store())

st.html(
    """<style>
.stMainBlockContainer { max-width: 1100px }
.st-key-terms [data-testid="stMarkdownContainer"] { columns: 2 320px; column-gap: 4rem }
.st-key-terms p { break-inside: avoid }
</style>"""
)
st.title("Glossary", anchor=False)
st.write("The words that you will hear at the table. The figures are those of your own rules.")
with st.container(horizontal=True):
    st.download_button(
        "One-page rules sheet",
        rules_sheet(rules),
        "pinochle-rules.html",
        "text/html",
        icon=":material/print:",
        help="Opens in your browser, ready to print.",
        on_click="ignore",
    )
    rules_popover(rules)

sought = st.text_input("Find a word", key="sought", type="search", live=True)
if terms := terms_about(sought, rules):
    entries = (f"**{term.name}**  \n{escape_markdown(term.explained(rules))}" for term in terms)
    st.container(key="terms").markdown("\n\n".join(entries))
else:
    st.info("No entry has that word in it. Empty the box to see them all.")
