import json
import shutil

import numpy as np
import pytest

from engine.fitting.examples import EXAMPLE
from engine.fitting.networks import fill_examples
from engine.fitting.refit import refit
from engine.kernel.simulation.model import CALL_NET, FEATURE_VALUES, GIVE_NET, PLAY_NET, STOCK_NET
from engine.rules.games import PRESETS
from engine.simulation import weights
from engine.simulation.calibration import apply_fit, surveyed
from engine.simulation.players import new_model
from engine.simulation.weights import WEIGHTS, StaleWeightsError, features_hash, load_fit, load_networks
from engine.strategies.policy import SIMULATED, players_for
from tests.support.games import GAMES, generated_rules


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(6))
def test_features_stay_within_their_bounds(game, seed):
    rules, model = generated_rules(game, seed), players_for(PRESETS[game], "S", "expert").model
    nets = (
        [PLAY_NET]
        + [STOCK_NET] * (game == "two-handed")
        + [GIVE_NET] * bool(rules.pass_cards + rules.widow_size)
        + [CALL_NET] * rules.has_auction
    )
    for net in nets:
        examples = np.zeros(4000, EXAMPLE)
        filled = fill_examples(rules, model, net, seed, examples)
        assert filled > 3000
        assert examples["features"].max() < FEATURE_VALUES  # one below 0 would wrap round to above


def test_a_short_training_makes_files_that_load_and_play_better_than_chance(tmp_path):
    rules, player = PRESETS["partnership"], SIMULATED["expert"]
    refit("partnership", 4, folder=tmp_path, effort=0.1)

    def bidders_points(networks):
        model = new_model([[player]] * 4)
        apply_fit(model, player, load_fit("partnership", "expert", tmp_path), rules)
        model["weights"], model["outputs"] = networks
        notes, _ = surveyed(rules, model, 1000, blind=False)
        return notes["meld"].mean()

    assert bidders_points(load_networks("partnership", tmp_path)) > bidders_points((0, 0)) + 5


def test_weights_fitted_to_other_features_are_refused(tmp_path):
    stored = json.loads((WEIGHTS / "partnership.json").read_text())
    (tmp_path / "partnership.json").write_text(json.dumps(stored | {"features": "0"}))
    shutil.copy(WEIGHTS / "two-handed.npz", tmp_path / "partnership.npz")
    with pytest.raises(StaleWeightsError, match=r"partnership\.json"):
        load_fit("partnership", "standard", tmp_path)
    with pytest.raises(StaleWeightsError, match=r"partnership\.npz"):
        load_networks("partnership", tmp_path)


@pytest.mark.parametrize("game", GAMES)
def test_the_hash_covers_the_features_of_play(game, monkeypatch):
    before, choose = features_hash(game), weights.network_card

    def with_another_score(table, *arguments):
        card = choose(table, *arguments)
        table["card_scores"][card] += 1
        return card

    monkeypatch.setattr(weights, "network_card", with_another_score)
    assert features_hash.__wrapped__(game) != before


def test_a_change_in_a_feature_changes_the_hash(monkeypatch):
    before, features = features_hash("partnership"), weights.hand_features
    monkeypatch.setattr(weights, "hand_features", lambda *arguments: (*features(*arguments)[:-1], 2))
    assert features_hash.__wrapped__("partnership") != before
