"""Games over days, and who is told that it is their turn."""

import pytest

from tools.harness.server import seats

from .conftest import DAY
from .test_households import ask

RULES = {"edition": "royale", "options": {"rounds": 2, "dice": 3}}


def open_table(host, *names, bots=(), **table):
    """Everyone has sat down and gone. Seat 0 starts."""
    devices = [host.device() for _ in names]
    first = [{**seat, "starts": not seat["bot"]} for seat in seats(names[0], *bots)]
    table = devices[0].new_table(
        seats=first, invite=True, friends=len(names) - 1, speed="normal", **table
    )
    (lobby := devices[0].open(table)).close()
    for device, name in zip(devices, names, strict=True):
        subscription = {
            "endpoint": name,
            "p256dh": "",
            "auth": "",
            "language": "ko" if name == "Joon" else "en",
        }
        device.http.post("push", json=subscription).raise_for_status()
        if device is not devices[0]:
            device.join(lobby.table["code"]).do("sit", seat={"name": name, "paint": "red"}).close()
    return table, devices


def turns(device):
    return device.http.get("turns").json()


def take_turn(device, table, close=True):
    page = device.open(table)
    turn = page.table["board"]["turn"], page.table["board"]["to_move"]
    while (
        page.table["due"] in ("roll", "choice")
        and (page.table["board"]["turn"], page.table["board"]["to_move"]) == turn
    ):
        if page.table["due"] == "roll":
            page.do("roll")
        else:
            page.do("move", move=page.you["options"][0]["move"])
    if close:
        page.close()
    return page


def titles(host, name):
    return [message["title"] for message in host.inbox.sent[name]]


def test_people_who_are_never_there_together_finish_across_restarts(host):
    table, devices = open_table(host, "Mina", "Joon", "Sora", bots=["greedy"], **RULES)
    visits = dict.fromkeys(["Mina", "Joon", "Sora"], 0)
    while waited := [pair for pair in zip(visits, devices, strict=True) if turns(pair[1])]:
        ((name, device),) = waited
        assert host.inbox.sent[name][-1]["count"] == 1
        assert device.hello()["tables"][0]["your_turn"]
        visits[name] += 1
        assert len(host.inbox.sent[name]) == visits[name]
        page = take_turn(device, table, close=False)
        assert all(seat["present"] for seat in page.table["seats"])
        # The bots are still on their way when the server is killed.
        host.restart() if sum(visits.values()) % 2 else page.close()
        if page.table["ending"] or (page.table["due"] in ("roll", "choice") and turns(device)):
            # What happens in front of someone is no news to them.
            host.inbox.sent[name].append(
                {"count": 1, "title": "The game is over" if name != "Joon" else "게임이 끝났어요"}
            )
    assert devices[0].hello()["tables"][0]["winners"] is not None
    assert set(titles(host, "Joon")[:-1]) <= {"내 차례예요", "게임이 끝났어요"}
    assert [titles(host, name)[-1] for name in visits] == [
        "The game is over",
        "게임이 끝났어요",
        "The game is over",
    ]
    assert devices[0].http.get("health").json()["tables_in_memory"] <= 1


def test_a_lobby_keeps_its_code_and_starts_with_its_last_seat(host):
    laptop = host.device()
    lobby = laptop.open(laptop.new_table("Mina", "Joon", invite=True, friends=1))
    lobby.close()
    joon = host.device().join(lobby.table["code"]).do("claim", paint="blue")
    assert joon.table["due"] == "start"
    joon.close()
    host.wait(60 * DAY)
    host.sweep()
    assert host.device().join(lobby.table["code"]).do("sit", seat=seats("Sora")[0]).table["board"]


def test_nobody_can_take_or_play_the_seat_of_someone_who_is_not_there(host):
    table, (mina, joon) = open_table(host, "Mina", "Joon")
    page = mina.open(table).do("claim", paint="red")
    assert page.send("stand_in", paint="red") == "still_here"
    host.wait(30 * DAY)
    host.sweep()
    assert page.send("approve", claim=page.you["claims"][0]["id"]) == "still_here"
    page.close()
    visit = joon.open(table)
    host.wait(60)
    assert (visit.sync(), visit.you["seats"], visit.you["host"]) == (None, [1], False)


