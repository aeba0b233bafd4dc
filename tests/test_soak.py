from tools.harness.server import vegas
from vegasdice.soak import tile_cases


def test_a_small_soak():
    done = vegas("soak", "--games", 300)
    assert done.returncode == 0, done.stderr
    assert "300 games" in done.stdout


def test_a_full_soak_covers_every_set_of_tiles_at_every_player_count():
    cases = tile_cases(0)
    assert len({case.tiles for case in cases}) == 448
    assert len(set(cases)) == 448 * 4
