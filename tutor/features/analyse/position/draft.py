"""What has been typed about a hand, as text in boxes, and the record that it comes to."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from engine import Cards, PinochleError, RecordError, Rules, from_record, make_rules, parse
from engine.basics.cards import SEAT_NAMES, Card, Seat, labels
from engine.basics.schema import quoted, validate
from engine.play.choices import cards_to_give
from engine.play.position import DIX, DRAW
from engine.record.shape import RECORD_FORMAT, UNSEEN, Record
from engine.rules.hands import in_order, other_game_for, whole_hand
from engine.rules.house_rules import rules_keys
from engine.rules.tricks import Trick
from engine.text.notation import cards_in, read_card, read_cards, read_play, read_suit
from tutor.coach.words import plural

AS_DEALT, IN_PLAY = "hands", "holding"
_CARD_KEYS = ("passed", "returned", "widow", "buried", "turned")
_NO_MELD = re.compile(r"none|nothing|no meld|no|nil|0|[-–—]", re.IGNORECASE)
_MELD_AFTER = re.compile(r"(?:after )?(?:trick )?(\d{1,2})\s*[:.)]\s*(?:meld )?(.+)", re.IGNORECASE)
_TRICKS_WITH_A_DRAW = 12
_KEPT = {
    "target": "a raised target",
    "moon": "a moon bid",
    "thrown_in": "a throw-in",
    "played_on": "the bidder’s choice to play on",
    "stock": "the order of the stock",
    "declared_out": "a declaration",
    "redeal": "a redeal",
    "holding": "hands as play began",
    "known": "cards to assume",
}


@dataclass
class Draft:
    """A box is named for its record key, or `cards.N`, `when.N`, `shown.N`, `score.NS`, `calls`, `drawn`…"""

    rules: Rules
    seat: Seat = "S"
    boxes: dict[str, str] = field(default_factory=dict)
    kept: dict[str, Any] = field(default_factory=dict)  # keys of an opened record that have no box

    def text(self, box: str) -> str:
        return self.boxes.get(box, "").strip()

    @property
    def own_cards(self) -> str:
        return self.text(f"cards.{self.seat}")

    @property
    def is_begun(self) -> bool:
        return any(self.text(box) for box in ("play", *(f"cards.{seat}" for seat in self.rules.seats)))

    def other_game(self) -> str | None:
        """The game whose hands are the size of the cards typed, if it is not this one."""
        cards = Cards(cards_in(self.own_cards))
        return other_game_for(cards, self.rules)

    def kept_names(self) -> list[str]:
        return [_KEPT[key] for key in self.kept if key in _KEPT]

    def when(self, seat: Seat) -> str:
        """Whether a whole hand is as dealt or as play began. Only a pass or a widow makes those differ."""
        said = self.text(f"when.{seat}") or self.text(f"when.{self.seat}")
        return IN_PLAY if said == IN_PLAY and cards_to_give(self.rules) else AS_DEALT

    def record(self) -> dict[str, Any]:
        """Raises a `PinochleError` that names the box, if one cannot be read."""
        rules = self.rules
        record = {"format": RECORD_FORMAT, "rules": rules_keys(rules), **self.kept}
        for seat in rules.seats:
            self._add_cards(record, seat)
        if scores := {side: text for side in rules.sides if (text := self.text(f"score.{side}"))}:
            record["scores"] = {side: _number(text, "The score") for side, text in scores.items()}
        if rules.deals > 1 and (number := self.text("deal")):
            record["deals_played"] = max(_number(number, "The deal"), 1) - 1
        if dealer := self.text("dealer"):
            record["dealer"] = dealer
        with _reading("The cards played"):
            play = read_play(self.text("play"), len(rules.seats))
        record |= self._bid_keys() if rules.has_auction else self._stock_keys(play)
        if play:
            return record | {"play": " ".join(play)}
        return record | ({"played_on": True} if self._awaits_another_seat(record) else {})

    def _awaits_another_seat(self, record: dict[str, Any]) -> bool:
        """Whoever asks about the first lead means that the bidder did not throw in."""
        if self.rules.first_leader == "dealers-left":
            with suppress(PinochleError):
                state = from_record(record)
                return state.awaits_bidder and state.to_act != self.seat
        return False

    def _add_cards(self, record: dict[str, Any], seat: Seat) -> None:
        rules, text = self.rules, self.text(f"cards.{seat}")
        with _reading("Your cards" if seat == self.seat else f"{SEAT_NAMES[seat]}’s cards"):
            cards = whole_hand(text, rules) if text and seat == self.seat else parse(text, rules)
        if cards:
            key = self.when(seat) if len(cards) == rules.hand_size else "known"
            record[key] = {**record.get(key, {}), seat: str(cards)}

    def _bid_keys(self) -> dict[str, Any]:
        rules, keys = self.rules, dict[str, Any]()
        if calls := self.text("calls"):
            if not self.text("dealer"):
                raise RecordError("Say who dealt, so that the calls can be given to the right players.")
            keys["auction"] = read_calls(calls)
        elif bid := self.text("bid"):
            keys["contract"] = {"seat": self.text("bidder") or self.seat, "bid": _number(bid, "The bid")}
        elif not self.text("dealer"):
            keys["dealer"] = rules.seats[rules.seats.index(self.seat) - 1]  # so that the seat calls first
        boxes = ("widow", "buried") if rules.widow_size else ("passed", "returned") * bool(rules.pass_cards)
        for key in boxes:
            with _reading(f"The {key}" if key == "widow" else f"The cards {key}"):
                if cards := parse(self.text(key), rules):
                    keys[key] = str(cards)
        for seat in rules.seats:
            if text := self.text(f"shown.{seat}"):
                with _reading(f"{SEAT_NAMES[seat]}’s meld"):
                    cards = parse("" if _NO_MELD.fullmatch(text) else text, rules)
                keys["shown"] = {**keys.get("shown", {}), seat: str(cards)}
        later = bool(keys.keys() - {"auction", "contract", "dealer", "widow"} or self.text("play"))
        later |= self.when(self.seat) == IN_PLAY
        if trump := self.text("trump"):
            keys["trump"] = trump
        if (later or trump or self.text("bidder")) and not keys.keys() & {"auction", "contract"}:
            raise RecordError("Give the winning bid too. If you have forgotten it, your best guess will do.")
        if rules.first_leader == "dealers-left" and "contract" in keys and not self.text("dealer"):
            raise RecordError("Say who dealt, since the player on the dealer’s left leads.")
        if later and not trump:
            raise RecordError("Choose the trump too: passing, meld and play all depend on it.")
        return keys

    def _stock_keys(self, play: tuple[Card, ...]) -> dict[str, Any]:
        if not self.text("turned"):
            raise RecordError("Give the card that was turned up. Its suit is trump.")
        if play and not self.text("dealer"):
            raise RecordError("Say who dealt, since the other player leads first.")
        with _reading("The turned-up card"):
            turned = read_card(self.text("turned"))
        with _reading("The cards you drew"):
            drawn = in_order(self.text("drawn"), self.rules)
        keys: dict[str, Any] = {
            "turned": turned,
            "dealer": self.text("dealer") or self.rules.left_of(self.seat),
        }
        if drawn:
            keys["stock"] = self._stock(drawn, play, turned, keys["dealer"])
        if melds := read_melds(self.text("melds"), len(drawn)):
            keys["melds"] = melds
        return keys

    def _stock(self, drawn: tuple[Card, ...], play: tuple[Card, ...], turned: Card, dealer: Seat) -> str:
        """The winner of a trick draws first, so the play says where each card lay."""
        tricks = min(len(play) // 2, _TRICKS_WITH_A_DRAW)
        if len(drawn) > tricks:
            raise RecordError(
                f"You drew {plural(len(drawn), 'card')}, but the play has {plural(tricks, 'draw')}."
            )
        stock, leader = [UNSEEN] * (2 * _TRICKS_WITH_A_DRAW), self.rules.left_of(dealer)
        for number, card in enumerate(drawn):
            trick = Trick().plus(leader, play[2 * number], turned[1])
            leader = trick.plus(self.rules.left_of(leader), play[2 * number + 1], turned[1]).winner or leader
            stock[2 * number + (leader != self.seat)] = card
        return " ".join(stock[:-1])  # the last card drawn is the turned-up one


def draft_of(record: Mapping[str, Any], seat: Seat) -> Draft:
    """The boxes for a record that the engine can read."""
    given = validate(Record, record, "record", RecordError)
    rules = make_rules(given.rules)
    kept = {key: record[key] for key in _WITHOUT_A_BOX if record.get(key)}
    boxes = {key: _pretty(getattr(given, key) or "") for key in _CARD_KEYS}
    for key in ("hands", "holding", "known"):
        for written, text in getattr(given, key).items():
            each = written[0].upper()
            is_whole = len(read_cards(text)) == rules.hand_size
            if f"cards.{each}" in boxes or (key == "known" and (is_whole or each == seat)):
                kept[key] = {**kept.get(key, {}), each: text}
            else:
                boxes |= {f"cards.{each}": _pretty(text), f"when.{each}": "" if key == "known" else key}
    if given.shown is not None:
        boxes |= {f"shown.{each[0].upper()}": _pretty(text) or "none" for each, text in given.shown.items()}
        kept["shown"] = {}
    if given.contract:
        boxes |= {"bidder": given.contract.seat[0].upper(), "bid": str(given.contract.bid)}
    boxes |= {f"score.{side}": str(score) for side, score in given.scores.items() if score}
    boxes |= {
        "dealer": (given.dealer or "")[:1].upper(),
        "deal": str(given.deals_played + 1) if given.deals_played else "",
        "calls": ", ".join(map(str, given.auction)),
        "trump": read_suit(given.trump) if given.trump else "",
        "melds": _melds_text(given.melds),
        "play": _play_text(given.play, len(rules.seats)),
    }
    return Draft(rules, seat, {box: text for box, text in boxes.items() if text}, kept)


_WITHOUT_A_BOX = (
    "target",
    "passed_unseen",
    "moon",
    "thrown_in",
    "played_on",
    "stock",
    "declared_out",
    "redeal",
)


def read_calls(text: str) -> list[int | str]:
    calls: list[int | str] = []
    for word in re.findall(r"[^\s,;/|.\-–]+", text):
        if word.lower() in ("pass", "p", "passed", "passes"):
            calls.append("pass")
        elif re.fullmatch(r"[0-9]{1,6}", word):
            calls.append(int(word))
        else:
            raise RecordError(f"The calls: {quoted(word)} is not a call. Write them like 250, pass, 260.")
    return calls


def read_melds(text: str, draws: int) -> list[str]:
    """Lines such as `3: KS QS` become the record's actions, with a draw after every earlier trick."""
    after: dict[int, list[str]] = {}
    for line in filter(None, map(str.strip, re.split(r"[;\n]", text))):
        found = _MELD_AFTER.fullmatch(line)
        if not found or not 1 <= int(found[1]) <= _TRICKS_WITH_A_DRAW:
            raise RecordError(
                f"The melds: write {quoted(line)} as a trick from 1 to 12 and the cards: 3: KS QS."
            )
        number, what = int(found[1]), found[2].strip().lower()
        if what == DRAW:
            draws = max(draws, number)
        else:
            after.setdefault(number, []).append(DIX if what == DIX else f"meld {what}")
    actions: list[str] = []
    for number in range(1, max([draws, *after]) + 1):
        actions += [*after.get(number, ()), *[DRAW] * (number <= draws or number < max(after, default=0))]
    return actions


def _melds_text(actions: list[str]) -> str:
    lines, number = [], 1
    for place, action in enumerate(actions, 1):
        is_draw = action.strip().lower() == DRAW
        if not is_draw or place == len(actions):
            lines.append(f"{number}: {re.sub('(?i)^ *meld *', '', action)}")
        number += is_draw
    return "; ".join(lines)


def _play_text(play: str, players: int) -> str:
    cards = read_play(play, players)
    tricks = (cards[start : start + players] for start in range(0, len(cards), players))
    return "\n".join(f"Trick {number}: {labels(trick)}" for number, trick in enumerate(tricks, 1))


def _pretty(text: str) -> str:
    with suppress(PinochleError):
        return labels(read_cards(text))
    return text


def _number(text: str, what: str) -> int:
    written = text.replace("−", "-").replace(" ", "")
    if not re.fullmatch(r"-?(?:[0-9]{1,7}|[0-9]{1,3},[0-9]{3})", written):
        raise RecordError(f"{what} must be a whole number, not {quoted(text)}.")
    return int(written.replace(",", ""))


@contextmanager
def _reading(box: str) -> Iterator[None]:
    try:
        yield
    except PinochleError as error:
        raise RecordError(f"{box}: {error}") from error
