import json
import time
from contextlib import suppress
from itertools import groupby

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.basics.cards import FACES, RANK_NAMES, SUIT_NAMES, SUIT_SIGNS, SUITS, Cards, label, spoken
from engine.errors import NotationError
from engine.text.notation import MAX_LENGTH, read_card, read_cards, read_suit

quick = settings(derandomize=True, database=None, deadline=None, max_examples=40)

HAND = tuple(Cards("AS KS QS TH 9H JD 9D AC TC KC JC JC"))

hands = st.lists(st.sampled_from(FACES), min_size=1, max_size=25)
tens = st.sampled_from(["T", "10", "1"])
cases = st.sampled_from([str, str.lower, str.upper, str.title])
separators = st.sampled_from([" ", ", ", ",", ";", "\t", "\n", "\r\n", "\n\n", "\xa0", " / ", "|", "-", ". "])
titles = st.sampled_from(["", "\ufeff", "\n\n", "Hand 1\n", "\ufeffLast night's hand:\r\n\r\n", "My hand: "])


def picture(card):
    return chr(0x1F0A0 + 16 * SUITS.index(card[1]) + "-A-------9TJ-QK".index(card[0]))


ONE_CARD = {
    "rank first": lambda card, ten: card.replace("T", ten),
    "suit first": lambda card, ten: card[::-1].replace("T", ten),
    "spaced": lambda card, ten: " ".join(card).replace("T", ten),
    "sign": lambda card, ten: label(card),
    "sign first": lambda card, ten: SUIT_SIGNS[card[1]] + card[0].replace("T", ten),
    "outline": lambda card, ten: card[0] + "♤♡♢♧"[SUITS.index(card[1])],
    "emoji": lambda card, ten: label(card) + "\ufe0f",
    "look-alike": lambda card, ten: card[0] + "♠❤◆☘"[SUITS.index(card[1])],
    "picture": lambda card, ten: picture(card),
    "words": lambda card, ten: spoken(card),
    "rank of suit": lambda card, ten: f"{card[0].replace('T', '10')} of {SUIT_NAMES[card[1]]}",
}
ONE_SUIT = {
    "sign": lambda suit, ranks: SUIT_SIGNS[suit] + "".join(ranks),
    "sign, spaced": lambda suit, ranks: SUIT_SIGNS[suit] + " ".join(ranks),
    "sign apart": lambda suit, ranks: f"{SUIT_SIGNS[suit]} {' '.join(ranks)}",
    "sign last": lambda suit, ranks: "".join(ranks) + SUIT_SIGNS[suit],
    "letter": lambda suit, ranks: f"{suit} {''.join(ranks)}",
    "colon": lambda suit, ranks: f"{suit}: {''.join(ranks)}",
    "name": lambda suit, ranks: f"{SUIT_NAMES[suit]}: {', '.join(ranks)}",
    "heading": lambda suit, ranks: f"{SUIT_NAMES[suit]}\n{' '.join(ranks)}\n",
    "of": lambda suit, ranks: f"{'-'.join(ranks)} of {SUIT_NAMES[suit]}",
    "in": lambda suit, ranks: f"{' '.join(ranks)} in {SUIT_NAMES[suit]}",
}


def ranks_of(hand, suit, ten="T"):
    return [card[0].replace("T", ten) for card in hand if card[1] == suit]


def in_suit_order(hand, suits=SUITS):
    return tuple(sorted(hand, key=lambda card: suits.index(card[1])))


@pytest.mark.parametrize("style", ONE_CARD)
@quick
@given(hands, st.sampled_from(["T", "10"]), separators, cases, titles)
def test_cards_one_by_one_read_back_in_order(style, hand, ten, separator, case, title):
    text = title + case(separator.join(ONE_CARD[style](card, ten) for card in hand))
    assert read_cards(text) == tuple(hand)


@pytest.mark.parametrize("style", ["rank first", "suit first", "sign", "sign first", "emoji", "picture"])
@quick
@given(hands, tens, cases, st.sampled_from(["", " "]))
def test_cards_need_no_separator(style, hand, ten, case, gap):
    assert read_cards(case(gap.join(ONE_CARD[style](card, ten) for card in hand))) == tuple(hand)


@quick
@given(hands, st.sampled_from([str, label, picture, spoken]), st.sampled_from([None, 2]))
def test_pasted_lists_read_back(hand, write, indent):
    listed = list(map(write, hand))
    assert read_cards(json.dumps(listed, indent=indent)) == read_cards(repr(listed)) == tuple(hand)


