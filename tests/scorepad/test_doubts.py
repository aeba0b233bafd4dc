"""A sheet is read whole, or the doubt is named."""

import json
from datetime import date
from io import BytesIO
from random import Random

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from tools.harness.server import vegas
from vegasdice.sheets.reading import read_sheet

from .conftest import read
from .test_layouts import SHEETS, codes, money, sheet

NAMES = ["Ines", "Kofi", "R", "C", "민아", "Bill", "May", "Zoë"]


def random_sheet(random):
    """Rows in one of the layouts, and what each player has in all."""
    names, steps = random.sample(NAMES, random.randint(2, 4)), range(1, random.randint(3, 5))
    won = {(step, name): random.randint(1, 9) * 10_000 for step in steps for name in names}
    day, (a, b, *_) = "2025-03-1{}".format, names
    down = [[n, *(won[n, name] for name in names)] for n in steps]
    across = [[name, *(won[n, name] for n in steps)] for name in names]
    layouts = [
        [["Round", "Casino", "Player", "Note"], *([n, 3, who, won[n, who]] for n, who in won)],
        [["날짜", "이름", "점수"], *([day(n), who, won[n, who]] for n, who in won)],
        [["Player", "Amount", "Comment"], *([who, won[n, who], "fun"] for n, who in won)],
        [["Round", *names], *down],
        [["Date", *names], *([day(n), *rest] for n, *rest in down)],
        [["Player", *(f"Game {n}" for n in steps)], *across],
        [["이름", *(f"{n}라운드" for n in steps)], *across],
        [["Game", "Player A", "Player B", "A Score", "B Score"]]
        + [[n, a, b, won[n, a], won[n, b]] for n in steps],
    ]
    rows = [list(map(str, row)) for row in random.choice(layouts)]
    seated = names[:2] if rows[0][0] == "Game" else names
    return rows, {name: sum(won[n, name] for n in steps) for name in seated}


def as_csv(rows):
    return "\n".join(map(",".join, rows)).encode()


@pytest.mark.parametrize("seed", range(6))
def test_every_cell_like_money_a_name_or_a_date_is_used_or_reported(seed):
    """A cell is put anywhere in or around a sheet. What is told must depend on it, or name it."""
    random = Random(seed)
    for _ in range(150):
        rows, totals = random_sheet(random)
        assert money(read(as_csv(rows))) == totals, rows
        name = random.choice(list(totals))
        cell, twin = random.choice([("770000", "880000"), ("2019-07-21", "2018-06-20"), (name, "")])
        line, place = random.randint(0, len(rows)), random.randint(0, len(rows[0]) + 1)
        if line == len(rows) or random.random() < 0.4:
            rows.insert(line, ["remark"] if random.random() < 0.3 else [])
        rows[line] += [""] * (place + 1 - len(rows[line]))
        told = []
        for text in (cell, twin):
            rows[line][place] = text
            told.append(read_sheet(as_csv(rows)))
        said = " ".join([told[0]["problem"] or "", *told[0]["remarks"]]).replace(",", "")
        # A name says again what is known beside its own money, or among the players' names.
        listed = not any(rows[line]) or "remark" in rows[line]
        listed &= any(totals.keys() & row[place : place + 1] for row in rows)
        known = cell == name and (listed or name in rows[line])
        heads = line == 0 and cell in ("R", "C", "Bill")
        used = told[0] != told[1] or known or heads
        assert used or told[0]["problem"] or cell in said, (cell, line, place, rows)


