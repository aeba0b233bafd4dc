"""The kernel's functions that Python calls."""

from collections.abc import Callable
from typing import Any, Generic, ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")


class Entry(Generic[P, R]):
    """For Python to call, from any number of threads at once. `plain` needs no compiler."""

    def __init__(self, function: Callable[P, R]) -> None:
        self.plain = function
        self._compiled: Any = None

    @property
    def compiled(self) -> Any:
        if self._compiled is None:
            from .jit import compile_entry

            self._compiled = compile_entry(self.plain)
        return self._compiled

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> R:
        result: R = self.compiled(*args, **kwargs)
        return result


entry = Entry
