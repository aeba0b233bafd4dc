"""The kernel's records as plain objects, which Python reads far faster than it does NumPy's."""

from collections.abc import Sequence
from typing import Any, Self

import numpy as np

from ..compile.marks import instruction


class Plain:
    """A record's fields as attributes. A row of numbers is a list."""

    def __init__(self, record: np.void) -> None:
        for name in record.dtype.names or ():
            value = record[name]
            setattr(self, name, value.tolist() if value.ndim < 2 else value)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update({k: v[:] if type(v) is list else v for k, v in vars(self).items()})
        return twin


def blank(layout: np.dtype[np.void]) -> Any:
    return Plain(np.zeros(1, layout)[0])


def records_of(plains: Sequence[Plain], layout: np.dtype[np.void]) -> np.recarray[Any, Any]:
    """For compiled code."""
    return np.array([tuple(vars(plain).values()) for plain in plains], layout).view(np.recarray)


@instruction
def copy_into(records: Any, place: int, source: Any) -> None:
    """Fetch `records[place]` anew after this."""
    records[place] = source.copy()
