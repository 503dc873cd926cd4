"""Dates as the visitor's own clock has them, which on a server is not the server's."""

from __future__ import annotations

from datetime import UTC, date, datetime, timedelta

import streamlit as st


def offset() -> timedelta:
    """How far the browser's clock is ahead of UTC."""
    return -timedelta(minutes=st.context.timezone_offset or 0)


def day(when: datetime) -> str:
    then, now = (when + offset()).date(), today()
    near = {-1: "yesterday", 0: "today", 1: "tomorrow"}.get((then - now).days)
    return near or f"{then.day} {then:%b}" + f" {then.year}" * (then.year != now.year)


def today() -> date:
    return (datetime.now(UTC) + offset()).date()