@pytest.mark.parametrize("style", ONE_SUIT)
@quick
@given(
    hands, st.permutations(SUITS), tens, separators, cases, titles, st.sampled_from(["", "-", "void", "none"])
)
def test_suit_by_suit_reads_back(style, hand, suits, ten, separator, case, title, void):
    written = []
    for suit in suits:
        if ranks := ranks_of(hand, suit, ten):
            written.append(ONE_SUIT[style](suit, ranks))
        elif void and style in ("sign apart", "letter", "colon", "name", "heading"):
            written.append(ONE_SUIT[style](suit, [void]))
    assert read_cards(title + case(separator.join(written))) == in_suit_order(hand, suits)


@quick
@given(hands, tens, cases, titles, st.sampled_from(["", "-", "void"]))
def test_dotted_hands_read_back(hand, ten, case, title, void):
    text = ".".join("".join(ranks_of(hand, suit, ten)) or void for suit in SUITS)
    assert read_cards(title + case(text)) == in_suit_order(hand)


@quick
@given(hands.map(lambda hand: Cards(hand).without(Cards(hand).without(FACES * 4))), cases)
def test_sentences_read_back(hand, case):
    phrases = []
    for suit, cards in groupby(hand, key=lambda card: card[1]):
        counted = [(len(list(same)), RANK_NAMES[card[0]]) for card, same in groupby(cards)]
        names = [name if n == 1 else f"{['two', 'three', 'four'][n - 2]} {name}s" for n, name in counted]
        phrases.append(f"{' and '.join(names)} of {SUIT_NAMES[suit]}")
    assert read_cards(case(", ".join(phrases) + ".")) == tuple(hand)


@pytest.mark.parametrize("style", ["rank first", "suit first", "spaced", "sign", "sign first"])
@pytest.mark.parametrize("separator", [" ", ", ", "\n", "-", " - "])
@pytest.mark.parametrize("lost", [0, -1])
def test_half_a_card_is_never_completed_or_dropped(style, separator, lost):
    hand = ["AS", "KS", "QS", "TH", "9H", "AH", "JD", "9D", "KD", "AC", "TC", "JC"]
    for at in range(len(hand)):
        written = [ONE_CARD[style](card, "T").replace("10", "T") for card in hand]
        written[at] = written[at][lost]
        with pytest.raises(NotationError):
            read_cards(separator.join(written))


PIECES = [
    *"AKQJT9SHDC♠♥ .,:-\n'28",
    "10",
    "1",
    "of",
    "two",
    "jacks",
    "ace",
    "void",
    "hand",
    "🂡",
    "\\u2660",
    "…",
]


@settings(quick, max_examples=500)
@given(st.text() | st.lists(st.sampled_from([*PIECES, *(piece + " " for piece in PIECES)])).map("".join))
def test_any_text_gives_cards_or_one_short_sentence(text):
    try:
        assert set(read_cards(text)) <= set(FACES)
    except NotationError as error:
        message = str(error)
        assert message.isprintable() and message.endswith(".") and len(message) < 170
        assert "position" in message


@pytest.mark.parametrize(
    "text",
    [
        "AS KS QS 10H 9H JD 9D AC 10C KC JC JC",
        "ASKSQSTH9HJD9DACTCKCJCJC",
        "ASKSQS TH9H JD9D ACTCKCJCJC",
        "♠AKQ ♥10 9 ♦J 9 ♣A 10 K J J",
        "♠AKQ♥109♦J9♣A10KJJ",
        "A K Q♠ 10 9♥ J 9♦ A 10 K J J♣",
        "A K Q ♠ 10 9 ♥ J 9 ♦ A 10 K J J ♣",
        "AKQ.19.J9.A1KJJ",
        "AKQ.XN.JN.AXKJJ",
        "AS KS QS XH NH JD ND AC XC KC JC JC",
        "♠AKQ ♥XN ♦JN ♣AXKJJ",
        "Spades - A K Q\nHearts - 10 9\nDiamonds - J 9\nClubs - A 10 K J J",
        "Spades: AS KS QS\nHearts: 10H 9H\nDiamonds: JD 9D\nClubs: AC 10C KC JC JC",
        "ace, king and queen of spades, ten and nine of hearts, jack and nine of diamonds, "
        "ace, ten, king and two jacks of clubs",
        "A-K-Q of spades, 10-9 of hearts, J–9 of diamonds, A-10-K-J-J of clubs.",
        "AS SK Q♠ ten of hearts ♥9 JD 9D AC TC KC and a pair of jacks of clubs",
        "ＡＳ ＫＳ ＱＳ １０Ｈ 9H JD 9D AC TC KC JC JC",
        '{"hand": ["AS", "KS", "QS", "TH", "9H", "JD", "9D", "AC", "TC", "KC", "JC", "JC"]}',
        '{"S": "AKQ", "H": "T9", "D": "J9", "C": "ATKJJ"}',
    ],
)
def test_one_hand_in_many_notations(text):
    assert read_cards(text) == HAND


