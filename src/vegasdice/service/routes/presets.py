"""Saving rules under a name."""

from dataclasses import dataclass, replace
from typing import Annotated

from annotated_types import MaxLen

from ...parsing import Malformed, Strict, to_json
from ...tables.home import Preset
from ...tables.limits import PRESETS_PER_HOUSEHOLD
from ...tables.refusals import TooMany
from ..presets import list_presets, preset_key
from ..routing import Call, route


@dataclass
class PresetName(Strict):
    name: Annotated[str, MaxLen(40)]


@route("POST mixes")
async def save(call: Call, body: Preset) -> list[Preset]:
    store, preset = call.app.store, replace(body, name=body.name.strip())
    if not preset.name:
        raise Malformed.at("name", "a name is needed")
    preset.check()
    others = [
        kept for kept in await list_presets(store, call.household) if kept.name != preset.name
    ]
    if len(others) >= PRESETS_PER_HOUSEHOLD:
        raise TooMany("too_many_presets", most=PRESETS_PER_HOUSEHOLD)
    await store.commit({preset_key(call.household, preset.name): to_json(preset)}, {})
    return await list_presets(store, call.household)


@route("DELETE mixes")
async def delete(call: Call, body: PresetName) -> list[Preset]:
    await call.app.store.commit({preset_key(call.household, body.name): None}, {})
    return await list_presets(call.app.store, call.household)
