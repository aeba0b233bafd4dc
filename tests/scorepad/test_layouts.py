"""Sheets as people lay them out."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from .conftest import read

SHEETS = Path(__file__).parents[1] / "fixtures/sheets"
ANSWERS = json.loads((SHEETS / "answers.json").read_text("utf-8"))


def money(found):
    assert "error" not in found, found
    return {player["name"]: player["money"] for player in found["players"]}


def sheet(text, **answers):
    return read(text.replace(" / ", "\n"), **answers)


def codes(found):
    return [code for _, code in found["remarks"]]


@pytest.mark.parametrize("name", ANSWERS)
def test_the_cases(name):
    found, answer = read((SHEETS / name).read_bytes()), ANSWERS[name]
    if answer.get("stop"):
        assert found["error"][1] in ("log_running", "amount_formula", "log_names_alike")
        return
    several = ["log_games"] * bool(found.get("games"))
    assert (codes(found) != several) == answer.get("remark", False)
    found |= {"money": money(found)}
    for key in answer.keys() - {"remark", "or_stop"}:
        assert found[key] == answer[key]
    assert not several or "games" in answer or name == "many-games-across.csv"


@pytest.mark.parametrize(
    "text",
    [
        "Round,Tova,Ulf / 1,120k,90k / 2,60k,50k",
        ",Tova,Ulf / R1,120k,90k / R2,60k,50k / Total,180k,140k",
        "Tova,Ulf / 120k,90k / 60k,50k",
        "Tova,Ulf / 120k,90k / 6.0000E+04,50k / 180k,140k",
        "``` / Name,R1,R2 / ---- / Tova,120k,60k / Ulf,90k,50k / ```",
        "Tova,Ulf,Round / 120k,90k,1 / 60k,50k,2",
        "Friday,Date:,2026-01-03 / Hand;x / #,Tova,Ulf,Comments / 1,120k,90k,close / 2,60k,50k",
        "라운드,Tova,Ulf,합계 / 1라운드,12만,9만,21만 / 2라운드,6만,5만,11만 / 합계,18만,14만,32만",
        "단위: 만 달러 / 라운드,Tova,Ulf / 1,12,9 / 2,6,5",
        "Round,Tova ($k),Ulf ($k) / 1,120,90 / 2,60,50",
        "Round,Tova,Ulf / Total,180k,140k / 1,120k,90k / 2,60k,50k",
        "Round,Tova,Ulf / 1,120k,90k / Round,Ulf,Tova / 2,50k,60k",
        "Round,Tova,Tova total,Ulf,Ulf total / 1,120k,120k,90k,90k / 2,60k,180k,50k,140k",
        "Round,Tova,Ulf / 1,70k+50k,90k / 2,60k,50k / Winner,x, / Rank,1,2",
        "Casino,Tova,Ulf / Round 1 / 1,, / 2,90k,90k / Subtotal,90k,90k / Round 2 / 1,90k,50k",
        "Round,Tova,Ulf / 1,120k,90k / 2,90k,30k / Chips,2,2 / Fines,50k,-",
        "Player,Round 1,Round 2 / Tova,120k,60k / Ulf,90k,50k",
        "Player,1,2,Total,Rank / Tova,120k,60k,180k,1 / Ulf,90k,50k,140k,2 / Total,210k,110k,320k",
        "Round,1,2 / Tova,120k,60k / Ulf,90k,50k",
        ",1라운드,2라운드,칩 / Tova,12만,4만,2 / Ulf,9만,5만,",
        "Round,Name,C1,C2 / 1,Tova,90k,30k / 1,Ulf,,90k / 2,Tova,60k, / 2,Ulf,,50k",
        "Player,Money,Chips,Fines,Total / Tova,200k,3,50k,180k / Ulf,130k,10k,,140k",
        "Casino,1st,Amount,2nd,Amount,3rd,Amount / 1,Tova,90k,Ulf,80k / 2,Tova,90k,,,Ulf,60k",
        "카지노,1등,1등 금액,2등,2등 금액 / 1,Tova,9만,Ulf,8만 / 2,Tova,9만,Ulf,6만",
        "Winner,Amount,Runner-up,Runner-up amount / Tova,90k,Ulf,80k / Tova,90k,Ulf,60k",
        "Note 1,Player 1,Note 2,Player 2 / 90k,Tova,80k,Ulf / 90k,Tova,60k,Ulf",
        "Round,Player,Gained,Total,Note / 1,Tova,180k,180k,wow / 1,Ulf,90k,90k / 2,Ulf,50k,140k",
        "라운드,이름,라운드 점수,비고 / 1,Tova,18만,역전 / 1,Ulf,9만 / 2,Ulf,5만",
        "Round,Tova,Ulf / ,$,- / 1,120k,90k / 2,60k,50k",
        "Round,Tova score,Ulf score / 1,120k,90k / 2,60k,50k",
        "Home,Away,Home score,Away score / Tova,Ulf,180k,140k",
        "Winner,Loser,Winner's score,Loser's score / Tova,Ulf,180k,140k",
        "Player 1,Player 2,Score 1,Score 2 / Tova,Ulf,180k,140k",
        "플레이어 A,플레이어 B,A 점수,B 점수 / Tova,Ulf,18만,14만",
        "Round,Player,Total / 1,Tova,120k / 1,Ulf,90k / 2,Tova,60k / 2,Ulf,50k",
        "Round,Player,Amount / 1,Tova,120k / 2,Tova,60k / 1,Ulf,90k / 2,Ulf,50k",
        "Date,Round,Who,Note / 1/23/26,1,Tova,90k / ,1,Ulf,90k / 01/23/26,2,Tova,90k / ,2,Ulf,50k",
    ],
)
def test_one_game_in_any_layout(text):
    found = sheet(text)
    assert money(found) == {"Tova": 180_000, "Ulf": 140_000}
    assert (found["remarks"], found["games"]) == ([], [])


@pytest.mark.parametrize(
    "names",
    [("Bill", "Won"), ("Player 1", "Player 2"), ("오만", "10000"), ("R", "C"), ("Day", "회")],
)
def test_players_across_may_have_any_name(names):
    found = sheet(f"Round,{','.join(names)},Max,Nil,Total / 1,90k,30k,10k,0,130k")
    assert list(money(found).items())[:2] == list(zip(names, (90_000, 30_000), strict=True))
    assert (money(found)["Nil"], found["remarks"]) == (0, [])


@pytest.mark.parametrize(
    "text",
    [
        "Game,Tova,Ulf / 1,350k,300k / 2,200k,410k / Total,550k,710k",
        "Date,Tova,Ulf / 2026-01-03,350k,300k / 2026-01-10,200k,410k",
        "Player,Game 1,Game 2 / Tova,350k,200k / Ulf,300k,410k",
        "Game,Player,Score / 1,Tova,350k / 2,Tova,200k / 1,Ulf,300k / 2,Ulf,410k",
        "Game 1 / Player,Score / Tova,350k / Ulf,300k / Game 2 / Tova,200k / Ulf,410k",
        "Player,R1,R2,R1,R2 / Tova,200k,150k,100k,100k / Ulf,200k,100k,210k,200k",
        "Winner,Score,Loser,Score,Game / Tova,350k,Ulf,300k,1 / Ulf,410k,Tova,200k,2",
        "2026-01-03 / Who,Score / Tova,350k / Ulf,300k / 2026-01-10 / Tova,200k / Ulf,410k",
        "Night,Tova,Ulf / 3 Jan 2026,350k,300k / 10 Jan 2026,200k,410k",
        "Date,Tova,Ulf / 2026-01-03,350k,300k / 2026-01-10,200k,410k / ,550k,710k",
        "Game 1 / Round,Tova,Ulf / 1,350k,300k / Game 2 / Round,Tova,Ulf / 1,200k,410k",
        "Round,Tova,Ulf / 1,200k,200k / 2,150k,100k / 1,100k,210k / 2,100k,200k",
    ],
)
def test_several_games_are_told_apart(text):
    found = sheet(text)
    assert money(found) == {"Tova": 550_000, "Ulf": 710_000}
    assert (found["games"], codes(found)) == ([["Tova"], ["Ulf"]], ["log_games"])


@pytest.mark.parametrize(
    "text",
    [
        "Round,Tova,Ulf / 1,200k,150k / 2,100k,150k / Notes,5,7",
        "Player,R1,R2,Cards / Tova,200k,100k,5 / Ulf,150k,150k,7",
        "이름,금액,장수 / Tova,30만,5 / Ulf,30만,7",
    ],
)
def test_a_count_of_notes_breaks_a_tie(text):
    assert [(player["name"], player["notes"]) for player in sheet(text)["players"]] == [
        ("Ulf", 7),
        ("Tova", 5),
    ]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Round,Tova,Ulf / 1,12,9 / 2,6,5", "amount_unclear"),
        ("Round,Tova,Ulf,Pia / 1,9,90k,50k", "amount_unclear"),
        ("Round,Tova,Ulf / 1,90k,lots / 2,10k,20k", "amount_unknown"),
        ("Round,Tova,Ulf / 1,90k,80k,100k", "log_no_player"),
        ("Round,Tova,Ulf / 1,90k,80k / Side bet,,50k", "log_round"),
        ("Player,R1,R2,Side bet / Tova,90k,10k, / Ulf,10k,20k,90k", "log_whose"),
        ("Round,Tova,Ulf / 1,90k,80k / Total,90k,180k", "log_totals"),
        ("Player,Amount,Side bet / Tova,90k, / Ulf,80k,50k", "log_extra"),
        ("Round,Tova,Ulf / 1,10k,90k / 2,50k,130k / 3,150k,140k", "log_running"),
        ("Round,Tova,Ulf / 1,50k,90k / 2,150k,140k", "log_running"),
        ("Winner,Amount,Loser,Consolation / Tova,50k,Ulf,90k", "log_extra"),
        ("Round,Tova,Ulf / Chips,90k / Second,Casino,Winner,Total / Rank,,,Tova", "log_header"),
        ("이름,누계 / Tova,5만 / Ulf,9만 / Tova,15만 / Ulf,24만", "log_running"),
        ("Round,Tova,Ulf,,Round,Tova,Ulf / 1,90k,80k,,1,10k,50k", "log_twice"),
        ("Who,Score,,Who,Score / Tova,410k,,Tova,200k / Ulf,300k,,Ulf,400k", "log_twice"),
        ("Round,Tova,Ulf / 1,n/a,80k / 2,50k,10k", "amount_unknown"),
        ("Who,Note / <b>Tova</b>,50k / Ulf,90k / Tova,50k", "log_names_alike"),
        ("Round,Tova,Ulf,No / 1,90k,80k,100k", "log_extra"),
        ("판,Tova,Ulf / 1,41만,35만 / 2,21만,35만", "log_rows"),
        ("Player,Money / Tova,300k / Ulf,300k", "log_level"),
    ],
)
def test_a_doubt_that_could_change_the_winner_stops(text, code):
    assert sheet(text).get("error", [0, "read"])[1] == code


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Round,Tova,Ulf / 1,90k,80k / Total,190k,80k", "log_totals"),
        ("Round,Tova,Ulf,Pot / 1,90k,80k,500k", "log_left"),
        ("Round,Tova,Ulf,Winner / 1,90k,80k,Ulf", "log_left"),
        ("Player,Amount,Side bet / Tova,90k,20k / Ulf,80k,10k", "log_extra"),
        ("Player,Amount,Tied with / Tova,90k,Ulf / Ulf,80k,", "log_left"),
        ("Round,Tova,Ulf / 1,90k,80k / Player,Total / Tova,90k", "log_summary"),
    ],
)
def test_what_a_layout_leaves_out_is_said(text, code):
    found = sheet(text)
    assert (money(found), codes(found)) == ({"Tova": 90_000, "Ulf": 80_000}, [code])


MUDDLE = (
    "Round|R1|R2|1|2|||Tova|Ulf|Total|Player|Winner|Notes|Chips|Game|Date|Second|90k|120k|9|=|-"
)
ROWS = st.lists(st.sampled_from(MUDDLE.split("|")), max_size=5).map(",".join)
HEADERS = st.sampled_from(["Round,Tova,Ulf", "Player,R1,R2", "Game,Player,Total", "Who,Note,Chips"])


@settings(max_examples=400)
@given(HEADERS | ROWS, st.lists(ROWS, max_size=5))
def test_any_muddle_is_refused_in_words_or_has_a_winner(header, rows):
    found = read("\n".join([header, *rows]))
    assert "error" in found or found["winners"]
