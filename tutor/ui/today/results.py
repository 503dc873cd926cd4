"""The day's score, the line for a chat, and each deal beside Veteran's and Expert's."""

from __future__ import annotations

import streamlit as st

from engine import PinochleError
from tutor.features.today import challenge
from tutor.features.today.deals import SEAT
from tutor.features.today.parting import Parting, partings
from tutor.features.today.scorecard import TABLE, PlayedDeal, Scorecard
from tutor.features.today.wording import against_both, chat_line, score_table
from tutor.plain_text import escape_html
from tutor.report.markup import block_html
from tutor.runtime.hosting import is_hosting
from tutor.ui.report import show_block, show_problem
from tutor.ui.review.entry import open_hands
from tutor.ui.widgets import card_row

STYLE = """<style>
.branches { display: flex; gap: 8px; max-width: 46rem }
.branches > div { flex: 1; min-width: 0; padding: 8px; border: 1px solid rgb(128 128 128 / 0.4); border-radius: 8px;
  display: flex; flex-direction: column; gap: 4px }
.branches .move p { font-size: 1.1em; font-weight: 700 }
.branches .net { margin-top: auto; font-size: 1.3em; font-weight: 700 }
</style>"""


def scores(card: Scorecard) -> None:
    show_block(score_table(card))
    st.caption("Net points are your side’s score less the opponents’. Veteran and Expert sat in your seat.")


def share(card: Scorecard) -> None:
    st.subheader("Challenge a friend", anchor=False)
    st.code(
        f"{chat_line(card)}\n{challenge.link_to(st.context.url or '', card)}", language=None, wrap_lines=True
    )
    reach = (
        "It opens for anyone who can reach this site."
        if is_hosting()
        else "They need their own copy of the tutor, and can paste it under “Open a friend’s link”."
    )
    st.caption(f"Copy this into a chat. The link gives the same deals, and your score to beat. {reach}")


def every_deal(card: Scorecard) -> None:
    for place, deal in enumerate(card.deals):
        with st.expander(f"Deal {place + 1}: {against_both(deal)}", key=f"deal-{place}"):
            side_by_side(deal, place)


def side_by_side(deal: PlayedDeal, place: int) -> None:
    try:
        found = partings(deal)
    except PinochleError as error:
        show_problem(error)
        return
    for number, parting in enumerate(found):
        _parting(parting, f"parting-{place}-{number}")
    if not found:
        st.write("You made every move that Veteran and Expert made.")
    st.caption("One deal can reward the worse move. The review says which of yours were errors.")
    if st.button("Review this deal", key=f"review-{place}", icon=":material/rate_review:"):
        open_hands([deal.you.hand], SEAT, "veteran", TABLE)


def _parting(parting: Parting, key: str) -> None:
    st.markdown(f"**{parting.title}**")
    show_block(parting.setting)
    card_row(parting.view.hand, key=key)
    branches = "".join(
        f'<div><span>{each.player}</span><div class="move">{block_html(each.move)}</div>'
        f'<span>{escape_html(each.result)}</span><span class="net">{each.net}</span></div>'
        for each in parting.branches
    )
    st.html(f'<div class="branches">{branches}</div>')
    if parting.reason:
        show_block(f"Veteran’s reason: {parting.reason}")
