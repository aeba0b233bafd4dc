"""Compiling marked functions with Numba.

Its runtime is off in all of them. They count no references, and one that tried to allocate would
not compile.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dis import get_instructions
from functools import cache, partial
from io import BytesIO
from threading import Lock
from types import FunctionType
from typing import Any

import numba

from . import intrinsics
from .cache import cache_folder, sealed
from .deferred import Deferred, Linking
from .marks import OPTIONS, TWINS, Intrinsic

_numba: Any = numba
_COMMON = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_lock = Lock()


def compile_entry(function: Callable[..., Any]) -> Any:
    with _lock:
        return _entry(function)


@cache
def _entry(function: Callable[..., Any]) -> Any:
    folder, config = cache_folder(), _numba.config
    usual, config.CACHE_DIR = config.CACHE_DIR, str(folder or "")
    try:
        options = {**_COMMON, "cache": bool(folder), "pipeline_class": Linking}
        dispatcher = _numba.njit(nogil=True, **options)(_rebound(function))
    finally:
        config.CACHE_DIR = usual
    if folder:
        files = dispatcher._cache._cache_file
        files._open_for_write = partial(_sealing, files._open_for_write)
    return dispatcher


@contextmanager
def _sealing(open_for_write: Any, path: str) -> Iterator[BytesIO]:
    yield (content := BytesIO())
    with open_for_write(path) as file:
        file.write(sealed(content.getvalue()))


@cache
def _inner(function: Callable[..., Any]) -> Any:
    options = {**OPTIONS[function], **_COMMON, "pipeline_class": Deferred}
    dispatcher = _numba.njit(no_cpython_wrapper=True, **options)(_rebound(function))
    # Left alone, Numba compiles a function again for each constant that it is called with.
    typed = dispatcher.get_call_template
    dispatcher.get_call_template = lambda args, kws: typed(
        [*map(_numba.types.unliteral, args)], kws
    )
    return dispatcher


def _rebound(function: Any) -> FunctionType:
    """A copy of a function that calls compiled ones."""
    names = function.__globals__
    read = {
        instruction.argval
        for instruction in get_instructions(function)
        if instruction.opname == "LOAD_GLOBAL"
    }
    used = {name: _for_numba(names[name]) for name in read & names.keys()}
    return FunctionType(function.__code__, names | used, closure=function.__closure__)


def _for_numba(value: object) -> object:
    if isinstance(value, Intrinsic):
        return getattr(intrinsics, value.name)
    if isinstance(value, FunctionType) and value in TWINS:
        return _for_numba(TWINS[value])
    return _inner(value) if isinstance(value, FunctionType) and value in OPTIONS else value
