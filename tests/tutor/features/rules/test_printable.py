import re

import pytest

from engine.rules.games import PRESETS
from tests.support.house_rules import CROWDED
from tutor.features.rules.printable import rules_sheet


def test_the_sheet_needs_no_other_file():
    assert not re.search(r"https?:|src=|href=|url\(|<script", rules_sheet(CROWDED[0]))


def test_only_house_rules_are_starred():
    assert '<li class="house">Game is 777.' in rules_sheet(CROWDED[0])
    assert 'class="house"' not in rules_sheet(PRESETS["partnership"])


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_the_sheet_names_the_game(rules):
    assert f"<h1>{rules.base.capitalize()} Pinochle</h1>" in rules_sheet(rules)
