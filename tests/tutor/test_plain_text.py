import pytest

from tutor.plain_text import escape_html, escape_markdown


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


def test_html_is_disarmed():
    assert escape_html("<b>Us & them</b>") == "&lt;b&gt;Us &amp; them&lt;/b&gt;"
