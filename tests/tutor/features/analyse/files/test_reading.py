import io
import zipfile
from itertools import islice

import openpyxl
import pytest

from engine import Cards, PinochleError, make_rules, parse
from tutor.features.analyse.files.reading import OneHand, Skipped, read_hands

RULES = make_rules("partnership")
ONE, TWO = "AS KS QS TH 9H JD 9D AC TC KC JC JC", "AS TS KS QS JS 9S AD AD JD KC QC 9C"
NUMBERED = ",".join(f"Card {number}" for number in range(1, 13))


def read(text, encoding="utf-8"):
    return read_hands(io.BytesIO(text.encode(encoding)), RULES)


def commas(hand):
    return hand.replace(" ", ",")


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize(
    "text",
    [
        f"{ONE}\n{TWO}",
        f"Café night\r\n\r\n{ONE}\r\n\r\n{TWO}\r\n",
        f"1. {ONE}\r9. {TWO}\r",
        f"sep=;\nOur hands;;\n;;\nName;Hand;Bid\nfirst;{ONE};250\n;;\nsecond;{TWO};300\n",
        f"hand,bid\n{commas(ONE)},250\n{commas(TWO)},300",
        f"hand,NS,EW\n{ONE},250,0\n{TWO},0,300",
        f"NS,{ONE}\nNS,{TWO}",
        "1,AKQ.T9.J9.ATKJJ\nAJ,ATKQJ9..AAJ.KQ9",
        f"Hand,North,South\n1,{ONE},{TWO}",
        f"N;E;S;W\n{ONE};;;\n;;{TWO};",
        f"#,Cards\n#1,{ONE}\n#N/A,{TWO}",
        f"Hand,{NUMBERED}\n9,{commas(ONE)}\n10,{commas(TWO)}",
        f"9,{commas(ONE)}\n10,{commas(TWO)}",
        "Deal\tClubs\tSpades\tHearts\tDiamonds\n1\tA10KJJ\tAKQ\t109\tJ9\n2\tKQ9\tATKQJ9\t\tAAJ",
        f'name,hand\nfirst,"S: AKQ\nH: T9\nD: J9\nC: ATKJJ"\nsecond,{TWO}',
        "Hand 1\nS: AKQ\nH: T9\nD: J9\nC: ATKJJ\n\nHand 2\nS: ATKQJ9\nH: -\nD: AAJ\nC: KQ9",
        f"```csv\nname,hand\nfirst,{ONE}\nname,hand\nsecond,{TWO}\n```",
    ],
)
def test_many_hands_are_read_as_people_save_them(text, encoding):
    assert [str(Cards(entry.cards)) for entry in read(text, encoding)] == [ONE, TWO]


@pytest.mark.parametrize(
    "text",
    [ONE, "My hand\n\nS: AKQ\nH: T9\n\nD: J9\nC: ATKJJ\n", ONE.replace(" ", "\n"), f"name,hand\nfirst,{ONE}"],
)
def test_one_hand_stays_one_hand(text):
    found = read(text, "utf-16")
    assert isinstance(found, OneHand) and str(parse(found.text)) == ONE


def test_one_hand_with_a_slip_is_still_one_hand():
    assert isinstance(read("S: AKQ\nH: T8\nD: J9\nC: ATKJJ"), OneHand)


def test_a_bad_row_has_its_number_and_the_rest_go_on():
    entries = list(read(f'Title\nname,hand\n\na,{ONE.replace("KS", "8S")}\n"b,oops\nc,"{TWO}"\n'))
    assert [(entry.row, len(entry.cards)) for entry in entries] == [(4, 0), (5, 0), (6, 12)]
    assert "8S" in entries[0].problem


@pytest.mark.parametrize("heading", ["", "Hand\n"])
@pytest.mark.parametrize(
    "bad",
    [
        ONE.replace("KS", "8S"),
        "AKQ.T9.J9.ATKJ8",
        "akq.t9.j9",
        "Ann,AKx.T9.J9.ATKJJ",
        "AKQ T9 J9 ATKJJ",
        "AS 8S",
    ],
)
def test_a_bad_first_row_is_not_taken_for_a_title(heading, bad):
    assert [bool(entry.problem) for entry in read(f"{heading}{bad}\n{TWO}")] == [True, False]


