import pytest

from engine import make_rules, parse
from tutor.features.analyse.files.columns import Entry
from tutor.features.analyse.files.reading import Skipped
from tutor.features.analyse.files.results import result_of
from tutor.features.analyse.hand import report
from tutor.ui.analyse import upload

RULES, HAND = make_rules("partnership"), "ATKQ9.AKQ.AJ.T9"


class Clicked(BaseException):
    """Streamlit stops a run in the same way."""


def test_a_row_that_a_click_interrupts_is_taken_up_again_and_counted_once(monkeypatch):
    tried = []

    def interrupted_once(entry, *settings):
        tried.append(entry.row)
        if tried == [1, 2]:
            raise Clicked
        return result_of(entry, *settings)

    monkeypatch.setattr(upload, "result_of", interrupted_once)
    batch = upload.Batch((Entry(row, cards=parse(HAND)) for row in (1, 2, 3)), RULES, None, Skipped())
    assert batch.advance()
    with pytest.raises(Clicked):
        batch.advance()
    assert [batch.advance() for _ in range(3)] == [True, True, False]
    assert [row["row"] for row in batch.shown] == [1, 2, 3]
    assert (batch.count, len(batch.csv), batch.row) == (3, 4, 3)


def test_a_row_either_agrees_with_the_full_report_or_says_that_it_is_a_count():
    hand = parse("AK9.KQ9.AJ9.TQ9")
    full = report.verdict(report.Question(hand, RULES, policy="expert")).headline
    quick, slow = (result_of(Entry(1, cards=hand), RULES, policy) for policy in (None, "expert"))
    assert full.startswith("Bid up to") and slow["advice"] == full
    assert quick["advice"] == "Counts 240 in hearts"
