"""Every update that a table sends is drawn, and an error in drawing stays where it happened."""

import json
from dataclasses import replace
from random import Random

import pytest
from playwright.sync_api import expect

from tests.tables.host import BOTS, Host, phone
from vegasdice.parsing import to_json
from vegasdice.rules.tiles import TILES
from vegasdice.tables.messages import NewSeat, NewTable
from vegasdice.tables.seating import new_session
from vegasdice.tables.settings import PAINTS
from vegasdice.tables.updates import Update
from vegasdice.words import say

DEALS = ["A1 B1 C1 D1 E1 F1", "A2 B2 C2 D2 G1 H1", "E2 F2 G2 H2 A1 B1"]
DRAWN = """async (at) => {
  while (!document.querySelector(`.table[data-at="${at}"]:not([data-due=show]), .page .undrawn`))
    await new Promise((later) => setTimeout(later));
  return ["[data-tile] .tile-face", ".undrawn"].map((all) => document.querySelectorAll(all).length);
}"""


def updates_of(players, tiles):
    """All that one screen is sent in a round of random moves, with chance's steps among them."""
    seats = [NewSeat(f"P{n}", PAINTS[n]) for n in range(players)]
    options = {"tiles": tiles, "tile_casinos": len(tiles), "rounds": 1}
    wanted = NewTable(seats, edition="royale", options=options, speed="instant")
    host = Host(replace(new_session(wanted, phone(0), BOTS), secret=players))
    page, random = host.open(phone(0)).do("start"), Random(players)
    while (due := page.table.due) != "nothing":
        if due == "choice":
            page.do("move", move=random.choice(page.you.options).move)
        else:
            page.do(due)
    sent = [json.loads(to_json(message)) for message in page.heard if isinstance(message, Update)]
    started = [update for update in sent if (update["table"]["board"] or {}).get("round")]
    return [started[0] | {"fresh": True}, *started[1:]]


class Feed:
    """A table's page, whose socket the test holds."""

    def __init__(self, person, server):
        self.page, self.sockets = person.page, []
        self.page.route_web_socket("**/api/**", self._connected)
        self.page.route("**/summary", lambda route: route.fulfill(json={"people": []}))
        self.page.goto(f"{server.url}#/table/fed")
        while not self.sockets:
            self.page.wait_for_timeout(20)

    def _connected(self, socket):
        self.sockets.append(socket)

    def draw(self, update):
        """How many tiles are then on the table, and how many parts failed."""
        self.sockets[-1].send(json.dumps(update))
        return self.page.evaluate(DRAWN, update["table"]["at"])


def test_the_deals_hold_every_tile():
    assert set(" ".join(DEALS).split()) == set(TILES)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_every_update_of_every_tile_is_drawn(new_person, shared_server, players):
    feed = Feed(new_person(), shared_server)
    # Nearly all the time would go on layout, which has tests of its own.
    feed.page.evaluate("document.body.style.display = 'none'")
    for deal in DEALS:
        for update in updates_of(players, deal.split()):
            table = update["table"]
            tiles = 0 if table["ending"] else len(table["board"]["tiles"])
            assert feed.draw(update) == [tiles, 0], (deal, table["at"])


def test_a_part_that_fails_says_so_and_the_rest_plays_on(new_person, shared_server):
    person = new_person()
    feed, updates = Feed(person, shared_server), updates_of(2, ["E2", "G2", "H2"])
    first, second = [update for update in updates if update["table"]["board"]["tiles"]][1:3]
    first["table"]["board"]["tiles"][0]["spaces"] = []
    assert feed.draw(first | {"fresh": True}) == [3, 1]
    expect(person.page.locator(".tile [role=alert]")).to_have_text(say("error.undrawn"))
    expect(person.page.locator(".go")).to_be_enabled()
    assert feed.draw(second) == [3, 0]
    assert person.errors
    person.errors.clear()


@pytest.mark.parametrize("broken", ["hands", "options"])
def test_home_works_whatever_failed(new_person, shared_server, broken):
    person = new_person()
    feed, update = Feed(person, shared_server), updates_of(2, ["E2", "G2", "H2"])[3]
    update["table"]["board"][broken] = None
    assert feed.draw(update | {"fresh": True})[1] > 0
    person.tap(say("home"))
    expect(person.page.get_by_text(say("start.new"), exact=True)).to_be_visible()
    expect(person.page.locator(".table, .undrawn")).to_have_count(0)
    person.errors.clear()
