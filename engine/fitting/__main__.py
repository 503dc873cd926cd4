"""`python -m engine.fitting [GAME ...] [--rounds N]` rewrites the files in `engine/weights`."""

from __future__ import annotations

import argparse
import json

import numpy as np

from engine.fitting.networks import train_networks
from engine.rules.games import PRESETS
from engine.simulation.calibration import Fit, apply_fit, calibrate
from engine.simulation.players import POLICIES, WEIGHTS, blank_model

_DEALS = 40_000


def fit_players(base: str, policy: str) -> Fit:
    """Twice over, because the evaluator chooses the bidders and trumps that it is then fitted on."""
    fit = Fit.blank()
    for deals in (_DEALS // 5, _DEALS):
        fit = calibrate(PRESETS[base], blank_model(base, policy), fit, deals)
    return fit


def main() -> None:
    parser = argparse.ArgumentParser(description="Refit the hand evaluator, and retrain the learned player.")
    parser.add_argument("games", nargs="*", default=list(PRESETS), help="all four if none is named")
    parser.add_argument("--rounds", type=int, default=0, help="rounds of self-play; 0 keeps the networks")
    options = parser.parse_args()
    for base in options.games:
        if options.rounds:
            model = blank_model(base, "standard")
            apply_fit(model, fit_players(base, "standard"), PRESETS[base])
            train_networks(base, model, options.rounds, lambda done: print(f"round {done + 1}", end="\r"))
            np.savez_compressed(WEIGHTS / f"{base}.npz", weights=model["weights"], outputs=model["outputs"])
        lines = [
            f'"{policy}": '
            + json.dumps(
                {key: np.round(value, 4).tolist() for key, value in vars(fit_players(base, policy)).items()}
            )
            for policy in POLICIES
        ]
        (WEIGHTS / f"{base}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
        print(f"{base} is fitted")


if __name__ == "__main__":
    main()
