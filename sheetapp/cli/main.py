"""The entry point. It imports nothing until it knows whether the window is wanted."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

COMMANDS = ("new", "check", "show", "export", "table", "share", "take-in")


def program() -> NoReturn:
    """The `sheetapp` command."""
    status = main()
    if sys.argv[1:2] == ["export"]:
        os._exit(status)  # all is written, and taking Python apart is a fortieth of an export
    sys.exit(status)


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
    opened = open_window([Path(arg) for arg in args])
    return opened if isinstance(opened, int) else opened.exec()


def open_window(paths: list[Path]) -> "QApplication | int":
    """The application, ready for `exec`. If this start has no window, the status to exit with."""
    with _gc_paused():
        from sheetapp.cli.qt_check import startup_problem
        from sheetapp.cli.qt_import import import_qt
        from sheetapp.storage.inbox import Inbox

        if problem := startup_problem():
            print(f"sheetapp: {problem}", file=sys.stderr)
            return 2
        inbox = None
        with suppress(OSError):  # then this start has a window of its own
            if (made := Inbox()).hand_over(paths):
                return 0
            inbox = made
        import_qt()
        from sheetapp.app.main import start

        return start(paths, inbox)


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
