"""Several devices at one table."""

import json

import pytest

from tools.harness.server import Device

from .conftest import gather, play_shared, synced


def names(page):
    return [seat["name"] for seat in page.table["seats"]]


def test_seats_mix_freely_and_belong_to_tokens_not_names(shared_server):
    _, (host, guest) = gather(shared_server.url, "Mina", "Mina", start=False, options={"rounds": 1})
    guest.do("sit", seat={"name": "Joon", "paint": "teal"}).do(
        "sit", seat={"name": "Joon", "paint": "teal"}
    )
    assert guest.send("sit", seat={"name": "B", "paint": "red", "bot": "easy"}) == "host_only"
    host.do("sit", seat={"name": "Sunny", "paint": "red", "bot": "easy"}).do("move_up", paint="red")
    assert guest.send("start") == "host_only"
    synced([host.do("start").settle(), guest])
    assert names(guest) == ["Mina", "Mina 2", "Sunny", "Joon"]
    assert (host.you["seats"], guest.you["seats"]) == ([0], [1, 3])
    assert guest.send("roll") == "not_your_turn"
    host.do("roll")
    assert (
        synced([guest])[0].you["options"],
        guest.send("move", move=host.you["options"][0]["move"]),
    ) == ([], "not_your_turn")
    play_shared([host, guest], lambda table: table["ending"])
    assert guest.table["ending"] == host.table["ending"]


def test_a_code_can_be_typed_loosely_and_onlookers_can_only_watch(shared_server):
    (hosting, _), (host, _) = gather(shared_server.url, "Mina", "Joon")
    code = host.table["code"]
    onlooker = Device(shared_server.url).join(f" {code[:3].lower()}-{code[3:]}")
    tv = hosting.open(host.table["id"], "?screen=1")
    assert onlooker.table["onlookers"] == 1
    assert (onlooker.send("roll"), tv.send("roll")) == ("not_your_turn", "watching_only")
    host.do("roll")
    assert [(page.you["seats"], page.you["options"]) for page in synced([onlooker, tv])] == [
        ([], [])
    ] * 2
    assert tv.table["board"]["roll"] == host.table["board"]["roll"]


def test_a_full_table_refuses_a_seat(shared_server):
    _, pages = gather(shared_server.url, *"ABCD", start=False, edition="phantom")
    late = Device(shared_server.url).join(pages[0].table["code"])
    assert late.send("sit", seat={"name": "E", "paint": "teal"}) == "table_full"


def test_a_removed_player_stays_out_and_a_bot_plays_on(shared_server):
    (_, removed), (host, guest) = gather(shared_server.url, "Mina", "Joon", options={"rounds": 1})
    assert guest.send("remove", paint="orange") == "host_only"
    code = host.table["code"]
    host.do("remove", paint="blue")
    while guest.hear()["type"] != "error":
        pass
    assert guest.heard[-1]["code"] == "removed"
    assert removed.http.post("join", json={"code": code}).json()["code"] == "no_code"
    assert host.finish().table["ending"]


def test_hosting_is_handed_over_or_inherited(shared_server):
    devices, (mina, joon, sora) = gather(shared_server.url, "Mina", "Joon", "Sora")
    mina.do("make_host", paint="blue")
    assert [page.you["host"] for page in synced([mina, joon, sora])] == [False, True, False]
    devices[1].http.post(f"tables/{joon.table['id']}/leave")
    mina.until(lambda table: table["seats"][0]["hosts"])
    assert mina.table["seats"][1]["bot"] == "greedy"


def test_a_new_device_gets_a_seat_only_with_approval(shared_server):
    _, (host, old_phone) = gather(shared_server.url, "Mina", "Joon")
    new_phone = Device(shared_server.url).join(host.table["code"]).do("claim", paint="blue")
    (claim,) = synced([host])[0].you["claims"]
    assert new_phone.send("approve", claim=claim["id"]) == "host_only"
    host.do("deny", claim=claim["id"])
    assert synced([new_phone])[0].you["seats"] == []
    new_phone.do("claim", paint="blue")
    assert host.send("approve", claim=claim["id"]) == "still_here"
    old_phone.do("approve", claim=claim["id"])
    assert [page.you["seats"] for page in synced([new_phone, old_phone])] == [[1], []]


def test_a_bot_stands_in_until_the_player_is_back(shared_server):
    (_, phone), (host, guest) = gather(shared_server.url, "Mina", "Joon")
    assert host.send("stand_in", paint="blue") == "still_here"
    guest.close()
    host.until(lambda table: not table["seats"][1]["present"]).do("stand_in", paint="blue")
    host.step().step()
    assert host.table["board"]["hands"][1]["stakes"] != guest.table["board"]["hands"][1]["stakes"]
    back = phone.open(host.table["id"]).until(lambda table: not table["seats"][1]["stand_in"])
    assert back.you["seats"] == [1]


def test_undo_needs_everyone_once_new_dice_are_shown(shared_server):
    _, pages = gather(shared_server.url, "Mina", "Joon", "Sora")
    mina, joon, sora = pages
    at = play_shared(pages, lambda table: table["at"] == 4)[0].table["at"]
    mina.do("undo", assisted=True)
    assert [page.you["must_consent"] for page in synced(pages)] == [False, True, True]
    assert joon.send("move", move={"place": 1}) == "undo_pending"
    joon.do("consent", agree=True)
    sora.do("consent", agree=False)
    assert (synced(pages)[0].table["at"], mina.table["undo_asker"]) == (at, None)
    mina.do("undo", assisted=True).do("consent", agree=True)
    joon.do("consent", agree=True).do("consent", agree=True)
    assert joon.table["at"] == at
    sora.do("consent", agree=True)
    assert (synced(pages)[0].table["at"], mina.table["board"]["to_move"]) == (at + 1, 0)


