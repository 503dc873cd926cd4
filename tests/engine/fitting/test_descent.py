import numpy as np

from engine.fitting.descent import Network
from engine.fitting.examples import EXAMPLE


def test_every_feature_value_that_was_met_keeps_its_weights_and_no_other():
    dice, examples = np.random.default_rng(0), np.zeros(60_000, EXAMPLE)
    examples["options"], examples["features"][1::2], examples["outcome"][1::2] = 2, 5, 10
    network = Network(dice)
    network.learn(examples, 1e-3, dice)
    weights, _ = network.whole_numbers()
    assert np.flatnonzero(weights.any(axis=(0, 2))).tolist() == [0, 5]