@pytest.mark.parametrize(
    "message",
    [
        *("Jack: {}", "AJ: {}", "Ed: {}", "N: {}", "NS: {}", "NS\n{}", "7) {}", "Jack: I had {}"),
        *("I had: {}", "I had:\n{}", "My hand was {}", "Hi all, last night I was dealt {}!"),
        *("{}?", "{}.", "{} 🤔", "{} 👍🏽\n", "What would you bid? {}", "What would you bid with {}?"),
        *("I have {}. What should I bid? 🙂", "{}\nHow high would you go?"),
        *("{} ❤️", "{} 🍀", "{}🍀", "{} ♥️", "{}! 🍀 🍀❤️🙂", "{} ❤️ What would you bid?", "{}. Any good? 🍀"),
    ],
)
@pytest.mark.parametrize("hand", [" ".join(HAND), "AKQ.T9.J9.ATKJJ", "♠AKQ ♥10 9 ♦J9 ♣A10KJJ"])
def test_the_hand_is_read_out_of_a_message(message, hand):
    assert read_cards(message.format(hand)) == HAND


def test_a_closing_emoji_is_a_suit_wherever_it_can_be_one():
    for ending in ("🍀", " 🍀", "🍀 ❤️"):
        assert read_cards(f"AKQ♠️ T9❤️ J9♦️ A10KJJ{ending}") == HAND
    for short_of_a_rank in ("AS KH ❤️", f"{' '.join(HAND)} ♥", f"AS ❤️ {' '.join(HAND)}"):
        with pytest.raises(NotationError):
            read_cards(short_of_a_rank)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("", ""),
        ("\ufeff \r\n\t", ""),
        ("[]", ""),
        ("none", ""),
        ("...", ""),
        ("ATKQJ.KQ..", "AS TS KS QS JS KH QH"),
        ("AK…", "AS KS"),
        ("♠AK ♥ ♦J9 ♣", "AS KS JD 9D"),
        ("♠ AK\n♥\n♦ J\n♣", "AS KS JD"),
        ("S: AK H: D: J C:", "AS KS JD"),
        ("A K of spades, no hearts, void in clubs", "AS KS"),
        ("a king of spades and an ace of hearts", "KS AH"),
        ("a k of spades", "AS KS"),
        ("2 jacks of clubs and 1 ace of spades", "JC JC AS"),
        ("two 10s of hearts", "TH TH"),
        ("♠A K♥", "AS KH"),
        ("NS XH", "9S TH"),
        ("NS\nXH", "9S TH"),
        ("Ace: spades, King: hearts", "AS KH"),
        ("A:S, K:H", "AS KH"),
        ("AK: spades T9: hearts", "AS KS TH 9H"),
        ("AS: KS", "AS KS"),
    ],
)
def test_examples(text, cards):
    assert read_cards(text) == tuple(cards.split())


@pytest.mark.parametrize(
    "title",
    [
        "Hand 1",
        "Hand #10",
        "A good hand",
        "Last night's hand:",
        "Jack’s hand",
        "Dad's hand",
        "My hand as dealer",
        "MY HAND AS DEALER",
        "Tuesday club, game 9",
        "Pinochle, 2024-01-09 19:10\n========\nWhat I had",
        "Hand 2 of 10",
        "Friday 19 March",
        "# my cards",
        "rank,suit",
    ],
)
def test_a_plain_title_is_skipped(title):
    assert read_cards(f"{title}\nAS 10H") == ("AS", "TH")
    with pytest.raises(NotationError):
        read_cards(title)


