"""The screens of a game night, as a guest and as the TV. Each yields where it is."""

from collections.abc import Iterator

from vegasdice.tables.settings import PAINTS
from vegasdice.words import say

from .browser import Person
from .server import Device, Server, seats


def night(person: Person, server: Server) -> Iterator[str]:
    page, laptop = person.page, Device(server.url)
    short = {"rounds": 1, "dice": 2, "face_up": True}
    players = [
        *seats("Mina", "Joon"),
        {"name": say("player.bot.easy"), "paint": "green", "bot": "easy"},
    ]
    host = laptop.open(laptop.new_table(seats=players, invite=True, options=short))
    page.goto(f"{server.url}#/join/{host.table['code']}")
    page.locator(".open-seats").wait_for()
    yield "guest-arrives"
    person.tap(say("lobby.i_am", who="Joon"))
    page.locator(".roster .look").wait_for()
    host.do("stand_in", paint="orange").do("start")
    page.locator(".table").wait_for()
    other = Device(server.url).join(host.table["code"]).do("claim", paint="blue")
    page.get_by_text(say("claim.title")).wait_for()
    yield "claim"
    person.tap(say("claim.no"))
    other.close()
    person.play()
    yield "night-ending"
    person.tap(say("ending.change"))
    page.locator(".tally").wait_for()
    yield "next-lobby-whole"
    host.sync()
    host = laptop.open(host.table["rematch"])
    host.do("make_host", paint="blue")
    page.locator("dialog .boxes").wait_for()
    yield "change-game"
    person.tap(say("lobby.use_rules"))
    page.locator("dialog").wait_for(state="detached")
    person.tap(say("people.tv"))
    page.locator(".lobby.tv").wait_for()
    yield "tv-lobby"
    host.until(lambda table: table["seats"][0]["hosts"]).do("start")
    page.locator(".tally.brief").wait_for()
    yield "tv-tally"


def crowded_tv(person: Person, server: Server) -> Iterator[str]:
    page, laptop = person.page, Device(server.url)
    names = ["Alexandra", "Joon", "Sora", "Zoë", "Grandma", "Aunt Bea", "민아", "Leo"]
    players = [{"name": n, "paint": p, "bot": "easy"} for n, p in zip(names, PAINTS, strict=True)]
    rules = {"edition": "boulevard", "options": {"rounds": 1, "dice": 1, "big_die": False}}
    host = laptop.open(laptop.new_table(seats=players, invite=True, **rules)).do("start").settle()
    host = laptop.open(host.do("rematch").table["rematch"])
    page.goto(f"{server.url}#/join/{host.table['code']}")
    person.tap(say("people.tv"))
    page.locator(".lobby.tv .tally").wait_for()
    yield "tv-lobby-of-eight"
    host.do("start").settle()
    page.locator(".podium.counted").wait_for()
    yield "tv-result-of-eight"


def devices(person: Person, server: Server) -> Iterator[str]:
    """A phone with a game of its own joins a household, and removes the laptop from it."""
    page, laptop = person.page, Device(server.url)
    page.goto("about:blank")
    page.context.clear_cookies()
    person.visit(server.url)
    page.request.post(f"{server.url}api/tables", data={"seats": seats("Mina", "Joon")})
    page.goto(f"{server.url}#/key/{laptop.http.post('keys').json()['key']}")
    page.get_by_text(say("household.moving")).wait_for()
    yield "join-household"
    person.tap(say("join.go"))
    person.tap(say("settings.title"))
    person.tap(say("household.add"))
    page.locator(".devices button").wait_for()
    yield "devices"
    person.tap(page.locator(".devices button"))
    page.get_by_text(say("household.device.remove.text")).wait_for()
    yield "remove-device"
    person.tap(page.locator("dialog dialog .primary"))


def own_pace(person: Person, server: Server) -> Iterator[str]:
    page = person.page
    person.tap(say("start.new"))
    person.tap(say("own_pace.title"))
    yield "own-pace"
    friend = Device(server.url)
    wanted = {"seats": seats("Joon"), "invite": True, "friends": 1, "options": {"dice": 3}}
    joon = friend.open(friend.new_table(**wanted))
    page.goto(f"{server.url}#/join/{joon.table['code']}")
    page.get_by_label(say("lobby.nickname")).fill("Mina")
    yield "own-pace-lobby"
    page.keyboard.press("Enter")
    page.locator(".table").wait_for()
    joon.until(lambda table: table["due"] in ("roll", "choice"))
    if joon.table["board"]["to_move"] == 1:
        person.play(moves=2)
        joon.until(lambda table: table["board"]["to_move"] == 0)
    yield "own-pace-waiting"
    person.tap(say("home"))
    joon.play_until(lambda table: table["board"]["to_move"] == 1)
    page.reload()
    page.locator(".games a").first.wait_for()
    yield "own-pace-your-turn"
    person.tap(page.locator(".games a").first)
    page.get_by_text(say("own_pace.missed")).wait_for()
    yield "own-pace-missed"
