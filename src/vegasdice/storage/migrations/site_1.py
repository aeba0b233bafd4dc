"""From the site's IndexedDB 1, which had a store for each kind of thing."""

from collections.abc import Mapping
from typing import Any

from ..keys import OWNER
from .rows_of_old import Rows, log_rows, preset_rows, review_rows, solo_rows, table_rows


def rows_of_site(stores: Mapping[str, Mapping[str, Any]]) -> Rows:
    for table, row in stores["tables"].items():
        listed = row["listed"]
        yield from table_rows(OWNER, listed | row, stores["lines"].get(table, ()))
        if summary := stores.get("summaries", {}).get(table):
            yield from review_rows(
                OWNER, table, stores["reviews"][table], summary, listed["updated"]
            )
    for log, row in stores["logs"].items():
        facts = [{"id": name, **fact} for name, fact in row["marks"].items()]
        yield from log_rows(OWNER, log, 1, True, facts)
    for preset in stores["presets"].values():
        yield from preset_rows(OWNER, preset)
    for result in stores["solo"].values():
        yield from solo_rows(OWNER, result)
