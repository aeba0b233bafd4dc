import json
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vegasdice.rules.options import EDITIONS
from vegasdice.words import languages, say, speaking

from .conftest import read

LOGS = Path(__file__).parents[1] / "fixtures/logs"
ANSWERS = json.loads((LOGS / "answers.json").read_text("utf-8"))
CLEAN = (LOGS / "clean.csv").read_text("utf-8")
HEADER, *ROWS = CLEAN.splitlines()


def result(found):
    assert "error" not in found, found
    return {key: found[key] for key in ("players", "winners")}


@pytest.mark.parametrize("name", ANSWERS)
def test_the_cases(name):
    found = read((LOGS / name).read_bytes())
    if "error_on_line" in ANSWERS[name]:
        assert found["error"][0] == ANSWERS[name]["error_on_line"]
    else:
        assert (result(found), found["remarks"]) == (ANSWERS[name], [])


@pytest.mark.parametrize("separator", [",", ";", "\t"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_every_separator_ending_and_encoding(separator, ending):
    for name, own in [("Zoë", "cp1252"), ("Émile Åsa", "cp1252"), ("민아", "cp949")]:
        clean = CLEAN.replace("Zoë", name)
        text = clean.replace(",", separator).replace("\n", ending)
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", own):
            assert read(text.encode(encoding)) == read(clean), encoding
        assert read(f"sep={separator}{ending}{text}") == read(clean)


def test_cp949_has_more_syllables_than_euc_kr():
    assert read("이름,금액\n똠방,9만".encode("cp949"))["winners"] == ["똠방"]


def lines(*parts):
    return "\n".join(parts)


SAME = {
    "titles": lines("Friday; our game", '"Score, kept by Sam"', "", CLEAN),
    "blank rows": lines(HEADER, "", ROWS[0], ",,,", " , ,", *ROWS[1:], "", ""),
    "header again": lines("Page", HEADER, *ROWS[:2], "Page", HEADER.upper(), *ROWS[2:]),
    "other order": lines(HEADER, *ROWS[:3], "Amount,Name,Casino,Round", "80k,Sam,4,2", "10k,Sam,6"),
    "synonyms": lines("Rnd #,Casino No.,Player_Name,Winnings ($)", *ROWS),
    "korean": lines("회차,카지노 번호,참가자,획득 금액(달러)", *ROWS),
    "run together": lines("ROUNDS,casino,playername,Banknote value", *ROWS),
    "korean run together": lines("라운드,카지노,플레이어이름,획득금액", *ROWS),
    "note of words": lines("round,casino,who,amount,note", *(f'{r},"a\n""b"""' for r in ROWS)),
    "running total": lines(
        f"{HEADER},total,type",
        *(f"{row},{n}k,x" for row, n in zip(ROWS, (90, 30, 110, 110, 120), strict=True)),
    ),
    "margin": lines(*(f",{row}," for row in CLEAN.splitlines())),
    "unit in header": lines("round,casino,player,amount ($k)", *(row[:-3] for row in ROWS)),
    "unit in korean": lines("라운드,카지노,이름,금액(만 달러)", *(row[:-4] for row in ROWS)),
    "padded": lines(*(" , ".join(row.split(",")) for row in CLEAN.splitlines())),
    "quoted": lines(*(f'"{row}"'.replace(",", '", "') for row in CLEAN.splitlines())),
    "total by round": lines(HEADER, *ROWS[:3], "1,,Total,140000", *ROWS[3:], "2 Total,,,90000"),
    "total by player": lines(CLEAN, ",,Sam Total,120000", "합계,,Zoë,110000", ",,Grand total,230k"),
    "every column summed": lines(HEADER, *ROWS[:3], "3,5,Total,140k", *ROWS[3:], "7,15,Total,"),
    "bare total": lines(CLEAN, ",,,230000"),
    "headings": lines(
        HEADER, "Round 1", *(f",{r[2:]}" for r in ROWS[:3]), "Second", ',4,Sam,80k\n"""",6,Sam,10k'
    ),
    "named casinos": CLEAN.replace("1,1,", "R1,Cactus Club,").replace("2,4,", "２라운드,4.0,"),
    "names": CLEAN.replace("2,Zoë", unicodedata.normalize("NFD", "2,\xa0ZOË\u200b")).replace(
        "4,Sam", "4,ＳＡＭ "
    ),
}


@pytest.mark.parametrize("name", SAME)
def test_a_file_as_people_keep_it_reads_as_a_clean_one(name):
    assert read(SAME[name]) == read(CLEAN)


NINETY = """90000|$90,000|90.000|90 000|90\u202f000 €|90'000|CHF 90’000.–|90,000.00|90.000,00 EUR
90000.0|90000,00|US$90,000|90,000 dollars|USD 90000|R$ 90.000,-|90k|$90 K|90 thousand|0.09M|9E+04
9.00E+04|9만|9만 달러|9만원|₩90,000|구만|９００００|＄９０，０００
９만|9万|٩٠٬٠٠٠|+90000|'90000|90천"""


def test_money_as_any_locale_writes_it():
    ways = [(way, 90_000) for way in NINETY.replace("\n", "|").split("|")]
    ways += [
        ("1,00,000", 100_000),
        ("십만", 100_000),
        ("만 달러", 10_000),
        ("1.200.000", 1_200_000),
    ]
    for written, amount in [*ways, ("0", 0), ("$ -", 0), ("", 0)]:
        players = [{"name": "Sam", "money": amount, "notes": int(amount > 0)}]
        assert read(f"player\tnote\nSam\t{written}").get("players") == players, written


@pytest.mark.parametrize(
    ("row", "code"),
    [
        ("1,2,Sam,9", "amount_unclear"),
        ("1,2,Sam,90", "amount_unclear"),
        ("1,2,Sam,$90,000", "amount_unclear"),
        ("1,2,Sam,10.000k", "amount_unclear"),
        ("1,2,Sam,95000", "amount_odd"),
        ("1,2,Sam,90000.50", "amount_odd"),
        ("1,2,Sam,lots", "amount_unknown"),
        ("1,2,Sam,30000 20000", "amount_unknown"),
        ("1,2,Sam,9e99", "amount_huge"),
        ("1,2,Sam,(50000)", "amount_negative"),
        ("1,2,Sam,50000,gift", "log_word"),
        ("1,2,Sam,50000,,monopoly", "log_word"),
        ("1,2,Sam,50000,,royale", "log_two_rules"),
        ("Winner,,Zoë,90000", "log_round"),
        (",,,90000", "log_no_player"),
        (",,Sum,30000", "log_total_or_player"),
        ('1,2,"Sam\n1,3,Sam",30000', "log_name_lines"),
        ("1,2,#REF!,30000", "log_name"),
        (f"1,2,{'x' * 81},30000", "log_name_long"),
        ('1,2,Sam,30000,,,"oops', "log_quote"),
    ],
)
def test_a_doubt_is_named_with_its_line(row, code):
    text = lines("Title", f"{HEADER},kind,edition", f"{ROWS[0]},,classic", "", row, ROWS[1])
    assert read(text) == {"error": [5, code]}


@pytest.mark.parametrize(
    ("data", "error"),
    [
        (b"", [1, "log_header"]),
        (lines(*ROWS), [1, "log_header"]),
        (HEADER, [1, "log_empty"]),
        ("player,note,amount\nSam,90k,80k", [1, "columns_alike"]),
        (CLEAN.encode() + "2,1,Zoë,90k".encode("cp1252"), [2, "log_encoding"]),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), [None, "log_format"]),
        (b"\xd0\xcf\x11\xe0", [None, "log_format"]),
        (b"PK\3\4 cut short", [None, "log_format"]),
        ('{"format": "vegas-record/1"}', [None, "log_json_format"]),
        (CLEAN + "x\n" * 201_000, [None, "log_long"]),
    ],
    ids=lambda value: value[1] if isinstance(value, list) else "",
)
def test_a_file_that_is_no_log_is_refused(data, error):
    assert read(data) == {"error": error}


