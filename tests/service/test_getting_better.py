"""Resigning, accuracy, the tour, and playing on from a position."""

from statistics import mean

import pytest

from tests.hosts.test_backups import backup, restore
from tests.hosts.test_logs import logs_of
from tests.hosts.test_tables import started
from tools.harness.server import seats
from vegasdice import Game
from vegasdice.bots import make_bot
from vegasdice.coach.accuracy import accuracy_of, score_of
from vegasdice.coach.hints import advice_on
from vegasdice.position import position_of
from vegasdice.tables.tour import stops
from vegasdice.words import languages, read_catalogue

MINA, *RIVALS = seats("Mina", "B", "C", "D")


def summary(device, table):
    while (answer := device.http.get(f"tables/{table}/summary")).status_code == 202:
        pass
    return answer.raise_for_status().json()


def play_stop(device, stop):
    table = device.http.post(
        "tour", json={"stop": stop.name, "seat": MINA, "rivals": RIVALS, "speed": "instant"}
    ).json()["id"]
    page, proof = device.open(table).settle(), iter(stop.proof)
    while page.table["due"] != "nothing":
        assert page.you["undo"] is None
        page.do("move", move=next(proof)).settle() if page.table["due"] == "choice" else page.step()
    page.close()
    return table


@pytest.mark.parametrize("stop", stops().values(), ids=stops())
def test_every_stops_goal_and_all_its_stars_can_be_reached(host, stop):
    device = host.device()
    assert summary(device, play_stop(device, stop))["people"][0]["stars"] == [True] * 3
    for words in map(read_catalogue, languages()):
        assert f"tour.goal.{stop.goal}" in words
        ideas = (f"tour.{stop.name}.idea", f"tile.{stop.name}.rule", f"module.{stop.name}.rule")
        assert words.keys() & {*ideas, f"solo.level.{stop.name.removeprefix('solo')}"}


def test_stars_outlive_their_game_and_a_restore_and_stay_out_of_the_history(host):
    device, spare = host.device(), host.device()
    device.http.delete(f"tables/{play_stop(device, stops()['most'])}").raise_for_status()
    restore(spare, backup(device))
    (game,) = spare.http.get("progress").json()["games"]
    assert (game["stop"], game["people"][0]["stars"], logs_of(device)) == ("most", [True] * 3, {})


def test_a_stored_score_stays_when_the_coach_changes_its_mind(host, monkeypatch):
    device, spare = host.device(), host.device()
    table = play_stop(device, stops()["most"])
    (before,) = summary(device, table)["people"]
    monkeypatch.setattr("vegasdice.coach.review.score_of", lambda *_: 1)
    host.restart()
    restore(spare, backup(device))
    for household in (device, spare):
        assert summary(household, table)["people"] == [before]
    assert summary(device, play_stop(device, stops()["most"]))["people"][0]["accuracy"] == 1


@pytest.mark.usefixtures("kernel_ready")
def test_a_resigned_game_is_lost_even_by_the_richest_and_can_be_reviewed(host):
    device = host.device()
    mina, bot = seats("Mina", "random")
    wanted = {"seats": [mina, bot | {"dice": 1}], "options": {"rounds": 10, "face_up": True}}
    page = device.open(device.new_table(**wanted, speed="instant")).do("start").settle()
    page.play_until(lambda table: table["board"]["money"][0] > table["board"]["money"][1])
    table = page.do("resign").table["id"]
    assert (page.table["ending"]["winners"], page.send("resign")) == ([1], "not_now")
    game = Game.from_record(device.record(table))
    assert game.result.winners == game.copy().result.winners == [1]
    assert logs_of(device)[table]["head"]["players"][0]["resigned"]
    (played,) = summary(device, table)["people"]
    assert (played["won"], played["bots"]) == (False, {"random": False})
    assert started(device, "Mina", "Joon").send("resign") == "not_now"


@pytest.mark.usefixtures("kernel_ready")
@pytest.mark.parametrize("edition", ["classic", "royale", "boulevard", "solo"])
def test_any_position_is_played_on_stored_and_reviewed(host, edition):
    device, players = host.device(), 1 if edition == "solo" else 3
    game, bot = Game(edition, players, seed=2, options={"rounds": 1}), make_bot("greedy")
    for _ in range(7):
        game.play(bot.choose(game.view()))
    wanted = {
        "position": position_of(game.view()),
        "seats": [MINA, *RIVALS][:players],
        "speed": "instant",
    }
    table = device.http.post("positions", json=wanted).raise_for_status().json()["id"]
    page = device.open(table)
    assert [option["move"] for option in page.you["options"]] == [
        dict(move) for move in game.legal_moves
    ]
    assert page.send("invite") == "played_alone"
    page.step().close()
    host.restart()
    ended = device.open(table).settle().finish().table
    assert Game.from_record(device.record(table)).result.money == ended["board"]["money"]
    assert len(summary(device, table)["accuracies"]) == players and not logs_of(device)


@pytest.mark.usefixtures("kernel_ready")
def test_advice_that_was_taken_is_never_held_against_anyone(host, monkeypatch):
    """The hints are made rough, as they are while the kernel is getting ready."""
    device = host.device()
    page = started(device, "Mina", "greedy", hints=True, options={"rounds": 2})
    table = page.table["id"]
    were_rough = []
    with monkeypatch.context() as rough:
        rough.setattr("vegasdice.kernel.ready", lambda: False)
        while page.table["due"] != "nothing":
            if page.table["due"] == "choice":
                hint = device.http.post(
                    f"tables/{table}/hint", json={"at": page.table["at"]}
                ).json()
                were_rough.append(hint["rough"])
                page.sync()
                page.do("move", move=hint["moves"][0]["move"]).settle()
            else:
                page.step()
    (played,) = summary(device, table)["people"]
    assert any(were_rough)
    assert (played["accuracy"], played["puzzles"], played["placing"]) == (100, [], 0)


@pytest.mark.usefixtures("kernel_ready")
def test_accuracy_tells_the_bots_well_apart_even_in_games_that_are_long_decided():
    names, found = ["random", "greedy", "expert"], {"close": [], "decided": []}
    for seed in range(12):
        game, scores = (
            Game("classic", 3, seed=seed, options={"rounds": 3}),
            {kind: [[], [], []] for kind in found},
        )
        bots = [make_bot(name, seed) for name in names]
        while not game.result.finished:
            view = game.view()
            move, advice = bots[view.seat].choose(view), advice_on(view, compiled=False)
            move = next(legal for legal in view.moves if move in (legal, legal.get("place")))
            chance = advice.values[advice.best]
            scores["close" if 0.02 < chance < 0.98 else "decided"][view.seat].append(
                score_of(view, move, advice)
            )
            game.play(move)
        for kind in found:
            found[kind].append(scores[kind])
    random, greedy, expert = (
        mean(accuracy_of(a[n] + b[n]) for a, b in zip(*found.values(), strict=True))
        for n in range(3)
    )
    assert random + 10 < greedy < expert - 8
    lost = [accuracy_of(score for game in found["decided"] for score in game[n]) for n in range(3)]
    assert lost[0] + 10 < lost[1] and lost[0] + 20 < lost[2]


def test_a_solo_game_that_is_resigned_at_once_is_a_loss_with_no_accuracy_to_boast_of(host):
    device = host.device()
    table = started(device, "Mina", edition="solo", options={}).do("resign").table["id"]
    (played,) = summary(device, table)["people"]
    assert (played["won"], played["accuracy"]) == (False, None)
    assert [(best["games"], best["wins"], best["money"]) for best in device.hello()["solo"]] == [
        (1, 0, 0)
    ]
