import json
from pathlib import Path

import pytest

from tutor.data.saved import UnreadableError
from tutor.features.score_pad.saved import PAD

FORMAT_1 = json.loads(Path(__file__).with_name("pad_format_1.json").read_text())


def test_a_format_1_pad_reads_and_is_written_back_unchanged():
    pad = PAD.from_document(FORMAT_1)
    assert (pad.standing.scores, pad.name("NS"), pad.draft.bid) == ({"NS": 460, "EW": -110}, "We", 260)
    assert PAD.to_document(pad) == FORMAT_1


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({**FORMAT_1, "format": 2}, "newer release"),
        ({**FORMAT_1, "rules": {"base": "three-handed"}}, "damaged"),
        ({**FORMAT_1, "hands": [{"side": "NS"}]}, "damaged"),
        ([], "damaged"),
    ],
)
def test_an_unreadable_pad_says_why(body, message):
    with pytest.raises(UnreadableError, match=message):
        PAD.from_document(body)
