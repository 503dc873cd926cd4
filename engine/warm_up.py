"""Compiles the whole kernel in one go, so that nothing stalls in the middle of a hand."""

from __future__ import annotations

import threading

from engine.analysis.match import play_hand
from engine.dealer import deal
from engine.house_rules import make_rules
from engine.kernel.compiler import cache_folder
from engine.melds import meld
from engine.rules import PRESETS
from engine.strategies import decide

_LOCK = threading.Lock()
_DONE = threading.Event()


def is_compiled() -> bool:
    """Whether the machine code is on disk, so that `warm_up` will be quick."""
    return (cache_folder() / "complete").exists()


def warm_up() -> None:
    with _LOCK:
        if _DONE.is_set():
            return
        meld("KS QS", "S")
        for rules in (*PRESETS.values(), make_rules(redeal_nines=6, min_bid=2000)):
            play_hand(deal(rules, 1), dict.fromkeys(rules.sides, "standard"))
        for rules in (make_rules(pass_cards=1), make_rules("two-handed")):
            for state, _ in play_hand(deal(rules, 1), dict.fromkeys(rules.sides, "standard")).history():
                if len(state.tricks) in (0, 20):
                    decide(state.view(state.to_act or ""), "expert")
        (cache_folder() / "complete").touch()
        _DONE.set()
