"""How the kernel's functions are compiled.

Numba's runtime is off in all of them. They count no references, and one that tried to allocate
would not compile.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

from .cache import cache_folder

F = TypeVar("F", bound=Callable[..., Any])
ENTRIES: list[tuple[Any, Any]] = []
"""Each function that Python calls, with its argument types."""

_njit: Any = numba.njit
_COMMON = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def inlined(function: F) -> F:
    """For compiled callers only, into which it is merged."""
    return cast(F, _njit(forceinline=True, no_cpython_wrapper=True, **_COMMON)(function))


def called(function: F) -> F:
    """For compiled callers only, and too large to merge into each."""
    return cast(F, _njit(no_cpython_wrapper=True, **_COMMON)(function))


def entry(*types: Any) -> Callable[[F], F]:
    """For Python to call, from any number of threads at once. It is compiled on first use."""

    def compiled(function: F) -> F:
        folder, config = cache_folder(), cast(Any, numba.config)
        usual, config.CACHE_DIR = config.CACHE_DIR, str(folder or "")
        try:
            dispatcher = _njit(nogil=True, cache=bool(folder), **_COMMON)(function)
        finally:
            config.CACHE_DIR = usual
        ENTRIES.append((dispatcher, types))
        return cast(F, dispatcher)

    return compiled