def test_a_rematch_takes_the_seats_and_the_code_along(shared_server):
    (_, phone), pages = gather(shared_server.url, "Mina", "Joon", options={"rounds": 1, "dice": 1})
    code = pages[0].table["code"]
    _, guest = play_shared(pages, lambda table: table["ending"])
    new = phone.open(guest.do("rematch").table["rematch"])
    assert (new.you["seats"], new.table["code"], names(new)) == ([1], code, ["Mina", "Joon"])


def test_reactions_are_a_few_fixed_emoji(shared_server):
    _, (host, guest) = gather(shared_server.url, "Mina", "Joon")
    assert guest.send("react", emoji="you are silly") == "malformed"
    assert [guest.send("react", emoji="clap") for _ in range(7)][::6] == [None, "too_fast"]
    assert host.hear() == {"type": "reaction", "seat": 1, "emoji": "clap"}


@pytest.mark.parametrize(("tile", "question"), [("A1", "A1.fist"), ("G1", "G1.split")])
def test_a_secret_reaches_nobody_and_undo_cannot_pass_its_reveal(shared_server, tile, question):
    options = {"tiles": [tile, "C1", "D1"], "rounds": 10, "neutral": False}
    devices, pages = gather(shared_server.url, "Mina", "Joon", edition="royale", options=options)
    table, key = pages[0].table["id"], question.split(".")[1]
    tv = devices[0].open(table, "?screen=1")
    play_shared(pages, lambda table: table["board"]["question"] == question)
    keeper, other = pages if pages[0].table["board"]["to_move"] == 0 else pages[::-1]
    one, another = (option["move"] for option in keeper.you["options"][:2])

    def all_that_others_get():
        heard = [page.heard[-2] for page in synced([other, tv])]
        fresh = devices[pages.index(other)].open(table).heard[0]
        unnumbered = [
            {**update, "table": {**update["table"], "at": 0}} for update in [*heard, fresh]
        ]
        return json.dumps(unnumbered), [device.record(table) for device in devices]

    keeper.do("move", move=one)
    first = all_that_others_get()
    keeper.do("undo")
    assert f'"{key}"' not in devices[0].record(table)
    keeper.do("move", move=another)
    assert all_that_others_get() == first
    assert f'"{key}":' not in first[0] + first[1][0]
    other.do("move", move=other.you["options"][0]["move"])
    assert f'"{key}"' in devices[0].record(table)
    assert [page.send("undo", assisted=True) for page in synced(pages)] == ["nothing_to_undo"] * 2


def test_the_host_can_send_onlookers_away(shared_server):
    _, (host, guest) = gather(shared_server.url, "Mina", "Joon")
    pest, code = Device(shared_server.url), host.table["code"]
    pest.join(code)
    assert guest.send("clear_onlookers") == "host_only"
    assert host.do("clear_onlookers").table["onlookers"] == 0
    assert pest.http.post("join", json={"code": code}).status_code == 404
    assert synced([guest])[0].you["seats"] == [1]


def test_neutral_dice_keep_a_colour_free(shared_server):
    _, pages = gather(shared_server.url, *"ABCD", start=False, options={"neutral": True})
    assert pages[0].send("sit", seat={"name": "E", "paint": "teal"}) == "table_full"


def finished_games(device):
    return [table for table in device.hello()["tables"] if table["winners"] is not None]


def test_each_players_household_keeps_the_game_whoever_leaves_or_deletes_it(shared_server):
    url, short = shared_server.url, {"rounds": 1, "dice": 3}
    (laptop, phone, leaver), pages = gather(url, "Mina", "Joon", "Sora", options=short)
    table, onlooker = pages[0].table["id"], Device(url)
    onlooker.join(pages[0].table["code"])
    tablet = Device(url, key=phone.http.post("keys").json()["key"])
    assert leaver.http.post(f"tables/{table}/leave").status_code == 204
    assert leaver.hello()["tables"] == []
    play_shared(pages[:2], lambda table: table["ending"])
    record = laptop.record(table)
    laptop.http.delete(f"tables/{table}")
    for device in (phone, tablet, leaver):
        (kept,) = finished_games(device)
        assert (kept["yours"], device.record(kept["id"])) == (True, record)
        assert [seat["mostly_bot"] for seat in kept["seats"]] == [False, False, True]
        assert [log["id"] for log in device.http.get("logs").json()] == [kept["id"]]
        assert device.http.get(f"tables/{kept['id']}/review").is_success
    phone.http.delete(f"tables/{finished_games(phone)[0]['id']}")
    assert [len(finished_games(device)) for device in (laptop, tablet, leaver, onlooker)] == [
        0,
        0,
        1,
        0,
    ]


def test_a_guest_can_take_a_lobby_off_their_start_page(shared_server):
    (_, phone), (host, _) = gather(shared_server.url, "Mina", "Joon", start=False)
    phone.http.post(f"tables/{host.table['id']}/leave").raise_for_status()
    assert (phone.hello()["tables"], names(synced([host])[0])) == ([], ["Mina"])
    stranger = Device(shared_server.url)
    assert stranger.http.post(f"tables/{host.table['id']}/leave").status_code == 404
