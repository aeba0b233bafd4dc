import re

import pytest
from playwright.sync_api import expect

from tools.harness.saved import asks, save_game_at
from tools.harness.server import Device
from vegasdice import Game

HTML = "<img src=x onerror=alert(1)>준호"


def record_of(person):
    person.page.locator(".ending-details > summary").click()
    with person.page.expect_download() as download:
        person.tap("Download the record")
    return Game.load(download.value.path())


def test_a_whole_game_on_a_phone_across_a_reload_and_a_restart(own_server, new_person):
    person = new_person(line_is_cut=True, reduced_motion="no-preference").visit(own_server.url)
    page = person.page
    person.tap("New game")
    page.get_by_role("radio", name="Las Vegas").check()
    page.get_by_text("House rules").click()
    page.get_by_label("Rounds").select_option("3")
    person.tap("Start")
    person.set_speed("Instant")
    person.play(moves=5)
    page.reload()
    person.play(moves=5)
    own_server.kill()
    expect(page.get_by_text("No connection")).to_be_visible()
    own_server.start()
    expect(page.get_by_text("No connection")).to_be_hidden()
    person.play(moves=5)
    person.tap("Start page")
    person.tap(page.get_by_role("link", name="Player 1 Sunny Magpie"))
    person.play()
    result = record_of(person).result
    shown = page.locator(".podium li b").all_inner_texts()
    assert shown == [f"${total:,}" for total in sorted(result.money, reverse=True)]
    cells = page.locator(".winnings [data-value]").all_inner_texts()
    assert sorted(map(int, cells)) == sorted(payout.note // 1000 for payout in result.payouts)


@pytest.mark.thorough
def test_a_whole_game_on_a_desktop_with_house_rules_and_a_rematch(shared_server, new_person):
    person = new_person("desktop").visit(shared_server.url)
    page = person.page
    person.tap("New game")
    page.get_by_role("radio", name="Las Vegas").check()
    page.get_by_role("checkbox", name="with the phantom").check()
    page.get_by_label("Name of player 1").fill(HTML)
    page.get_by_label("Who plays seat 2").select_option(label="Person")
    for choice in ("Animal and colour of player 2", "Koala", "pink heart", "Done"):
        person.tap(choice)
    page.get_by_text("House rules").click()
    page.get_by_label("Rounds").select_option("1")
    page.get_by_label("Dice for Player 2").select_option("3")
    page.get_by_label("Who starts").select_option(label="Player 2")
    person.tap("Start")
    expect(page.locator(".seat[aria-current]")).to_have_attribute("data-paint", "pink")
    expect(page.locator(".seat[aria-current] .face")).to_have_attribute("data-character", "koala")
    person.set_speed("Instant")
    person.play()
    expect(page.locator(".podium")).to_contain_text(HTML)
    assert page.locator("img").count() == 0
    view = record_of(person).view(0)
    assert (view.players[0], view.options.dice, view.round) == (HTML, (8, 3, 8), 1)
    person.tap("Play again")
    expect(page.locator(".podium")).to_have_count(0)
    expect(page.get_by_role("heading", level=1)).to_contain_text("Round 1/1")


def choosing(data, **options):
    return save_game_at(data, asks("place"), "classic", **options)


def test_one_tap_previews_and_a_second_places(shared_server, sit_at):
    person = sit_at(choosing(shared_server.data))
    page, at = person.page, person.at
    person.tap(page.locator(".group").last)
    person.tap(page.locator(".casino-tap").first)
    expect(page.locator(".casino.aimed .stake .takes")).to_have_count(1)
    assert (page.locator(".stake").count(), person.at) == (1, at)
    person.tap(page.locator(".group").first)
    expect(page.locator(".ticker")).to_contain_text("on casino")
    assert int(person.at) == int(at) + 1


def test_a_double_click_plays_once_and_undo_takes_it_back(shared_server, sit_at):
    person = sit_at(choosing(shared_server.data), "desktop")
    page, at = person.page, int(person.at)
    page.locator(".group").nth(2).hover()
    expect(page.locator(".stake .ghost").first).to_be_visible()
    page.locator(".group").nth(2).dblclick(delay=150)
    expect(page.locator(".go")).to_be_enabled()
    assert int(person.at) == at + 1
    person.tap("Undo")
    expect(page.locator(".group").first).to_be_enabled()
    expect(page.locator(".ticker")).to_have_text("A move was taken back.")
    person.play(moves=2).pause()
    person.tap("Undo")
    assert person.violations() == []
    person.tap("We all agree")
    expect(page.locator(".stake")).to_have_count(0)


def test_space_rolls_and_number_keys_place(shared_server, sit_at):
    person = sit_at(choosing(shared_server.data), "desktop")
    page = person.page
    for _ in range(2):
        expect(page.locator(".casino-tap").first).to_be_visible()
        number = page.locator(".group").first.get_attribute("data-casino")
        page.keyboard.press(number)
        expect(page.locator(".ticker")).to_contain_text(f"casino {number}")
        expect(page.locator(".go")).to_be_enabled()
        person.tap("Settings")
        page.keyboard.press("Escape")
        expect(page.locator("dialog")).to_have_count(0)
        page.keyboard.press("Space")
    expect(page.locator(".group").first).to_be_enabled()


def test_winnings_are_face_down_until_their_owner_peeks(shared_server, sit_at):
    person = sit_at(save_game_at(shared_server.data, lambda game: game.table.round == 2, "classic"))
    page = person.page
    assert "$" not in page.locator(".seats").aria_snapshot()
    person.tap(page.get_by_role("button", name="Peek at Joon"))
    expect(page.locator(".seat").nth(1)).to_contain_text("$")
    assert "$" not in page.locator(".seat").first.inner_text()
    person.tap("Log of moves")
    expect(page.locator(".log")).to_contain_text("takes a note")
    assert not re.search(r"(Mina|Joon|Sora) takes \$", page.locator(".log").inner_text())


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_payout_show_and_the_count_can_be_skipped(shared_server, sit_at, motion):
    def last_move(game):
        return asks("place")(game) and sum(hand.pieces() for hand in game.table.hands) == 1

    table = save_game_at(shared_server.data, last_move, "classic", speed="slow", rounds=1)
    person = sit_at(table, reduced_motion=motion)
    page = person.page
    person.act()
    expect(page.locator('.casino.paying[data-casino="1"]')).to_be_visible()
    if motion == "reduce":
        expect(page.locator(".tray")).to_contain_text("takes $")
        assert page.evaluate("document.getAnimations().length") == 0
    else:
        expect(page.locator(".flyer .note").first).to_be_attached()
    person.tap("Skip")
    expect(page.locator(".podium h2")).to_contain_text("win")


@pytest.mark.thorough
@pytest.mark.parametrize("theme", ["dark", "light"])
def test_axe_finds_nothing_on_any_screen(shared_server, sit_at, theme):
    person = sit_at(
        save_game_at(shared_server.data, lambda game: game.finished, rounds=1), color_scheme=theme
    )
    page, found = person.page, {}

    def look(name):
        found[name] = person.violations()

    person.tap("Settings")
    page.get_by_label("Theme").select_option(label="Like this device")
    look("settings")
    person.tap("Close")
    look("ending")
    person.tap("Start page")
    look("start")
    person.tap("Join a table")
    look("join")
    person.tap("Start page")
    person.tap("New game")
    page.get_by_text("House rules").click()
    page.get_by_label("Tiles", exact=True).select_option(label="Only some")
    look("set-up")
    person.tap("Which box do you have?")
    look("boxes")
    busy = save_game_at(
        shared_server.data, lambda game: len(game.steps) > 25 and asks("place")(game)
    )
    page.goto(f"{shared_server.url}#/table/{busy}")
    page.locator(".casino-tap").first.wait_for()
    look("table")
    for dialog in ("Log of moves", "Players and invitations"):
        person.tap(dialog)
        look(dialog)
        person.tap("Close")
    assert {name: faults for name, faults in found.items() if faults} == {}


@pytest.mark.parametrize("size", [(390, 844), (375, 600), (844, 390), (1024, 768), (1920, 1080)])
def test_a_move_never_needs_scrolling(shared_server, sit_at, size):
    players = ("Mina", "W" * 80, "Sora", "준호")
    rules = {"dice": 12, "minimum": 150_000, "tiles": True, "tile_casinos": 6, "chips": True}
    person = sit_at(save_game_at(shared_server.data, asks("place"), "phantom", players, **rules))
    person.page.set_viewport_size({"width": size[0], "height": size[1]})
    person.page.locator(".casino-tap").first.wait_for()
    assert not person.overflows()


def test_a_table_that_is_not_yours_is_a_dead_end(shared_server, new_person):
    person = new_person().visit(f"{shared_server.url}#/table/{choosing(shared_server.data)}")
    expect(person.page.get_by_text("you were not invited")).to_be_visible()


def test_a_double_tap_on_a_tile_plays_once(shared_server, sit_at):
    person = sit_at(save_game_at(shared_server.data, asks("A1.guess"), tiles=["A1", "C1", "D1"]))
    page, at = person.page, int(person.at)
    page.locator(".pick").first.wait_for()
    # Sent as events, so that the gap between the taps does not depend on the machine.
    page.evaluate("""async () => {
        const [one, two] = [1, 2].map(() => new MouseEvent("click", { detail: 1 }));
        document.querySelector(".pick").dispatchEvent(one);
        while (!document.querySelector(".go:enabled")) await new Promise((go) => setTimeout(go));
        document.querySelector(".go").dispatchEvent(two);
    }""")
    person.set_speed("Fast")
    assert int(person.at) == at + 1


def test_another_households_link_asks_first(shared_server, new_person):
    device = Device(shared_server.url)
    device.new_table("Mina", "Joon")
    link = f"{shared_server.url}#/key/{device.http.post('keys').json()['key']}"
    person = new_person(refused=True).visit(link)
    expect(person.page.locator("dialog")).to_contain_text("joins another household")
    person.tap("Join")
    expect(person.page.get_by_role("link", name="Mina Joon")).to_be_visible()


def test_the_bots_last_moves_are_shown_at_a_glance(shared_server, new_person):
    person = new_person("tiny").prefer(speed="instant").visit(f"{shared_server.url}#/new")
    page = person.page
    page.get_by_role("radio", name="Las Vegas").check()
    person.tap("Start")
    person.play(moves=2).wait_for_bots()
    expect(page.locator(".recap > span")).to_have_count(2)
    assert person.layout_faults() == []
    for move in page.locator(".recap > span").all():
        paint = move.get_attribute("data-paint")
        expect(page.locator(f'.casino .stake[data-paint="{paint}"]').first).to_be_visible()


def test_escape_answers_no_to_a_question(shared_server, sit_at):
    person = sit_at(save_game_at(shared_server.data, asks("place"), "classic"))
    page = person.page
    person.tap("Start page")
    games = page.locator(".games li")
    person.tap(games.first.get_by_role("button", name="Delete"))
    expect(page.locator("dialog")).to_be_visible()
    deleted = []
    page.on("request", lambda request: request.method == "DELETE" and deleted.append(request))
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    page.reload()
    expect(games.first).to_be_visible()
    assert deleted == []


def test_change_the_game_starts_from_this_games_people_and_settings(shared_server, new_person):
    person = new_person().prefer(speed="instant").visit(shared_server.url)
    page = person.page
    seats = [
        {"name": "Mina", "paint": "pink", "dice": 4},
        {"name": "Robo", "paint": "teal", "bot": "easy"},
    ]
    wanted = {"edition": "classic", "seats": seats, "options": {"rounds": 1, "dice": 3}}
    wanted |= {"timer": 60, "hints": True, "children": True, "speed": "instant"}
    table = page.request.post(f"{shared_server.url}api/tables", data=wanted).json()["id"]
    page.goto(f"{shared_server.url}#/table/{table}")
    person.play().tap("Change the game")
    with page.expect_request("**/api/tables") as started:
        person.tap("Start")
    again = started.value.post_data_json
    assert [
        {key: new[key] for key in old} for old, new in zip(seats, again.pop("seats"), strict=True)
    ] == seats
    del wanted["seats"]
    assert again.pop("options").items() >= wanted.pop("options").items()
    assert again.items() >= wanted.items()
