"""Reads and writes the files in `engine/weights`, each marked with a hash of the features that it fits."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from engine.basics.seeds import seed_from
from engine.kernel.simulation.evaluator import hand_features
from engine.kernel.simulation.features_call import appraise
from engine.kernel.simulation.model import MODEL, NETWORKS, Model
from engine.kernel.simulation.networks import network_call, network_card
from engine.kernel.simulation.policy import cards_given
from engine.play import choices
from engine.play.dealer import deal
from engine.play.encoding import calls_so_far, to_table
from engine.play.position import GIVING, PASS, Action, Phase
from engine.rules.conventions import kernel_ladder
from engine.rules.encoding import CARD_OF, from_hand, kernel_rules, to_hand, to_mask, to_suit
from engine.rules.house_rules import make_rules
from engine.simulation.calibration import Fit

WEIGHTS = Path(__file__).parents[1] / "weights"
_PROBE_DEALS, _PROBE_BIDS = 2, 5


class StaleWeightsError(RuntimeError):
    """The features have changed since the weights were fitted."""


@cache
def features_hash(base: str) -> str:
    """Plays a few hands with arbitrary weights and hashes every score, so that any change in a feature shows.

    A hash of the source would also change with a comment or a name.
    """
    model = np.zeros(1, MODEL)[0]
    for key in ("weights", "outputs"):
        model[key] = (np.arange(model[key].size) ** 2 % 1009 % 61 - 28).reshape(model[key].shape)
    model["bold"] = Fit().bold
    seen: list[object] = []
    # With low bids and no conditions, whatever meld these players keep lets the hand be played.
    usual = make_rules(base)
    probed = (
        make_rules(base, min_bid=usual.scaled(100), min_meld=0, trump_needs_marriage=False)
        if usual.has_auction
        else usual
    )
    for number in range(_PROBE_DEALS):
        state = deal(probed, seed_from("features", number) % 1000)
        rules = kernel_rules(state.rules)
        while state.to_act:
            hand = to_hand(state.hands[state.to_act])
            action: Action | None = None
            seen.append(hand_features(hand, len(state.moves) % 4, rules))
            if state.phase is Phase.PLAY:
                table = to_table(state.view(state.to_act))
                action = CARD_OF[network_card(table, rules, model)]
                seen.append(table["card_scores"].tolist())
            elif state.phase is Phase.AUCTION:
                auction = (
                    calls_so_far(state),
                    kernel_ladder(state.rules),
                    state.rules.seats.index(state.to_act),
                )
                seen.append(network_call(appraise(hand, rules, model), rules, model, *auction))
                action = choices.open_bids(state)[0] if len(state.auction) < _PROBE_BIDS else PASS
            elif state.phase in GIVING:
                received, back = to_mask(state.passed or ()), state.phase is not Phase.PASS
                action = str(
                    from_hand(cards_given(hand, received, to_suit(state.trump), back, rules, model, NETWORKS))
                )
            state = state.apply(action or choices.legal_actions(state)[0])
        assert state.tricks, "the features of play were not reached"
    return hashlib.sha256(repr(seen).encode()).hexdigest()[:16]


def _check(file: Path, fitted_to: str) -> None:
    if fitted_to != features_hash(file.stem):
        raise StaleWeightsError(
            f"{file.name} was fitted to other features. Run: python -m engine.fitting {file.stem} --rounds 60"
        )


@cache
def load_networks(base: str, folder: Path = WEIGHTS) -> tuple[Any, Any]:
    with np.load(folder / f"{base}.npz") as stored:
        _check(folder / f"{base}.npz", str(stored["features"]))
        return stored["weights"], stored["outputs"]


def save_networks(base: str, model: Model, folder: Path = WEIGHTS) -> None:
    keys = {"weights": model["weights"], "outputs": model["outputs"], "features": features_hash(base)}
    np.savez_compressed(folder / f"{base}.npz", **keys)
    load_networks.cache_clear()


def load_fit(base: str, player: str, folder: Path = WEIGHTS) -> Fit:
    stored = json.loads((folder / f"{base}.json").read_text(encoding="utf-8"))
    _check(folder / f"{base}.json", stored["features"])
    figures: dict[str, Any] = {
        key: np.array(each) if isinstance(each, list) else each for key, each in stored[player].items()
    }
    return Fit(**figures)


def save_fits(base: str, fits: Mapping[str, Fit], folder: Path = WEIGHTS) -> None:
    stored: dict[str, object] = {"features": features_hash(base)}
    for player, fit in fits.items():
        stored[player] = {key: np.round(figure, 4).tolist() for key, figure in vars(fit).items()}
    lines = ",\n".join(f'"{key}": {json.dumps(value)}' for key, value in stored.items())
    (folder / f"{base}.json").write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")
