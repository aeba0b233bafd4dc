"""An evening with the real box: the steps, the tiles, people, the season and files."""

import json
from datetime import date
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tools.harness.scorepad_tour import FORMATS

from . import test_scorepad
from .test_scorepad import NAMES, link_of, on_home_network

published, new_scorer = test_scorepad.published, test_scorepad.new_scorer
alone, laptop = test_scorepad.alone, test_scorepad.laptop
SMALL_PHONE = {"width": 360, "height": 640}


def test_a_whole_royale_evening_in_korean_with_the_steps_on(laptop, new_scorer):
    scorer = new_scorer(on_home_network(laptop), locale="ko")
    page, tap = scorer.page, scorer.tap
    page.set_viewport_size(SMALL_PHONE)
    for name in ("엄마", "지호", "서아"):
        tap("새 사람")
        page.get_by_label("이름", exact=True).fill(name)
        tap("저장")
    page.get_by_label("라운드를 단계별로 안내받기").check()
    tap("시작")
    guide = page.locator(".pad-guide")

    def step(title):
        tap(page.locator(".pad-steps .primary"))
        expect(guide.locator("h2")).to_contain_text(title)

    def look_up(english, title, words):
        tap("내 타일 찾기")
        page.get_by_role("searchbox").fill(english)
        tap(page.locator("dialog .tile-button"))
        entry = page.locator("dialog dialog")
        expect(entry.locator("h2")).to_have_text(title)
        expect(entry).to_contain_text(words)
        expect(entry.locator(".ref-example svg").first).to_be_visible()
        for _ in range(2):
            page.locator("dialog .sheet-top button").last.click()

    expect(guide).to_contain_text("모두에게 칩을 2개씩 줘요")
    scorer.lay("A2", "C2", "B1")
    step("주사위 굴리기")
    look_up("fifty", "B2 · Fifty Fifty · 피프티 피프티", "나올 수 없는 쪽을 골라도 돼요")
    scorer.enter(1, "award-A2", 1, 40_000)
    expect(page.locator(".pad-prompt")).to_contain_text("지호가 잭팟에서 4만 달러를")
    step("Prime Time")
    step("카지노")
    before = scorer.taps
    scorer.enter(1, 1, 0, 50_000)
    scorer.enter(1, 6, 0, 60_000)
    scorer.enter(1, 6, 2, 100_000)
    assert scorer.taps == before + 6
    step("Bad Luck")
    scorer.enter(1, "fine-C2", 0, 50_000)

    step("2라운드")
    page.reload()
    expect(guide).to_contain_text("서아부터 시작해요")
    scorer.lay("H1", "F1", "G2")
    step("주사위 굴리기")
    look_up("Block It", "F1 · Block It · 가로막기", "회색 주사위 9개")
    step("카지노")
    page.locator('a[href$="/2/6"]').click()
    expect(page.locator(".pad-colours bdi")).to_have_text(["엄마", "지호", "서아", "회색"])
    for amount in (90_000, 80_000):
        tap(scorer.key(amount))
    scorer.add_dice(0, 0, 1, 2)
    tap("지급하기")
    scorer.enter(2, 5, 1, 70_000)
    step("Nice Dice")
    scorer.enter(2, "award-H1", 0, 50_000)
    step("Double Down")
    scorer.enter(2, "award-G2", 1, 60_000)

    # Grey took the top note at casino 6, so casino 5 decides.
    step("3라운드")
    expect(guide).to_contain_text("지호부터 시작해요")
    tap("뽑아 주기")
    drawn = guide.locator(".three b").all_inner_texts()
    assert len({title[0] for title in drawn}) == 3
    tap("뽑아 주기")
    tap(page.locator(".pad-prompt .round"))
    expect(guide.locator(".three b")).to_have_text(drawn)
    while not guide.get_by_text("카지노 줄에서").count():
        tap(page.locator(".pad-steps .primary"))
    scorer.enter(3, 2, 0, 30_000)
    while not scorer.cell(None, "chips", 0).count():
        tap(page.locator(".pad-steps .primary"))
    scorer.enter(None, "chips", 0, 40_000)
    tap("우승자 공개")
    assert scorer.podium() == ["엄마 18만 달러", "서아 18만 달러", "지호 17만 달러"]
    expect(page.locator(".podium li").first).to_contain_text("지폐 4장 + 칩 4개")
    expect(page.locator(".sheets .card").first).to_contain_text("불운 −5만 달러")

    link = urlsplit(page.get_by_role("link", name="BG Stats").get_attribute("href"))
    play = json.loads(parse_qs(link.query)["data"][0])
    assert (link.netloc, link.path) == ("app.bgstatsapp.com", "/createPlay.html")
    assert play["game"]["bggId"] == 271319
    assert [player["winner"] for player in play["players"]] == [True, False, False]
    tap("뒤로")
    expect(page.locator(".pad-season tbody tr").first).to_have_text("엄마116만")

    scorer.person.visit(on_home_network(laptop).replace("scorepad/", "#/new"))
    expect(page.locator(".people-picker bdi")).to_have_text(["서아", "엄마", "지호"])


