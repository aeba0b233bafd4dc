"""The ways in: the start page, a chat app's browser, and a server that does not answer."""

from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from tools.harness.server import Server
from tools.harness.site import PocketDevice, StaticServer

KAKAO = "Mozilla/5.0 (Linux; Android 14; wv) KAKAOTALK 10.8.0"


def test_the_start_page_has_one_next_step(shared_server, new_person):
    person = new_person().visit(shared_server.url)
    step = person.page.locator(".start .primary, .games.next li:first-child")
    expect(step).to_have_text(["Learn by playing"])
    expect(person.page.locator(".doors a")).to_have_text(["New game", "Scorepad", "Get better"])
    person.tap(step)
    person.tap("Close the lesson")
    expect(step).to_contain_text(["New game"])
    person.tap(step)
    person.tap("Start")
    person.page.locator(".table").wait_for()
    person.visit(shared_server.url)
    expect(step).to_contain_text(["Round 1"])


def test_kakaotalk_offers_a_real_browser_before_it_uses_up_a_link(own_server, new_person):
    link = own_server.owner_link()
    kakao = new_person(user_agent=KAKAO).visit(link)
    way_out = kakao.page.get_by_role("link", name="Open in my browser").get_attribute("href")
    opener, address = way_out.split("=")
    assert (opener, unquote(address)) == ("kakaotalk://web/openExternal?url", link)
    assert kakao.violations() == []
    expect(new_person().visit(link).page.locator(".start")).to_be_visible()

    kakao.page.goto("about:blank")
    kakao.visit(own_server.url).tap("Stay here")
    kakao.page.locator(".start").wait_for()
    kakao.page.reload()
    expect(kakao.page.locator(".start")).to_be_visible()


def test_games_are_brought_from_a_chat_app_to_an_iphones_home_screen(site, new_person):
    clipboard = {"permissions": ["clipboard-read", "clipboard-write"], "service_workers": "block"}
    kakao = new_person(user_agent=KAKAO, **clipboard).visit(site.url)
    assert not [name for name, _ in site.sent if name.endswith(".bin")]
    device = PocketDevice(kakao.context, site.url)
    device.open(device.new_table("Mina", "Joon")).do("start").settle()
    device.tab.close()
    kakao.tap("Bring my games along")
    kakao.tap("Copy")

    home_screen = new_person(**clipboard)
    home_screen.context.add_init_script("navigator.standalone = true")
    page = home_screen.visit(site.url).page
    expect(page.get_by_text("starts empty")).to_be_visible()
    home_screen.tap("Move your games")
    games = kakao.page.evaluate("navigator.clipboard.readText()")
    for text, told in (
        ("hello", "not your games"),
        (games[:-9], "damaged"),
        (games, "one new game"),
    ):
        page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
        page.get_by_label("Paste your games here").press("Control+v")
        expect(page.locator("main [role=status]")).to_contain_text(told)
    assert home_screen.violations() == []
    home_screen.tap("Start page")
    expect(page.locator(".games li")).to_contain_text("Mina")
    expect(page.get_by_text("starts empty")).to_have_count(0)

    home_screen.context.add_init_script("navigator.standalone = false")
    page.reload()
    expect(page.get_by_text("The copy there starts empty. Move your games")).to_be_visible()


def wait_for_the_apps_worker(page):
    page.wait_for_function(
        "() => navigator.serviceWorker.controller?.scriptURL.includes('offline')"
    )


def test_with_its_server_gone_the_app_says_so_and_opens_when_it_is_back(own_server, new_person):
    person = new_person(line_is_cut=True).visit(own_server.url)
    wait_for_the_apps_worker(person.page)
    own_server.kill()
    person.page.reload()
    expect(person.page.locator("h1")).to_have_text("No connection")
    person.tap("Scorepad")
    expect(person.page.locator("h1")).to_have_text("Scorepad")
    person.page.go_back()
    own_server.start()
    expect(person.page.locator(".start")).to_be_visible()


# As the scorepad's own was: it answers for its folder from its cache alone.
OLD_WORKER = """
const name = `vegas-scorepad ${registration.scope} 1`;
oninstall = (event) => event.waitUntil(caches.open(name).then((cache) => cache.add("./")));
onactivate = () => clients.claim();
onfetch = (event) => event.respondWith(
  caches.match(event.request, { cacheName: name }).then((kept) => kept ?? fetch(event.request)));
"""
OLD_PAGE = """<link rel="icon" href="data:,"><main>Old</main>
<script>navigator.serviceWorker.register("worker.js")</script>"""


@pytest.mark.parametrize("first", ["scorepad/#/history", ""])
def test_the_scorepads_own_service_worker_gives_way_to_the_apps(tmp_path, new_person, first):
    (tmp_path / "scorepad").mkdir()
    (tmp_path / "scorepad/worker.js").write_text(OLD_WORKER)
    (tmp_path / "scorepad/index.html").write_text(OLD_PAGE)
    person = new_person(line_is_cut=True)
    page = person.page
    with StaticServer(tmp_path) as old:
        url = f"http://127.0.0.1:{old.server_port}/"
        person.visit(f"{url}scorepad/").page.wait_for_function("navigator.serviceWorker.controller")
        page.goto("about:blank")
    with Server(tmp_path / "data", "--port", str(old.server_port)):
        page.goto(url + first)
        expect(page.locator("h1")).to_have_text("History" if first else "Vegas Dice")
        wait_for_the_apps_worker(page)
    expect(person.visit(f"{url}scorepad/").page.locator("h1")).to_have_text("Scorepad")
    assert not [name for name in page.evaluate("caches.keys()") if "vegas-scorepad" in name]
