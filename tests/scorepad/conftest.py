import base64

import pytest

from tools.harness.scorepad import logic_page
from vegasdice.scorepad.reading import read_log
from vegasdice.scorepad.winnings import LogError, standings

READ = """(encoded) => {
  const brief = ({ line, code }) => [line, code];
  try {
    const log = pad.readLog(Uint8Array.from(atob(encoded), (one) => one.charCodeAt(0)));
    const ranked = pad.standings(log.players.length, log.entries, log.tie_break);
    return {
      edition: log.edition,
      players: ranked.map(({ seat, money, notes }) => ({ name: log.players[seat], money, notes })),
      winners: ranked.filter((one) => one.place === 1).map((one) => log.players[one.seat]),
      entries: log.entries.map((one) => [one.round, one.casino, one.seat, one.kind, one.amount]),
      remarks: log.remarks.map(brief),
    };
  } catch (error) {
    if (!error.code || /error[.]|undefined/.test(error.message)) throw error;
    return { error: brief(error) };
  }
}"""


@pytest.fixture(scope="session")
def logic(browser, tmp_path_factory):
    page = logic_page(browser, tmp_path_factory.mktemp("logic"))
    yield page
    page.close()


def brief(error):
    assert "{" not in str(error)
    return [error.line, error.code]


def read_in_python(data):
    try:
        log = read_log(data)
    except LogError as error:
        return {"error": brief(error)}
    ranked = standings(len(log.players), log.entries, log.tie_break)
    return {
        "edition": log.edition,
        "players": [
            {"name": log.players[one.seat], "money": one.money, "notes": one.notes}
            for one in ranked
        ],
        "winners": [log.players[one.seat] for one in ranked if one.score == ranked[0].score],
        "entries": [list(entry) for entry in log.entries],
        "remarks": [brief(one) for one in log.remarks],
    }


@pytest.fixture(scope="session")
def read(logic):
    """What a file comes to. Python and the page must agree on all of it."""

    def read(data):
        data = data.encode() if isinstance(data, str) else data
        found = read_in_python(data)
        assert logic.evaluate(READ, base64.b64encode(data).decode()) == found
        return found

    return read