@pytest.mark.parametrize("title", ["Jack", "Aces and kings", "NS", "Trump: spades", "Q1 2024"])
def test_a_title_that_names_a_card_is_no_bad_hand(title):
    assert [len(entry.cards) for entry in read(f"{title}\n{ONE}\n{TWO}")] == [12, 12]


def test_skipped_rows_are_named():
    file, skipped = io.BytesIO(f"Club night\n\n{ONE}\n# the best\n{TWO}".encode()), Skipped()
    assert len(list(read_hands(file, RULES, skipped))) == 2
    assert sorted(skipped.named) == ['row 1 "Club night"', 'row 4 "# the best"']


@pytest.mark.parametrize("between", [": ", ",", "\t"])
def test_a_player_called_jack_is_not_a_card(between):
    entries = read(f"Jack{between}ATKQ9.AKQ.AJ.T9\nAce{between}{ONE}")
    assert [(entry.name, len(entry.cards)) for entry in entries] == [("Jack", 12), ("Ace", 12)]


@pytest.mark.parametrize("row", [f"{ONE}{' ' * 10_000} AH", f"{ONE},{'x' * 10_000}", " " * 10_005 + ONE])
def test_a_row_that_is_too_long_is_refused_and_not_cut(row):
    assert ["10,000" in entry.problem for entry in read(f"{TWO}\n{row}\n{TWO}")] == [False, True, False]


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    file.seek(0)
    return file


def test_a_workbook_with_a_column_for_each_seat():
    rows = [["Club night"], [], ["Deal", "North", "East"], [1, ONE, TWO], [2, "AS 8S", commas(ONE)]]
    skipped = Skipped()
    entries = read_hands(workbook(Notes=[["Bring biscuits"]], Deals=rows), RULES, skipped)
    assert [(each.row, each.name, str(Cards(each.cards))) for each in entries] == [
        (4, "1, North", ONE),
        (4, "1, East", TWO),
        (5, "2, North", ""),
        (5, "2, East", ONE),
    ]
    assert skipped.named == ['the sheet "Notes"', 'row 1 "Club night"']


def test_every_sheet_with_hands_is_read():
    file = workbook(
        May=[[ONE]], June=[list("♠♥♦♣"), ["AKQ", 109, "J9", "ATKJJ"], ["ATKQJ9", None, "AAJ", "KQ9"]]
    )
    found = [(entry.name, str(Cards(entry.cards))) for entry in read_hands(file, RULES)]
    assert found == [("May", ONE), ("June", ONE), ("June", TWO)]


def test_a_workbook_that_unpacks_or_spreads_too_far_is_refused():
    packed = workbook(Deals=[[ONE]])
    with zipfile.ZipFile(packed, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/more.xml", bytes(10_000_001))
    packed.seek(0)
    for file in (packed, workbook(Deals=[{"XFD": 1}] * 130)):
        with pytest.raises(PinochleError, match="too large"):
            read_hands(file, RULES)


def test_a_long_file_is_read_a_little_at_a_time():
    file = io.BytesIO(f"{ONE}\n".encode() * 100_000)
    assert len(list(islice(read_hands(file, RULES), 200))) == 200
    assert file.tell() < 50_000


def test_an_accent_far_down_a_windows_file_is_read():
    *_, last = read("name,hand\n" + f"a,{ONE}\n" * 300 + f"café,{TWO}", "cp1252")
    assert last.name == "café"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n\n", "empty"),
        ("name,hand\n", "nothing under"),
        ("PK\x03\x04\x00\x00", "not an .xlsx workbook"),
        ("%PDF-1.7", "not plain text"),
        ("deal,?,?,?,?\n1,AKQ,T9,J9,ATKJJ", "CSV UTF-8"),
        ("deal,hearts,diamonds,clubs\n1,T9,J9,ATKJJ", "none for spades"),
    ],
)
def test_a_file_without_hands_says_why(text, cause):
    with pytest.raises(PinochleError, match=cause):
        read(text)
