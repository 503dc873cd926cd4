"""A call explained by the limit and by the count."""

from __future__ import annotations

from engine import View
from engine.analysis.limit import LEAST_CHANCE, BidLimit
from engine.basics.cards import SEAT_NAMES
from engine.play import choices
from engine.play.position import PASS, Action
from engine.rules.bidding import Call, high_call, still_in, stuck_bid
from engine.rules.conventions import calls_shown
from engine.rules.melds import meld_points
from tutor.coach.contrast import Contrast
from tutor.coach.figures import chance
from tutor.coach.ideas.calls import contract_outlook
from tutor.coach.ideas.stakes import game_at_stake, points_for_game
from tutor.coach.lesson import Lesson, lesson_on
from tutor.coach.veteran.calls import counted_in_words, why_no_limit
from tutor.coach.words import listing, set_costs

_SELDOM = 0.2
_STEPS_ALIKE = 2  # a count and a limit this close differ by no more than a count can see


def why_to_the_limit(view: View, limit: BidLimit, call: Action) -> Lesson:
    """For the coach's call against an opponent."""
    theme = "jump-with-one-bid" if view.rules.one_bid else "bid-to-the-count"
    if not limit.prices:
        has_bids = choices.open_bids(view)
        why = f"Pass: {why_no_limit(view, limit.count)}." if has_bids else "No higher bid is possible."
        return lesson_on(theme, why)
    reasons = (
        counted_in_words(view, limit.count),
        count_against_limit(view, limit),
        _advice(view, limit, call),
    )
    lesson = lesson_on(theme, *reasons)
    if call == PASS and (limit.count.limit or 0) >= limit.prices[0].bid:
        return lesson._replace(idea="The count is a guide: stop short of it when a pass stands to gain more.")
    return lesson


def made(limit: BidLimit, bid: int) -> str:
    """How often a bid is made. The chart ends where fewer than one in ten are."""
    share = limit.chance_at(bid)
    return "less than one time in ten" if share is None else f"{chance(share)} of the time"


def _advice(view: View, limit: BidLimit, call: Action) -> str:
    price = limit.prices[0].bid
    if not limit.limit:
        if limit.count.limit is None and limit.count.total >= price:
            return f"Pass all the same: {why_no_limit(view, limit.count)}."
        if (limit.count.limit or 0) >= price:
            return "So pass."
        if (limit.chance_at(price) or 0) >= LEAST_CHANCE:
            return f"That is short of {price}, so pass. It is made {made(limit, price)}, but gains nothing."
        return f"That is short of {price}, which you would make {made(limit, price)}, so pass."
    most = f"our limit is {limit.limit}, made {made(limit, limit.limit)}"
    if call == limit.limit:
        return f"Y{most}: bid it, and no more."
    if view.rules.one_bid and view.seat == view.dealer:
        return f"Y{most}. Nobody speaks after you, so {call} is enough."
    if view.rules.one_bid:
        verb = "bid" if call == price else "jump to"
        return f"Y{most}. You get one bid, so {verb} {call}: going higher gains less than it risks."
    return f"Y{most}: bid {call} now, and go higher only if an opponent pushes you."


def count_against_limit(view: View, limit: BidLimit) -> str | None:
    """Why the limit is not the count, where that matters."""
    price, by_count, most = limit.prices[0].bid, limit.count.limit or 0, limit.limit or 0
    if max(by_count, most) < price:
        return None
    if min(by_count, most) >= price and abs(by_count - most) <= _STEPS_ALIKE * view.rules.bid_step:
        way = "more" if most > by_count else "less"
        return (
            None if most == by_count else f"Played out, the hand proves worth a little {way} than its count."
        )
    if most > by_count:
        why = (
            _signs_for(view, limit)
            or "the count leaves out what the opponents score when you let them name trump"
        )
        return f"The hand is worth more than its count: {why}."
    bid = by_count if most else price
    if not most and (leave := _better_left(view)):
        return f"The count covers {price}, which is made {made(limit, price)}, but {leave}."
    if (limit.chance_at(bid) or 0) >= LEAST_CHANCE:
        return (
            f"A bid of {bid} is made {made(limit, bid)}, but with the sets counted "
            f"it pays no better than {f'stopping at {most}' if most else 'passing'}."
        )
    signs = _signs_against(view, limit)
    return (
        f"The count is too hopeful here: {f'{signs}, and ' if signs else ''}{bid} is made {made(limit, bid)}."
    )


def _better_left(view: View) -> str | None:
    """What a pass has going for it, apart from the risk that it avoids."""
    rules, partner = view.rules, view.rules.partner_of(view.seat)
    if partner in still_in(view.auction, rules) and any(
        call.seat == partner and call.bid for call in view.auction
    ):
        return "partner has bid too and can go on, with your cards to help"
    if not high_call(view.auction) and stuck_bid(rules) and view.dealer not in rules.side_of(view.seat):
        return f"if nobody opens, {SEAT_NAMES[view.dealer]} is stuck with the bid and may well be set"
    if partner and all(call.seat != partner for call in view.auction):
        return "partner has yet to speak, and may do better with your cards to help"
    return None


def _signs_for(view: View, limit: BidLimit) -> str:
    partner, side = view.rules.partner_of(view.seat), view.rules.side_of(view.seat)
    if any(call.seat == partner and call.bid for call in view.auction):
        return "partner has bid, so expect good help"
    others = [seat for seat in view.rules.seats if seat not in side]
    passed = [SEAT_NAMES[seat] for seat in others if _passed_at_once(view, seat)]
    if passed and not any(call.bid and call.seat in others for call in view.auction):
        return f"{listing(passed)} passed, so there is less strength against you"
    return ""