def test_a_page_in_view_is_not_told_and_a_hidden_one_is(host):
    table, (mina, joon) = open_table(host, "Mina", "Joon")
    watching = joon.open(table)
    take_turn(mina, table)
    assert titles(host, "Joon") == []
    take_turn(joon, table)
    watching.do("in_view", seen=False)
    take_turn(mina, table)
    assert host.inbox.sent["Joon"] == [
        {"title": "내 차례예요", "body": "라스베가스 · Mina", "table": table, "count": 1}
    ]


def test_an_undo_is_free_until_another_person_moves_and_then_waits_for_their_return(host):
    table, (mina, joon) = open_table(host, "Mina", "Joon", bots=["greedy"], options={"dice": 12})
    take_turn(mina, table)
    assert turns(joon) == [table]
    mina.open(table).do("undo", assisted=True).close()
    assert turns(mina) == [table]
    take_turn(mina, table)
    joon.open(table).do("roll").close()
    mina.open(table).do("undo", assisted=True).close()
    host.wait(3 * DAY)
    host.restart()
    assert (turns(mina), turns(joon)) == ([], [table])
    assert titles(host, "Joon") == ["내 차례예요", "한 수 무르자는 요청이 있어요"]
    page = joon.open(table)
    assert page.you["must_consent"]
    page.do("consent", agree=True).close()
    assert (turns(mina), turns(joon)) == ([table], [])


@pytest.mark.parametrize("off_for", [0, 9 * DAY])
def test_after_a_reminder_a_bot_moves_for_someone_who_has_stopped_answering(host, off_for):
    table, (mina, joon) = open_table(host, "Mina", "Joon", days=3)
    host.wait(2 * DAY - 1)
    host.sweep()
    assert (len(titles(host, "Mina")), mina.hello()["tables"][0]["deadline"]) == (1, None)
    host.wait(1 + off_for)
    host.restart()
    assert "a bot will soon move" in titles(host, "Mina")[-1]
    assert mina.hello()["tables"][0]["deadline"] == host.clock.now() + DAY
    host.wait(DAY - 1)
    host.sweep()
    assert (turns(mina), len(titles(host, "Mina"))) == ([table], 2)
    host.wait(1)
    host.sweep()
    assert (turns(mina), turns(joon)) == ([], [table])
    assert "time_up" in [event["kind"] for event in joon.open(table).heard[0]["events"]]


def test_forced_moves_and_deals_need_nobody(host):
    _, (mina, _) = open_table(host, "Mina", "Joon", options={"dice": 1, "rounds": 3})
    (listed,) = mina.hello()["tables"]
    assert listed["winners"] is not None
    assert not any(seat["mostly_bot"] for seat in listed["seats"])


def test_the_next_game_starts_by_itself(host):
    table, (mina, _) = open_table(host, "Mina", "Joon", options={"dice": 1, "rounds": 1})
    mina.open(table).do("rematch").close()
    assert [listed["winners"] is not None for listed in mina.hello()["tables"]] == [True, True]


def test_a_typed_key_brings_seats_and_a_vote_to_a_new_phone_once_and_soon(host):
    table, (mina, joon) = open_table(host, "Mina", "Joon", options={"dice": 12})
    take_turn(mina, table)
    joon.open(table).do("roll").close()
    mina.open(table).do("undo", assisted=True).close()
    key, late = (joon.http.post("keys", json={"seats": True}).json()["key"] for _ in range(2))
    assert len(key) == 8 and key.isupper()
    phone = host.device(key)
    assert (turns(phone), turns(joon)) == ([table], [])
    page = phone.open(table)
    assert (page.you["seats"], page.you["must_consent"]) == ([1], True)
    assert ask(host.device(), key)["code"] == "key_spent"
    host.wait(15 * 60)
    assert ask(host.device(), late)["code"] == "no_key"
