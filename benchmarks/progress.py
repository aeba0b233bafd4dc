"""How soon the progress page is drawn for a household with 1,000 reviewed games."""

import tempfile
import time
from contextlib import closing
from pathlib import Path

from tools.harness.browser import Person, chromium
from tools.harness.saved import save_game_at
from tools.harness.server import Device, Server
from vegasdice.storage.database import connect, transaction

from .timing import RUNS, report, seconds_to_draw

GAMES = 1_000


def copy_game(data: Path, table: str) -> None:
    """Under new ids, a day apart. The page reads only a table's row and its review's summary."""
    with closing(connect(data)) as db, transaction(db):
        query = "SELECT key, text FROM rows WHERE key LIKE ? AND key NOT LIKE '%/review/%'"
        rows = db.execute(query, (f"home/%{table}%",)).fetchall()
        for number in range(1, GAMES):
            copies = ([cell.replace(table, f"{number:016x}") for cell in row] for row in rows)
            db.executemany("INSERT INTO rows VALUES (?, ?)", copies)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder, "data")) as server:
        players = ("Mina", "Joon", "Sora", "Zoë")
        table = save_game_at(server.data, lambda game: game.finished, players=players)
        link = server.owner_link()
        http = Device(server.url, key=link.split("/")[-1]).http
        while http.post(f"tables/{table}/review", json={}).status_code == 202:
            time.sleep(0.5)
        copy_game(server.data, table)
        assert len(http.get("progress").json()["games"]) == GAMES
        with chromium() as browser:
            page = Person(browser).visit(server.owner_link()).page
            page.locator(".start").wait_for()
            seconds = [
                seconds_to_draw(page, f"{server.url}#/progress", ".trend li") for _ in range(RUNS)
            ]
        report(f"progress with {GAMES:,} games, from navigation to drawn", seconds)
