import re

import pytest

from engine.rules.games import PRESETS
from tests.support.house_rules import CROWDED
from tutor.features.rules.printable import rules_sheet

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_every_game_prints_on_one_page(chromium, paper):
    pages = []
    with chromium.new_page() as tab:
        for rules in (*PRESETS.values(), *CROWDED):
            tab.set_content(rules_sheet(rules))
            pages.append(len(re.findall(rb"/Type /Page\b", tab.pdf(format=paper))))
    assert pages == [1] * 8
