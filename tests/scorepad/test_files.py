import base64
import csv
import json
import re
import struct
from io import BytesIO, StringIO
from itertools import product
from pathlib import Path
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest

from tools.harness.scorepad import head, note
from tools.harness.server import vegas
from vegasdice.sheets.reading import MOST_BYTES, read_sheet

from .conftest import read
from .test_reading import ANSWERS, CLEAN, LOGS

FORMATS = Path(__file__).parents[1] / "fixtures/formats"
WRITE = """async ([language, format, head, entries]) => {
  await pad.speak(language);
  const file = new Blob([await pad[format + "Of"](pad.gameOfImport({ head, changes: entries }))]);
  await pad.speak("en");
  return btoa(String.fromCharCode(...new Uint8Array(await file.arrayBuffer())));
}"""
AGAIN = """async (text) => {
  const { games } = await pad.readFile(new Blob([text]));
  return JSON.parse(pad.jsonOf(pad.gameOfImport(pad.logOf(games[0]))));
}"""
NAMES = ["=1+1", "민아", 'O"Neil, <Jo>; &', "Total", "'@home", "-", "Player", "Note: nothing won"]
ENTRIES = [
    note(0, 90_000),
    note(1, 100_000, 7, round=2),
    note(1, 50_000, None, kind="fine", round=2),
    note(1, 40_000, None, kind="chips", round=None),
    note(2, 30_000, None, kind="award", tile="B2"),
    note(3, 20_000, None, notes=2),
    note(4, 50_000, None, kind="bonus", round=3),
    note(5, 10_000, 3, round=None),
    note(6, 80_000, 2, kind="tie"),
]


@pytest.fixture
def export(logic):
    def export(form, language="en", **rules):
        arguments = [language, form, head(*NAMES, **rules), ENTRIES]
        return base64.b64decode(logic.evaluate(WRITE, arguments))

    return export


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("form", ["csv", "xlsx", "json"])
def test_whatever_is_exported_imports_to_the_same(export, form, language):
    fields = ("round", "casino", "seat", "kind", "amount")
    written = [[entry[field] for field in fields] for entry in ENTRIES if entry["kind"] != "tie"]
    for rules, winners in [
        ({"edition": "royale-54"}, ["민아"]),
        ({"edition": "boulevard"}, ["=1+1", "민아"]),
        ({"edition": "classic", "tie_break": "notes_and_chips"}, ["민아"]),
    ]:
        found = read(export(form, language, **rules))
        assert "error" not in found, found
        assert (found["edition"], found["winners"]) == (rules["edition"], winners)
        assert {player["name"] for player in found["players"]} == set(NAMES)
        assert (sorted(found["entries"], key=str), found["remarks"]) == (
            sorted(written, key=str),
            [],
        )


SCORED = """([head, entries]) => {
  const game = pad.gameOfImport({ head, changes: entries });
  return pad.summaryOf("", game, false).lines.map(({ name, money, place }) =>
    [name, money * 10000, place === 1]);
}"""


@pytest.mark.parametrize("form", ["csv", "xlsx", "json"])
def test_the_command_scores_fines_and_resignations_as_the_page_does(logic, form):
    random = Random(form)
    for _ in range(40):
        first = head("Ann", "Bo", edition="royale", whole_fines=random.random() < 0.2)
        first["players"][0]["resigned"] = random.random() < 0.2
        entries = [
            note(seat, random.randint(1, 5) * 10_000, None, kind=kind, round=round_)
            for seat in (0, 1)
            for kind, round_ in [*product(("note", "fine"), (1, 2)), ("chips", None)]
            if random.random() < 0.7
        ]
        data = base64.b64decode(logic.evaluate(WRITE, ["ko", form, first, entries]))
        found, on_page = read(data), logic.evaluate(SCORED, [first, entries])
        assert on_page == sorted(
            [player["name"], player["money"], player["name"] in found["winners"]]
            for player in found["players"]
        )
        assert found["remarks"] == []
        if form != "xlsx":
            again = logic.evaluate(AGAIN, data.decode())
            winners = [player["name"] for player in again["result"] if player["place"] == 1]
            assert (again["finished"], winners) == (True, found["winners"])


