"""Every house-rule key as a question in a player's words."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from engine import Rules
from engine.rules.contradictions import AUCTION_KEYS, WIDOWS
from engine.rules.games import CONVENTIONS
from engine.rules.house_rules import LARGEST_FIGURE, MOST_DEALS

Answer = str | int | bool

COMMON = "What differs most between tables"
BIDDING, MELD, PLAY, WINNING = "Dealing and bidding", "Meld", "Play and trick points", "Scoring and winning"

# Those on which families differ most come first. A game to which one does not apply takes the next.
_MOST_DISPUTED = (
    "scale",
    "target",
    "deals",
    "min_bid",
    "trick_points",
    "must_beat",
    "all_pass",
    "last_trick",
)
_IN_THE_OPEN = 5
_ROUNDHOUSE, _RUN_AND_MARRIAGE = "meld_values.roundhouse.1", "meld_values.run_and_marriage.1"


@dataclass(frozen=True)
class Question:
    key: str
    topic: str
    text: str
    choices: Mapping[Answer, str] = field(default_factory=dict)  # none: the answer is typed
    note: str = ""
    least: int = 0
    most: int = LARGEST_FIGURE


def questions(rules: Rules) -> list[Question]:
    """Those that apply to this game, given the answers so far. Meld figures are asked apart, as a table."""
    asked = [*_common(rules), *_bidding(rules), *_meld(rules), *_play(), *_scoring(), *_winning(rules)]
    moot = _moot_keys(rules)
    return [question for question in asked if question.key not in moot]


def most_disputed(usual: Rules) -> list[str]:
    """The keys of the questions that are not folded away, for one of the named ways to play."""
    asked = {question.key for question in questions(usual)} - (set() if usual.deals else {"deals"})
    return [key for key in _MOST_DISPUTED if key in asked][:_IN_THE_OPEN]


def _moot_keys(rules: Rules) -> set[str]:
    moot: set[str] = set()
    if not rules.has_auction:
        moot |= {*AUCTION_KEYS, "run_extras", _ROUNDHOUSE, _RUN_AND_MARRIAGE}
    if len(rules.seats) == 3:
        moot |= {"pass_cards", *CONVENTIONS}
    if rules.copies == 4:
        moot.add("redeal_nines")
    if rules.scale == "ones":
        moot.add("trick_points")
    if rules.deals:
        moot |= {"target", "both_out"}
    # Whoever reaches the minimum has won a trick, unless the points were buried.
    if rules.min_trick_points and not rules.widow_size:
        moot.add("save_meld")
    if rules.one_bid:
        moot |= {"meld_bids", "aces_bid"}
    applies = {
        "widow": len(WIDOWS[rules.base]) > 1,
        "no_marriage_meld": rules.trump_needs_marriage,
        "moon_wins": rules.moon,
        "lose_at": rules.set_scores == "minus-bid" or rules.moon,
        "round_tricks": not rules.has_auction and rules.scale == "tens",
        _RUN_AND_MARRIAGE: not rules.run_extras,
    }
    return moot | rules.implied().keys() | {key for key, is_so in applies.items() if not is_so}


def _yes_no(key: str, topic: str, text: str, note: str = "") -> Question:
    return Question(key, topic, text, {True: "Yes", False: "No"}, note)


def _common(rules: Rules) -> list[Question]:
    last_twelve = "Must you" if rules.has_auction else "In the last 12 tricks, must you"
    return [
        Question(
            "scale",
            WINNING,
            "Is a run 15 or 150 at your table?",
            {"tens": "150", "ones": "15 (simplified scoring)"},
            "Each ace, ten and king won in a trick is then 1 point." * (rules.scale == "ones"),
        ),
        Question("target", WINNING, "What score wins the game?", least=1),
        Question("min_bid", BIDDING, "What is the lowest bid?", least=1),
        Question(
            "widow",
            BIDDING,
            "Are cards set aside for the bidder, as a widow or kitty?",
            {size: f"Yes, {size}" if size else "No" for size in WIDOWS[rules.base]},
            "The bidder shows them, takes them and buries as many." * bool(rules.widow),
        ),
        Question(
            "pass_cards",
            BIDDING,
            "How many cards does partner pass to the bidder?",
            {0: "None", 1: "1", 2: "2", 3: "3", 4: "4"},
        ),
        Question(
            "trick_points",
            PLAY,
            "What are cards won in tricks worth?",
            {
                "counters": "Ace, ten and king 10 each",
                "classic": "Ace 11, ten 10, king 4, queen 3, jack 2",
                "fives": "Ace and ten 10, king and queen 5",
            },
        ),
        Question(
            "must_beat",
            PLAY,
            f"{last_twelve} beat the winning card if you can?",
            {
                "always": "Always",
                # With two players nobody plays after a ruff.
                **(
                    {"suit": "Always, and beat the suit led even after it is trumped"}
                    if rules.has_auction
                    else {}
                ),
                "trump-leads": "Only when trump is led",
                "never": "Never",
            },
        ),
    ]


def ladder_example(rules: Rules) -> str:
    steps = ((600, 50), (1000, 100)) if rules.copies == 4 else ((300, 20), (400, 50))
    return ", ".join(f"{rules.scaled(figure)} by {rules.scaled(step)}" for figure, step in steps)


def _bidding(rules: Rules) -> list[Question]:
    under = rules.min_bid - rules.bid_step
    return [
        Question(
            "all_pass",
            BIDDING,
            "What if nobody wants to bid?",
            {
                "dealer-stuck": "The dealer is stuck with the lowest bid",
                "dealer-stuck-under": "The dealer is stuck one step under the lowest bid",
                "first-must-open": "The player on the dealer's left has to open",
                "redeal": "The cards are dealt again",
            },
            f"One step under is {under}." if rules.all_pass == "dealer-stuck-under" and under > 0 else "",
        ),
        Question(
            "bid_step",
            BIDDING,
            "What is the smallest raise?",
            note=f"From {rules.scaled(600)} on, bids rise by at least {rules.scaled(50)}."
            * (rules.copies == 4 and not rules.bid_steps),
            least=1,
        ),
        Question(
            "bid_steps",
            BIDDING,
            "Do the steps grow as the bidding goes higher?",
            note=f"If so, give each figure and the step from there on, like this: {ladder_example(rules)}.",
        ),
        _yes_no(
            "one_bid",
            BIDDING,
            "Does each player bid only once?",
            "The dealer speaks last, and anyone may jump.",
        ),
        _yes_no("trump_needs_marriage", BIDDING, "Does the bidder need a marriage in the trump suit?"),
        _yes_no(
            "meld_bids",
            BIDDING,
            "Does a jump in the bidding tell partner about your meld?",
            f"A convention: on your first call, each step of a jump shows {rules.scaled(100)} meld. "
            f"Opening at {rules.min_bid} asks for it.",
        ),
        _yes_no(
            "aces_bid",
            BIDDING,
            "Does opening one step over the lowest bid show aces around?",
            f"A convention: an opening bid of {rules.min_bid + rules.bid_step} shows an ace in every suit.",
        ),
        _yes_no(
            "save_bid",
            BIDDING,
            "Does the dealer's partner open to save the dealer from being stuck?",
            f"A convention: that bid of {rules.min_bid} promises only a suit that could be trump.",
        ),
        _yes_no(
            "leadback",
            BIDDING,
            "Does a jack under partner's ace ask for the suit back?",
            "A convention: it shows the other top cards of the suit, unless the jack was forced.",
        ),
        Question(
            "redeal_nines",
            BIDDING,
            "May a player with a handful of nines ask for a redeal?",
            {0: "No", 5: "With five or more", 6: "With six or more"},
        ),
    ]


def _meld(rules: Rules) -> list[Question]:
    run, extra = (rules.meld_figures(kind)[0] for kind in ("run", "royal_marriage"))
    kind = "aces_around" if rules.has_auction else "pinochle"
    single, double = replace(rules, double_bonus=True).meld_figures(kind)[:2]
    return [
        _yes_no(
            "double_bonus",
            MELD,
            "Is a double meld worth more than twice the single?",
            f"Yes makes double {kind.replace('_', ' ')} {double}. No makes it {2 * single}.",
        ),
        _yes_no(
            "run_extras",
            MELD,
            "Does a spare king or queen of trump add to a run?",
            f"Yes makes a run {run + extra} with one spare, and {run + 2 * extra} with both.",
        ),
        Question(
            _RUN_AND_MARRIAGE,
            MELD,
            "What is a run worth with a second king and queen of trump?",
            note=f"0 if it is just a run and a royal marriage, which make {run + extra}.",
        ),
        Question(
            _ROUNDHOUSE,
            MELD,
            "What is a roundhouse, a marriage in every suit, worth?",
            note="0 if it is just its marriages, and kings and queens around.",
        ),
        Question(
            "min_meld", MELD, "How much meld does a side need before any counts?", note="0 for no minimum."
        ),
    ]


def _play() -> list[Question]:
    return [
        Question("last_trick", PLAY, "What is the last trick worth?"),
        Question(
            "min_trick_points",
            PLAY,
            "How many trick points does a side need to score at all?",
            note="0 for no minimum.",
        ),
        Question(
            "save_meld",
            PLAY,
            "What must a side win to keep its meld?",
            {
                "points": "A trick, and some trick points",
                "trick": "Any trick, even one with no points",
                "always": "Nothing: meld always counts",
            },
        ),
        _yes_no(
            "round_tricks",
            PLAY,
            "Are trick points rounded to tens?",
            "At the end of the deal. 7, 8 and 9 go up.",
        ),
        Question(
            "first_leader",
            PLAY,
            "Who leads to the first trick?",
            {"bidder": "The bidder", "dealers-left": "The player on the dealer's left"},
        ),
        Question("first_lead", PLAY, "What may be led first?", {"any": "Any card", "trump": "Only trump"}),
        _yes_no(
            "throw_in",
            PLAY,
            "May the bidder throw in the hand before the first lead?",
            "It counts as a set, and the others score nothing from tricks.",
        ),
        Question(
            "moon",
            PLAY,
            "What is won or lost by shooting the moon?",
            note="The bidder promises, before the first lead, to take every trick. 0 if you do not play it.",
        ),
        _yes_no("moon_wins", PLAY, "Does the moon decide the game?", "Making it wins, and failing loses."),
    ]


def _scoring() -> list[Question]:
    return [
        Question(
            "set_scores",
            WINNING,
            "What happens to bidders who are set?",
            {
                "minus-bid": "The bid is taken off their score",
                "nothing": "They score nothing",
                "to-defenders": "They score nothing, and the defenders get the bid",
            },
        ),
        Question(
            "unplayed_bonus",
            WINNING,
            "What bonus do the defenders get when a hand is not played?",
            note="When it is thrown in or cannot be made. 0 for no bonus.",
        ),
        _yes_no(
            "no_marriage_meld",
            WINNING,
            "When the bidder has no marriage, do the defenders score their meld?",
            "Only the meld that needs no trump.",
        ),
    ]


def _winning(rules: Rules) -> list[Question]:
    both_out: dict[Answer, str] = {"bidder": "The bidder wins"} if rules.has_auction else {}
    both_out |= {"higher": "The higher score wins", "raise-target": "The target is raised and play goes on"}
    return [
        Question(
            "deals",
            WINNING,
            "After how many deals does the game end?",
            note="The highest score then wins. 0 if you play to a winning score.",
            most=MOST_DEALS,
        ),
        Question(
            "lose_at",
            WINNING,
            "How far below zero can a side go before it has lost?",
            note=f"{rules.scaled(1000)} means that it loses at −{rules.scaled(1000)}. 0 if there is no such limit.",
        ),
        Question(
            "both_out", WINNING, "What if two sides reach the winning score on the same hand?", both_out
        ),
    ]
