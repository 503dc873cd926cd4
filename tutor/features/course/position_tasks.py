"""Tasks in a real position: calls, counting, and decisions whose answers the lesson gives."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from engine import Cards, IllegalActionError, Phase, PinochleError, Rules, State, View, parse
from engine.basics.cards import SUIT_NAMES, SUITS, label
from engine.play import choices, referee
from engine.play.position import GIVING, PASS, Action
from engine.rules.bidding import high_call, meld_bids_open
from engine.rules.melds import meld_points
from scenarios.files import ScenarioError, at
from scenarios.lesson_files import Step
from tutor.features.course.figures import fill
from tutor.features.course.positions import lead_up, learners_frame, state_of, trump_of, view_to_act
from tutor.table.questions.on_table import (
    LEARNER,
    TableQuestion,
    buttons,
    number,
    plain_frame,
)
from tutor.table.questions.question import Verdict
from tutor.table.scene import Choice, Turn
from tutor.table.turns import turn_of


def lowest_bid(step: Step, rules: Rules) -> TableQuestion:
    state = state_of(step, rules)
    view = _in_auction(state)
    least, higher = choices.open_bids(view)[:2]
    high = high_call(view.auction)
    verdicts = {
        least: Verdict(True, f"{least} is the least that you can bid here."),
        higher: Verdict(False, f"{higher} is allowed, but {least} would do and promises less."),
    }
    for bid in (high.bid if high and high.bid else least - rules.bid_step, least + rules.bid_step // 2):
        if bid > 0 and bid not in verdicts:
            verdicts[bid] = Verdict(False, _refusal(view, bid))
    options = [(Choice(f"Bid {bid}", bid), verdicts[bid]) for bid in sorted(verdicts)]
    return _in_position(buttons(learners_frame(state), options), state, moves=True)


def show_meld(step: Step, rules: Rules) -> TableQuestion:
    state = state_of(step, rules)
    view = _in_auction(state)
    meld, shows = meld_points(view.hand, None, rules), dict(meld_bids_open(view.auction, LEARNER, rules))
    truthful = [bid for bid in shows if shows[bid] <= meld]
    if not truthful:
        raise PinochleError("This hand has no meld bid to make.")
    best, plain = truthful[-1], choices.open_bids(view)[0]
    options = [(Choice(f"Bid {plain}", plain), Verdict(False, f"{plain} is no jump, so it shows no meld."))]
    for bid in sorted(sorted(shows, key=lambda bid: abs(bid - best))[:3]):
        said = f"{bid} shows {shows[bid]} meld, and you hold {meld} whatever the trump."
        fault = "" if bid == best else " That promises too much." if bid > best else " You can show more."
        options.append((Choice(f"Bid {bid}", bid), Verdict(bid == best, said + fault)))
    return _in_position(buttons(learners_frame(state), options), state, moves=True)


def trumps_out(step: Step, rules: Rules) -> TableQuestion:
    state = state_of(step, rules)
    view, trump = state.view(LEARNER), state.trump or ""
    every, gone, mine = (len(cards.of_suit(trump)) for cards in (rules.pack, Cards(view.play), view.hand))
    out = every - gone - mine
    slips = [
        (every - gone, f"That includes the {mine} still in your own hand."),
        (every - mine, f"That forgets the {gone} that have been played."),
        *(
            (
                out + by,
                f"That is one too {'many' if by > 0 else 'few'}: {gone} have been played, and you hold {mine}.",
            )
            for by in (-1, 1)
            if out + by >= 0
        ),
    ]
    reason = f"{every} trumps in the pack, less {gone} played and {mine} in your hand, leaves {out}."
    return replace(
        _in_position(number(learners_frame(state), out, reason, slips), state), lead_up=lead_up(state)
    )


def choose(step: Step, rules: Rules) -> TableQuestion:
    is_real = any((step.calls, step.dealer, step.bidder, step.turned))
    state = state_of(step, rules) if is_real else None
    hand = parse(step.hand, rules) if step.hand else Cards()
    figures = _figures(state) if state else {}
    with at("right"):
        said = {fill(text, rules, figures): Verdict(True) for text in step.right}
    with at("wrong"):
        for text, why in step.wrong.items():
            said.setdefault(fill(text, rules, figures), Verdict(False, fill(why, rules, figures)))
    # In the order of the alphabet, so that the place of the right answer gives nothing away.
    options = [(Choice(text, text), said[text]) for text in sorted(said)]
    question = buttons(learners_frame(state) if state else plain_frame(rules, hand, trump_of(step)), options)
    return replace(question, figures=figures, lead_up=lead_up(state) if state and step.watch else ())


def decide(step: Step, rules: Rules) -> TableQuestion:
    state = state_of(step, rules)
    view, figures = view_to_act(state), _figures(state)
    with at("right"):
        right = [referee.checked(view, _spelt(view, text)) for text in step.right]
    among = parse(step.among, rules) if step.among else Cards()
    if among:
        with at("among"):
            right.append(referee.checked(view, among[: choices.cards_to_give(rules)]))
    if not right:
        raise ScenarioError('A step with do = "decide" needs right or among.')
    with at("wrong"):
        reasons = {each: why for text, why in step.wrong.items() for each in _named(view, text, step.spare)}
        for why in reasons.values():
            fill(why, rules, {**figures, "card": ""})
    with at("otherwise"):
        fill(step.otherwise, rules, {**figures, "card": ""})

    def judge(action: Action) -> Verdict:
        try:
            action = referee.checked(view, action)
        except IllegalActionError as error:
            return Verdict(False, str(error))
        if action in right or (
            among and action not in referee.ANNOUNCEMENTS and among.holds(Cards(str(action)))
        ):
            return Verdict(True)
        culprit = _wrong_part(view, action, among or right[0], reasons)
        card = label(str(culprit)) if culprit in view.hand else str(culprit)
        why = reasons.get(culprit, step.otherwise) or "That is allowed, but there is a better choice."
        return Verdict(False, fill(why, rules, {**figures, "card": card}))

    lit = Cards(card for card in str(right[0]).split() if card in view.hand)
    question = TableQuestion(learners_frame(state), _turn(view), judge=judge, answer=right[0], lit=lit)
    return replace(_in_position(question, state, moves=True), lead_up=lead_up(state) if step.watch else ())


def _wrong_part(view: View, action: Action, wanted: Cards | Action, reasons: dict[Action, str]) -> Action:
    """The part of a wrong answer to speak of: of several cards, the one that the lesson lists first."""
    if view.phase not in GIVING or action in referee.ANNOUNCEMENTS:
        return action
    strays = Cards(str(action)).without(Cards(str(wanted)))
    return next((card for card in reasons if card in strays), strays[0])


def _spelt(view: View, text: str) -> Action:
    return choices.open_bids(view)[0] if view.phase is Phase.AUCTION and text == "bid" else text


def _named(view: View, text: str, spare: str) -> Iterator[Action]:
    """The answers that one key of `wrong` stands for."""
    if view.phase in (Phase.PLAY, *GIVING):
        cards = parse(text, view.rules)
        if lacking := cards.distinct().without([*view.hand, *parse(spare, view.rules)]):
            raise PinochleError(f"South does not hold the {label(lacking[0])}.")
        yield from cards
    else:
        for word in text.split() if view.phase is Phase.TRUMP else [text]:
            try:
                yield referee.checked(view, _spelt(view, word))
            except IllegalActionError:
                continue  # The referee gives the reason for this one.


def _turn(view: View) -> Turn:
    """Whatever a learner might try is offered, so that the rule against it can be given."""
    match view.phase:
        case Phase.AUCTION:
            bid = choices.open_bids(view)[0]
            return Turn("", choices=[Choice(f"Bid {bid}", bid), Choice("Pass", PASS)])
        case Phase.TRUMP:
            return Turn(
                "", choices=[Choice(SUIT_NAMES[suit].capitalize(), suit, suit=suit) for suit in SUITS]
            )
        case Phase.PLAY if not view.awaits_bidder:
            return Turn("", playable=view.hand.distinct())
    turn = turn_of(view)
    return replace(turn, choices=[replace(each, primary=False) for each in turn.choices if not each.confirm])


def _in_auction(state: State) -> View:
    view = view_to_act(state)
    if view.phase is not Phase.AUCTION or len(choices.open_bids(view)) < 2:
        raise PinochleError("This step needs an auction in which South can still bid.")
    return view


def _refusal(view: View, action: Action) -> str:
    try:
        referee.checked(view, action)
    except IllegalActionError as error:
        return str(error)
    return f"{action} is allowed, but less would do."


def _figures(state: State) -> dict[str, object]:
    view, high = state.view(LEARNER), high_call(state.auction)
    figures: dict[str, object] = {"meld": meld_points(view.hand, state.trump, state.rules)}
    for suit, name in SUIT_NAMES.items():
        figures[f"meld_in_{name}"] = meld_points(view.hand, suit, state.rules)
    if bid := state.bid or (high and high.bid):
        figures["bid"] = bid
    if state.phase is Phase.AUCTION and (bids := choices.open_bids(state)):
        figures["next_bid"] = bids[0]
    return figures


def _in_position(question: TableQuestion, state: State, *, moves: bool = False) -> TableQuestion:
    after = (lambda action: learners_frame(state.apply(action))) if moves else None
    return replace(question, figures=_figures(state), after=after)
