"""The static site, on a plain file server under a sub-path."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tools.harness.scorepad import Scorer
from tools.harness.server import vegas
from tools.harness.site import FOLDER, PocketDevice, StaticServer, wait_until_offline
from vegasdice.tables.saved import SavedTable

FORMATS = Path(__file__).parents[1] / "fixtures/formats"
SHORT = {"rounds": 1, "dice": 3}


def at_a_table(person, site, *players, **table):
    """Open a new game, set up in another tab."""
    device = PocketDevice(person.context, site.url)
    table = device.new_table(*players or ("Mina", "Joon"), **table)
    device.tab.close()
    person.visit(f"{site.url}#/table/{table}").page.locator(".table").wait_for()
    return table


def copy_of(site_root, tmp_path):
    return shutil.copytree(site_root, tmp_path / "www") / FOLDER


def test_with_the_server_gone_royale_is_played_reviewed_and_a_box_scored(
    site_root, new_person, tmp_path
):
    person = new_person(line_is_cut=True).prefer(speed="instant")
    page = person.page
    with StaticServer(site_root) as site:
        person.visit(site.url)
        wait_until_offline(page)
        assert any(name.startswith("numpy") for name, _ in site.sent)
        assert len(big := [name for name, _ in site.sent if name.endswith(".bin")]) == len(set(big))
        person.tap("New game")
        page.get_by_role("radio", name="Royale").check()
        page.get_by_role("combobox").nth(1).select_option("expert")
        page.get_by_text("House rules").click()
        page.get_by_label("Rounds").select_option("1")
        person.tap("Start")
        person.play(moves=4)

    person.visit(site.url)
    page.reload()
    person.tap(page.locator(".games a").first)
    person.play(moves=2)
    person.wait_for_bots()
    at = person.at
    page.reload()
    expect(page.locator(".table")).to_have_attribute("data-at", at)
    person.play()
    expect(page.get_by_role("alert")).to_be_empty()
    person.tap(page.get_by_text("Details"))
    record = Scorer(person).save("Download the record", tmp_path)
    result = json.loads(vegas("replay", record, "--json").stdout)
    assert (result["finished"], result["dice_checked"]) == (True, True)
    assert '"tiles"' in record.read_text("utf-8")
    person.tap("Review")
    expect(page.locator(".plot polyline")).to_have_count(3, timeout=180_000)

    scorer = Scorer(person.visit(f"{site.url}scorepad/"))
    scorer.start("Mina", "Joon")
    scorer.enter(4, 1, 0, 90_000)
    assert scorer.reveal() == ["Mina $90,000", "Joon $0"]
    person.visit(f"{site.url}scorepad/#/history")
    expect(page.locator(".games li")).to_have_count(2)
    (tmp_path / "sheet.csv").write_bytes("라운드,민아,준호\n1,9만,3만\n".encode("cp949"))
    scorer.open(tmp_path / "sheet.csv")
    expect(page.get_by_role("dialog")).to_contain_text("민아1 note$90,000준호1 note$30,000")
    person.tap("Close")
    scorer.open(FORMATS / "log-1.xlsx")
    expect(page.get_by_role("dialog")).to_contain_text("$160,000")


def test_one_file_takes_everything_from_a_server_and_back(
    site, shared_server, new_person, tmp_path
):
    file = FORMATS / "backup-2.json"
    for url in (site.url, shared_server.url):
        person = new_person().visit(f"{url}scorepad/#/history")
        for told in ("6 new games", "6 games were here already"):
            Scorer(person).open(file)
            expect(person.page.get_by_role("dialog")).to_contain_text(told)
            person.tap("Close")
        file = Scorer(person).save("Back up everything", tmp_path)
    person.visit(url).tap(person.page.locator(".games a").first)
    person.play(moves=2)


def test_the_scorepad_keeps_a_game_and_its_history_with_no_python(site, new_person):
    site.cut = lambda name: name.endswith(".bin")
    scorer = Scorer(new_person(line_is_cut=True).visit(f"{site.url}scorepad/"))
    scorer.start("Sora", "Hana")
    scorer.enter(4, 1, 0, 90_000)
    assert scorer.reveal() == ["Sora $90,000", "Hana $0"]
    scorer.tap("Back")
    scorer.page.reload()
    expect(scorer.page.locator(".games li")).to_contain_text("Sora wins!")
    expect(scorer.page.locator(".pad-aside, .loading")).to_have_count(0)


def test_two_tabs_never_play_one_game_apart(site, new_person):
    person = new_person()
    table = at_a_table(person, site)
    other = PocketDevice(person.context, site.url)
    socket = other.open(table)
    expect(person.page.get_by_role("alert").first).to_contain_text("another tab")
    # A tab that was asleep has missed that news, and the store still stops it.
    third = PocketDevice(person.context, site.url)
    third.http.post("backup", json=further_on(other, table))
    assert socket.send("roll") == "played_elsewhere"
    assert socket.table["due"] == "choice"
    person.tap("Play in this tab")
    expect(person.page.locator(".group[data-move]").first).to_be_visible(timeout=120_000)


def further_on(device, table):
    """A backup in which the game has gone on by its next roll."""
    games = device.http.get("backup").json()
    (kept,) = games["tables"]
    saved = SavedTable(table, 1, kept["secret"], kept["settings"], kept["header"], kept["lines"])
    kept["lines"].append(json.dumps(saved.replay().chance_line()))
    return games


def test_a_full_device_refuses_the_move_and_says_so(site, new_person):
    person = new_person(service_workers="block")
    at_a_table(person, site)
    page, at = person.page, person.at
    # A real quota is looked at again only half a minute after the last write.
    page.workers[0].evaluate("""() => { IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError") } }""")
    person.tap(page.locator(".go:enabled, .group[data-move]").first)
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    assert person.at == at
    page.reload()
    expect(page.locator(".table")).to_have_attribute("data-at", at)


