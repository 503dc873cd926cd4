"""Every graded decision, with what is needed to grade it again."""

from __future__ import annotations

import json
import sqlite3

from engine import View, to_record
from engine.analysis.grades import Grade, Mark
from engine.play.equals import equal_cards
from engine.strategies import veteran
from tutor.data.progress.beside_veteran import behind_veteran
from tutor.data.progress.keys import hand_key, position_key, seconds
from tutor.data.store import Store
from tutor.data.store.database import Work


def record_decision(
    store: Store, view: View, grade: Grade, *, theme: str, source: str, assisted: bool = False
) -> bool:
    """Keep the grade of the decision taken in `view`, and say whether it was new.

    The first grade of a position stands, so calling again (a rerun, a second review, a move made again
    after an undo) changes nothing. A forced move is not kept. A clear loss joins `due_mistakes`.

    `theme` is a key of `tutor.coach.THEMES`, and is kept only for an error or a clear loss.
    `source` names the page: "play", "review", "bidding", ...
    `assisted` keeps it out of the trends: pass True after a hint, or in a hand that is being replayed.
    A second decision at the same move of the same deal is known to be a replay without being told.
    """
    if grade.mark is Mark.FORCED:
        return False
    key, is_loss = (store.profile, position_key(view)), grade.mark.is_error or grade.loss_is_clear
    row = {
        "profile": store.profile,
        "position": key[1],
        "hand": hand_key(view),
        "move": len(view.moves),
        "at": seconds(),
        "source": source,
        "game": view.rules.base,
        "ten": view.rules.scaled(10),
        "seat": view.seat,
        "phase": view.phase.value,
        "theme": theme if is_loss else "",
        "mark": grade.mark.value,
        "assisted": assisted,
        "undone": False,
        "for_game": grade.for_game,
        "loss": grade.loss,
        "difference": grade.difference,
        "stderr": grade.stderr,
        "action": str(grade.chosen.action),
        "reference": str(grade.reference.action),
        "best": str(grade.best.action),
        "against": grade.against,
        "policy": grade.policy,
        "version": grade.version,
        "record": json.dumps(to_record(view), separators=(",", ":")),
        "behind_veteran": behind_veteran(grade),
        **_principles(view, grade),
    }

    def insert(db: sqlite3.Connection) -> bool:
        row["undone"] = bool(
            db.execute("DELETE FROM undone WHERE profile = ? AND position = ?", key).rowcount
        )
        met_before = "SELECT 1 FROM decisions WHERE profile = :profile AND hand = :hand AND move = :move"
        row["assisted"] = assisted or bool(db.execute(met_before, row).fetchone())
        sql = f"INSERT INTO decisions ({', '.join(row)}) VALUES (:{', :'.join(row)}) ON CONFLICT DO NOTHING"
        is_new = bool(db.execute(sql, row).rowcount)
        if is_new and is_loss:
            db.execute("INSERT INTO mistakes VALUES (?, ?, ?, NULL)", (*key, row["at"]))
        return is_new

    return store.change(insert)


def _principles(view: View, grade: Grade) -> dict[str, object]:
    """The rules behind the coach's move and Veteran's. That of a pass names several, with spaces between."""
    if not grade.judgement:
        return {}
    usual, action = veteran.choose(view), grade.chosen.action
    return {
        "coach_rule": grade.judgement.coach.rule,
        "principle": usual.rule,
        "followed": action in usual.tied or equal_cards(view, action, usual.action),
    }


def marking_undone(store: Store, view: View, *, in_replay: bool = False) -> Work[None]:
    """The change that takes the decision made in `view`, and later ones in that hand, out of the trends.

    Give it the view that an undo goes back to. It also holds for a grade of `view` that arrives later.
    In a replay, whose own decisions are all assisted, those of the first playing stay in the trends.
    """
    onwards = store.profile, hand_key(view), len(view.moves), in_replay

    def mark(db: sqlite3.Connection) -> None:
        db.execute(
            "UPDATE decisions SET undone = 1 WHERE profile = ? AND hand = ? AND move >= ? AND assisted >= ?",
            onwards,
        )
        db.execute("INSERT OR IGNORE INTO undone VALUES (?, ?)", (store.profile, position_key(view)))

    return mark