@pytest.mark.parametrize(
    "line",
    [
        "8S",
        "AX",
        "A K Q",
        "AKQX",
        "ASXKSXQS",
        "joker",
        "kign of spdes",
        "Spdes: 10 9",
        "Hand: 10 9",
        "Hand 1 AS KS",
        "I led AS first",
        "My hand with the ace",
        "My hand Q♠",
        "Trump: spades",
    ],
)
def test_a_line_that_might_hold_a_card_is_not_a_title(line):
    with pytest.raises(NotationError, match="line 1"):
        read_cards(f"{line}\nJD 10H")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("AS 8S", '"8S" at position 4 is not a Pinochle card'),
        ("AS\r\nKS 2♥", '"2♥" at line 2, position 4 is not a Pinochle card'),
        ("ASKSQSTH9HJD9DACTCKCJCJCAS8HKH", '"8H" at position 27 is not a Pinochle card'),
        ("AS 🂨", '"🂨" at position 4 is not a Pinochle card'),
        ("two of spades", '"two" at position 1 is not a Pinochle card'),
        ("AS 11H", '"11" at position 4'),
        ("AS KZ", '"KZ" at position 4 is not a card'),
        ("AKxx.QJx.AT.KQJ", '"x" at position 3 could be any low card'),
        ("AKXX.QJX.AT.KQJ", '"X" at position 3 could be any low card'),
        ("AS KS\nN: QS", "could be North or a nine"),
        ("N AKQ.TJ.JJ.ATKJ", "could be North or a nine"),
        ("AS KS THANKS", '"THANKS" at position 7 is not a card'),
        ("Jack ATKQ9.AKQ.AJ.T", "could be a name or a card"),
        ("I had AKQ T9 J9 ATKJJ?", "in the order ♠ ♥ ♦ ♣, write AKQ.T9.J9.ATKJJ."),
        ("A? K? 10? 9?", "save the file as CSV UTF-8"),
        ("?AKQ ?109 ?J9 ?A10KJJ", "save the file as CSV UTF-8"),
        ("I had AS KS, should I lead the QS?", '"should" at position 14 is not a card'),
        ("I led AS and had KS QS", '"I" at position 1 is not a card'),
        ("AS\nHand 2\nKS", '"Hand" at line 2, position 1 is not a card'),
        ("AS K QH", '"K" at position 4 has no suit'),
        ("A♠ K Q♥", '"K" at position 4 has no suit'),
        ("ASKSQTH9H", '"Q" at position 5 has no suit'),
        ("AKQ T9 J9 ATKJJ", '"AKQ T9 J9 ATKJJ" at position 1 has no suit'),
        ("AS KH QD C", '"C" at position 10 has no rank'),
        ("AKQ.T9.J9", "needs four suits"),
        ("♠ AK ♥ Q ♦ J ♣", '"AK" at position 3 could go with the suit before or after'),
        ("Spades: A K, Q of hearts", "could go with the suit before or after"),
        ("jacks of clubs", "does not say how many"),
        ("2 JC", "could be a count or a card"),
        ("ace of hearts and a 10 of spades", '"a 10" at position 19 could be one card or two'),
        ("1. ace of spades", "list number"),
        ("S: A\nS: void", "both as an empty suit and with cards"),
    ],
)
def test_doubtful_text_is_quoted_with_its_place(text, message):
    with pytest.raises(NotationError) as refusal:
        read_cards(text)
    assert message in str(refusal.value)


def test_overlong_text_is_refused():
    with pytest.raises(NotationError, match="10,000"):
        read_cards("AS " * MAX_LENGTH)


@pytest.mark.parametrize("piece", ["a", "as", "♠", "a ", ".", "\n", "hand 1 ", "my hand\n", "s:", "10", "x "])
def test_the_longest_text_is_quick(piece):
    started = time.process_time()
    with suppress(NotationError):
        read_cards(piece * (MAX_LENGTH // len(piece)))
    assert time.process_time() - started < 1


def test_one_card():
    assert read_card("ten of hearts") == read_card("10♥") == "TH"
    for text in ("", "AS KS", "K"):
        with pytest.raises(NotationError):
            read_card(text)


def test_one_suit():
    for text in ("S", "s", " Spades\n", "spade", "♠", "♠\ufe0f", "♤"):
        assert read_suit(text) == "S"
    for text in ("", "AS", "SH", "trump"):
        with pytest.raises(NotationError, match="spades, hearts"):
            read_suit(text)
