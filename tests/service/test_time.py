"""What tables do, and do not do, as time passes."""

import copy

from tools.harness.saved import asks, save_game_at
from tools.harness.server import seats, vegas

from .conftest import owners_key


def test_bots_wait_while_nobody_watches_and_idle_tables_leave_memory(host):
    device = host.device()
    page = device.open(device.new_table("easy", "greedy", speed="fast")).do("start")
    host.wait(2)
    assert page.sync() is None and page.table["at"] > 2
    page.close()
    record = device.record(page.table["id"])
    host.wait(3600)
    assert device.http.get("health").json()["tables_in_memory"] == 0
    assert device.record(page.table["id"]) == record


def test_a_bot_step_that_the_terminal_overtook_is_not_played_for_a_person(host):
    device = host.device(owners_key(host))
    bot_first = [{**seat, "starts": bool(seat["bot"])} for seat in seats("greedy", "Mina")]
    page = device.open(device.new_table(seats=bot_first, speed="slow")).do("start")
    before = page.until(lambda table: table["due"] == "bot").table["at"]
    assert vegas("play", "--resume", "--data", host.data, stdin="q\n").returncode == 0
    host.wait(2)
    page.sync()
    at = page.table["at"]
    assert (at > before, page.table["due"]) == (True, "choice")
    host.wait(3600)
    assert device.open(page.table["id"]).table["at"] == at


def test_a_question_after_the_payout_gets_time_for_the_show(host):
    def split_by_last_mover(game):
        if not asks("place")(game):
            return False
        ahead = copy.deepcopy(game)
        ahead.choose(ahead.waiting.moves[0])
        return asks("G1.split")(ahead) and ahead.waiting.seat == game.waiting.seat

    table = save_game_at(host.data, split_by_last_mover, tiles=["G1", "C1", "D1"])
    page = host.device(owners_key(host)).open(table)
    assert page.do("pace", speed="instant", timer=15).step().table["seconds_left"] == 35