def test_a_fine_takes_money_and_then_chips_and_is_asked_about_if_that_decides():
    sheet = "player,note,kind\nAnn,30k,note\nAnn,50k,fine\nAnn,{},chips\nBo,0"
    assert read(sheet.format("30k"))["players"][0] == {"name": "Ann", "money": 10_000, "notes": 1}
    assert read(sheet.format("10k")) == {"error": [3, "log_fines"]}
    paid, whole = (read(sheet.format("10k"), fines=way) for way in ("paid", "whole"))
    assert [player["money"] for player in paid["players"] + whole["players"]] == [0, 0, 0, -10_000]
    assert (paid["winners"], whole["winners"]) == (["Ann"], ["Bo"])


def test_who_resigned_has_lost_whatever_they_had():
    done = vegas("score", "-", stdin="player,note,kind\nAnn,,resigned\nAnn,90k,\nBo,10k,")
    assert done.stdout.splitlines()[-2:] == ["Bo wins!", "Ann resigned."]


def test_spreadsheets_get_text_for_names_and_numbers_for_money(export):
    data = export("csv", "ko")
    assert data.startswith("\ufeff라운드,카지노,플레이어".encode())
    cells = [cell for row in csv.reader(StringIO(data.decode())) for cell in row]
    assert "'=1+1" in cells
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]
    sheet = openpyxl.load_workbook(BytesIO(export("xlsx"))).active
    assert [(cell.value, cell.data_type) for cell in sheet["C"][1:9]] == [(n, "s") for n in NAMES]
    assert 100_000 in [cell.value for cell in sheet["E"]]


def test_version_1_of_the_json_log_opens_whole(logic):
    data = (FORMATS / "log-1.json").read_bytes()
    stated = [
        {key: player[key] for key in ("name", "money", "notes")}
        for player in json.loads(data)["result"]
    ]
    assert read(data)["players"] == stated
    again = logic.evaluate(AGAIN, data.decode())
    assert again.items() >= json.loads(data).items()
    sheet = logic.evaluate(AGAIN, (FORMATS / "log-1.csv").read_text("utf-8"))
    assert (sheet["finished"], [player["money"] for player in sheet["result"]]) == (
        True,
        [160_000] * 2,
    )


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("finished", [True, False])
def test_the_page_and_python_read_our_csv_whole(export, logic, language, finished):
    data = export("csv", language, finished=finished)
    again, whole = logic.evaluate(AGAIN, data.decode()), json.loads(export("json"))
    assert [again[key] for key in ("finished", "played", "entries", "result")] == [
        finished,
        *(whole[key] for key in ("played", "entries", "result")),
    ]
    (game,) = read_sheet(data)["games"]
    assert game["finished"] == finished
    assert {(entry["tile"], entry["notes"]) for entry in game["entries"]} > {
        ("B2", None),
        (None, 2),
    }


def workbook(change=lambda book: None):
    book = openpyxl.Workbook()
    book.active.append(["Friday"])
    for row in csv.reader(StringIO(CLEAN)):
        book.active.append([int(cell) if cell.isdigit() else cell for cell in row])
    change(book)
    book.save(file := BytesIO())
    return file.getvalue()


def test_a_workbook_as_people_keep_it():
    def untidy(book):
        sheet = book.active
        sheet.merge_cells("A3:A5")
        sheet["C8"], sheet["D8"] = "Total", "=SUM(D3:D7)"
        sheet["D3"], sheet["XFD1048576"] = "$90,000", "a stray key"
        book.create_sheet("Read me", 0).append(["Our games"])
        book.create_sheet("Old", 0).sheet_state = "hidden"
        book["Old"].append(["player", "note"])
        book.active = 2

    assert read(workbook(untidy)) == read(CLEAN)


@pytest.mark.parametrize("prefix", ["", "x:"])
def test_a_workbook_as_other_programs_write_it(prefix):
    """Shared and styled strings, a phonetic guide, formulas, and cells with no address."""
    parts = {
        "xl/sharedStrings.xml": """<sst NS><si><t>이름</t></si><si/><si><t>금액</t></si>
            <si><r><t>B&amp;</t></r><r><rPr><b/></rPr><t xml:space="preserve">B </t></r>
            <rPh sb="0" eb="1"><t>bee</t></rPh></si></sst>""",
        "xl/worksheets/sheet1.xml": """<worksheet NS><cols><col min="1" max="2"/></cols><sheetData>
            <row spans="1:3" r="2"><c t="s" r="B2"><v>0</v></c><c r="C2" t="s"><v>2</v></c></row>
            <row><c/><c t="s"><v>3</v></c><c><f>9*10000</f><v>90000</v></c></row>
            <row r="9"><c r="B9" t="str"><f>B3</f><v>b&amp;b</v></c><c r="C9"><v>1E4</v></c></row>
            </sheetData></worksheet>""",
    }
    space = (
        f'xmlns{":x" * bool(prefix)}="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    )
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    strings = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}"/></Types>'
    with ZipFile(file := BytesIO(), "w") as book, ZipFile(BytesIO(workbook())) as usual:
        for name, text in parts.items():
            book.writestr(name, re.sub("</?", rf"\g<0>{prefix}", text).replace("NS", space))
        for name in sorted(set(usual.namelist()) - parts.keys()):
            book.writestr(name, usual.read(name).replace(b"</Types>", strings.encode()))
    assert read(file.getvalue())["players"] == [{"name": "B&B", "money": 100_000, "notes": 2}]


