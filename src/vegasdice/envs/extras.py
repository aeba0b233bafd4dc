from collections.abc import Iterator
from contextlib import contextmanager

from ..words import say


@contextmanager
def needing(extra: str) -> Iterator[None]:
    """Around the import of a library that is not installed by default."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            say("error.extra_missing", extra=extra), name=error.name
        ) from None
