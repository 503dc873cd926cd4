import codecs
import csv
import json
from contextlib import redirect_stdout

import pytest

import engine
from tutor.cli import main
from tutor.report.replies import bids_reply

HAND = "ATKQ9.AKQ.AJ.T9"


@pytest.fixture
def analyze(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["pinochle-tutor", "analyze", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code or 0, *capsys.readouterr()

    return run


def test_the_report_has_meld_bids_and_advice(analyze):
    status, out, _ = analyze(HAND, "--received", "JS AC AH 9D")
    assert status == 0
    for words in (
        "name spades",
        "Judged at a bid of",
        "Royal marriage, 40",
        "What to hope for",
        "Then pass back",
        "If partner wins",
    ):
        assert words in " ".join(out.split())


def test_json_holds_the_bids_reply(analyze):
    assert bids_reply(engine.bids(HAND)).items() <= json.loads(analyze(HAND, "--json")[1]).items()


def test_a_file_of_one_hand_gives_the_same_report(analyze, tmp_path):
    (file := tmp_path / "hand.txt").write_text("S: ATKQ9\nH: AKQ\nD: AJ\nC: T9\n", "utf-16")
    assert analyze(file) == analyze(HAND)


def test_trump_is_named_after_the_widow(analyze):
    out = analyze("AT9.ATK9.AJ9.TKQJ9", "--rules", "three-handed", "--widow", "QH JH AH", "--json")[1]
    bury = json.loads(out)["bury"]
    assert bury["trump"] == "H" and len(bury["cards"].split()) == 3 and "H" not in bury["cards"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["AS KS"], "2 cards"),
        (["8S"], "8S"),
        ([""], "no cards"),
        (["AAATK.AKQ.AJ.T9"], "A♠ appears 3 times"),
        (["missing.csv"], "no such file"),
        (["."], "folder"),
        ([HAND, "--players", "clever"], "clever"),
        ([HAND, "--seat", "N"], "for a record"),
        (['{"hands": '], "not valid JSON"),
        ([HAND, "--trump", "x"], "not a suit"),
        ([HAND, "--turned", "JH"], "two-handed"),
        ([HAND, "--received", "AS AS JS JS"], "one A♠ too many"),
        ([HAND, "--bid", "255"], "not a bid"),
    ],
)
def test_bad_input_exits_2_with_one_line(analyze, arguments, cause):
    status, out, err = analyze(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1) and cause in err


def test_many_hands_get_a_row_each_and_formulas_stay_text(analyze, tmp_path):
    (file := tmp_path / "hands.csv").write_text(f"name;hand\n=1+1;{HAND}\nshort;AS\n@weak;J99.QJ9.TQ9.KJ9\n")
    status, out, err = analyze(file, "--csv")
    good, bad, weak = csv.DictReader(out.splitlines())
    assert (good["name"], good["standard"]) == ("'=1+1", str(engine.bids(HAND).suits["S"].standard))
    assert (bad["row"], bad["trump"]) == ("3", "") and "1 card" in bad["error"]
    assert (weak["name"], weak["standard"], weak["advice"]) == ("'@weak", "", "Counts 170 in spades")
    assert status == 2 and "row 3" in err
    assert [row["name"] for row in json.loads(analyze(file, "--json")[1])] == ["=1+1", "short", "@weak"]


def test_two_handed_rows_take_the_turned_card_from_a_column(analyze, tmp_path):
    (file := tmp_path / "hands.csv").write_text("hand,turned\n99.ATKQ9.T99.T9,JH\n99.ATKQ9.T99.T9,\n")
    turned, unknown = json.loads(analyze(file, "--rules", "two-handed", "--json")[1])
    assert (turned["meld"], unknown["meld_hearts"]) == (200, 50)


def test_rows_get_the_limit_by_value_only_when_asked(analyze, tmp_path):
    (file := tmp_path / "hands.txt").write_text(f"{HAND}\n{HAND}\n")
    assert "Add --limits" in analyze(file)[1] and "Add --limits" not in analyze(file, "--limits")[1]
    assert "limit" not in json.loads(analyze(file, "--json")[1])[0]
    row = json.loads(analyze(file, "--json", "--limits", "--players", "standard")[1])[0]
    assert row["advice"].startswith(f"Bid up to {row['limit']}") and row["players"] == "standard"


def test_a_record_with_a_renege_is_analysed_up_to_it(analyze, tmp_path):
    record = {
        "holding": {"N": HAND},
        "contract": {"seat": "N", "bid": 250},
        "trump": "S",
        "play": "AH 9C JH 9H KH TH",
    }
    (file := tmp_path / "hand.json").write_text("Last night\r\n" + json.dumps(record, indent=1), "utf-16")
    status, out, _ = analyze(file)
    assert status == 0 and "East showed out of hearts at trick 1" in " ".join(out.split())
    found = json.loads(analyze(file, "--json")[1])
    assert (found["renege"]["card"], found["to_act"], found["contract"]["bid"]) == ("9C", "E", 250)


def test_a_bad_first_hand_fails_and_a_title_is_accounted_for(analyze, tmp_path):
    (file := tmp_path / "hands.txt").write_text(f"Hand\nAKQ.T9.J9.ATKJ8\nJ99.QJ9.TQ9.KJ9\n{HAND}\n")
    status, out, err = analyze(file, "--json")
    assert [(row["row"], bool(row["error"])) for row in json.loads(out)] == [
        (2, True),
        (3, False),
        (4, False),
    ]
    assert status == 2 and 'row 1 "Hand"' in err


def test_csv_sent_to_a_file_has_the_mark_that_excel_needs(analyze, tmp_path):
    with (saved := tmp_path / "results.csv").open("w", encoding="utf-8") as output, redirect_stdout(output):
        analyze(HAND, "--csv")
    assert saved.read_bytes().startswith(codecs.BOM_UTF8 + b"row,")
    assert analyze(HAND, "--csv")[1].startswith("row,")
