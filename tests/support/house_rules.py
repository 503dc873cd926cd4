"""Each game with as many house rules as it can take, for the tests of how rules are worded."""

from engine import make_rules

_ANY_GAME = {
    "last_trick": 3, "target": 777, "must_beat": "never", "double_bonus": False, "save_meld": "trick",
    "min_meld": 7, "min_trick_points": 7, "meld_values": {"pinochle": 15, "jacks": 0}, "both_out": "higher",
}  # fmt: skip
_AUCTION = {
    **_ANY_GAME, "min_bid": 33, "bid_step": 3, "all_pass": "dealer-stuck-under", "first_lead": "trump",
    "run_extras": True, "moon": 500, "moon_wins": True, "lose_at": -70, "first_leader": "dealers-left",
    "set_scores": "to-defenders", "unplayed_bonus": 25,
}  # fmt: skip
_CONVENTIONS = {"aces_bid": True, "save_bid": True, "leadback": True}
_SINGLE_PACK = {"scale": "ones", "redeal_nines": 5}

CROWDED = [
    make_rules(
        "partnership", **_AUCTION, **_SINGLE_PACK, pass_cards=3, meld_bids=True, trump_needs_marriage=True
    ),
    make_rules("two-handed", **_ANY_GAME, **_SINGLE_PACK),
    make_rules("three-handed", **_AUCTION, **_SINGLE_PACK, trump_needs_marriage=True, widow=0),
    make_rules("double-deck", **_AUCTION, scale="tens", trick_points="classic", pass_cards=3, **_CONVENTIONS),
    make_rules(
        widow=4,
        one_bid=True,
        bid_steps=[[250, 25], [400, 50]],
        must_beat="suit",
        set_scores="nothing",
        deals=4,
        trump_needs_marriage=True,
        no_marriage_meld=True,
        meld_values={"roundhouse": 320, "run_and_marriage": 230},
    ),
    make_rules("two-handed", round_tricks=True, single_deal=True),
]
