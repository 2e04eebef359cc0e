"""The subcommands' arguments, and the turning of their errors into an exit status."""

import argparse
import errno
import io
import os
import sys
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from sheetapp import __version__
from sheetapp.cli import commands
from sheetapp.cli.commands import FAILED, OK, print_error
from sheetapp.core.document import MAX_SHEETS
from sheetapp.core.record import Refused
from sheetapp.games import GAMES
from sheetapp.storage.disk import FileError


def run_command(argv: list[str]) -> int:
    """Run a subcommand, and return its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        args = _parser(argv[0]).parse_args(argv)
        status: int = args.run(args)
        print(end="", flush=True)
    except (FileError, Refused) as error:
        print_error(error)
        return FAILED
    except OSError as error:
        # What is still buffered would fail again as Python exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if _is_closed_pipe(error):
            return OK
        print_error(f"{error.filename or 'standard output'}: {error.strerror}")
        return FAILED
    except KeyboardInterrupt:
        return 130
    return status


def _is_closed_pipe(error: OSError) -> bool:
    """Windows calls a write to a closed pipe an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def _parser(first: str) -> argparse.ArgumentParser:
    """The parser for a line that starts with this word. Only help and errors need every command."""
    parser = _Parser(
        prog="sheetapp",
        usage="sheetapp [FILE...]\n       sheetapp COMMAND ...",
        description="A character sheet for five tabletop games. With no command, opens the window.",
    )
    parser.add_argument("--version", action="version", version=f"sheetapp {__version__}")
    subparsers = parser.add_subparsers(prog="sheetapp", metavar="COMMAND", required=True)
    known = {
        "new": (commands.new, _new_arguments, "make a random character, or a campaign of NPCs"),
        "check": (commands.check, _check_arguments, "list rule hints, a line each"),
        "show": (commands.show, _show_arguments, "write every sheet as Markdown"),
        "export": (commands.export, _export_arguments, "write a PDF"),
        "table": (commands.table, _table_arguments, "import a table's rows, or export them as CSV"),
        "share": (
            commands.share,
            _share_arguments,
            "write a copy for the GM, or the GM's hand-back",
        ),
        "take-in": (
            commands.take_in,
            _take_in_arguments,
            "update a campaign or a character in place",
        ),
    }
    for name in [first] if first in known else known:
        run, add_arguments, text = known[name]
        subparser = subparsers.add_parser(name, help=text)
        subparser.set_defaults(run=run)
        add_arguments(subparser)
    return parser


def _new_arguments(new: argparse.ArgumentParser) -> None:
    new.add_argument(
        "game", metavar="GAME", type=str.lower, choices=list(GAMES), help=", ".join(GAMES)
    )
    new.add_argument("--name", type=_text, default="", help="the character's or campaign's name")
    new.add_argument("--npcs", metavar="N", type=_count, help="make a campaign with N NPCs")
    new.add_argument("--seed", metavar="S", help="the same seed gives the same file")
    new.add_argument("-o", "--output", metavar="FILE", type=Path, required=True)


def _check_arguments(check: argparse.ArgumentParser) -> None:
    check.add_argument("files", metavar="FILE", type=Path, nargs="+", action=_Files)


def _show_arguments(show: argparse.ArgumentParser) -> None:
    show.add_argument("file", metavar="FILE", type=Path)
    _gm_notes_argument(show)
    show.add_argument("--private-notes", action="store_true", help="add the pages of notes")


def _export_arguments(export: argparse.ArgumentParser) -> None:
    export.add_argument("files", metavar="FILE", type=Path, nargs="*", action=_Files)
    export.add_argument("-o", "--output", metavar="OUT.pdf", type=Path, required=True)
    export.add_argument("--paper", type=str.lower, choices=("a4", "letter"), help="by locale")
    export.add_argument(
        "--blank", metavar="GAME", type=str.lower, choices=list(GAMES), help="an empty sheet"
    )
    layout = export.add_mutually_exclusive_group()
    for name, text in (
        ("cards", "cut-out cards"),
        ("roster", "a line for each sheet, for the GM"),
        ("journal", "the journal"),
        ("tables", "the house tables"),
    ):
        layout.add_argument(f"--{name}", dest="layout", action="store_const", const=name, help=text)
    for flag, name, text in (
        ("--rules", "rules", "a page of rules for the GM, with the house rules"),
        ("--private-notes", "notes", "the pages of notes"),
        ("--recaps", "recaps", "each session's recap; of a campaign, in the players' form"),
    ):
        layout.add_argument(flag, dest="layout", action="store_const", const=name, help=text)
    export.add_argument("--session", metavar="N", type=int, help="with --recaps, only this one")
    who = export.add_mutually_exclusive_group()
    who.add_argument("--party", action="store_true", help="of a campaign, only the players")
    who.add_argument("--sheet", metavar="NAME", help="of a campaign, only this name or id")
    who.add_argument("--scene", metavar="NAME", help="of a campaign, this scene and its members")
    export.add_argument("--fresh", action="store_true", help="as if rested and unhurt")
    export.add_argument("--no-notes", action="store_true", help="leave out the notes")
    export.add_argument("--no-summary", action="store_true", help="leave out the rules summary")
    _gm_notes_argument(export)


def _table_arguments(table: argparse.ArgumentParser) -> None:
    table.add_argument("file", metavar="FILE", type=Path)
    table.add_argument("name", metavar="NAME", help="npcs, or a house table such as weapons")
    way = table.add_mutually_exclusive_group(required=True)
    way.add_argument("--from", dest="source", metavar="ROWS", type=Path, help="xlsx, ods, csv, tsv")
    way.add_argument("-o", "--output", metavar="ROWS.csv", type=Path)


def _share_arguments(share: argparse.ArgumentParser) -> None:
    share.add_argument("file", metavar="FILE", type=Path)
    share.add_argument("--sheet", metavar="NAME", help="of a campaign, this name or id")
    share.add_argument("-o", "--output", metavar="COPY", type=Path, required=True)


def _take_in_arguments(take_in: argparse.ArgumentParser) -> None:
    take_in.add_argument("file", metavar="FILE", type=Path)
    take_in.add_argument("copies", metavar="COPY", type=Path, nargs="+", action=_Files)


def _gm_notes_argument(command: argparse.ArgumentParser) -> None:
    command.add_argument("--gm-notes", action="store_true", help="add the GM's notes and tags")


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # Asking for the terminal's width would load `shutil` and its compressors for every command.
        super().__init__(formatter_class=partial(argparse.HelpFormatter, width=80), **options)

    def error(self, message: str) -> NoReturn:
        raise Refused(f"{message} (see {self.prog} --help)")


class _Files(argparse.Action):
    """Expands `*` and `?` on Windows, whose shells leave that to the program."""

    def __call__(self, _: object, args: argparse.Namespace, paths: Any, __: object = None) -> None:
        if sys.platform == "win32":
            paths = [match for path in paths for match in _matches(path) or [path]]
        setattr(args, self.dest, paths)


def _matches(pattern: Path) -> list[Path]:
    """Square brackets are common in file names, and stand for themselves."""
    import glob

    return sorted(map(Path, glob.glob(str(pattern).replace("[", "[[]"))))  # noqa: PTH207


def _count(text: str) -> int:
    if not text.isdecimal() or len(text) > 9 or int(text) > MAX_SHEETS:
        raise argparse.ArgumentTypeError(f"give a number from 0 to {MAX_SHEETS}")
    return int(text)


def _text(text: str) -> str:
    try:
        text.encode()
    except UnicodeError:
        raise argparse.ArgumentTypeError("this is not valid text") from None
    return text
