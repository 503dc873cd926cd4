"""The question that a view puts to its player, with the answers that the engine allows."""

from __future__ import annotations

from dataclasses import replace

from engine import IllegalActionError, Phase, View
from engine.basics.cards import SEAT_NAMES, SUIT_NAMES, Card, label
from engine.play import choices, referee
from engine.play.position import DECLARE_OUT, DIX, DRAW, MOON, PASS, PLAY_ON, REDEAL, THROW_IN
from engine.play.stock_melds import meld_action
from engine.rules.bidding import high_call, meld_bids_open
from tutor.coach.words import set_costs
from tutor.table.scene import Choice, Turn

# The ladder runs far past any hand's worth, and every rung shown is sent to the browser.
_BIDS_OFFERED = 100


def turn_of(view: View) -> Turn:
    match view.phase:
        case Phase.AUCTION:
            turn = _call(view)
        case Phase.TRUMP:
            turn = _trump(view)
        case Phase.PLAY:
            turn = _play_on(view) if view.awaits_bidder else _card(view)
        case Phase.MELD:
            turn = _meld(view)
        case _:
            turn = _cards_to_give(view)
    spoken = [_announcement(word, view) for word in choices.announcements(view)]
    return replace(turn, choices=[*turn.choices, *spoken])


def _call(view: View) -> Turn:
    high, shows = high_call(view.auction), dict(meld_bids_open(view.auction, view.seat, view.rules))
    bids = [
        Choice(
            f"Bid {bid}", bid, primary=True, note=f"{bid} shows {shows[bid]} meld." if bid in shows else ""
        )
        for bid in choices.open_bids(view)[:_BIDS_OFFERED]
    ]
    if choices.must_open(view):
        return Turn("Under these rules you must open the bidding.", bids=bids)
    yours = (
        "Your only call, so you may jump."
        if view.rules.one_bid and view.seat != view.dealer
        else "Your call."
    )
    if high is None:
        prompt = f"Nobody has bid yet. {yours}"
    else:
        partner = high.seat == view.rules.partner_of(view.seat)
        prompt = f"{'Your partner' if partner else SEAT_NAMES[high.seat]} bid {high.bid}. {yours}"
    return Turn(prompt, bids=bids, choices=[Choice("Pass", PASS)])


def _trump(view: View) -> Turn:
    suits = choices.trump_suits(view.hand, view.rules)
    ask = "Name trump in a suit with a marriage." if view.rules.trump_needs_marriage else "Name trump."
    won = "The bid is yours" if high_call(view.auction) else "All passed, so as dealer you have the bid"
    return Turn(
        f"{won} at {view.bid}. {ask}",
        choices=[
            Choice(SUIT_NAMES[suit].capitalize(), suit, suit=suit, cards=view.hand.of_suit(suit))
            for suit in suits
        ],
    )


def _cards_to_give(view: View) -> Turn:
    count = choices.cards_to_give(view.rules)
    cards = f"{count} cards" if count > 1 else "a card"
    if view.phase is Phase.BURY:
        return Turn(f"Choose {cards} to bury.", pick=count, pick_verb="Bury")
    back = " back" if view.phase is Phase.RETURN else ""
    return Turn(f"Choose {cards} to pass{back} to your partner.", pick=count)


def _play_on(view: View) -> Turn:
    prompt = f"{SEAT_NAMES[view.first_leader or '']} leads, if you play the hand."
    return Turn(prompt, choices=[Choice("Play the hand", PLAY_ON, primary=True)])


def _card(view: View) -> Turn:
    playable = choices.playable(view).cards
    refusals = {card: _refusal(view, card) for card in view.hand.distinct().without(playable)}
    if not view.trick.cards:
        prompt = "Your lead."
    elif view.stock_left:
        prompt = "Your turn. Any card may be played."
    else:
        prompt = f"{SUIT_NAMES[view.trick.cards[0][1]].capitalize()} were led. Your turn."
    if not view.rules.has_auction and not view.stock_left and len(view.tricks) == view.draws:
        prompt = f"The stock is gone: from now on, follow suit. {prompt}"
    laid = view.face_up(view.seat)
    if twins := [label(card) for card in playable if card in laid and card in view.hand.without(laid)]:
        pair = f"two {twins[0]}" if len(twins) == 1 else "two twins"
        prompt = f"{prompt} Of your {pair}, the melded one is played first."
    return Turn(prompt, playable=playable, refusals=refusals)


def _refusal(view: View, card: Card) -> str:
    try:
        referee.checked(view, card)
    except IllegalActionError as error:
        return str(error)
    return ""


def _meld(view: View) -> Turn:
    holding = choices.holding_to_act(view)
    allowed = choices.open_melds(view, holding)
    melds = sorted(
        (meld for meld in holding.melds().values() if meld_action(meld) in allowed),
        key=lambda meld: -meld.points,
    )
    buttons = []
    for meld in melds:
        action, name = meld_action(meld), meld.name.capitalize()
        if action == DIX and view.turned and view.turned not in meld.cards:
            name = f"Swap dix for {label(view.turned)}"
        suit = meld.cards[0][1] if meld.kind.endswith("marriage") else None
        buttons.append(Choice(f"{name}, {meld.points}", action, primary=True, suit=suit, cards=meld.cards))
    prompt = "You may still show the dix." if view.has_melded else "You took the trick, so you may meld."
    return Turn(prompt, choices=[*buttons, Choice("Just draw", DRAW)])


def _announcement(word: str, view: View) -> Choice:
    rules = view.rules
    stake = "the game" if rules.moon_wins else rules.moon
    name, question = {
        THROW_IN: ("Throw in", f"Give up the hand? That {set_costs(rules, view.bid, played=False)}."),
        MOON: ("Shoot the moon", f"Undertake to win every trick, for {stake} won or lost?"),
        REDEAL: ("Redeal", "Show your nines and have the cards dealt again?"),
        DECLARE_OUT: (
            "Declare out",
            f"Stop and count? With {view.target} you win the game; with less you lose it.",
        ),
    }[word]
    return Choice(name, word, confirm=question)
