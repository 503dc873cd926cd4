"""The pieces of an analysis as HTML, for the page and for a saved report."""

from __future__ import annotations

import re

from engine.basics.cards import SUIT_SIGNS
from tutor.plain_text import escape_html
from tutor.report.content import Bar, Bars, Choice, Choices, Note, Table

BLOCK_CSS = """
.figures { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
.figures :is(th, td) { padding: 6px 5px; border-bottom: 1px solid rgb(128 128 128 / 0.3); text-align: left }
.figures th { font-size: 0.88em; font-weight: 600; vertical-align: bottom }
/* As in the widgets: mixed with the text to suit either theme, in colours that the four-colour pack sets. */
.sign-H, .sign-D, .sign-C { color: color-mix(in srgb, var(--ink, currentColor) 72%, currentColor) }
.sign-H { --ink: #e5303f }
.sign-D { --ink: var(--diamond-signs, #e5303f) }
.sign-C { --ink: var(--club-signs) }
p.prose { margin: 0 }
.small-print { margin: 0; font-size: 0.9em; opacity: 0.8 }
.bars { display: grid; grid-template-columns: auto 1fr auto; gap: 5px 10px; align-items: center; margin: 0 }
.bars figcaption { grid-column: 1 / -1; font-size: 0.88em; font-weight: 600 }
.bars .track { height: 16px; border-radius: 4px; background: rgb(128 128 128 / 0.16) }
.bars .track div { height: 100%; border-radius: 4px; background: rgb(47 148 99 / 0.45) }
.bars .track.lit div { background: #2f9463 }
.bars span.lit { font-weight: 700 }
.bars .amount { text-align: right; font-variant-numeric: tabular-nums }
ol.choices { list-style: none; margin: 0 !important; padding: 0 !important }
.choices li { margin: 0 !important; padding: 8px 0 !important; border-bottom: 1px solid rgb(128 128 128 / 0.3) }
.choices .top { display: flex; flex-wrap: wrap; gap: 2px 10px; align-items: baseline }
.choices .amount { margin-left: auto; font-variant-numeric: tabular-nums }
.choices .tag { padding: 1px 9px; border-radius: 10px; font-size: 0.82em; background: rgb(47 148 99 / 0.25) }
.choices p { margin: 2px 0 0; font-size: 0.92em; opacity: 0.85 }
"""


_COLOURED = {ord(SUIT_SIGNS[suit]): f'<span class="sign-{suit}">{SUIT_SIGNS[suit]}</span>' for suit in "HDC"}


def block_html(block: str | Note | Table | Bars | Choices) -> str:
    match block:
        case str():
            return f'<p class="prose">{_cell(block)}</p>'
        case Note(text):
            return f'<p class="small-print">{_cell(text)}</p>'
        case Bars(title, bars):
            caption = f"<figcaption>{_cell(title)}</figcaption>"
            return f'<figure class="bars">{caption}{"".join(map(_bar, bars))}</figure>'
        case Choices(choices):
            return f'<ol class="choices">{"".join(map(_choice, choices))}</ol>'
        case Table(columns, rows):
            head = "".join(f'<th scope="col">{_cell(column)}</th>' for column in columns)
            body = "".join(f"<tr>{''.join(f'<td>{_cell(cell)}</td>' for cell in row)}</tr>" for row in rows)
            return f'<table class="figures"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'


def _bar(bar: Bar) -> str:
    lit = " lit" * bar.lit
    return (
        f'<span class="name{lit}">{_cell(bar.label)}</span>'
        f'<div class="track{lit}"><div style="width: {bar.share:.1%}"></div></div>'
        f'<span class="amount{lit}">{_cell(bar.text)}</span>'
    )


def _choice(choice: Choice) -> str:
    tag = f'<span class="tag">{_cell(choice.tag)}</span>' if choice.tag else ""
    return (
        f'<li><div class="top"><strong>{_cell(choice.name)}</strong>{tag}'
        f'<span class="amount">{_cell(choice.figures)}</span></div><p>{_cell(choice.reason)}</p></li>'
    )


def _cell(text: str) -> str:
    kept_together = re.sub(r"^([♠♥♦♣]) ", "\\1\u00a0", escape_html(text))
    return kept_together.translate(_COLOURED)
