"""The rules that a household has saved under a name."""

from dataclasses import asdict, replace
from itertools import count
from urllib.parse import quote

from ..storage import keys
from ..storage.store import Store, Transaction, decode
from ..tables.home import Preset


def preset_key(household: int, name: str) -> str:
    return keys.home(household, "preset", quote(name))


async def list_presets(store: Store, household: int) -> list[Preset]:
    rows = filter(None, map(decode, (await store.scan(keys.home(household, "preset"))).values()))
    return sorted((Preset(**row) for row in rows), key=lambda preset: preset.name)


async def keep_preset(rows: Transaction, household: int, preset: Preset) -> bool:
    """One from elsewhere gets a number if other rules have its name. Gives whether it was new."""
    for number in count(1):
        named = replace(preset, name=f"{preset.name[:36]} {number}") if number > 1 else preset
        there = await rows.get(preset_key(household, named.name))
        if there in (None, asdict(named)):
            break
    rows.put(preset_key(household, named.name), named)
    return there is None
