"""From the games of a `vegas-backup/1`."""

from dataclasses import asdict, replace

from ...record import upgrade_header
from ...tables.backup import KeptGames, KeptTable, SoloGame
from ...tables.home import Preset
from ..store import decode
from .old_defaults import upgrade_preset, upgrade_solo, upgrade_table


def upgrade_backup(games: KeptGames) -> KeptGames:
    games = replace(games, tables=[*map(_upgraded, games.tables)])
    if games.format != "vegas-backup/1":
        return games
    return KeptGames(
        games.tables,
        [Preset(**upgrade_preset(asdict(preset))) for preset in games.presets],
        [SoloGame(**upgrade_solo(asdict(result))) for result in games.solo],
    )


def _upgraded(kept: KeptTable) -> KeptTable:
    header = decode(kept.header)
    if not isinstance(header, dict) or upgrade_header(header) == header:
        return kept
    settings, upgraded = upgrade_table(kept.settings, kept.header)
    return replace(kept, settings=settings, header=upgraded or "")