def test_a_workbook_with_doubts():
    formula = workbook(lambda book: book.active.cell(4, 4, "=3*10000"))
    assert read(formula) == {"error": [4, "amount_formula"]}
    hidden = workbook(lambda book: book.active.column_dimensions.group("D", hidden=True))
    assert read(hidden)["remarks"] == [[None, "log_hidden_columns"]]
    found = read(workbook(lambda book: book.copy_worksheet(book.active)))
    assert found == {"error": [None, "log_tabs"]}


def test_a_workbook_that_unpacks_to_too_much_is_refused_even_if_it_lies():
    file = BytesIO()
    with (
        ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as bomb,
        ZipFile(BytesIO(workbook())) as good,
    ):
        for name in sorted(good.namelist(), key=lambda name: "sheet1" in name):
            bomb.writestr(name, good.read(name) + b" " * (70 << 20) * ("sheet1" in name))
    data = bytearray(file.getvalue())
    assert read(bytes(data)) == {"error": [None, "log_unpacks"]}
    struct.pack_into("<I", data, data.rindex(b"PK\1\2") + 24, 2000)
    assert read(bytes(data)) == {"error": [None, "log_format"]}


def test_a_workbook_with_a_cell_far_to_the_right_in_every_row_is_refused_early():
    rows = "".join(f'<row r="{n}"><c r="GR{n}"><v>1</v></c></row>' for n in range(9, 199_000))
    with ZipFile(file := BytesIO(), "w") as book, ZipFile(BytesIO(workbook())) as usual:
        for name in usual.namelist():
            book.writestr(name, usual.read(name).replace(b"</sheetD", f"{rows}</sheetD".encode()))
    assert read(file.getvalue()) == {"error": [None, "log_long"]}


def test_the_page_is_told_of_a_sheet_in_its_own_language():
    answer = read_sheet(b"Date,Tova,Ulf\n2026-01-03,90k,\n2026-01-10,10k,20k", "ko")
    assert [(game["date"], game["players"]) for game in answer["games"]] == [
        ("2026-01-03", ["Tova"]),
        ("2026-01-10", ["Tova", "Ulf"]),
    ]
    assert "2판" in answer["remarks"][0]
    assert "1" in read_sheet(b"nothing", "ko")["problem"]


def test_the_command_prints_json_alone_and_remarks_aside():
    done = vegas("score", "-", "--json", stdin=f"{CLEAN}Total,,,990000")
    assert (done.returncode, json.loads(done.stdout)) == (0, ANSWERS["clean.csv"])
    assert "line 7" in done.stderr


def test_the_command_lines_up_wide_names_and_says_how_a_tie_broke():
    done = vegas("score", "-", stdin="player,note\n민아,5만\n민아,4만\nJo\x1b[2J,9만")
    assert done.stdout.splitlines() == [
        "Player     Notes    Money",
        "민아           2  $90,000",
        "Jo\\x1b[2J      1  $90,000",
        "",
        "민아 wins!",
        "Equal money, so more notes wins.",
    ]


def test_the_command_names_the_file_the_line_and_the_cause(tmp_path):
    (tmp_path / "huge.csv").write_bytes(b"x" * (MOST_BYTES + 1))
    for path, cause in [
        (LOGS / "bad-unclear-amount.csv", "line 3: “3” is unclear"),
        (tmp_path / "huge.csv", "The file is larger than 16 MiB"),
        (tmp_path / "none.csv", "The file cannot be read"),
    ]:
        done = vegas("score", path, "--json")
        assert (done.returncode, done.stdout) == (2, "")
        assert f"{path}: {cause}" in done.stderr