def test_a_restore_onto_a_full_device_says_what_was_not_saved(site, new_person):
    person = new_person(service_workers="block")
    page, origin = person.page, site.url.removesuffix(f"/{FOLDER}/")
    control = person.context.new_cdp_session(page)
    control.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    person.visit(f"{site.url}scorepad/#/history")
    Scorer(person).open(FORMATS / "backup-2.json")
    expect(page.get_by_role("dialog")).to_contain_text(
        "6 games were not saved. This device's storage is full"
    )
    person.tap("Close")
    expect(page.get_by_text("No games yet")).to_be_visible()


@pytest.mark.parametrize(
    ("missing", "told"), [("WebAssembly", "Safari 16.4"), ("indexedDB", "save anything")]
)
def test_a_browser_that_cannot_play_is_told_why_and_keeps_the_rest(
    site_root, new_person, tmp_path, missing, told
):
    (worker,) = (copy_of(site_root, tmp_path) / "assets").glob("worker-*.js")
    hide = f"Object.defineProperty(globalThis, '{missing}', {{ value: undefined }});"
    worker.write_text(hide + worker.read_text("utf-8"), "utf-8")
    with StaticServer(tmp_path / "www") as site:
        person = new_person().visit(site.url)
        person.tap("New game")
        person.tap("Start")
        expect(person.page.get_by_text(told).first).to_be_visible()
        expect(person.visit(f"{site.url}#/rules").page.locator("h1")).to_contain_text("Rules")
        Scorer(person.visit(f"{site.url}scorepad/")).start("Mina", "Joon")


def test_progress_is_shown_and_a_download_that_broke_off_is_tried_again(site, new_person):
    site.cut = lambda name: name.startswith("stdlib")
    person = new_person(line_is_cut=True).visit(site.url)
    person.tap("New game")
    person.tap("Start")
    expect(person.page.get_by_text("did not finish")).to_be_visible()
    site.cut = lambda _: False
    person.tap("Start")
    expect(person.page.get_by_role("progressbar")).to_be_visible()
    person.page.locator(".table").wait_for()


def test_with_no_numpy_a_stand_in_is_named_on_the_seat_and_in_the_history(site, new_person):
    site.cut = lambda name: name.startswith("numpy")
    person = new_person(line_is_cut=True).prefer(speed="instant").visit(site.url)
    page = person.page
    expect(page.get_by_text("Not ready offline")).to_be_visible()
    expert = {"name": "Professor", "paint": "blue", "bot": "expert", "character": "elephant"}
    at_a_table(person, site, seats=[{"name": "Mina", "paint": "red"}, expert], options=SHORT)
    expect(page.get_by_role("alert")).to_contain_text("A simpler bot plays")
    person.play(moves=2).wait_for_bots()
    expect(page.locator(".seat-name, .podium bdi").filter(has_text="Magpie for")).to_have_count(1)
    person.play()
    for address in (site.url, f"{site.url}scorepad/#/history"):
        expect(person.visit(address).page.locator(".games li")).to_contain_text(
            "Magpie for Professor"
        )

    site.cut = lambda _: False
    expect(person.visit(site.url).page.get_by_text("Ready offline", exact=True)).to_be_visible()


def test_after_one_look_at_the_start_page_the_coach_works_offline(site_root, new_person):
    person = new_person(line_is_cut=True).prefer(speed="instant")
    page = person.page
    with StaticServer(site_root) as site:
        person.visit(site.url)
        expect(page.get_by_role("progressbar", name="Saving for offline play")).to_be_visible()
        expect(page.get_by_text("Ready offline", exact=True)).to_be_visible(timeout=120_000)
    page.reload()
    expect(page.get_by_text("Ready offline", exact=True)).to_be_visible()
    at_a_table(person, site, options=SHORT, hints=True)
    person.play(moves=1).pause()
    person.tap("Hint")
    expect(page.get_by_role("dialog")).to_contain_text("Best")
    person.tap("Close")
    person.play().tap("Review")
    expect(page.locator(".plot polyline").first).to_be_attached(timeout=120_000)

    person.visit(f"{site.url}#/daily").tap("Someone new")
    page.locator("dialog input").first.fill("Mina")
    page.keyboard.press("Enter")
    person.tap("Play today's game")
    person.play().tap("Your score")
    expect(page.locator(".squares")).to_be_visible(timeout=120_000)


