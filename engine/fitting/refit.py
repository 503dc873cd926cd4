"""Makes one game's files in `engine/weights`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from engine.fitting.networks import train_calls, train_networks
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
    call_rounds: int = 0,
    folder: Path = WEIGHTS,
    effort: float = 1,
    on_round: Callable[[int], object] | None = None,
) -> None:
    """Train the networks for so many rounds, if any, and fit every player. `effort` scales the deals played."""
    deals, rules, expert = round(_DEALS * effort), PRESETS[base], SIMULATED["expert"]
    model = _model_of(base, expert)
    if rounds:
        # Until the networks can play, Standard's cards decide how high their bidders go.
        stand_in = replace(expert, kind=SIMULATED["standard"].kind)
        apply_fit(model, expert, _fit_player(base, _model_of(base, stand_in), stand_in, deals), rules)
        train_networks(base, model, rounds, effort, on_round)
    else:
        model["weights"], model["outputs"] = load_networks(base, folder)
    fits = {}
    for name, player in SIMULATED.items():
        alike = _model_of(base, player)
        alike["weights"], alike["outputs"] = model["weights"], model["outputs"]
        fits[name] = _fit_player(base, alike, player, deals)
        apply_fit(model, player, fits[name], rules)
    if rules.has_auction and (rounds or call_rounds):
        train_calls(base, model, call_rounds or rounds, effort, on_round)
    save_networks(base, model, folder)
    save_fits(base, fits, folder)


def _model_of(base: str, player: Player) -> Model:
    return new_model([[player]] * len(PRESETS[base].seats))


def _fit_player(base: str, model: Model, player: Player, deals: int) -> Fit:
    """Twice over, because the evaluator chooses the bidders and trumps that it is then fitted on."""
    first = calibrate(PRESETS[base], model, player, Fit(), deals // 5)
    return calibrate(PRESETS[base], model, player, first, deals)
