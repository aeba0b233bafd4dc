"""A whole game and the scorepad in WebKit and Firefox, on the server and on the static site."""

import os

import pytest

from tools.harness.other_browsers import missing, other_browser


@pytest.fixture(scope="module", params=["webkit", "firefox"])
def visitor(request, tmp_path_factory):
    if (programs := missing(request.param)) and not os.environ.get("CI"):
        pytest.skip(f"needs {' and '.join(programs)}")
    with other_browser(request.param, tmp_path_factory.mktemp("home")) as visitor:
        yield visitor


@pytest.fixture(params=["shared_server", "site"])
def url(request):
    return request.getfixturevalue(request.param).url


def test_royale_is_played_and_a_box_is_scored(url, visitor, tmp_path):
    driver = visitor.driver
    driver.get(url)
    visitor.all("main")
    driver.execute_script("""localStorage["vegas/1/speed"] = '"instant"'""")
    driver.refresh()
    visitor.tap("a[href='#/new']")
    visitor.tap("//label[contains(., 'Royale')][.//input[@name='edition']]")
    visitor.tap("//summary[contains(., 'House rules')]")
    visitor.choose("Rounds", "1")
    visitor.choose("Dice for", "3")
    # If a bot began, a tile could ask something of us before our first roll.
    visitor.choose("Who starts", "Player 1")
    visitor.tap("//button[normalize-space() = 'Start']")
    visitor.tap(".go:enabled")
    visitor.all(".group[data-move]")
    assert len(visitor.all(".casino .emblem")) >= 3
    at = visitor.all(".table")[0].get_attribute("data-at")
    driver.refresh()
    visitor.all(f".table[data-at='{at}']")
    visitor.play()
    assert all(total.startswith("$") for total in visitor.texts(".podium li b"))

    driver.get(f"{url}scorepad/")
    visitor.tap("input[name=edition][value=classic]")
    for field, name in zip(visitor.all(".seat-list input"), ("Mina", "준호"), strict=False):
        field.clear()
        field.send_keys(name)
    visitor.tap(".page-foot .primary")
    for seat, note in enumerate((3, 9)):
        visitor.tap(f"[data-row='note/1/1'] td:nth-of-type({seat + 1}) button")
        visitor.tap(f".pad-keys button:has([data-value='{note}'])")
    driver.refresh()
    visitor.tap(".pad-end button")
    visitor.tap("//dialog//button[normalize-space() = 'Reveal']")
    assert visitor.texts(".podium.counted li bdi")[:2] == ["준호", "Mina"]
    assert visitor.texts(".podium.counted li b")[:2] == ["$90,000", "$30,000"]

    driver.get(f"{url}scorepad/#/history")
    visitor.all(".games li:nth-child(2)")
    (sheet := tmp_path / "sheet.csv").write_bytes("라운드,민아,소라\n1,9만,3만\n".encode("cp949"))
    visitor.all("input[type=file]")[0].send_keys(str(sheet))
    visitor.all("//dialog[contains(., '민아') and contains(., '$90,000')]")
