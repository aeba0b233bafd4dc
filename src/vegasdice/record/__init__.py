"""Game records: JSON Lines, as `docs/records.md` describes them."""

from .fairness import Pledge, commit, pledge_of
from .format_1 import upgrade_header, with_old_defaults
from .reading import Record, at_position, read_record, read_record_file, setup_of
from .writing import header_of, write_record

__all__ = [
    "Pledge",
    "Record",
    "at_position",
    "commit",
    "header_of",
    "pledge_of",
    "read_record",
    "read_record_file",
    "setup_of",
    "upgrade_header",
    "with_old_defaults",
    "write_record",
]
