import os
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tools.harness.browser import HOME_NETWORK
from tools.harness.saved import save_game_at
from tools.harness.scorepad import Scorer
from tools.harness.server import Device, Server, vegas
from vegasdice import Game
from vegasdice.bots import make_bot

from ..server import test_proxy

NGINX, proxy = test_proxy.NGINX, test_proxy.proxy
LOGS = Path(__file__).parents[1] / "fixtures/logs"
NAMES = ("Mina", "Joon", "Sora")
IN_SIGHT = """(cell) => {
  const { x, y, width, height } = cell.getBoundingClientRect();
  return cell.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    folder = tmp_path_factory.mktemp("published")
    assert vegas("scorepad", folder).returncode == 0
    return folder


@pytest.fixture
def new_scorer(new_person):
    def make(url, size="phone", **context):
        return Scorer(new_person(size, **context).visit(url))

    return make


@pytest.fixture
def alone(new_scorer, published):
    """Someone with the single file, and no network at all."""
    return new_scorer((published / "vegas-scorepad.html").as_uri(), offline=True)


@pytest.fixture
def laptop(tmp_path):
    with Server(tmp_path / "data", "--allow-host", HOME_NETWORK) as server:
        yield server


def on_home_network(server):
    return f"http://{HOME_NETWORK}:{server.port}/scorepad/"


def played_game():
    """What a real four-round game paid, and its podium."""
    result = Game("classic", players=NAMES, seed=5).play_out([make_bot("greedy")] * 3)
    ranked = sorted(zip(result.money, NAMES, strict=True), reverse=True)
    return result.payouts, [f"{name} ${money:,}" for money, name in ranked]


def write_down(scorer, payouts):
    for payout in payouts:
        assert scorer.cell(payout.round, payout.casino, payout.seat).evaluate(IN_SIGHT), payout
        scorer.enter(payout.round, payout.casino, payout.seat, payout.note)


def link_of(scorer, edit=False):
    scorer.person.tap("Share with other phones")
    scorer.page.get_by_label("Let them edit").set_checked(edit)
    link = scorer.page.get_by_label("Link to share").input_value()
    expect(scorer.page.locator(".qr path")).to_be_visible()
    scorer.person.tap("Close")
    return link


def test_a_game_is_logged_at_two_taps_a_note_with_a_correction_and_the_laptop_off(
    laptop, new_scorer
):
    (first, *payouts), podium = played_game()
    scorer = new_scorer(f"http://{HOME_NETWORK}:{laptop.port}/", line_is_cut=True, refused=True)
    scorer.person.tap("Scorepad")
    scorer.start(*NAMES)
    follower = new_scorer(link_of(scorer), line_is_cut=True, refused=True)

    scorer.enter(first.round, first.casino, first.seat, first.note % 90_000 + 10_000)
    scorer.enter(first.round, first.casino, first.seat, first.note)
    write_down(scorer, payouts[:10])
    expect(follower.page.locator(".filled")).to_have_count(11)
    expect(follower.page.locator("button.pad-cell, .pad-keys")).to_have_count(0)

    laptop.kill()
    write_down(scorer, payouts[10:20])
    expect(scorer.page.get_by_text("Entries are safe here")).to_be_visible()
    bookmark = scorer.page.url
    scorer.page.goto("about:blank")
    scorer.person.visit(bookmark)
    expect(scorer.page.locator(".filled")).to_have_count(21)
    laptop.start()
    scorer.page.reload()
    write_down(scorer, payouts[20:])
    notes = len(payouts) + 1
    assert (payouts[-1].round, scorer.taps) == (4, 2 * notes + 2)

    # No total is shown, and the notes of earlier rounds lie face down.
    expect(follower.page.locator(".filled")).to_have_count(notes)
    for device in (scorer, follower):
        expect(device.page.locator("thead b")).to_have_count(0)
        expect(device.page.locator(".pad-amount")).to_have_count(sum(p.round == 4 for p in payouts))
    assert follower.person.violations() == []
    assert scorer.reveal() == follower.podium() == podium
    scorer.person.tap("Back")
    expect(scorer.page.locator(".games li")).to_contain_text(f"{podium[0].split()[0]} wins!")


def test_a_game_is_logged_with_no_server_across_a_reload(alone):
    payouts, podium = played_game()
    alone.start(*NAMES)
    write_down(alone, payouts[:12])
    alone.enter(2, 6, 0, 10_000)
    alone.page.reload()
    alone.person.tap("Undo")
    alone.page.goto(alone.page.url.partition("#")[0])
    alone.page.locator(".seat-list").wait_for()
    assert [field.input_value() for field in alone.page.locator(".seat-list input").all()] == [
        *NAMES
    ]
    alone.person.tap(alone.page.locator(".games a"))
    write_down(alone, payouts[12:])
    assert alone.taps == 2 * (len(payouts) + 1)
    assert alone.reveal() == podium
    grid = alone.page.locator(".sheets .card", has_text="Mina").locator("tbody tr")
    for payout in (payout for payout in payouts if payout.seat == 0):
        cell = grid.nth(payout.round - 1).locator("td").nth(payout.casino - 1)
        expect(cell).to_have_text(str(payout.note // 1000))
    expect(alone.page.locator(".pad-plot polyline")).to_have_count(3)


def test_an_entry_is_kept_though_the_page_closes_before_it_is_written(alone):
    alone.start(*NAMES)
    alone.enter(4, 1, 0, 50_000)
    alone.page.evaluate("() => { IDBObjectStore.prototype.put = () => new Promise(() => {}) }")
    alone.enter(4, 2, 0, 90_000)
    alone.page.reload()
    assert alone.reveal()[0] == "Mina $140,000"


def test_the_folder_installs_from_a_static_host_and_opens_offline(published, new_scorer):
    handler = partial(SimpleHTTPRequestHandler, directory=published)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as host:
        threading.Thread(target=host.serve_forever).start()
        try:
            scorer = new_scorer(f"http://127.0.0.1:{host.server_port}/vegas-scorepad/")
            page = scorer.page
            page.wait_for_function("() => navigator.serviceWorker.controller")
            tools = page.context.new_cdp_session(page)
            faults = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
            assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
            assert tools.send("Page.getAppManifest")["errors"] == []
            scorer.start(*NAMES)
            scorer.enter(4, 1, 1, 90_000)
        finally:
            host.shutdown()
    tools.send("Network.clearBrowserCache")
    page.reload()
    assert scorer.reveal()[0] == "Joon $90,000"


@pytest.mark.skipif(not NGINX and not os.environ.get("CI"), reason="needs nginx")
def test_the_scorepad_syncs_under_a_proxys_sub_path(proxy, new_scorer):
    url, _ = proxy
    # Chromium runs no service worker under a certificate that it does not trust.
    context = {"ignore_https_errors": True, "service_workers": "block", "refused": True}
    scorer = new_scorer(f"{url}scorepad", **context)
    scorer.start(*NAMES)
    scorer.enter(1, 1, 0, 90_000)
    link = link_of(scorer)
    assert link.startswith(f"{url}scorepad/#/link/")
    expect(new_scorer(link, **context).page.locator(".pad-amount")).to_have_text("$90k")


def test_two_phones_edit_one_log_while_apart(laptop, new_scorer):
    one = new_scorer(on_home_network(laptop), line_is_cut=True, refused=True)
    one.start(*NAMES)
    one.enter(1, 1, 0, 90_000)
    other = new_scorer(link_of(one, edit=True), line_is_cut=True, refused=True)
    expect(other.page.locator(".filled")).to_have_count(1)
    assert "link" not in other.page.url
    other.person.context.set_offline(True)
    other.enter(1, 1, 0, 80_000)
    for scorer in (one, other):
        scorer.enter(1, 2, 1, 30_000)
    other.person.context.set_offline(False)
    expect(one.page.locator(".pad-warning")).to_contain_text("Joon takes $30,000 at casino 2")
    one.tap("Once")
    expect(other.page.locator(".pad-amount")).to_have_text(["$80k", "$30k"])

    one.tap("Players, rules and files")
    one.tap("Delete this game")
    one.tap("Delete")
    expect(other.page.get_by_text("This sheet was deleted.")).to_be_visible()


def test_a_player_who_joined_keeps_their_name_when_a_phone_that_was_away_comes_back(
    laptop, new_scorer
):
    one = new_scorer(on_home_network(laptop))
    one.start("Mina", "Joon")
    other = new_scorer(link_of(one, edit=True), line_is_cut=True)
    other.page.locator(".pad-sheet").wait_for()
    other.person.context.set_offline(True)
    one.tap("Players, rules and files")
    one.tap("Add a seat")
    one.page.locator(".seat-list input").last.fill("Sora")
    one.tap("Close")
    one.tap(one.page.locator("[data-cell]").nth(2))
    one.tap(one.key(90_000))
    other.tap("Players, rules and files")
    other.page.get_by_label("Show totals while we play").check()
    other.tap("Close")
    other.person.context.set_offline(False)
    for scorer in (one, other):
        expect(scorer.page.locator("thead b")).to_have_text(["$0", "$0", "$90k"])
        expect(scorer.page.locator("thead bdi")).to_have_text(["Mina", "Joon", "Sora"])


def test_the_referee_pays_into_the_log_and_mistakes_are_asked_about(alone):
    page = alone.page
    alone.start("Orange", "Blue", "Green", extras=["Show totals while we play"])
    alone.tap("Referee: round 1, Casino 1")
    alone.tap(alone.key(30_000))
    alone.add_dice(1, 3, 3)
    page.reload()
    verdict = "Blue and Green both have 3 and drop out, so Orange's one die takes $30,000."
    expect(page.locator(".pad-verdict p")).to_have_text(verdict)
    alone.tap("Pay, then next casino")
    expect(page.locator("h1")).to_have_text("Casino 2")
    alone.tap(alone.key(90_000))
    alone.add_dice(0, 6)
    question = "Blue has 9 dice on the casinos, but only 8"
    expect(page.locator(".pad-verdict")).to_contain_text(question)
    alone.tap("Pay out")
    expect(page.locator("thead b")).to_have_text(["$30k", "$90k", "$0"])
    expect(page.locator(".pad-warning")).to_contain_text(question)
    alone.tap("It is right")
    for casino in range(1, 6):
        expect(page.locator(".pad-warning")).to_have_count(0)
        alone.enter(2, casino, 2, 90_000)
    expect(page.locator(".pad-warning")).to_contain_text("6 notes of $90,000, but the box holds 5")
    alone.enter(4, 1, 0, 10_000)
    assert alone.reveal() == ["Green $450,000", "Blue $90,000", "Orange $40,000"]
    expect(page.get_by_text("Lost to ties: $30,000")).to_have_count(2)


def test_the_referee_works_alone(alone):
    alone.tap("Referee")
    alone.page.get_by_label("Your box").select_option("royale")
    alone.tap(alone.key(100_000))
    alone.tap("Big die of Blue")
    alone.tap(alone.page.get_by_role("button", name="Other dice"))
    alone.add_dice(1, 0, 0, 0, 0, 2)
    expect(alone.page.locator(".pad-verdict p")).to_have_text(
        "Blue and the house both have 2 and drop out, so Orange's one die takes $100,000."
    )


def test_a_fine_takes_the_money_and_then_the_chips(alone):
    alone.start("Ann", "Bo", edition="royale")
    alone.enter(3, 1, 0, 30_000)
    alone.enter(3, "fine", 0, 50_000)
    alone.tap("2")
    expect(alone.page.locator(".pad-prompt")).to_contain_text("Ann pays $30,000 and 2 chips")
    alone.tap(alone.cell(None, "chips", 0))
    expect(alone.page.locator(".pad-prompt")).to_contain_text("Add the 2 set aside for a fine")
    alone.tap(alone.key(30_000))
    expect(alone.page.locator(".pad-prompt")).to_contain_text("which leaves Ann with 1")
    alone.enter(None, "chips", 1, 20_000)
    assert alone.reveal() == ["Bo $20,000", "Ann $10,000"]


def test_what_cannot_be_paid_of_a_fine_takes_no_later_chips(alone):
    alone.start("Ann", "Bo", edition="royale")
    for seat, chips in enumerate("20"):
        alone.enter(1, "fine", seat, 50_000)
        expect(alone.page.locator(".pad-dock")).to_contain_text("has only $0")
        alone.tap(chips)
    alone.enter(3, 1, 0, 30_000)
    alone.enter(None, "chips", 0, 60_000)
    alone.enter(None, "chips", 1, 40_000)
    assert alone.reveal() == ["Ann $70,000", "Bo $40,000"]


def test_royale_and_boulevard_have_their_extras_and_files_come_back_the_same(alone, tmp_path):
    page = alone.page
    alone.start("=1+1", "민아", edition="royale")
    for row, seat, amount in [(1, 0, 9), ("award", 0, 3), ("award", 0, 4), (2, 1, 10), (3, 1, 9)]:
        alone.enter(3, row, seat, amount * 10_000)
    alone.enter(3, "fine", 1, 50_000)
    alone.enter(None, "chips", 1, 20_000)
    podium = ["민아 $160,000", "=1+1 $160,000"]
    assert alone.reveal() == podium
    expect(page.get_by_text("more notes and chips wins")).to_be_visible()

    csv, xlsx, json = (alone.save(button, tmp_path) for button in ("CSV", "XLSX", "JSON"))
    alone.tap("Result card")
    assert alone.save("Save the picture", tmp_path).read_bytes().startswith(b"\x89PNG")
    alone.tap("Close")
    for file in (csv, json):
        alone.tap("Back")
        alone.open(file)
        alone.tap("It is another game: add it")
        assert alone.podium() == podium
    alone.tap("Back")
    assert "민아 wins!" in vegas("score", xlsx).stdout
    for sheet in (xlsx, LOGS / "clean.csv"):
        alone.open(sheet)
        expect(page.locator("dialog .problem")).to_contain_text("Open other sheets in")
        alone.tap("Close")

    alone.tap("Score a new game")
    alone.start(*"ABCDEFGH", edition="boulevard", extras=["The slot machine", "Bonus cards"])
    alone.enter(4, 7, 7, 100_000)
    alone.enter(4, 1, 6, 50_000)
    alone.enter(4, "bonus", 6, 50_000)
    alone.enter(4, 2, 7, 10_000)
    assert alone.reveal()[:2] == ["H $110,000", "G $100,000"]


@pytest.mark.parametrize("host", ["laptop", "site"])
def test_an_import_asks_about_names_and_dates(host, request, tmp_path):
    # In this order, so that the page closes before its host does.
    served, new_scorer = map(request.getfixturevalue, (host, "new_scorer"))
    scorer = new_scorer(on_home_network(served) if host == "laptop" else f"{served.url}scorepad/")
    page, dialog, sheet = scorer.page, scorer.page.locator("dialog"), tmp_path / "sheet.csv"
    rows = ["Date,Round,Who,Note", "5/9/2024,1,Zoe,50k", ",1,Kofi,90k", ",4,Zoë,50k"]
    sheet.write_text("\n".join(rows), "utf-8")
    scorer.open(sheet)
    for answer, winner in [("Two players", "Kofi"), ("The same player", "Zoe")]:
        scorer.tap(answer)
        scorer.tap("9 May 2024")
        expect(dialog.locator("h3")).to_have_text(f"{winner} wins!")
        scorer.tap("Change my answers" if winner == "Kofi" else "Add to the history")
    assert scorer.podium() == ["Zoe $100,000", "Kofi $90,000"]
    expect(page.get_by_label("Date")).to_have_value("2024-05-09")

    scorer.tap("Back")
    sheet.write_text("Who,Note\nInes,90k\nKofi,30k", "utf-8")
    scorer.open(sheet)
    page.get_by_label("The file gives no date").fill("2023-12-24")
    scorer.tap("Add to the history")
    expect(page.get_by_label("Date", exact=True)).to_have_value("2023-12-24")

    scorer.tap("Back")
    scorer.open(LOGS.with_name("sheets") / "struck-out.xlsx")
    expect(dialog).to_contain_text("Kofi2 notes$100,000Ines1 note$50,000")
    scorer.tap("Close")
    sheet.write_text("Game,Ines,Kofi\n1,90k,30k\n2,10k,30k", "utf-8")
    scorer.open(sheet)
    expect(dialog).to_contain_text("One game is in the history already")
    scorer.tap("They are all new: add all 2")
    expect(page.locator(".games")).to_be_visible()


@pytest.mark.parametrize("served", [True, False])
def test_the_history_counts_renames_merges_and_deletes(served, request, new_scorer):
    if served:
        scorer = new_scorer(on_home_network(request.getfixturevalue("laptop")), refused=True)
    else:
        scorer = request.getfixturevalue("alone")
    page = scorer.page
    for names, winner, casino in [(("Mom", "Joon"), 0, 3), (("Mina", "Joon"), 0, 3), (NAMES, 1, 1)]:
        scorer.start(*names)
        scorer.enter(4, casino, winner, 60_000)
        scorer.reveal()
        scorer.tap("Back")
        scorer.tap("Score a new game")
    scorer.tap("History")
    page.get_by_label("Player to look at").select_option(label="Mom")
    scorer.tap("Edit or merge")
    page.get_by_label("The same person as").select_option(label="Mina")
    scorer.tap("Merge")
    season = page.locator(".pad-season tbody tr")
    expect(season).to_have_text(["Mina23$10k", "2Joon13$5k", "3Sora01$0"])
    expect(page.locator(".pad-career")).to_contain_text("Best casino: Coral Cove")
    expect(page.locator(".pad-duels li").first).to_contain_text("ahead 2, level 0, behind 1")
    scorer.tap(page.locator(".games li", has_text="Sora").get_by_role("button"))
    scorer.tap("Delete")
    expect(page.locator(".games li")).to_have_count(2)
    page.reload()
    expect(season).to_have_text(["Mina22$15k", "2Joon02$0"])


def test_a_game_from_the_screen_opens_from_the_history_as_a_log(laptop, new_scorer):
    table = save_game_at(laptop.data, lambda engine: engine.finished, players=NAMES, rounds=1)
    scorer = new_scorer(laptop.owner_link())
    scorer.tap("Scorepad")
    scorer.tap("History")
    scorer.tap(scorer.page.locator(".games a"))
    owner = Device(laptop.url, key=laptop.owner_link().split("/")[-1])
    money = Game.from_record(owner.record(table)).result.money
    assert set(scorer.podium()) == {f"{n} ${m:,}" for n, m in zip(NAMES, money, strict=True)}
    expect(scorer.page.get_by_role("link", name="Correct")).to_have_count(0)
    scorer.tap("Back")
    scorer.tap("Delete this game")
    scorer.tap("Delete")
    expect(scorer.page.get_by_text("No games yet")).to_be_visible()
    assert owner.hello()["tables"] == []


def test_a_game_is_logged_by_keyboard_alone(alone):
    page, press = alone.page, alone.page.keyboard.press

    def tab_to(selector):
        while not page.evaluate("(one) => document.activeElement.matches(one)", selector):
            press("Tab")

    tab_to(".page-foot .primary")
    press("Enter")
    expect(page.locator("h1")).to_have_text("Royale")
    tab_to("[data-cell]")
    for key in ["Enter", "9", "ArrowDown", "ArrowRight", "Space", "Tab", "Enter"]:
        press(key)
    expect(page.locator(".pad-prompt")).to_have_text("Blue takes $40,000 at casino 2.")
    tab_to(".pad-end button")
    press("Enter")
    tab_to("dialog .primary")
    press("Enter")
    assert alone.podium() == ["Orange $90,000", "Blue $40,000", "Green $0"]


def test_a_browser_that_is_full_says_so_and_goes_on(alone):
    alone.start(*NAMES)
    alone.page.evaluate("""() => { IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError") } }""")
    alone.enter(4, 1, 2, 90_000)
    expect(alone.page.get_by_text("will not store the sheet")).to_be_visible()
    assert alone.reveal()[0] == "Sora $90,000"