def test_the_reference_works_in_the_single_file_and_prints(alone):
    page = alone.page
    page.evaluate("window.print = () => {}")
    alone.tap("Find my tile")
    for tab, count in [("Royale", 16), ("Boulevard", 11)]:
        page.get_by_role("link", name=tab).click()
        expect(page.locator(".tile-button")).to_have_count(count)
        alone.tap("Print a sheet for the box")
        page.emulate_media(media="print")
        expect(page.locator(".ref-sheet section:visible")).to_have_count(count)
        expect(page.locator("main")).to_be_hidden()
        text = page.locator(".ref-sheet").inner_text()
        assert not [key for key in ("ref.", "book.", "module.", "{") if f"\n{key}" in text]
        page.emulate_media(media="screen")


def test_a_menu_that_is_open_follows_another_phone_and_a_guest_finds_the_log_again(
    laptop, new_scorer
):
    one = new_scorer(on_home_network(laptop))
    one.start(*NAMES)
    other = new_scorer(link_of(one, edit=True))
    for scorer in (other, one):
        scorer.tap("Players, rules and files")
    one.page.get_by_label("Name of player 1").fill("Mum")
    one.page.keyboard.press("Enter")
    expect(other.page.get_by_label("Name of player 1")).to_have_value("Mum")
    other.page.get_by_label("Name of player 2").fill("Dad")
    other.page.keyboard.press("Escape")
    one.tap("Close")
    for scorer in (other, one):
        expect(scorer.page.locator("thead bdi")).to_have_text(["Mum", "Dad", "Sora"])
    one.enter(4, 1, 0, 90_000)
    assert one.reveal() == other.podium()
    other.person.visit(f"{on_home_network(laptop)}#/history")
    other.page.reload()
    expect(other.page.locator(".games", has_text="Shared with you")).to_contain_text("Mum wins!")


def test_paying_out_shows_what_it_replaces_and_an_empty_log_has_no_winner(alone):
    page = alone.page
    alone.start(*NAMES, edition="royale")
    alone.tap("Reveal the winner")
    expect(page.get_by_text("no winner to reveal")).to_be_visible()
    alone.enter(1, 1, 0, 90_000)
    alone.tap("Referee: round 1, Casino 1")
    expect(page.locator(".pad-colours bdi")).to_have_text(list(NAMES))
    alone.tap(alone.key(30_000))
    alone.add_dice(0, 1)
    alone.tap("Pay out")
    expect(page.locator("dialog")).to_contain_text("Mina takes $90,000 at casino 1.")
    alone.tap("Replace")
    expect(page.locator(".pad-amount")).to_have_text(["$30k"])
    alone.enter(3, 1, 1, 30_000)
    alone.reveal()
    alone.tap("Correct")
    for round_ in (1, 3):
        alone.tap(alone.cell(round_, 1, 1))
        alone.tap("Remove this entry")
    alone.tap("Back")
    expect(page.locator(".games li")).to_contain_text("not counted")
    expect(page.locator(".pad-season")).to_have_count(0)


def test_the_referees_minus_and_plus_stay_together_on_the_narrowest_phone(published, new_scorer):
    scorer = new_scorer((published / "vegas-scorepad.html").as_uri() + "#/referee", locale="ko")
    scorer.page.set_viewport_size({"width": 320, "height": 568})
    scorer.page.locator("select").select_option("royale")
    minus, plus = scorer.page.locator(".pad-counter").first.locator("button").all()[1:]
    assert minus.bounding_box()["y"] == plus.bounding_box()["y"]


