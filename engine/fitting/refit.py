"""Makes one game's files in `engine/weights`."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from engine.fitting.networks import train_networks
from engine.kernel.simulation.model import Model
from engine.rules.games import PRESETS
from engine.simulation.calibration import Fit, Player, apply_fit, calibrate
from engine.simulation.players import new_model
from engine.simulation.weights import WEIGHTS, load_networks, save_fits, save_networks
from engine.strategies.policy import SIMULATED

_DEALS = 40_000


def refit(
    base: str,
    rounds: int,
    *,
    folder: Path = WEIGHTS,
    effort: float = 1,
    on_round: Callable[[int], object] | None = None,
) -> None:
    """Train the networks for so many rounds, if any, then fit every player. `effort` scales the deals played."""
    deals = round(_DEALS * effort)
    if rounds:
        # Until the networks can play, Standard's ceilings choose their bidders and trumps.
        standard = _fit_player(base, _model_of(base, SIMULATED["standard"]), SIMULATED["standard"], deals)
        model = _model_of(base, SIMULATED["expert"])
        apply_fit(model, SIMULATED["expert"], standard, PRESETS[base])
        train_networks(base, model, rounds, effort, on_round)
        save_networks(base, model, folder)
    fits = {}
    for name, player in SIMULATED.items():
        model = _model_of(base, player)
        model["weights"], model["outputs"] = load_networks(base, folder)
        fits[name] = _fit_player(base, model, player, deals)
    save_fits(base, fits, folder)


def _model_of(base: str, player: Player) -> Model:
    return new_model([[player]] * len(PRESETS[base].seats))


def _fit_player(base: str, model: Model, player: Player, deals: int) -> Fit:
    """Twice over, because the evaluator chooses the bidders and trumps that it is then fitted on."""
    first = calibrate(PRESETS[base], model, player, Fit(), deals // 5)
    return calibrate(PRESETS[base], model, player, first, deals)
