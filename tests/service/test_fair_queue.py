import asyncio
import json
from base64 import b64encode

import pytest

from tools.harness.service import InlineThinker
from vegasdice.errors import VegasError
from vegasdice.service.fair_queue import FairQueue


class Thinker:
    """Its jobs are coroutines, so that one can hang."""

    async def prepare(self, lane):
        pass

    async def run(self, lane, job, *arguments):
        return await job(*arguments)


def test_hints_go_first_households_take_turns_and_a_stuck_job_is_stopped(host):
    queue, done = FairQueue("coach", Thinker(), host.clock), []

    async def note(name):
        done.append(name)

    def ask(*job, **how):
        return host.loop.create_task(queue.run(*job, **how))

    stuck = ask(1, asyncio.Event().wait, urgent=False)
    jobs = [ask(whose, note, f"review {whose}", urgent=False) for whose in (1, 1, 1, 2, 3)]
    jobs.append(ask(3, note, "hint"))
    host.wait(59)
    assert done == []
    host.wait(1)
    assert stuck.exception().code == "took_too_long"
    assert done == ["hint", "review 1", "review 2", "review 3", "review 1", "review 1"]


def test_one_households_flood_is_refused_and_no_others(host):
    queue = FairQueue("coach", Thinker(), host.clock)
    jobs = [
        host.loop.create_task(queue.run(whose, asyncio.Event().wait)) for whose in [1] * 17 + [2]
    ]
    host.wait()
    with pytest.raises(VegasError, match="busy"):
        host.run(queue.run(1, asyncio.sleep, 0))
    assert not any(job.done() for job in jobs)


def test_a_move_is_played_while_a_long_sheet_is_read_and_written_out_elsewhere(host, monkeypatch):
    device, may_end, made = host.device(), asyncio.Event(), {}
    page = device.open(device.new_table("Mina", "Joon")).do("start").settle()

    async def run(_, lane, job, *arguments):
        if lane == "sheets":
            await may_end.wait()
        made[lane] = job(*arguments)
        return made[lane]

    monkeypatch.setattr(InlineThinker, "run", run)
    sheet = b"player,note\n" + b"Mina,10000\n" * 5000
    body = json.dumps({"data": b64encode(sheet).decode()}).encode()
    reading = host.loop.create_task(host.service.answer(device.caller, "POST", "sheets", body))
    host.wait()
    # The long request was checked elsewhere too.
    assert [*made] == ["chores"]
    at = page.table["at"]
    assert page.do("roll").table["at"] == at + 1
    assert not reading.done()
    may_end.set()
    answer = host.run(reading)
    assert answer.text is made["sheets"]
    assert len(json.loads(answer.text)["games"][0]["entries"]) == 5000
