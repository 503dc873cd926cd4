"""Points lost over time, by phase and by theme. SQLite does the adding up, from indexes alone."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime, timedelta

import pandas as pd

from engine import Rules
from engine.analysis.grades import Mark
from tutor.data.progress.keys import DAY, seconds
from tutor.data.progress.stages import STAGE_OF
from tutor.data.store import Store

RECENT = 300  # decisions, or about twenty hands

_ERROR_MARKS = ", ".join(f"'{mark}'" for mark in Mark if mark.is_error)
# A clear loss has a theme, and counts even where the yardstick would have done no better.
_IS_ERROR = f"(mark IN ({_ERROR_MARKS}) OR theme != '')"
_OWN = "NOT assisted AND NOT undone"
# `ten` is what ten points come to on the decision's own scale. One graded for the game is not in points.
_SUMS = (
    f"count(*), sum({_IS_ERROR}), sum(NOT for_game), total(CASE WHEN NOT for_game THEN loss / ten END) * :ten"
)
_FIGURES = ["decisions", "errors", "in_points", "lost"]


@dataclass(frozen=True)
class Trends:
    """Each table has `decisions`, `errors`, `in_points` (not graded for the game), `lost` and `lost_each`."""

    by_time: pd.DataFrame  # and `when`, `stage`
    unit: str  # what one step of `when` is: "day", "week" or "month"
    by_theme: pd.DataFrame  # and `theme`; costliest first
    left_out: int  # hinted, undone or replayed

    def total(self, figure: str) -> float:
        return float(self.by_time[figure].sum())

    def running(self, stage: str) -> pd.DataFrame:
        """One stage over time, each step pooled with the two before it: a few passes alone say little."""
        rows = self.by_time[(self.by_time["stage"] == stage) & (self.by_time["in_points"] > 0)]
        return _with_means(rows[_FIGURES].rolling(3, min_periods=1).sum().assign(when=rows["when"]))


def trends(
    store: Store, rules: Rules, since: datetime | None = None, offset: timedelta = timedelta()
) -> Trends:
    """In points on the scale of `rules`. Days end at midnight on a clock that is `offset` ahead of UTC."""
    asked = {
        "profile": store.profile,
        "since": seconds(since) if since else 0,
        "ten": rules.scaled(10),
        "offset": int(offset.total_seconds()),
    }
    where = "FROM decisions WHERE profile = :profile AND at >= :since"
    # The plus keeps SQLite on the index that is already in order of theme, which saves a sort.
    queries = (
        f"SELECT (at + :offset) / {DAY}, phase, {_SUMS} {where} AND {_OWN} GROUP BY 1, 2",
        f"SELECT theme, {_SUMS} FROM decisions WHERE profile = :profile AND theme > '' "
        f"AND +at >= :since AND {_OWN} AND loss > 0 GROUP BY 1",
        f"SELECT count(*) {where} AND (assisted OR undone)",
    )
    days, themes, left_out = store.read(lambda db: [db.execute(sql, asked).fetchall() for sql in queries])
    return Trends(*_by_time(days), _by_theme(themes), left_out[0][0])


def has_decisions(store: Store) -> bool:
    return bool(store.select("SELECT 1 FROM decisions WHERE profile = ? LIMIT 1"))


def graded_before_the_coach(store: Store) -> int:
    """How many decisions an earlier release graded. It assumed Experts all round."""
    query = "SELECT count(*) FROM decisions WHERE profile = ? AND coach_rule = ''"
    return int(store.select(query)[0][0])


def costliest_themes(store: Store, how_many: int) -> list[tuple[str, int]]:
    """The themes of the latest errors, costliest first, each with its number of errors."""
    rows = store.select(
        "SELECT theme, count(*) FROM (SELECT theme, for_game, loss, ten FROM decisions "
        f"WHERE profile = ? AND {_OWN} ORDER BY at DESC LIMIT {RECENT}) WHERE theme != '' "
        "GROUP BY 1 ORDER BY total(CASE WHEN NOT for_game THEN loss / ten END) DESC, 2 DESC LIMIT ?",
        how_many,
    )
    return [(theme, errors) for theme, errors in rows]


def _by_time(rows: list[tuple[object, ...]]) -> tuple[pd.DataFrame, str]:
    days = pd.DataFrame(rows, columns=["day", "phase", *_FIGURES])
    span = days["day"].max() - days["day"].min() if rows else 0
    unit, period = ("day", "D") if span <= 45 else ("week", "W") if span <= 315 else ("month", "M")
    days["when"] = pd.to_datetime(days["day"].astype("int64"), unit="D").dt.to_period(period).dt.start_time
    days["stage"] = days["phase"].map(STAGE_OF)
    return _with_means(days.groupby(["when", "stage"], as_index=False)[_FIGURES].sum()), unit


def _by_theme(rows: list[tuple[object, ...]]) -> pd.DataFrame:
    themes = pd.DataFrame(rows, columns=["theme", *_FIGURES])
    return _with_means(themes[themes["lost"] > 0].sort_values("lost", ascending=False))


def _with_means(table: pd.DataFrame) -> pd.DataFrame:
    return table.assign(lost_each=table["lost"] / table["in_points"].where(table["in_points"] > 0))
