import pytest

import engine
from tutor.practice.trainer.report import dissent

RUN, JUNK = "ATKQJ9.A9.J9.K9", "KJ9.KJ9.KJ9.Q99"


@pytest.mark.parametrize(
    ("hand", "best", "said"),
    [
        (RUN, 360, ""),
        (RUN, "pass", "Here the count says bid, but passing did better"),
        (JUNK, "pass", ""),
        (JUNK, 360, "Here the count says pass, but bidding did better"),
    ],
)
def test_a_count_that_points_away_from_the_best_call_is_flagged(hand, best, said):
    view = engine.from_record({"dealer": "N", "hands": {"S": hand}, "auction": [350]}).view("S")
    assert dissent(view, best).removesuffix(" in the simulated deals.") == said
