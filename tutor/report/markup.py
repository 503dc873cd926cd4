"""A report as HTML: its pieces for the page, or the whole as a file to save."""

from __future__ import annotations

import re
from collections.abc import Iterable

from engine.basics.cards import SUIT_SIGNS, Card, label, spoken
from tutor.plain_text import escape_html
from tutor.report.colours import suit_css
from tutor.report.content import Bar, Bars, Block, Choice, Choices, Columns, Melds, Note, Report, Shown, Table

BLOCK_CSS = """
.figures { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
.figures :is(th, td) { padding: 6px 5px; border-bottom: 1px solid rgb(128 128 128 / 0.3); text-align: left }
.figures th { font-size: 0.88em; font-weight: 600; vertical-align: bottom }
.sign-H { color: var(--sign-H) } .sign-D { color: var(--sign-D) } .sign-C { color: var(--sign-C) }
p.prose { margin: 0 }
.small-print { margin: 0; font-size: 0.9em; opacity: 0.8 }
.bars { display: grid; grid-template-columns: auto 1fr auto; gap: 5px 10px; align-items: center; margin: 0 }
.bars figcaption { grid-column: 1 / -1; font-size: 0.88em; font-weight: 600 }
.bars .track { height: 16px; border-radius: 4px; background: rgb(128 128 128 / 0.16) }
.bars .track div { height: 100%; border-radius: 4px; background: rgb(47 148 99 / 0.45) }
.bars .track.lit div { background: #2f9463 }
.bars span.lit { font-weight: 700 }
.bars .amount { text-align: right; font-variant-numeric: tabular-nums }
.columns { margin: 0 } .columns figcaption { font-weight: 600 }
.columns .plot { display: flex; gap: 2px; height: 130px; margin: 46px 12px 28px; font-size: 0.88em }
.columns .plot > div { flex: 1; min-width: 0; display: flex; align-items: end; position: relative }
.columns .fill { position: relative; width: 100%; min-height: 1px; border-radius: 3px 3px 0 0;
  background: rgb(47 148 99 / 0.45) }
.columns .past .fill { background: rgb(128 128 128 / 0.35) } .columns .lit .fill { background: #2f9463 }
.columns span { position: absolute; z-index: 1; left: 50%; transform: translateX(-50%); white-space: nowrap;
  text-align: center; line-height: 1.25 }
.columns .amount { bottom: calc(100% + 2px) } .columns .name { top: calc(100% + 4px) }
.columns .lit { font-weight: 700 }
ol.choices { list-style: none; margin: 0 !important; padding: 0 !important }
.choices li { margin: 0 !important; padding: 8px 0 !important; border-bottom: 1px solid rgb(128 128 128 / 0.3) }
.choices .top { display: flex; flex-wrap: wrap; gap: 2px 10px; align-items: baseline }
.choices .amount { margin-left: auto; font-variant-numeric: tabular-nums }
.choices .tag { padding: 1px 9px; border-radius: 10px; font-size: 0.82em; background: rgb(47 148 99 / 0.25) }
.choices p { margin: 2px 0 0; font-size: 0.92em; opacity: 0.85 }
"""
_DOCUMENT_CSS = """
:root { color-scheme: light dark }
body { max-width: 46rem; margin: 0 auto; padding: 1rem; font: 17px/1.45 system-ui, sans-serif;
  background: #fbf9f4; color: #22261f }
@media (prefers-color-scheme: dark) { body { background: #131714; color: #ece9e0 } }
h1 { font-size: 1.6rem; line-height: 1.2 } h2 { font-size: 1.2rem; margin: 1.8rem 0 0.5rem }
p.prose, p.small-print { margin: 0.7rem 0 }
summary { margin: 1rem 0 0.5rem; font-weight: 600; cursor: pointer }
.hand { display: flex; flex-wrap: wrap; gap: 8px 4px; margin: 0.9rem 0 }
.card { width: 46px; height: 66px; display: grid; place-content: center; text-align: center; font-weight: 700;
  font-size: 22px; line-height: 1.1; border: 1px solid #8f8a7e; border-radius: 6px; background: #fffdf7 }
.card.S { color: var(--suit-S) } .card.H { color: var(--suit-H) }
.card.D { color: var(--suit-D) } .card.C { color: var(--suit-C) }
"""

