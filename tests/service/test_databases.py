"""Each release's database opens whole."""

import json
import shutil
import sqlite3
import stat
from contextlib import closing

import pytest

from tests.hosts.test_logs import logs_of, sync, values
from tools.harness.service import LocalHost
from vegasdice import Game
from vegasdice.storage.database import FILE, VERSION

from .conftest import FORMATS, owners_key

OLD_SOLO = {
    "rounds": 4,
    "pile": [6, 8, 8, 6, 6, 5, 5, 5, 5],
    "dice": 6,
    "rivals": 5,
    "early_rivals": 1,
    "beat": "each",
}


def copied(tmp_path, version, *changes):
    shutil.copy(FORMATS / f"database-{version}.sqlite3", tmp_path / FILE)
    with closing(sqlite3.connect(tmp_path / FILE)) as db, db:
        for change in changes:
            db.execute(change)
    return tmp_path


def old_rows(version, query):
    with closing(
        sqlite3.connect(f"file:{FORMATS}/database-{version}.sqlite3?immutable=1", uri=True)
    ) as db:
        return db.execute(query).fetchall()


@pytest.mark.parametrize("version", [1, 3, 4, 5, 6])
def test_every_table_keeps_its_lines_and_its_winners_and_plays_on(tmp_path, version):
    with LocalHost(copied(tmp_path, version)) as host:
        owner = host.device(owners_key(host))
        listed = {table["id"]: table["winners"] for table in owner.hello()["tables"]}
        stored = old_rows(version, "SELECT id, winners FROM tables WHERE household = 1")
        assert listed == {table: json.loads(winners or "null") for table, winners in stored}
        for table, winners in listed.items():
            lines = old_rows(
                version, f"SELECT line FROM lines WHERE table_id = '{table}' ORDER BY number"
            )
            page = owner.open(table)
            assert page.table["at"] >= len(lines)
            if winners is not None:
                record = owner.record(table)
                assert [*map(json.loads, record.splitlines()[1:-1])] == [
                    json.loads(n) for (n,) in lines
                ]
                assert Game.from_record(record).result.winners == winners
                assert table in logs_of(owner)
            else:
                assert page.do("pace", speed="instant", timer=0).settle().finish().table["ending"]


@pytest.mark.parametrize("version", range(3, VERSION + 1))
def test_logs_keep_their_facts_links_and_people(tmp_path, version):
    with LocalHost(copied(tmp_path, version)) as host:
        owner = host.device(owners_key(host))
        assert len(logs_of(owner)) == 2
        answer = sync(host.device(), "b2" * 12, key=sync(owner, "b2" * 12)["view_key"])
        assert values(answer)["r1c2"]["notes"] == [30_000]
        if version < VERSION:
            assert [(answer["view_key"], len(answer["marks"]))] == old_rows(
                version,
                "SELECT view_key, count(*) FROM logs, marks ON log = logs.id AND log LIKE 'b2b2%'",
            )
        assert sync(owner, "de" * 12)["code"] == "log_deleted"
        people = owner.http.post("people", json={"marks": []}).json()["marks"]
        assert {"Mina", "준호"} <= {fact["value"].get("name") for fact in people}


@pytest.mark.parametrize("version", [6, 7])
def test_reviews_and_practice_are_kept(tmp_path, version):
    with LocalHost(copied(tmp_path, version)) as host:
        http = host.device(owners_key(host)).http
        (game,) = http.get("progress").json()["games"]
        assert game["people"][0]["puzzles"] == [5, 11, 13, 18]
        review = http.get(f"tables/{game['table']}/review").json()["review"]
        assert review["accounts"][0]["luck"] == pytest.approx(game["people"][0]["luck"], abs=1e-4)
        results = values(http.post("practice", json={"marks": []}).json())
        assert results[f"{game['table']}-5"] == {"kind": "puzzle", "owed": 1}
        assert results["d-20260301"]["scores"] == [100, 58]


def test_old_rules_are_written_out_and_old_solo_bests_are_kept_apart(tmp_path):
    seats = [{"name": "Mina", "paint": "red"}, {"name": "Joon", "paint": "blue"}]
    plans = {
        "solo": {"edition": "solo", "options": {"level": 2}, "seats": seats[:1]},
        "rainbow": {"edition": "boulevard", "options": {"rainbow": True}, "seats": seats},
    }
    changes = [
        f"""INSERT INTO tables (id, household, secret, plan, updated)
            VALUES ('{name}', 1, '1', '{json.dumps(plan)}', 4e9)"""
        for name, plan in plans.items()
    ]
    changes += [
        f"""INSERT INTO mixes
            VALUES (1, '{name}', '{plan["edition"]}', '{json.dumps(plan["options"])}')"""
        for name, plan in plans.items()
    ]
    changes += [
        "DELETE FROM solo_results",
        "INSERT INTO solo_results VALUES ('gone', 1, 2, 310000, 1)",
    ]
    with LocalHost(copied(tmp_path, 6, *changes)) as host:
        owner = host.device(owners_key(host))
        assert owner.open("solo").table["options"] == {"level": 2, **OLD_SOLO}
        assert owner.open("rainbow").table["options"] == {"rainbow": True, "rainbow_worth": 0}
        home = owner.hello()
        mixes = {mix["name"]: mix["options"] for mix in home["presets"]}
        assert (mixes["solo"], mixes["rainbow"]) == ({"level": 2, **OLD_SOLO}, {"rainbow": True})
        best = {"level": 2, "games": 1, "wins": 1, "money": 310_000, "table": "gone"}
        assert (home["solo"], home["solo_of_five"]) == ([], [best])


def test_a_game_that_ended_before_guests_got_copies_gives_them(tmp_path):
    finished = "(SELECT id FROM tables WHERE winners IS NOT NULL)"
    changes = [
        "INSERT INTO households VALUES (50)",
        "INSERT INTO devices VALUES (50, 'hash', 50, 1)",
        f"INSERT INTO guests SELECT id, 50 FROM {finished}",
        f"""UPDATE tables SET plan = json_set(plan, '$.shared', json('true'),
            '$.guests', json('[50]'), '$.seats[0].device', 50) WHERE id IN {finished}""",
    ]
    with LocalHost(copied(tmp_path, 3, *changes)) as host:
        assert host.run(host.service.app.store.count("home/50/table/")) == 1


def test_a_database_that_was_copied_in_becomes_private(tmp_path):
    copied(tmp_path, 6).chmod(0o755)
    (tmp_path / FILE).chmod(0o644)
    with LocalHost(tmp_path) as host:
        host.device()
        modes = {stat.S_IMODE(path.stat().st_mode) for path in (tmp_path, *tmp_path.iterdir())}
    assert modes == {0o700, 0o600}