@pytest.mark.parametrize(
    ("text", "doubt", "winners"),
    [
        ("Who,Note / Zoe,50k / K,90k / Zoë,50k", "name-3", {"apart": "K", "same": ["Zoe"]}),
        (
            "Round,A,B / 1,10k,90k / 2,50k,130k / 3,150k,140k",
            "rising",
            {"takings": "B", "totals": "A"},
        ),
        ("Who,Note,Side bet / A,90k, / B,80k,50k", "column-3", {"leave": "A", "count": "B"}),
        ("Round,A,B / 1,90k,80k / Total,90k,180k", "totals", {"parts": "A", "totals": "B"}),
        ("Who,Note,Total / A,90k,90k / B,80k,180k", "totals", {"parts": "A", "totals": "B"}),
        ("Who,Note / A,90k / B,80k / Who,Total / B,180k", "totals", {"parts": "A", "totals": "B"}),
        ("Round,A,B / 1,90k,80k / Who,Total / C,180k", "beside-2", {"leave": "A", "count": "C"}),
        ("Date,A,B / 2026-05-09,410k,350k / ,260k,380k", "rows", {"apart": "AB", "one": "B"}),
        ("A,B / 410k,350k / 260k,380k", "rows", {"apart": "AB", "one": "B"}),
        (
            "날짜,이름,점수 / 2026.5.9,A,41만 / ,B,35만 / ,A,26만 / ,B,38만",
            "rows",
            {"apart": "AB", "one": "B"},
        ),
        (
            "Date,Winner,Amount / 2026-05-09,A,410k / 2026-05-16,B,450k",
            "days",
            {"apart": "AB", "one": "B"},
        ),
        (
            "Round,Who,Note / 1,A,90k / 2,B,10k / 1,C,20k / 2,D,30k",
            "restarts",
            {"apart": "AD", "one": "A"},
        ),
    ],
)
def test_readings_with_other_winners_are_asked_and_each_answer_is_followed(text, doubt, winners):
    for language in ("en", "ko"):
        question = read_sheet(text.replace(" / ", "\n").encode(), language)["question"]
        assert (question["id"], [way for way, _ in question["choices"]]) == (doubt, list(winners))
    for way, names in winners.items():
        found = sheet(text, **{doubt: way})
        assert (found["games"] or [found["winners"]]) == [[name] for name in names]
    assert "error" in sheet(text, **{doubt: "no such answer"})


def test_doubts_that_matter_only_together_are_asked():
    assert (
        sheet("Who,Note / Zoe,40k / Zoë,40k / Zoé,40k / Kofi,90k")["error"][1] == "log_names_alike"
    )


DATES = """2024-03-14|2024/3/14|2024. 3. 14.|2024.03.14 (목)|2024년 3월 14일
24년 3월 14일 목요일
20240314|3/14/2024
14/03/2024|14.3.2024|14-03-2024|3/14/24|14 March 2024|14-Mar-24|Mar 14, 2024|45365
Thursday, March 14th, 2024|14. März 2024|２０２４－０３－１４|2024-03-14 00:00:00"""


@pytest.mark.parametrize("written", DATES.replace("\n", "|").split("|"))
def test_a_date_in_any_usual_form(written):
    for text in (f'Date,A,B / "{written}",90k,80k', f'Who,Note,날짜 / A,90k,"{written}"'):
        assert (sheet(text)["dates"], sheet(text)["remarks"]) == (["2024-03-14"], [])
    if written != "45365":
        assert sheet(f'"{written}" / Round,A,B / 1,90k,80k')["dates"] == ["2024-03-14"]


@pytest.mark.parametrize("written", ["2024. 3. 14 오후 7:05:10", "3/14/2024 7:05:10 PM"])
def test_the_time_of_day_is_kept(written):
    assert sheet(f"Timestamp,A,B / {written},90k,80k")["dates"] == ["2024-03-14 19:05:10"]


def test_a_date_is_never_guessed():
    def told(days, **answers):
        rows = ["Date,A,B", *(f"{day},90k,80k" for day in days)]
        answer = read_sheet("\n".join(rows).encode(), answers=answers)
        return answer["question"] or [game["date"] for game in answer["games"]]

    assert told(["5/9/2026", "5/16/2026"]) == ["2026-05-09", "2026-05-16"]
    assert told(["5/9/2026"])["choices"] == [["dmy", "5 September 2026"], ["mdy", "9 May 2026"]]
    assert told(["5/9/2026", "6/9/2026"], dates="dmy") == ["2026-09-05", "2026-09-06"]
    assert told(["14/3/2026", "3/15/2026", "5/9/2026"])["id"] == "date-3"
    year, days = date.today().year, ["12월 20일", "12월 27일", "1월 3일"]
    answers = {"year-1": str(year - 1)}
    assert [told(days)["id"], told(days, **answers)["id"]] == ["year-1", "year-2"]
    answers["year-2"] = str(year)
    assert told(days, **answers) == [f"{year - 1}-12-20", f"{year - 1}-12-27", f"{year}-01-03"]
    found = sheet("Date,A,B / 31/31/2026,90k,80k")
    assert (found["dates"], codes(found)) == ([""], ["log_date"])