@pytest.mark.parametrize("form", ["CSV", "JSON"])
def test_a_game_exported_midway_goes_on_and_is_known_the_second_time(
    form, alone, published, new_scorer, tmp_path
):
    alone.start(*NAMES)
    alone.enter(4, 1, 0, 90_000)
    alone.tap("Players, rules and files")
    file = alone.save(form, tmp_path)
    other = new_scorer((published / "vegas-scorepad.html").as_uri())
    other.open(file)
    other.tap("Go on scoring")
    other.enter(4, 2, 1, 90_000)
    other.enter(4, 3, 1, 10_000)
    assert other.reveal()[:2] == ["Joon $100,000", "Mina $90,000"]
    other.tap("Back")
    other.open(file)
    expect(other.page.locator("dialog")).to_contain_text("in the history already")
    expect(other.page.locator("dialog .primary")).to_have_count(0)
    other.tap("Close")
    other.tap(other.page.locator('a[href*="log/"]').first)
    alone.tap("Close")
    alone.tap("Back")
    alone.open(other.save(form, tmp_path))
    expect(alone.page.locator("dialog")).to_contain_text("The file has 2 entries that it lacks")
    alone.tap("Bring it up to date")
    assert alone.podium()[:2] == ["Joon $100,000", "Mina $90,000"]


def test_the_server_reads_a_sheet_of_games_and_the_history_filters_them(
    laptop, new_scorer, tmp_path
):
    year = date.today().year
    sheet = tmp_path / "games.csv"
    rows = [f"{year - 1}-03-01,400k,200k", f"{year - 1}-04-01,400k,0", f"{year}-01-01,200k,400k"]
    sheet.write_text("\n".join(["Date,Tova,Ulf", *rows]))
    scorer = new_scorer(on_home_network(laptop))
    page, season = scorer.page, scorer.page.locator(".pad-season tbody tr")
    scorer.open(sheet)
    scorer.tap("Add 3 games to the history")
    expect(season).to_have_text(["Ulf11$100k", "2Tova01$50k"])
    page.get_by_label("Period").select_option("all")
    expect(season.first).to_have_text("Tova23$83k")
    page.get_by_label("Box or screen").select_option("screen")
    expect(page.get_by_text("No game fits")).to_be_visible()
    page.get_by_label("Box or screen").select_option("box")
    scorer.tap(page.locator(".games a").last)
    page.get_by_label("Date").fill(f"{year}-01-02")
    scorer.tap("Back")
    expect(page.get_by_label("Period")).to_have_value("all")
    page.get_by_label("Period").select_option(str(year))
    expect(page.locator(".games h2")).to_have_text("2 games")
    scorer.open(sheet)
    expect(page.get_by_text("in the history already")).to_have_count(3)


def test_logs_that_a_browser_kept_in_version_1_open_whole(alone):
    kept = json.loads((FORMATS / "browser-1.json").read_text("utf-8"))
    begun, finished = (key.split(":")[1] for key in kept if "/log:" in key)
    url = alone.page.url
    alone.page.evaluate("(kept) => Object.assign(localStorage, kept)", kept)
    alone.page.reload()
    alone.person.visit(f"{url}#/log/{finished}")
    assert alone.podium() == ["민아 $160,000", "=1+1 $160,000"]
    alone.person.visit(f"{url}#/log/{begun}")
    expect(alone.page.locator(".filled")).to_have_count(2)
    alone.tap("Undo")
    expect(alone.page.locator(".filled")).to_have_count(1)


