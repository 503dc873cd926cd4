"""Meld and bids as JSON, in the same shape for the `api` and for a report."""

from __future__ import annotations

from typing import Any

import engine
from engine.rules.melds import HandMeld
from engine.simulation.bids import Bids


def meld_reply(meld: HandMeld) -> dict[str, Any]:
    melds = [{"name": each.name, "cards": str(each.cards), "points": each.points} for each in meld.melds]
    return {"total": meld.total, "shown": str(meld.shown), "melds": melds}


def bids_reply(bids: Bids) -> dict[str, Any]:
    suits = {
        suit: {
            "mean": round(outlook.mean, 2),
            "safe": outlook.safe,
            "standard": outlook.standard,
            "bold": outlook.bold,
        }
        for suit, outlook in bids.suits.items()
    }
    return {
        "trump": bids.trump,
        "rounds": bids.rounds,
        "suits": suits,
        "policy": "standard",
        "version": engine.VERSION,
    }