@pytest.mark.parametrize(
    ("more", "remark"),
    [
        ("Total,,,990000", [7, "log_total"]),
        ("Totals\n,,Sam,120000", [8, "log_own_total"]),
        ("Player,Total\nSam,120000\nZoë,110000", [7, "log_summary"]),
        ("Kept by Grandma", [7, "log_aside"]),
        (",,Printed: Friday", [7, "log_aside"]),
        ("2,Mirage,Sam,", [7, "log_casino"]),
    ],
)
def test_what_is_left_out_is_said(more, remark):
    found = read(CLEAN + more)
    assert (result(found), found["remarks"]) == (ANSWERS["clean.csv"], [remark])


SHORT = "player,note\nMina,90000\nJoon,30000\nMina,20000"
PLACED = "round,casino,player,note\n1,1,Mina,90000\n1,2,Joon,30000\n1,3,Mina,20000"


@pytest.mark.parametrize(
    "text",
    [
        lines(SHORT, "Totals", "Mina,110000", "Joon,30000"),
        lines(SHORT, "Total,140000", "Mina,110000", "Joon,30000"),
        SHORT.replace("\nMina,9", "\nRound 1\nMina,9").replace("\nMina,2", "\n2라운드,\nMina,2"),
    ],
)
def test_players_own_totals_and_round_headings_are_not_notes(text):
    assert result(read(text)) == result(read(SHORT))


