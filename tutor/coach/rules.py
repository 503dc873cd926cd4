"""Words a `Rules` value as a player would say it. Knows nothing of Streamlit."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from engine import Rules
from engine.basics.cards import RANKS
from engine.basics.frozen import FrozenDict
from engine.rules.bidding import ladder
from engine.rules.games import COMBINATIONS, PRESETS, most_sets, preset
from engine.rules.scoring import Ending, Result, opening_standing, standing_after
from engine.rules.ways import WAYS
from tutor.coach.words import figure, listing, plural

MELD_CARDS = {
    "run": "A 10 K Q J of trump",
    "royal_marriage": "K Q of trump",
    "marriage": "K Q of another suit",
    "dix": "9 of trump",
    "aces_around": "an ace of each suit",
    "kings_around": "a king of each suit",
    "queens_around": "a queen of each suit",
    "jacks_around": "a jack of each suit",
    "pinochle": "Q♠ J♦",
    "run_and_marriage": "a run and another K Q of trump",
    "roundhouse": "K Q of every suit",
}
MULTIPLES = ("Single", "Double", "Triple", "Quadruple")

_DEALS = {
    "partnership": "Four play, in two partnerships. {dealt}.",
    "two-handed": "Two play, with 12 cards each from a pack of 48. The next card is turned up for trump, "
    "and the rest are the stock. The non-dealer leads.",
    "three-handed": "Three play, each alone. {dealt}.",
    "double-deck": "Four play, in two partnerships. {dealt}, with no nines.",
}
_RANK_NAMES = {"A": "ace", "T": "ten", "K": "king", "Q": "queen", "J": "jack"}

# A sentence, then the keys that it states.
_Said = Iterator[tuple[str, ...]]


@dataclass(frozen=True)
class RuleLine:
    topic: str
    text: str
    keys: tuple[str, ...]  # the house-rule keys that the text states
    is_house: bool  # whether any of them differs from the base game


@dataclass(frozen=True)
class MeldRow:
    kind: str  # as in `meld_values`
    figures: tuple[int, ...]  # single, double and so on, as far as this game goes
    is_house: bool

    @property
    def name(self) -> str:
        return self.kind.replace("_", " ").capitalize()

    @property
    def cards(self) -> str:
        return MELD_CARDS[self.kind]


def rules_title(rules: Rules) -> str:
    if named := [way.name for key, way in WAYS.items() if key not in PRESETS and way.rules == rules]:
        return named[0]
    count = len(rules.house_rules().keys() - {"meld_values"}) + len(rules.meld_values)
    return rules.base.capitalize() + (f" with {plural(count, 'house rule')}" if count else "")


def describe_rules(rules: Rules) -> list[RuleLine]:
    """Every rule in force, in the order that a hand meets them. The meld figures are in `meld_rows`.

    >>> next(line.text for line in describe_rules(PRESETS["two-handed"]) if "target" in line.keys)
    'Game is 1000.'
    """
    house = rules.house_rules()
    topics = {"The deal": _deal, "Bidding": _bidding, "Meld": _meld, "Play": _play, "Scoring": _scoring}
    return [
        RuleLine(topic, text, tuple(keys), any(key in house for key in keys))
        for topic, say in {**topics, "Winning": _winning}.items()
        for text, *keys in say(rules)
    ]


def meld_rows(rules: Rules) -> list[MeldRow]:
    usual, rows = preset(rules.base, rules.scale), []
    for kind in MELD_CARDS:
        if (most := most_sets(kind, rules)) and (kind not in COMBINATIONS or rules.meld_figures(kind)[0]):
            figures = rules.meld_figures(kind)[:most]
            rows.append(MeldRow(kind, figures, figures != usual.meld_figures(kind)[:most]))
    return rows


def _deal(rules: Rules) -> _Said:
    dealt = f"Each is dealt {rules.hand_size} cards from a pack of {len(rules.pack)}"
    if rules.widow:
        dealt += f", and {rules.widow} go face down as the widow{', or kitty' * rules.has_partners}"
    yield _DEALS[rules.base].format(dealt=dealt), "widow"
    yield (f"Cards rank A 10 K Q J{' 9' * (rules.copies == 2)}, from the top. The deal moves left.",)
    if rules.redeal_nines:
        yield f"A player dealt {rules.redeal_nines} or more nines may ask for a redeal.", "redeal_nines"


def _bidding(rules: Rules) -> _Said:
    if not rules.has_auction:
        return
    final = "" if rules.one_bid else " A pass is final."
    yield f"Bids start at {rules.min_bid} and {bids_rise(rules)}.{final}", "min_bid", "bid_step", "bid_steps"
    if rules.one_bid:
        yield "Each player speaks only once, the dealer last, and may jump.", "one_bid"
    all_pass = {
        "dealer-stuck": f"If the others all pass, the dealer is stuck with the bid at {rules.min_bid}.",
        "dealer-stuck-under": f"If the others all pass, the dealer is stuck at {rules.min_bid - rules.bid_step}.",
        "first-must-open": "The player on the dealer's left must open the bidding.",
        "redeal": "If everyone passes, the cards are dealt again.",
    }
    yield all_pass[rules.all_pass], "all_pass"
    if rules.meld_bids:
        jump = f"a jump of two steps or more shows {rules.scaled(100)} meld for each step"
        yield (
            f"By convention, on a player's first call and below {ladder(rules)[:11][-1]}, {jump}. "
            f"A player who wants the bid opens at {rules.min_bid} to ask for it.",
            "meld_bids",
        )
    elif PRESETS[rules.base].meld_bids and not rules.one_bid:
        yield "A jump in the bidding says nothing about meld.", "meld_bids"
    if rules.aces_bid:
        yield f"By convention, an opening bid of {ladder(rules)[1]} shows aces around.", "aces_bid"
    if rules.save_bid:
        yield (
            f"By convention, the dealer's partner opens at {rules.min_bid} to save the dealer, "
            "promising only a possible trump suit.",
            "save_bid",
        )
    if rules.leadback:
        yield (
            "By convention, a jack played by choice under partner's winning ace asks for the suit back.",
            "leadback",
        )
    if rules.widow_size:
        yield (
            f"The bidder shows the widow, takes it and buries {rules.widow} cards, whose points count as the "
            "bidder's.",
        )
    if rules.trump_needs_marriage:
        yield "The bidder needs a marriage in trump, and with none is set at once.", "trump_needs_marriage"
    else:
        yield "The bidder names any suit as trump.", "trump_needs_marriage"
    if rules.no_marriage_meld:
        yield "The defenders then score the meld that needs no trump.", "no_marriage_meld"
    if rules.pass_cards:
        cards = plural(rules.pass_cards, "card")
        yield (
            f"Partner passes the bidder {cards}, and the bidder passes {rules.pass_cards} back.",
            "pass_cards",
        )
    elif len(rules.seats) == 4:
        yield "No cards are passed.", "pass_cards"


def bids_rise(rules: Rules) -> str:
    if later := [f"{step} from {start}" for start, step in rules.bid_steps if start > rules.min_bid]:
        return f"rise by {rules.bid_step}, then in multiples of {listing(later)}"
    for lower, higher in pairwise(ladder(rules)):
        if higher - lower != rules.bid_step:
            last, top = ladder(rules)[-2:]
            first = f"by {rules.bid_step} to {lower}, then " if lower > rules.min_bid else ""
            return f"rise {first}in multiples of {top - last}"
    return "rise by 1 or more" if rules.bid_step == 1 else f"rise in steps of {rules.bid_step}, or by jumps"


def _meld(rules: Rules) -> _Said:
    if rules.has_auction:
        yield ("A card may count once in a run or marriage, once in an around and once in a pinochle.",)
    else:
        yield ("While the stock lasts, the winner of a trick may lay one meld, then draws first.",)
        yield (
            "Each meld needs a card fresh from the hand. A card on the table may serve again in another "
            "kind of meld, and a marriage may grow into a run.",
        )
        if dix := rules.meld_figures("dix")[0]:
            yield (
                f"A trick winner may also swap the dix for the turned-up card, for {dix}. "
                "A dix turned up scores for the dealer.",
            )
    if rules.run_extras:
        extra = rules.meld_figures("royal_marriage")[0]
        yield f"Each spare king or queen of trump adds {extra} to a run.", "run_extras"
    if not rules.double_bonus:
        yield "A double meld is worth just twice the single.", "double_bonus"
    if rules.min_meld:
        short = ", and bidders who are short of it are set" * rules.has_auction
        yield f"A side's meld under {rules.min_meld} counts nothing{short}.", "min_meld"
    elif PRESETS[rules.base].min_meld:
        yield "Meld counts however small it is.", "min_meld"


def _play(rules: Rules) -> _Said:
    duty = "ollow suit. If you cannot, play a trump. With neither, play any card."
    if rules.has_auction:
        lead = (
            "must lead a trump first, if holding one"
            if rules.first_lead == "trump"
            else "leads first, with any card"
        )
        leader = "bidder" if rules.first_leader == "bidder" else "player on the dealer's left"
        yield f"The {leader} {lead}.", "first_lead", "first_leader"
        yield (f"F{duty}",)
    else:
        yield (f"While the stock lasts, play any card. In the last 12 tricks, f{duty}",)
    when = "You" if rules.has_auction else "In those tricks you"
    partner = ", even your partner's" * (len(rules.seats) == 4)
    must_beat = {
        "always": f"{when} must beat the winning card if you can{partner}.",
        "suit": f"{when} must beat the winning card if you can{partner}. If the trick has been trumped, "
        "you must still beat the highest card of the suit led if you can.",
        "trump-leads": f"{when} must beat the winning card, if you can, only when trump is led.",
        "never": "You never have to beat the winning card.",
    }
    yield must_beat[rules.must_beat], "must_beat"
    yield ("The highest trump wins, or else the highest card of the suit led. Of twins, the first wins.",)
    if rules.throw_in:
        yield (
            "Before the first lead the bidder may throw in, and is then set. The others score their meld.",
            "throw_in",
        )
    elif rules.has_auction:
        yield "The bidder may not throw in the hand.", "throw_in"
    if rules.moon:
        stake = f"taking all the tricks wins {rules.moon}, and failing loses as much"
        yield f"Before the first lead the bidder may shoot the moon: {stake}.", "moon"


def _scoring(rules: Rules) -> _Said:
    if rules.scale != PRESETS[rules.base].scale:
        ones = "Simplified scoring: every figure is a tenth of the full one."
        yield ones if rules.scale == "ones" else "Every figure is ten times the usual one.", "scale"
    worth = {rank: rules.card_points(rank + "S") for rank in RANKS}
    cards = listing(f"{_RANK_NAMES[rank]} {points}" for rank, points in worth.items() if points)
    yield f"Cards won in tricks count: {cards}.", "trick_points"
    last = (
        f"The last trick is worth {rules.last_trick}" if rules.last_trick else "The last trick earns no extra"
    )
    yield f"{last}, so a hand has {rules.all_trick_points} trick points in all.", "last_trick"
    if rules.round_tricks:
        yield "After the last trick, trick points are rounded to tens: 7, 8 and 9 go up.", "round_tricks"
    if rules.min_trick_points:
        yield (
            f"A side with under {rules.min_trick_points} trick points scores nothing, not even meld.",
            "min_trick_points",
        )
    elif PRESETS[rules.base].min_trick_points:
        yield "Trick points count however few they are.", "min_trick_points"
    save_meld = {
        "points": "A side that takes no trick points loses its meld.",
        "trick": "A side that takes no trick loses its meld.",
        "always": "Meld counts whether or not a side takes a trick.",
    }
    if not rules.min_trick_points or rules.save_meld != PRESETS[rules.base].save_meld:
        yield save_meld[rules.save_meld] if not rules.min_trick_points else _with_minimum(rules), "save_meld"
    if rules.has_auction:
        yield (
            "Bidders whose meld and trick points reach the bid score them all. Otherwise they are set: "
            f"{when_set(rules)}. The others score their meld and trick points.",
            "set_scores",
        )
        if rules.unplayed_bonus:
            bonus = f"each defending side scores {rules.unplayed_bonus} more"
            yield f"When a hand is thrown in or cannot be made, {bonus}.", "unplayed_bonus"
    else:
        yield ("Each player scores meld plus trick points.",)


def when_set(rules: Rules) -> str:
    defenders = "the defenders'" if rules.has_partners else "each defender's"
    return {
        "minus-bid": "the bid is taken off their score",
        "nothing": "they score nothing",
        "to-defenders": f"they score nothing, and the bid is added to {defenders} score",
    }[rules.set_scores]


def _with_minimum(rules: Rules) -> str:
    return f"Taking {rules.min_trick_points} trick points is what saves a side's meld."


def _winning(rules: Rules) -> _Said:
    if rules.deals:
        length = "One deal is the game" if rules.single_deal else f"The game is {rules.deals} deals"
        yield f"{length}, and the highest score wins. Level is a draw.", "deals", "single_deal"
    else:
        yield from _reaching_the_target(rules)
    if rules.lose_at:
        yield f"A side that falls to {figure(rules.lose_at)} or below has lost.", "lose_at"
    if rules.moon_wins:
        yield "Making the moon wins the game at once, and failing loses it.", "moon_wins"


def _reaching_the_target(rules: Rules) -> _Said:
    yield f"Game is {rules.target}.", "target"
    both_out = {
        "bidder": "the bidders win"
        if len(rules.sides) == 2
        else "the bidder wins; between defenders, the higher score",
        "higher": "the higher score wins",
        "raise-target": f"the target rises by {_target_rise(rules)}",
    }
    yield f"If two sides get there on the same hand, {both_out[rules.both_out]}.", "both_out"
    if not rules.has_auction:
        yield (
            "A player may declare out during play: with the target reached they win, and short of it they lose.",
        )


def _target_rise(rules: Rules) -> int:
    """Asks the engine where the target goes when every side lands on it."""
    rules = replace(rules, both_out="raise-target")
    level = Result(Ending.PLAYED_OUT, FrozenDict.each(rules.sides, rules.target), FrozenDict())
    return standing_after(opening_standing(rules), level, rules).target - rules.target
