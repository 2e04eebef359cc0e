"""The entry point. It imports nothing until it knows whether the window is wanted."""

import builtins
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

COMMANDS = ("new", "check", "show", "export", "table", "share", "take-in")


def main(argv: list[str] | None = None) -> int:
    args = sys.argv[1:] if argv is None else argv
    if args == ["--typeset"]:
        # The Print tab's child process. A bundled app has no other program to start.
        from sheetapp.app.printing.typeset_process import serve

        return serve()
    if args and (args[0] in COMMANDS or _is_option_or_typo(args)):
        with _gc_paused():
            from sheetapp.cli.parser import run_command

            return run_command(args)
    return _run_window([Path(arg) for arg in args])


def _run_window(paths: list[Path]) -> int:
    with _gc_paused():
        from sheetapp.cli.qt_check import startup_problem

        if problem := startup_problem():
            print(f"sheetapp: {problem}", file=sys.stderr)
            return 2
        _import_qt()
        from sheetapp.storage.inbox import Inbox

        inbox = None
        with suppress(OSError):  # then this start has a window of its own
            if (made := Inbox()).hand_over(paths):
                return 0
            inbox = made
        from sheetapp.app.main import start

        app = start(paths, inbox)
    return app.exec()


def _import_qt() -> None:
    """PySide hooks every later import to read the module's source, for a feature that we lack."""
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = vars(builtins).get("__orig_import__", builtins.__import__)


@contextmanager
def _gc_paused() -> Iterator[None]:
    """Pause the garbage collector while starting, where it would cost a tenth of an export."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _is_option_or_typo(args: list[str]) -> bool:
    """Whether there is an option, or the first argument is a bare word that names no file."""
    first = Path(args[0])
    bare = first.name == args[0] and not first.suffix and not first.exists()
    return bare or any(arg.startswith("-") for arg in args)