def _signs_against(view: View, limit: BidLimit) -> str:
    rules, signs = view.rules, []
    if _passed_at_once(view, rules.partner_of(view.seat)):
        signs.append("partner has passed")
    side = rules.side_of(view.seat)
    if bidders := dict.fromkeys(SEAT_NAMES[c.seat] for c in view.auction if c.bid and c.seat not in side):
        signs.append(f"{listing(bidders)} {'has' if len(bidders) == 1 else 'have'} shown strength by bidding")
    if not signs and not any(card == f"A{limit.count.trump}" for card in view.hand):
        signs.append("you have no ace of trump")
    return ", ".join(signs)


def _passed_at_once(view: View, seat: str | None) -> bool:
    return [call.bid for call in view.auction if call.seat == seat] == [None]


def fault_of_call(view: View, limit: BidLimit, better: Action, call: Action) -> str | None:
    """What is wrong with a call, where the limit or the conventions show it."""
    if not limit.prices:
        return None
    rules, high = view.rules, high_call(view.auction)
    if not isinstance(call, int):
        if not isinstance(better, int) or _partner_has_it(view):
            return "Passing puts you out of the auction for good."
        if better > (limit.limit or 0):
            return (
                "Passing tells partner nothing, and puts you out of the auction."
                if rules.has_partners
                else None
            )
        return f"Passing puts you out of the auction for good, when {better} is still within your limit."
    if misleads := _false_signal(view, call):
        return misleads
    if high and _partner_has_it(view) and better == PASS:
        return f"Bidding {call} raises your own side's price by {call - (high.bid or 0)}."
    if call > (limit.limit or 0):
        if call == limit.prices[0].bid and not limit.limit:  # its chance has just been given
            return f"Bid {call} and you may be left with it, and a set {set_costs(rules, call)}."
        return f"Left with {call}, you make it {made(limit, call)}, and a set {set_costs(rules, call)}."
    if not isinstance(better, int):
        return f"Bidding {call} takes on a risk that you could have left to an opponent."
    if call > better:
        return f"Jumping to {call} commits you to {call - better} more than you may need to pay."
    if rules.one_bid:
        return f"A bid of {call} is too easily topped, and you get no second chance."
    return f"Bidding {call} does not tell partner as much."


def _partner_has_it(view: View) -> bool:
    high = high_call(view.auction)
    return high is not None and high.seat == view.rules.partner_of(view.seat)


def exception(pair: Contrast, limit: BidLimit) -> Lesson | None:
    """For a call that the limit and the principles would not make, such as one for the game or over partner."""
    view, better, worse = pair.view, pair.better, pair.worse
    high, counted = high_call(view.auction), counted_in_words(view, limit.count)
    outlooks = (contract_outlook(view, better), contract_outlook(view, worse))
    if better.win_chance is not None:
        if view.rules.deals:
            return lesson_on("game-score", game_at_stake(view), counted, *outlooks)
        return Lesson(
            "game-score", _idea_for_the_game(pair, limit), (points_for_game(view), counted, *outlooks)
        )
    if not high or not _partner_has_it(view):
        if better.action == PASS or worse.action != PASS:
            return None
        idea = "With a hand that will usually make the bid, take the contract rather than leave it to an opponent."
        return Lesson("underbid", idea, (counted, *outlooks))
    if better.action == PASS:
        why = f"Partner has it at {high.bid}, and your meld and aces count for your side whoever names trump."
        idea = "Even with a good hand, leave the bid with partner when partner's suit is likely to be the better trump."
        return Lesson("leave-it-to-partner", idea, (why, counted, *outlooks))
    chance = made(limit, int(better.action))
    why = f"Partner has it at {high.bid}, but with your own trump {better.action} is made {chance}."
    return Lesson(
        "take-over-with-much-more",
        "Take the bid from partner when your own suit is likely to make the better trump.",
        (counted, why),
    )


def _idea_for_the_game(pair: Contrast, limit: BidLimit) -> str:
    better, worse = pair.better.action, pair.worse.action
    if isinstance(better, int) and (worse == PASS or better > int(worse)):
        if pair.good.we_bid < _SELDOM:
            return "When the opponents' contract may win them the game, push it higher: every step makes a set likelier."
        how = (
            "bid past your limit"
            if better > max(limit.limit or 0, limit.count.total)
            else "take the contract"
        )
        return f"When this hand may end the game, it can pay to {how}: the contract decides who gets there first."
    if better == PASS and pair.good.we_bid > pair.bad.we_bid:
        return "When partner is bidding too and the game is at stake, you can drop out: partner will then bid on."
    return "When this hand may end the game, do not risk a set that you do not need: you score as a defender too."


def _false_signal(view: View, call: int) -> str | None:
    said = (*view.auction, Call(view.seat, call))
    _, meaning, shown = calls_shown(said, view.dealer, view.rules)[-1]
    held = meld_points(view.hand, None, view.rules)
    if meaning == "meld" and shown > held:
        return f"A jump to {call} tells partner that you hold {shown} meld, and you are sure of {held or 'none'}."
    if meaning == "aces" and len({card for card in view.hand if card[0] == "A"}) < 4:
        return f"Opening {call} tells partner that you hold aces around, and you do not."
    return None