def test_what_a_browser_kept_in_version_2_and_its_backup_open_whole(alone, published, new_scorer):
    kept = json.loads((FORMATS / "browser-2.json").read_text("utf-8"))
    alone.page.evaluate("(kept) => Object.assign(localStorage, kept)", kept)
    alone.page.reload()
    restorer = new_scorer((published / "vegas-scorepad.html").as_uri())
    restorer.open(FORMATS / "backup-1.json")
    expect(restorer.page.locator("dialog")).to_contain_text("one new game")
    restorer.tap("Close")
    for scorer in (alone, restorer):
        expect(scorer.page.locator(".people-picker bdi")).to_have_text(["Mina", "Sora", "준호"])
        scorer.tap(scorer.page.locator(".games a"))
        scorer.tap("The whole sheet")
        expect(scorer.page.locator("thead bdi")).to_have_text(["Mina", "준호", "Sora"])
        row = scorer.page.locator("tr", has_text="Fifty Fifty")
        expect(row.locator(".pad-amount")).to_have_text(["$40k", "$30k"])


def test_the_history_asks_what_only_a_person_can_decide(alone):
    page, season = alone.page, alone.page.locator(".pad-season tbody tr")
    alone.tap("History")
    alone.open(FORMATS / "backup-2.json")
    expect(page.locator("dialog")).to_contain_text("Added: 4 new games.2 games were not saved.")
    alone.tap("Close")
    page.get_by_label("Period").select_option("all")
    expect(season.first).to_contain_text("소라22")
    alone.tap("They are one game")
    expect(season.filter(has_text="소라")).to_contain_text("소라11")
    expect(season.filter(has_text="준호")).to_have_count(0)
    alone.tap(page.locator(".games", has_text="Not counted").locator("a"))
    expect(page.locator(".podium")).to_have_count(0)
    alone.tap("$50,000")
    assert alone.podium() == ["준호 $90,000", "Mina $50,000"]
    alone.tap("Back")
    expect(season.filter(has_text="준호")).to_contain_text("준호11")


def test_young_children_get_coins_and_extra_dice_and_nobody_sits_twice(alone):
    page, names = alone.page, alone.page.locator(".seat-list input")
    for place, name in enumerate(["Sam", "sam "]):
        names.nth(place).fill(name)
    expect(page.get_by_text("Two seats are called sam")).to_be_visible()
    expect(page.get_by_role("button", name="Start", exact=True)).to_be_disabled()
    names.nth(1).fill("")
    alone.tap("Someone new")
    page.get_by_label("Name", exact=True).fill("Joon")
    page.get_by_label("Child", exact=True).check()
    alone.tap("Save")
    page.get_by_label("With young children").check()
    expect(page.get_by_label("Extra dice for Joon")).to_have_value("2")
    alone.tap("Start")
    expect(page.locator(".pad-round")).to_have_text(["Round 1", "Round 2", "At the end"])
    expect(page.locator("[data-row^=award]")).to_have_count(0)
    alone.tap("Referee: round 1, Casino 1")
    alone.tap(page.locator(".pad-keys button").first)
    alone.add_dice(0, 9)
    expect(page.locator(".pad-verdict")).to_contain_text("Joon's 9 dice take 3 coins.")
    expect(page.locator(".pad-verdict")).not_to_contain_text("Is that right?")
    alone.add_dice(0, 1)
    expect(page.locator(".pad-verdict")).to_contain_text("but only 9")


def test_safari_is_offered_a_backup_and_kakaotalk_is_told_what_to_do(
    published, new_scorer, tmp_path
):
    url = (published / "vegas-scorepad.html").as_uri()
    safari = new_scorer(url)
    safari.page.evaluate("Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer' })")
    safari.start(*NAMES)
    safari.enter(4, 1, 0, 90_000)
    safari.reveal()
    expect(safari.page.get_by_text("Safari erases it")).to_be_visible()
    backup = safari.save("Back up everything", tmp_path)

    kakao = new_scorer(url, user_agent="Mozilla/5.0 (Linux; Android 14; wv) KAKAOTALK 10.8.0")
    for told in ("one new game", "here already"):
        kakao.open(backup)
        expect(kakao.page.locator("dialog")).to_contain_text(told)
        kakao.tap("Close")
    expect(kakao.page.locator(".people-picker bdi")).to_have_text(sorted(NAMES))
    kakao.tap("History")
    kakao.tap("Back up everything")
    expect(kakao.page.get_by_text("Open in another browser")).to_be_visible()
    kakao.page.evaluate("""() => { navigator.canShare = () => true;
      navigator.share = async ({ files }) => { document.title = files[0].name } }""")
    kakao.tap("Back up everything")
    expect(kakao.page).to_have_title(backup.name)
