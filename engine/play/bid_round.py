"""The course of a hand in the games with an auction: partnership, three-handed and double-deck."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Self

from engine.basics.cards import Cards, Seat
from engine.basics.frozen import FrozenDict
from engine.play import choices
from engine.play.position import HIDDEN, MOON, PASS, PLAY_ON, THROW_IN, Action, Phase
from engine.play.state import State
from engine.rules.bidding import Call, high_call, still_in, stuck_bid
from engine.rules.melds import meld_shown
from engine.rules.scoring import Ending, score_played, score_unplayed, score_void, unplayable


@dataclass(frozen=True, kw_only=True, repr=False)
class BidRound(State):
    # What a partial record tells of seats whose deal it lacks. Both take effect when the meld is laid.
    holding: FrozenDict[Seat, Cards] = field(default_factory=FrozenDict)
    will_show: FrozenDict[Seat, Cards] = field(default_factory=FrozenDict)

    def with_contract(self, bidder: Seat, bid: int) -> Self:
        """Close the auction. The bidder takes the widow, if there is one."""
        state = self._with(bidder=bidder, bid=bid, phase=Phase.TRUMP, to_act=bidder)
        if self.rules.widow_size:
            state = state._moving(bidder, gains=self.widow)
        if bidder in state.hands and not choices.trump_suits(state.hands[bidder], self.rules):
            return state.without_marriage()
        return state

    def after_hidden_move(self) -> Self:
        """Pass or bury cards that the record does not name."""
        return self._after(HIDDEN)

    def without_marriage(self) -> Self:
        """End the hand for a bidder who can name no trump."""
        assert self.bidder
        if not self.rules.no_marriage_meld:
            return self._unplayed(Ending.NO_MARRIAGE)
        bidders = self.rules.side_of(self.bidder)
        state = self._with(shown=self._melds_shown(self.hands).drop(*bidders))
        all_known = len(state.shown) + len(bidders) == len(self.rules.seats)
        return state._unplayed(Ending.NO_MARRIAGE) if all_known else state._over(None)

    def _step(self, action: Action) -> Self:
        if self.phase is Phase.AUCTION:
            return self._called(None if action == PASS else int(action))
        if self.phase is Phase.TRUMP:
            return self._trump_named(str(action))
        if self.phase is not Phase.PLAY:
            return self._given(None if action == HIDDEN else Cards(str(action)))
        if action == THROW_IN:
            return self._unplayed(Ending.THROWN_IN)
        if action in (MOON, PLAY_ON):
            return self._with(moon=action == MOON, to_act=self.first_leader)
        state = self._card_played(str(action))
        return state._played_out() if len(state.tricks) == self.rules.tricks_in_hand else state

    def _called(self, bid: int | None) -> Self:
        assert self.to_act
        rules, state = self.rules, self._with(auction=(*self.auction, Call(self.to_act, bid)))
        bidding, high = still_in(state.auction, rules), high_call(state.auction)
        if not bidding:
            return state._over(score_void(Ending.ALL_PASSED, rules))
        if len(bidding) == 1 and high and high.bid:
            return state.with_contract(high.seat, high.bid)
        if len(bidding) == 1 and (stuck := stuck_bid(rules)):
            return state.with_contract(self.dealer, stuck)
        seat = rules.left_of(self.to_act)
        while seat not in bidding:
            seat = rules.left_of(seat)
        return state._with(to_act=seat)

    def _trump_named(self, trump: str) -> Self:
        assert self.bidder
        state = self._with(trump=trump)
        if self.rules.pass_cards:
            return state._with(phase=Phase.PASS, to_act=self.rules.partner_of(self.bidder))
        return state._with(phase=Phase.BURY) if self.rules.widow_size else state._meld_laid()

    def _given(self, cards: Cards | None) -> Self:
        giver = self.to_act
        assert giver
        state = self._moving(giver, gains=None) if cards is None else self._moving(giver, loses=cards)
        if self.phase is not Phase.BURY and (receiver := self.rules.partner_of(giver)):
            state = state._moving(receiver, gains=cards)
        if self.phase is Phase.PASS:
            return state._with(passed=cards, phase=Phase.RETURN, to_act=self.bidder)
        state = state._with(returned=cards) if self.phase is Phase.RETURN else state._with(buried=cards)
        return state._meld_laid()

    def _melds_shown(self, hands: FrozenDict[Seat, Cards]) -> FrozenDict[Seat, Cards]:
        shown = {
            **self.will_show,
            **{seat: meld_shown(hand, self.trump, self.rules) for seat, hand in hands.items()},
        }
        return FrozenDict({seat: shown[seat] for seat in self.rules.seats if seat in shown})

    def _meld_laid(self) -> Self:
        assert self.bidder and self.bid
        rules, hands = self.rules, FrozenDict({**self.holding, **self.hands})
        shown, to_act = (
            self._melds_shown(hands),
            self.bidder if rules.throw_in or rules.moon else self.first_leader,
        )
        state = self._with(hands=hands, shown=shown, phase=Phase.PLAY, to_act=to_act)
        side = rules.side_of(self.bidder)
        if all(seat in shown for seat in side) and (
            ending := unplayable(state.tally(side).meld, self.bid, rules)
        ):
            return state._unplayed(ending)
        return state

    def _unplayed(self, ending: Ending) -> Self:
        assert self.bidder and self.bid
        rules = self.rules
        if self.trump and len(self.shown) < len(rules.seats):
            return self._over(None)
        melds = {side: tally.meld for side, tally in self._tallies().items()}
        return self._over(score_unplayed(ending, melds, rules, rules.side_of(self.bidder), self.bid))

    def _played_out(self) -> Self:
        assert self.bidder
        rules = self.rules
        # By now every hand has been seen, even in a partial record.
        shown = FrozenDict(
            {seat: meld_shown(self.played_by(seat), self.trump, rules) for seat in rules.seats}
        )
        tallies = self._with(shown=shown)._tallies()
        return self._over(score_played(tallies, rules, rules.side_of(self.bidder), self.bid, self.moon))