@pytest.mark.parametrize("away", ["", "-", "absent", "불참"])
def test_who_was_away_is_not_seated_and_who_won_nothing_is(away):
    for text in [
        f"Game,A,B,C / 1,90k,80k,0 / 2,90k,80k,{away}",
        f"Player,Game 1,Game 2 / A,90k,90k / B,80k,80k / C,0,{away}",
        f"Game,Who,Score / 1,A,90k / 1,B,80k / 1,C,0 / 2,A,90k / 2,B,80k / 2,C,{away}",
    ]:
        assert sheet(text)["seated"] == [3, 2]
    found = sheet(f"Round,A,B,C / 1,90k,80k,{away}")
    assert (list(money(found)), codes(found)) == (["A", "B"], ["log_absent"])


def test_games_come_in_the_order_of_the_file():
    rows = ["2026-01-03,1,90k,80k", "2026-01-03,2,90k,80k", "2026-01-10,1,90k,80k"]
    assert read("\n".join(["Date,Game,A,B", *rows]))["dates"] == [row[:10] for row in rows]


def test_a_game_may_go_on_the_next_day():
    found = sheet("Date,Round,A,B / 2026-01-03,1,90k,80k / 2026-01-04,2,10k,80k")
    assert (found["dates"], found["remarks"]) == (["2026-01-03"], [[3, "log_other_day"]])


def test_a_game_that_is_only_planned_joins_no_others():
    found = sheet(
        "Date,Who,Score / 2026-01-03,A,90k / ,B,80k / 2026-01-10,A,10k / ,B,80k / 2026-01-17,A,"
    )
    assert (found["games"], codes(found)) == ([["A"], ["B"]], ["log_other_day", "log_games"])


def test_no_limit_cuts_a_file_or_its_remarks_short_in_silence():
    games = range(1, 2001)
    wide = [["Player", *(f"Game {n}" for n in games)], *([who, *["10k"] * 2000] for who in "AB")]
    assert read(as_csv(wide))["error"] == [2, "log_wide"]
    assert len(read(as_csv(row[:-1] for row in wide))["games"]) == 1999
    rows = [["Casino", "Who", "Note"], *([f"Hotel {n + 8}", "A", "10k"] for n in range(30))]
    assert "10 more" in read_sheet(as_csv(rows))["remarks"][-1]