_COLOURED = {ord(SUIT_SIGNS[suit]): f'<span class="sign-{suit}">{SUIT_SIGNS[suit]}</span>' for suit in "HDC"}


def report_html(report: Report) -> str:
    """It has no script and loads nothing, so it opens anywhere."""
    headline = escape_html(report.verdict.headline)
    lines = [
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>Pinochle: {headline}</title><style>{suit_css()}{BLOCK_CSS}{_DOCUMENT_CSS}</style></head><body>",
        f"<h1>{headline}</h1>",
        _hand(report.cards),
        *map(block_html, (report.summary, report.verdict.reason)),
    ]
    for section in report.sections:
        title, body = escape_html(section.title), list(map(block_html, section.blocks))
        if section.folded:
            lines += [f"<details><summary>{title}</summary>", *body, "</details>"]
        else:
            lines += [f"<h2>{title}</h2>", *body]
    return "\n".join([*lines, block_html(Note(report.small_print)), "</body></html>\n"])


def block_html(block: Block) -> str:
    match block:
        case Shown(cards, _):
            return _hand(cards)
        case Melds(hand, melds):
            return "".join([_hand(hand), *(block_html(text) for _, text in melds)])
        case str():
            return f'<p class="prose">{_cell(block)}</p>'
        case Note(text):
            return f'<p class="small-print">{_cell(text)}</p>'
        case Bars(title, bars):
            caption = f"<figcaption>{_cell(title)}</figcaption>"
            return f'<figure class="bars">{caption}{"".join(map(_bar, bars))}</figure>'
        case Columns(title, bars):
            plot = "".join(_column(block, place) for place in range(len(bars)))
            figures = escape_html(block.in_words)
            return (
                f'<figure class="columns"><figcaption>{_cell(title)}</figcaption>'
                f'<div class="plot" role="img" aria-label="{figures}">{plot}</div></figure>'
            )
        case Choices(choices):
            return f'<ol class="choices">{"".join(map(_choice, choices))}</ol>'
        case Table(columns, rows):
            head = "".join(f'<th scope="col">{_cell(column)}</th>' for column in columns)
            body = "".join(f"<tr>{''.join(f'<td>{_cell(cell)}</td>' for cell in row)}</tr>" for row in rows)
            return f'<table class="figures"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'


def _hand(cards: Iterable[Card]) -> str:
    faces = (
        f'<span class="card {card[1]}" role="img" aria-label="{spoken(card)}">'
        f"{label(card)[:-1]}<br>{SUIT_SIGNS[card[1]]}\ufe0e</span>"
        for card in cards
    )
    return f'<div class="hand">{"".join(faces)}</div>'


def _bar(bar: Bar) -> str:
    lit = " lit" * bar.lit
    return (
        f'<span class="name{lit}">{_cell(bar.label)}</span>'
        f'<div class="track{lit}"><div style="width: {bar.share:.1%}"></div></div>'
        f'<span class="amount{lit}">{_cell(bar.text)}</span>'
    )


def _column(chart: Columns, place: int) -> str:
    bar, amount, name = chart.bars[place], "", ""
    if chart.is_labelled(place):
        mark = f"{_cell(chart.mark)}<br>" * bar.lit
        short = bar.text.replace("over ", ">").replace("under ", "<")
        amount = f'<span class="amount">{mark}{_cell(short)}</span>'
        name = f'<span class="name">{_cell(bar.label)}</span>'
    kind = "lit" if bar.lit else "past" * (place > chart.lit)
    return (
        f'<div class="{kind}" title="{escape_html(bar.label)}: {escape_html(bar.text)}">'
        f'<div class="fill" style="height: {bar.share:.1%}">{amount}</div>{name}</div>'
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
