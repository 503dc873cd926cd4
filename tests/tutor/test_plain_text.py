import pytest

from tutor.features.analyse.files.results import csv_line
from tutor.plain_text import escape_formula, escape_html, escape_markdown


@pytest.mark.parametrize(
    ("text", "escaped"),
    [
        ("*We* [x](y)", r"\*We\* \[x\]\(y\)"),
        ("$1$", r"\$1\$"),
        (":cat:", "\\:\u2060cat\\:"),
        ("A♠ wins", "A♠ wins"),
    ],
)
def test_markdown_is_disarmed(text, escaped):
    assert escape_markdown(text) == escaped


@pytest.mark.parametrize("cell", ["=1+1", " @Ann", "＝1+1", "\tAnn"])
def test_a_formula_is_disarmed(cell):
    assert (escape_formula(cell), escape_formula("Ann = Bo")) == ("'" + cell, "Ann = Bo")


def test_html_is_disarmed():
    assert escape_html("<b>Us & them</b>") == "&lt;b&gt;Us &amp; them&lt;/b&gt;"


def test_a_row_keeps_the_joiners_in_a_name_and_loses_terminal_codes():
    assert csv_line(["👨\u200d🔬", "\x1b[0m"]) == "👨\u200d🔬,\ufffd[0m"