CLEAR = "caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))"


@pytest.mark.parametrize("updated", [False, True])
def test_caches_that_a_neighbour_cleared_are_filled_by_the_next_visit(
    site_root, new_person, tmp_path, updated
):
    folder = copy_of(site_root, tmp_path)
    person = new_person(line_is_cut=True, refused=True).prefer(speed="instant")
    page, ready = person.page, person.page.get_by_text("Ready offline", exact=True)
    with StaticServer(tmp_path / "www") as site:
        person.visit(site.url)
        expect(ready).to_be_visible(timeout=120_000)
        page.evaluate(CLEAR)
        if updated:
            publish_version_2(folder)
        page.reload()
        expect(ready).to_be_visible(timeout=120_000)
    page.reload()
    expect(page.locator("html[data-version]")).to_have_count(int(updated))
    at_a_table(person, site, "Mina", "expert", options=SHORT)
    person.play()
    expect(page.locator(".podium")).not_to_contain_text("Magpie")
    expect(person.visit(f"{site.url}scorepad/").page.locator("h1")).to_have_text("Scorepad")


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_start_page_is_light_and_has_all_its_words(site_root, new_person, language):
    with StaticServer(site_root, gzip=True) as site:
        person = new_person(locale=language, service_workers="block").visit(site.url)
        person.page.wait_for_load_state("networkidle")
        assert sum(size for name, size in site.sent if not name.endswith(".bin")) < 150_000
    assert not re.search(r"[a-z]\.[a-z]", person.page.locator("body").inner_text())


def publish_version_2(folder):
    """The same site, with another title and another copy of our Python."""
    renamed = {}
    for old in [*folder.glob("assets/page-*.html"), *folder.glob("assets/game-*.bin")]:
        renamed[old.name] = old.name.replace("-", "-2")
        old.rename(old.with_name(renamed[old.name]))
    (worker,) = folder.glob("assets/worker-*.js")
    renamed[worker.name] = worker.rename(worker.with_name("worker-2.js")).name
    for file in [*folder.rglob("*.html"), folder / "offline.js", folder / "assets/worker-2.js"]:
        text = file.read_text("utf-8").replace("<html ", "<html data-version='2' ")
        for old, new in renamed.items():
            text = text.replace(old, new)
        file.write_text(text, "utf-8")


UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  const installed = async (worker) => {
    while (worker?.state === "installing") await new Promise((next) => setTimeout(next, 50));
    return worker?.state;
  };
  // Asking now would only join a try that the page has begun, perhaps while the line was cut.
  await installed(registration.installing);
  await registration.update();
  return installed(registration.installing ?? registration.waiting);
}"""


def test_an_update_arrives_whole_and_never_during_a_game(site_root, new_person, tmp_path):
    folder = copy_of(site_root, tmp_path)
    person = new_person(line_is_cut=True)
    page, version_2 = person.page, person.page.locator("html[data-version]")
    with StaticServer(tmp_path / "www") as site:
        table = at_a_table(person, site)
        wait_until_offline(page)
        site.cut = lambda name: name.startswith("game")
        publish_version_2(folder)
        assert page.evaluate(UPDATE) == "redundant"
        page.reload()
        person.play(moves=1)
        site.cut = lambda _: False
        assert page.evaluate(UPDATE) == "installed"
        page.reload()
        person.play(moves=1)
        expect(version_2).to_have_count(0)
        at = person.at
    person.tap("Start page")
    expect(version_2).to_have_count(1)
    person.visit(f"{site.url}#/table/{table}")
    expect(page.locator(".table")).to_have_attribute("data-at", at)


STORE = """async (stores) => {
  const opening = indexedDB.open(`vegas ${new URL(".", location).pathname}`, 1);
  opening.onupgradeneeded = () => {
    for (const [name, rows] of Object.entries(stores)) {
      const store = opening.result.createObjectStore(name);
      for (const [key, value] of Object.entries(rows)) store.put(value, key);
    }
  };
  await new Promise((done) => opening.onsuccess = done);
  opening.result.close();
}"""


def test_games_that_the_site_stored_in_version_1_open_whole(site, new_person):
    # A plain text page makes the browser ask for an icon that is not there.
    person = new_person(refused=True)
    person.page.goto(f"{site.url}licences.txt")
    person.page.evaluate(STORE, json.loads((FORMATS / "site-1.json").read_text("utf-8")))
    person.visit(f"{site.url}scorepad/#/history")
    expect(person.page.locator(".games li")).to_have_count(1)
    person.visit(site.url).tap(person.page.locator(".games a").first)
    person.play()
