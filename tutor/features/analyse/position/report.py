"""A position's whole analysis: as sections, as figures for JSON, as a chat message and as one HTML file."""

from __future__ import annotations

import json
from typing import Any

from engine import VERSION, Cards
from engine.basics.cards import SUIT_SIGNS, SUITS, label
from tutor.coach import assumed_players
from tutor.coach.words import stage
from tutor.features.analyse.position import description, options, rulings, what_if
from tutor.features.analyse.position.contract import contract_chances, contract_sections, contract_verdict
from tutor.features.analyse.position.judged import judged_at, view_at
from tutor.features.analyse.position.recorded import RecordedPosition
from tutor.features.analyse.position.what_if import WhatIf
from tutor.report.content import Block, Report, Section, Shown, Table, Verdict
from tutor.report.markup import report_html


def headline(position: RecordedPosition, step: int) -> Verdict:
    """The bid's verdict, or the advice at the step in a game without one."""
    return contract_verdict(position) or options.step_verdict(position, step)


def sections(
    position: RecordedPosition, step: int, asked: WhatIf | None = None, *, hindsight: bool = False
) -> list[Section]:
    state, verdict = position.line[step], options.step_verdict(position, step)
    listed = options.options_section(position, step)
    cards = state.hands.get(state.to_act or "")
    at_step: list[Block] = [
        description.table_now(state),
        *([Shown(cards, Cards())] if cards else []),
        f"{verdict.headline}. {verdict.reason}",
        *(listed.blocks if listed else ()),
    ]
    found = [
        rulings.renege_ruling(position.renege) if position.renege else None,
        _what_if_section(position, asked),
        *contract_sections(position),
        Section(description.step_name(position, step), [block for block in at_step if block]),
        description.play_section(position),
        rulings.result_ruling(position.state) if position.state.result else None,
        options.hindsight_section(position, step) if hindsight and options.all_cards_seen(position) else None,
    ]
    return [section for section in found if section]


def _what_if_section(position: RecordedPosition, asked: WhatIf | None) -> Section | None:
    if asked and (found := what_if.answer(position, asked)):
        return Section(what_if.question(position, asked), [f"{found.title}.", *found.blocks])
    return None


def small_print(position: RecordedPosition) -> str:
    deals = f"what-ifs on {position.samples:,} deals, seed {position.seed}"
    return f"{assumed_players(position.policy, position.rules)} Pinochle Tutor {VERSION}, {deals}."


def figures(position: RecordedPosition, step: int) -> dict[str, Any]:
    renege, found, judgement = position.renege, contract_chances(position), judged_at(position, step)
    return {
        "seat": position.seat,
        "step": step,
        **position.budget,
        "version": VERSION,
        "verdict": headline(position, step)._asdict(),
        "renege": renege
        and {
            "trick": renege.trick,
            "seat": renege.seat,
            "card": renege.card,
            "offence": renege.offence,
            "rule": renege.rule,
        },
        "contract": found and {"bid": found.bid, "trump": found.trump, "chance": found.actual.make_chance},
        "to_act": position.line[step].to_act,
        "options": [
            {"action": each.action, "value": each.value, "stderr": each.stderr, "chance": each.make_chance}
            for each in (judgement.options if judgement else ())
        ],
    }


def record_file(position: RecordedPosition) -> str:
    return json.dumps(position.record, indent=2) + "\n"


def chat_text(position: RecordedPosition, step: int, asked: WhatIf | None = None) -> str:
    verdict, advice = headline(position, step), options.step_verdict(position, step)
    hand = description.own_cards(position)
    suits = (
        f"{SUIT_SIGNS[suit]} {' '.join(label(card)[:-1] for card in hand.of_suit(suit)) or '-'}"
        for suit in SUITS
    )
    lines = [
        "  ".join(suits) * bool(hand),
        description.summary(position),
        f"{verdict.headline}. {verdict.reason}",
    ]
    if position.renege:
        lines.append(f"Renege: {position.renege.offence}")
    if advice != verdict and view_at(position, step):
        lines.append(f"{stage(position.line[step])}: {advice.headline}.")
    if changed := _what_if_section(position, asked):
        result, figures, *_ = changed.blocks
        lines.append(f"{changed.title} {result}")
        if isinstance(figures, Table):
            lines.append("{}: {} → {}.".format(*figures.rows[0]))
    return "\n".join(filter(None, lines))


def report(
    position: RecordedPosition, step: int, asked: WhatIf | None = None, *, hindsight: bool = False
) -> Report:
    return Report(
        description.own_cards(position),
        description.summary(position),
        headline(position, step),
        sections(position, step, asked, hindsight=hindsight),
        small_print(position),
    )


def html_report(
    position: RecordedPosition, step: int, asked: WhatIf | None = None, *, hindsight: bool = False
) -> str:
    return report_html(report(position, step, asked, hindsight=hindsight))
