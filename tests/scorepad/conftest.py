import pytest

from tools.harness.scorepad import logic_page
from vegasdice.sheets.reading import read_log
from vegasdice.sheets.winnings import LogError


@pytest.fixture(scope="module")
def logic(browser, tmp_path_factory):
    page = logic_page(browser, tmp_path_factory.mktemp("logic"))
    yield page
    page.close()


def brief(error):
    assert "{" not in str(error)
    return [error.line, error.code]


def result_of(log):
    players = [
        {"name": log.players[standing.seat], "money": standing.money, "notes": standing.notes}
        for standing in log.ranked()
    ]
    return {"players": players, "winners": log.winners()}


def read(data, **answers):
    """What a file comes to."""
    try:
        log = read_log(data.encode() if isinstance(data, str) else data, answers)
    except LogError as error:
        return {"error": brief(error)}
    return result_of(log) | {
        "edition": log.edition,
        "entries": [list(entry[:5]) for entry in log.entries],
        "games": [game.winners() for game in log.games],
        "dates": [game.date for game in log.games or [log]],
        "seated": [len(game.players) for game in log.games],
        "remarks": [brief(remark) for remark in log.remarks],
    }
