"""The screens of a phone that hosts, and of its guest. Each yields where it is."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from vegasdice.words import say

from ..relay import Relay
from .browser import Person
from .scorepad import Scorer
from .server import Server
from .site import StaticServer, build_site, with_relay


@cache
def _site(folder: Path) -> Path:
    build_site(folder / "www")
    return folder / "www"


def _invite(host: Person, url: str) -> str:
    host.context.set_default_timeout(120_000)
    host.visit(f"{url}#/new").page.locator(".seat-list input").first.fill("Mina")
    host.tap(say("invite.button"))
    return host.page.get_by_label(say("invite.link")).input_value()


def phone_hosts(person: Person, server: Server) -> Iterator[str]:
    page, built = person.page, _site(server.data.parent)
    with StaticServer(built) as site:
        person.visit(f"{site.url}#/new").tap(say("invite.button"))
        yield "needs-relay"
    assert person.context.browser
    other = Person(person.context.browser, locale=page.evaluate("navigator.language"))
    with Relay() as relay, StaticServer(with_relay(built, server.data / "www", relay.url)) as site:
        person.visit(_invite(other, site.url)).page.locator("#nickname").fill("Joon")
        yield "relay-guest-arrives"
        person.tap(say("lobby.sit"))
        other.page.locator(".roster li").nth(1).wait_for()
        other.tap(say("setup.start"))
        page.locator(".table").wait_for()
        other.page.goto("about:blank")
        page.locator(".lost p").wait_for()
        yield "relay-host-away"
        page.reload()
        page.get_by_text(say("error.host_away", who="Mina")).wait_for()
        yield "relay-waiting"
        person.tap(say("home"))
        page.get_by_text(say("visit.back", who="Mina")).wait_for()
        yield "relay-way-back"

        link = _invite(person, site.url)
        yield "relay-lobby"
        other.visit(link).page.locator("#nickname").fill("Joon")
        other.tap(say("lobby.sit"))
        page.locator(".roster li").nth(1).wait_for()
        person.tap(say("setup.start"))
        table = page.url
        Scorer(person.visit(f"{site.url}scorepad/")).start("Mina", "Joon")
        person.tap(say("pad.share"))
        page.locator(".qr").wait_for()
        yield "relay-sheet"
        relay.stop()
        person.visit(table).page.locator(".banner").wait_for()
        yield "relay-down"
        person.tap(page.locator(".banner"))
        yield "relay-down-players"
    other.context.close()
