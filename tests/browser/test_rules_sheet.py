import re

import pytest

from engine.rules.games import PRESETS
from engine.rules.ways import WAYS
from tests.support.house_rules import CROWDED
from tutor.features.course.card import principles_card
from tutor.features.rules.printable import rules_sheet

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_every_game_prints_on_one_page(chromium, paper):
    pages = []
    with chromium.new_page() as tab:
        for rules in (*PRESETS.values(), *CROWDED):
            tab.set_content(rules_sheet(rules))
            pages.append(len(re.findall(rb"/Type /Page\b", tab.pdf(format=paper))))
    assert pages == [1] * (len(PRESETS) + len(CROWDED))


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_principles_print_on_one_page(chromium, paper):
    tables = [*(way.rules for way in WAYS.values()), *CROWDED]
    pages = []
    with chromium.new_page() as tab:
        for rules in tables:
            tab.set_content(principles_card(rules))
            pages.append(len(re.findall(rb"/Type /Page\b", tab.pdf(format=paper))))
    assert pages == [1] * len(tables)
