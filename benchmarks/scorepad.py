"""Scoring a long log, refusing files that are too large, and opening a long history."""

import resource
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from io import BytesIO
from pathlib import Path
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl

from tools.harness.browser import Person, chromium
from tools.harness.scorepad import fill_history
from tools.harness.server import Device, Server, vegas
from vegasdice.storage.database import connect

from .timing import RUNS, report, seconds_to_draw

ROWS, GAMES = 100_000, 10_000


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def write_files(folder: Path) -> None:
    random, names = Random(0), ["Mina", "Joon", "Zoë", "민아", "Sam"]
    rows: list[list[object]] = [["round", "casino", "player", "note"]]
    rows += [
        [n // 10 + 1, random.randint(1, 6), random.choice(names), random.randint(1, 9) * 10_000]
        for n in range(ROWS)
    ]
    (folder / "long.csv").write_text("\n".join(",".join(map(str, row)) for row in rows), "utf-8")
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    book.save(folder / "long.xlsx")
    wide = openpyxl.Workbook(write_only=True)
    for _ in range(9):
        wide.create_sheet().append(rows[0])
    wide.save(small := BytesIO())
    far = b'<row><c r="GR1"><v>1</v></c></row>' * 199_000 + b"</sheetData>"
    with ZipFile(folder / "far.xlsx", "w", ZIP_DEFLATED) as packed, ZipFile(small) as usual:
        for name in usual.namelist():
            packed.writestr(name, usual.read(name).replace(b"</sheetData>", far))
    with (folder / "huge.csv").open("wb") as huge:
        huge.truncate(2**30)
    with (
        ZipFile(folder / "bomb.xlsx", "w", ZIP_DEFLATED, compresslevel=1) as bomb,
        bomb.open("xl/worksheets/sheet1.xml", "w", force_zip64=True) as part,
    ):
        for _ in range(2048):
            part.write(b" " * 2**20)


def score(file: Path, expected: str) -> None:
    done = vegas("score", file, "--json")
    assert expected in done.stdout + done.stderr, done.stderr


def open_history(folder: Path) -> None:
    with closing(connect(folder / "data")) as db:
        fill_history(db, GAMES)
    with Server(folder / "data") as server, chromium() as browser:
        link = server.owner_link()
        owner = Device(server.url, key=link.split("/")[-1])
        page = Person(browser).visit(server.owner_link()).page
        page.locator(".start").wait_for()

        def score_all() -> None:
            page.goto(f"{server.url}scorepad/#/history")
            page.get_by_text(f"{GAMES:,} games").wait_for(timeout=600_000)

        report("history, when the page has yet to score every game", [timed(score_all)])
        report(
            "history, the request", [timed(lambda: owner.http.get("history")) for _ in range(RUNS)]
        )
        seconds = []
        for _ in range(RUNS):
            seconds.append(
                seconds_to_draw(page, f"{server.url}scorepad/#/history", ".pad-duels li")
            )
            assert page.locator(".games h2").inner_text() == f"{GAMES:,} games"
        report(f"history of {GAMES:,} games, from navigation to drawn", seconds)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        write_files(folder := Path(temporary))
        score(folder / "far.xlsx", "more than")
        peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
        print(
            f"vegas score far.xlsx, nine long sheets with a far cell in each row: {peak >> 10} MB"
        )
        for file, expected in [
            ("long.csv", "winners"),
            ("long.xlsx", "winners"),
            ("huge.csv", "larger than"),
            ("bomb.xlsx", "unpacks to"),
        ]:
            run = partial(score, folder / file, expected)
            report(f"vegas score {file}", [timed(run) for _ in range(RUNS)])
        open_history(folder)
