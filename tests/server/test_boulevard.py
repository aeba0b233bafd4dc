"""Secret cards, saved mixes and solo results, through a real server."""

import json

import pytest

from tools.harness.server import Device

from .conftest import gather, play_shared, synced

CARDS = {"bonus_cards": True, "action_cards": True, "rounds": 1, "dice": 3}


def test_cards_reach_only_their_holder_until_they_are_shown(shared_server):
    (hosting, _), pages = gather(
        shared_server.url, "Mina", "Joon", edition="boulevard", options=CARDS
    )
    table = pages[0].table["id"]
    tv = hosting.open(table, "?screen=1")
    for seat, page in enumerate(pages):
        assert [(card["seat"], bool(card["face"])) for card in page.you["cards"]] == [
            (seat, True)
        ] * 2
    assert [list(json.loads(line)) for line in hosting.record(table).splitlines()[1:]] == [["deal"]]
    play_shared(pages, lambda table: table["ending"])
    for page, own in zip(synced([*pages, tv]), ([0], [1], []), strict=True):
        for update in (message for message in page.heard if message["type"] == "update"):
            assert all(card["seat"] in own for card in update["you"]["cards"])
            cards = (update["table"]["board"] or {"cards": []})["cards"]
            assert all(card["shown"] or card["face"] is None for card in cards)
    assert '"bonus": [' in hosting.record(table)


def test_a_household_saves_replaces_and_deletes_its_mixes(shared_server, device):
    mix = {"name": "금요일 '; --", "edition": "boulevard", "options": {"kickers": True}}
    assert device.http.post("mixes", json=mix).json() == [mix]
    mix["options"] = {"rainbow": True}
    device.http.post("mixes", json=mix)
    assert (device.hello()["presets"], Device(shared_server.url).hello()["presets"]) == ([mix], [])
    assert device.http.request("DELETE", "mixes", json={"name": mix["name"]}).json() == []


@pytest.mark.parametrize(
    ("edition", "options", "code"),
    [
        ("solo", {"kickers": True}, "solo_with"),
        ("boulevard", {"kickers": True, "tiles": True}, "tiles_with"),
        ("boulevard", {"kicker": True}, "option_unknown"),
        ("poker", {}, "edition"),
    ],
)
def test_a_mix_that_cannot_work_is_not_saved(device, edition, options, code):
    answer = device.http.post("mixes", json={"name": "x", "edition": edition, "options": options})
    assert (answer.json()["code"], device.hello()["presets"]) == (code, [])


def test_there_is_a_limit_to_mixes(device):
    for number in range(31):
        answer = device.http.post(
            "mixes", json={"name": str(number), "edition": "solo", "options": {}}
        )
    assert (answer.json()["code"], len(device.hello()["presets"])) == ("too_many_presets", 30)


def test_a_households_best_solo_results_count_only_plain_games_by_people(shared_server, device):
    def play(player, **options):
        page = device.open(
            device.new_table(player, edition="solo", options={"level": 5, **options})
        )
        page.do("start").settle()
        # Placing the commonest number ends the game soonest.
        while page.table["due"] != "nothing":
            if page.table["due"] == "choice":
                most = max(page.you["options"], key=lambda option: len(option["transfers"]))
                page.do("move", move=most["move"])
            else:
                page.step()
        return page.table

    play("greedy"), play("Mina", rounds=2)
    assert device.hello()["solo"] == []
    table = play("Mina")
    best = {"level": 5, "games": 1, "wins": len(table["ending"]["winners"])}
    best |= {"money": table["board"]["money"][0], "table": table["id"]}
    assert device.hello()["solo"] == [best]
    assert Device(shared_server.url).hello()["solo"] == []
    device.http.request("DELETE", f"tables/{table['id']}", json={}).raise_for_status()
    assert device.hello()["solo"] == [best]
