"""Imports that wait until a name is used, so that a launch or an export loads only what it needs.

    with late_imports():
        from sheetapp.games.masters import generate

Type checkers, the import rules and the bundler see an ordinary import. The name is a stand-in that
can be called, asked for an attribute or given to `isinstance`. It cannot be a base class, be
caught, or be a constant.
"""

import builtins
import sys
from _thread import allocate_lock, get_ident  # as in threading, which an export does not need
from collections.abc import Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from typing import Any

_one_at_a_time = allocate_lock()


@contextmanager
def late_imports() -> Iterator[None]:
    """Put off each `from module import name` in the block. The block holds nothing else."""
    with _one_at_a_time:
        thread, usual = get_ident(), builtins.__import__

        def put_off(module: str, *args: Any, **options: Any) -> Any:
            if get_ident() != thread:
                return usual(module, *args, **options)
            return SimpleNamespace(**{name: _StandIn(module, name) for name in args[2]})

        builtins.__import__ = put_off  # type: ignore[assignment]
        try:
            yield
        finally:
            builtins.__import__ = usual


class _StandIn:
    def __init__(self, module: str, name: str) -> None:
        self.__place = module, name

    def __real(self) -> Any:
        module, name = self.__place
        try:
            return getattr(sys.modules[module], name)
        except (KeyError, AttributeError):
            return getattr(__import__(module, fromlist=[name]), name)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):  # as `typing` asks of whatever is in an annotation
            raise AttributeError(name)
        return getattr(self.__real(), name)

    def __call__(self, *args: Any, **options: Any) -> Any:
        return self.__real()(*args, **options)

    def __instancecheck__(self, value: object) -> bool:
        return isinstance(value, self.__real())
