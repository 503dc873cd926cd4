"""A position's whole analysis: as sections, as figures for JSON, as a chat message and as one HTML file."""

from __future__ import annotations

import json
from typing import Any

from engine import VERSION, Cards
from engine.basics.cards import SUIT_SIGNS, SUITS, label, spoken
from tutor.coach import assumed_players
from tutor.features.analyse.position import options, rulings, story
from tutor.features.analyse.position.case import Case
from tutor.features.analyse.position.contract import contract_sections, contract_verdict, outlook
from tutor.plain_text import escape_html
from tutor.report.content import Block, Melds, Note, Section, Shown, Verdict
from tutor.report.markup import BLOCK_CSS, block_html

_CSS = """
:root { color-scheme: light dark }
body { max-width: 46rem; margin: 0 auto; padding: 1rem; font: 17px/1.45 system-ui, sans-serif;
  background: #fbf9f4; color: #22261f }
@media (prefers-color-scheme: dark) { body { background: #131714; color: #ece9e0 } }
h1 { font-size: 1.6rem; line-height: 1.2 } h2 { font-size: 1.2rem; margin: 1.8rem 0 0.5rem }
p.prose, p.small-print { margin: 0.7rem 0 }
.hand { display: flex; flex-wrap: wrap; gap: 8px 4px; margin: 0.9rem 0 }
.card { width: 46px; height: 66px; display: grid; place-content: center; text-align: center; font-weight: 700;
  font-size: 22px; line-height: 1.1; border: 1px solid #8f8a7e; border-radius: 6px; background: #fffdf7; color: #1b1b24 }
.card.H, .card.D { color: #c8202f }
"""


def headline(case: Case, step: int) -> Verdict:
    """The bid's verdict, or the advice at the step in a game without one."""
    return contract_verdict(case) or options.step_verdict(case, step)


def sections(case: Case, step: int, *, hindsight: bool = False) -> list[Section]:
    state, verdict = case.line[step], options.step_verdict(case, step)
    listed = options.options_section(case, step)
    cards = state.hands.get(state.to_act or "")
    at_step: list[Block] = [
        story.table_now(state),
        *([Shown(cards, Cards())] if cards else []),
        f"{verdict.headline}. {verdict.reason}",
        *(listed.blocks if listed else ()),
    ]
    found = [
        rulings.renege_ruling(case.renege) if case.renege else None,
        *contract_sections(case),
        Section(story.step_name(case, step), [block for block in at_step if block]),
        story.play_section(case),
        rulings.result_ruling(case.state) if case.state.result else None,
        options.hindsight_section(case, step) if hindsight and options.all_cards_seen(case) else None,
    ]
    return [section for section in found if section]


def small_print(case: Case) -> str:
    return (
        f"{assumed_players(case.policy)} Pinochle Tutor {VERSION}, {case.samples:,} deals, seed {case.seed}."
    )


def figures(case: Case, step: int) -> dict[str, Any]:
    renege, found, analysis = case.renege, outlook(case), options.analysis_at(case, step)
    return {
        "seat": case.seat,
        "step": step,
        **case.budget,
        "version": VERSION,
        "verdict": headline(case, step)._asdict(),
        "renege": renege
        and {
            "trick": renege.trick,
            "seat": renege.seat,
            "card": renege.card,
            "offence": renege.offence,
            "rule": renege.rule,
        },
        "contract": found and {"bid": found.bid, "trump": found.trump, "chance": found.actual.make_chance},
        "to_act": case.line[step].to_act,
        "options": [
            {"action": each.action, "value": each.value, "stderr": each.stderr, "chance": each.make_chance}
            for each in (analysis.options if analysis else ())
        ],
    }


def record_file(case: Case) -> str:
    return json.dumps(case.record, indent=2) + "\n"


def chat_text(case: Case, step: int) -> str:
    verdict, advice, hand = headline(case, step), options.step_verdict(case, step), story.own_cards(case)
    suits = (
        f"{SUIT_SIGNS[suit]} {' '.join(label(card)[:-1] for card in hand.of_suit(suit)) or '-'}"
        for suit in SUITS
    )
    lines = ["  ".join(suits) * bool(hand), story.summary(case), f"{verdict.headline}. {verdict.reason}"]
    if case.renege:
        lines.append(f"Renege: {case.renege.offence}")
    if advice != verdict and options.view_at(case, step):
        lines.append(f"{story.stage(case.line[step])}: {advice.headline}.")
    return "\n".join(filter(None, lines))


def html_report(case: Case, step: int, *, hindsight: bool = False) -> str:
    """It has no script and loads nothing, so it opens anywhere."""
    verdict = headline(case, step)
    top: list[Block] = [Shown(story.own_cards(case), Cards()), story.summary(case), verdict.reason]
    body = [f"<h1>{escape_html(verdict.headline)}</h1>", *map(_html, top)]
    for section in sections(case, step, hindsight=hindsight):
        body += [f"<h2>{escape_html(section.title)}</h2>", *map(_html, section.blocks)]
    return "\n".join(
        [
            '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>Pinochle: {escape_html(verdict.headline)}</title><style>{BLOCK_CSS}{_CSS}</style></head><body>",
            *body,
            _html(Note(small_print(case))),
            "</body></html>\n",
        ]
    )


def _html(block: Block) -> str:
    match block:
        case Shown(cards, _):
            faces = (
                f'<span class="card {card[1]}" role="img" aria-label="{spoken(card)}">'
                f"{label(card)[:-1]}<br>{SUIT_SIGNS[card[1]]}\ufe0e</span>"
                for card in cards
            )
            return f'<div class="hand">{"".join(faces)}</div>'
        case Melds(hand, melds):
            return "".join([_html(Shown(hand, Cards())), *(_html(text) for _, text in melds)])
        case _:
            return block_html(block)
