import json
from pathlib import Path

import pytest

import engine
from tutor.data.store import Store
from tutor.features.review.request import MOST_KEPT, RECENT, ReviewRequest, load_hands, save_hands


def test_only_the_latest_reviews_are_kept():
    store = Store()
    requests = [ReviewRequest.of([engine.deal("partnership", number)]) for number in range(MOST_KEPT + 1)]
    for request in [*requests[:-1], requests[0], requests[-1]]:
        save_hands(store, request)
    assert load_hands(store, requests[0].key) == list(requests[0].hands)
    with pytest.raises(engine.PinochleError, match="Open it again"):
        load_hands(store, requests[1].key)


def test_format_1_still_loads():
    store = Store()
    store.save(RECENT.kind, "", json.loads(Path(__file__).with_name("recent_format_1.json").read_text()))
    assert load_hands(store, "deal-one") == [engine.deal("partnership", 1)]