@pytest.mark.parametrize(
    ("text", "line", "code"),
    [
        (lines(PLACED, "", ",,Mina,110000"), 6, "log_total_or_note"),
        (lines(PLACED, "Totals", ",,Mina,110000", ",,Joon,90000"), 7, "log_total_or_note"),
        (lines(PLACED, "1;4;Joon;30000"), 5, "log_stray"),
        (lines(PLACED, "1,4,Joon,,100000"), 5, "log_stray"),
        (lines(PLACED, "1,4,,90000,total wipeout"), 5, "log_no_player"),
        (lines("Joon,30000", "Mina,90000", "player,note", "Sora,10000"), 2, "log_above_header"),
    ],
)
def test_a_row_that_may_hold_a_note_is_never_dropped_or_doubled(text, line, code):
    assert list(read(text)["error"][:2]) == [line, code]


def test_names_that_may_be_typos_stay_apart_and_are_pointed_out():
    found = read(f"{CLEAN}n/a,,Zoe,10k\n2,5,Sam.,10k\n2,6,Sam,90k")
    assert len(found["players"]) == 4
    assert found["remarks"] == [[7, "log_names_alike"], [8, "log_names_alike"]]


def test_a_player_may_be_called_total():
    assert read(f"{CLEAN}2,5,Total,90k\n2,6,Total,90k")["winners"] == ["Total"]


def test_each_edition_breaks_ties_its_own_way_by_any_of_its_names():
    rows = "A,50k\nA,50k\nB,80k\nB,20k,chips"
    for edition in EDITIONS:
        names = [edition.upper()]
        for language in languages():
            with speaking(language):
                names.append(say(f"edition.{edition}"))
        for name in names:
            found = read(f'player,note,kind,edition\n{rows},"{name}"')
            if edition == "solo":
                assert found["error"][1] == "log_solo"
                continue
            winner = "B" if edition.startswith("royale") else "A"
            assert (found["edition"], found["winners"]) == (edition, [winner])


MUDDLE = '1|2|7||| |Sam|sam|Total|합계|90k|30000|9|-|fine|chips|royale|"|""|a"b|player|note'
CELLS = st.sampled_from(MUDDLE.split("|"))


@settings(max_examples=150)
@given(st.lists(st.lists(CELLS, max_size=6).map(",".join), max_size=6))
def test_any_muddle_is_refused_or_keeps_its_first_note(rows):
    found = read(lines(f"{HEADER},kind,edition", ROWS[0], *rows))
    assert "error" in found or found["entries"][0] == [1, 1, 0, "note", 90_000]