def tabs(change=lambda book: None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, text in sheets.items():
        tab = book.create_sheet(name.replace("_", " "))
        for row in text.split(" / "):
            tab.append([int(cell) if cell.isdigit() else cell or None for cell in row.split(",")])
    change(book)
    book.save(file := BytesIO())
    return file.getvalue()


FIRST, SECOND = "Who,Note / A,90000 / B,30000", "Who,Note / A,10000 / B,80000"


def test_tabs_go_together_as_their_names_say_or_as_the_person_does():
    rounds = read(tabs(**{"1라운드": FIRST, "2라운드": SECOND, "3라운드": "Who,Note / A / B"}))
    assert (money(rounds), rounds["games"], rounds["remarks"]) == (
        {"A": 100_000, "B": 110_000},
        [],
        [],
    )
    assert read(tabs(Game_1=FIRST, Game_2=SECOND))["games"] == [["A"], ["B"]]
    days = read(tabs(**{"14 Mar 2024": FIRST, "2024-03-21": SECOND}))
    assert (days["games"], days["dates"]) == ([["A"], ["B"]], ["2024-03-14", "2024-03-21"])
    file = tabs(Home=FIRST, Cabin=SECOND)
    assert read(file)["error"] == [None, "log_tabs"]
    assert read(file, tabs="games")["games"] == [["A"], ["B"]]
    assert [read(file, tabs=way)["winners"] for way in ("rounds", "first")] == [["B"], ["A"]]
    assert "Round 2" in read_sheet(tabs(Round_1=FIRST, Round_2="Who,Note / A,9"))["problem"]


def test_a_tab_that_is_left_out_is_named_and_asked_about_if_it_may_decide():
    def hide(book):
        book.worksheets[0].sheet_state, book.active = "hidden", 1

    agrees = read(tabs(Total="Who,Total / A,100000 / B,110000", Round_1=FIRST, Round_2=SECOND))
    assert (money(agrees), codes(agrees)) == ({"A": 100_000, "B": 110_000}, ["log_sheets"])
    assert read(tabs(Total=FIRST, Round_1=FIRST, Round_2=SECOND))["error"][1] == "log_summary_tab"
    assert codes(read(tabs(Scores=FIRST, Scraps="B,500000"))) == ["log_sheets"]
    assert codes(read(tabs(hide, Old=FIRST, New=SECOND))) == ["log_sheets"]
    file = tabs(hide, Round_1="Who,Note / A,90000 / B,10000", Round_2=SECOND)
    assert read(file)["error"][1] == "log_hidden_tabs"
    assert read(file, hidden="count")["winners"] == ["A"]


def test_what_is_struck_out_is_left_out_and_said():
    def strike(book):
        tab = book.active
        for cell in (*tab[4], tab["C3"]):
            cell.font = Font(strike=True)
        tab["C2"] = CellRichText(TextBlock(InlineFont(strike=True), "90000"), " 20000")

    rows = "Game,Who,Note / 1,A,0 / ,B,50000 / 2,A,90000 / ,B,30000 / ,A,10000"
    found = read(tabs(strike, Scores=rows))
    assert (money(found), found["games"]) == ({"A": 30_000, "B": 30_000}, [["A"], ["B"]])
    assert found["remarks"][:3] == [[line, "log_struck"] for line in (2, 3, 4)]


def test_a_workbook_that_would_not_fit_in_memory_is_refused():
    def merge(book):
        book.active.merged_cells.ranges.add(openpyxl.worksheet.cell_range.CellRange("D1:Z20000"))

    assert read(tabs(merge, Scores=FIRST))["error"] == [None, "log_held"]


def test_the_command_stops_with_the_doubt_and_how_to_settle_it():
    done = vegas("score", SHEETS / "two-spellings.csv", "--json")
    assert (done.returncode, done.stdout) == (2, "")
    assert "“Zoe” and “Zoë”" in done.stderr
    assert "--answer name-3=same" in done.stderr
    done = vegas("score", SHEETS / "two-spellings.csv", "--json", "--answer", "name-3=same")
    assert json.loads(done.stdout)["winners"] == ["Zoe"]


def test_the_command_gives_only_dates_that_are_certain():
    text = "Date,A,B\n5/9/2026,90k,80k\n6/9/2026,10k,80k"
    done = vegas("score", "-", "--json", stdin=text)
    assert [game.get("date") for game in json.loads(done.stdout)["games"]] == [None, None]
    assert "--answer dates=mdy: 9 May 2026" in done.stderr
    done = vegas("score", "-", "--json", "--answer", "dates=mdy", stdin=text)
    assert [game["date"] for game in json.loads(done.stdout)["games"]] == [
        "2026-05-09",
        "2026-06-09",
    ]


def test_a_solo_sheet_that_names_no_tie_break_asks_if_that_decides():
    sheet = "edition,player,note\nsolo,Mina,{}k\n,Red,50k\n,Blue,30k"
    assert read(sheet.format(60))["error"][1] == "log_solo"
    assert read(sheet.format(60), solo="notes")["winners"] == ["Mina"]
    assert read(sheet.format(60), solo="together")["winners"] == ["Red", "Blue"]
    assert read(sheet.format(90))["winners"] == ["Mina"]
