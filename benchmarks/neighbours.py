"""How much busy bots delay the people at another table."""

import json
import statistics
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from threading import Thread

from websockets.exceptions import ConnectionClosed

from tools.harness.server import PAINTS, Device, Json, Page, Server

SLOW_BOT = """import time
class Slow:
    def choose(self, view):
        time.sleep(3)
        return view.moves[0]
"""


def bots_alone(server: Server, bot: str, count: int) -> list[Page]:
    seats = [{"name": paint, "paint": paint, "bot": bot} for paint in PAINTS[:4]]
    devices = [Device(server.url) for _ in range(count)]
    pages = [
        device.open(device.new_table(seats=seats, options={"rounds": 10})) for device in devices
    ]
    for page in pages:
        page.do("start").until(lambda table: not table["getting_ready"] and table["at"] > 1)
    for page in pages:
        Thread(target=_keep_dealing, args=[page], daemon=True).start()
    return pages


def _keep_dealing(page: Page) -> None:
    with suppress(ConnectionClosed):
        while True:
            if '"due":"deal"' in (text := page.socket.recv()):
                table: Json = json.loads(text)["table"]
                page.socket.send(json.dumps({"type": "deal", "at": table["at"]}))


def measure(server: Server, company: str) -> None:
    device, delays = Device(server.url), []
    table = device.new_table("Mina", "Joon", options={"rounds": 10})
    start = time.perf_counter()
    page = device.open(table)
    opening = time.perf_counter() - start
    page.do("start").settle()
    for _ in range(60):
        time.sleep(0.05)
        move = {"move": page.you["options"][0]["move"]} if page.you["options"] else {}
        start = time.perf_counter()
        page.do("move" if move else page.table["due"], **move)
        delays.append(time.perf_counter() - start)
        page.settle()
    median = statistics.median(delays) * 1000
    print(f"{company}: opens in {opening * 1000:.0f} ms, median move {median:.0f} ms", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "slow.py").write_text(SLOW_BOT)
        with Server(Path(folder, "data"), "--bot", f"slow={folder}/slow.py:Slow") as server:
            measure(server, "Alone")
            for bot, count in (("slow", 8), ("expert", 50), ("greedy", 50)):
                pages = bots_alone(server, bot, count)
                measure(server, f"Beside {count} tables of {bot}")
                for page in pages:
                    page.close()
