"""The subcommands. None needs a display or imports Qt."""

import argparse
import io
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NoReturn

from sheetapp import __version__
from sheetapp.core.campaign.roster import random_npcs
from sheetapp.core.document import MAX_SHEETS, AnyDocument
from sheetapp.core.game import AnyGame
from sheetapp.core.record import Refused
from sheetapp.games import GAMES
from sheetapp.printing.job import Options, Paper, paper_for
from sheetapp.printing.layouts import compose
from sheetapp.printing.letters import printable
from sheetapp.printing.pdf import check_target, typeset, write_pdf
from sheetapp.storage.disk import FileError, read_document, write_document

OK, HINTS, FAILED = 0, 1, 2


def run_command(argv: list[str]) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        args = _parser().parse_args(argv)
        status: int = args.run(args)
        print(end="", flush=True)
    except (FileError, Refused) as error:
        _complain(error)
        return FAILED
    except OSError as error:
        # What is still buffered would fail again as Python exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return OK
        _complain(f"{error.filename or 'standard output'}: {error.strerror}")
        return FAILED
    except KeyboardInterrupt:
        return 130
    return status


def _new(args: argparse.Namespace) -> int:
    if os.path.lexists(args.output):
        raise FileError(args.output, "This file exists already, and was not overwritten.")
    game, rng = GAMES[args.game], Random(args.seed)
    if args.npcs is None:
        doc = game.new_character(rng, args.name)
        doc = doc.put(game.surprise(doc, doc.sheets[0], rng))
    else:
        doc = random_npcs(game, game.new_campaign(args.name), args.npcs, rng, present=False)
    write_document(args.output, doc)
    return OK


def _check(args: argparse.Namespace) -> int:
    status = OK
    for path in args.files:
        try:
            doc = read_document(path, GAMES)
        except FileError as error:
            _complain(error)
            status = FAILED
            continue
        for hint in _hints(GAMES[doc.game], doc):
            print(_one_line(f"{path}: {hint}"))
            status = max(status, HINTS)
    return status


def _hints(game: AnyGame, doc: AnyDocument) -> Iterator[str]:
    for sheet in doc.sheets:
        yield from (f"{sheet.title}: {hint.text}" for hint in game.hints(doc, sheet))
    if doc.kind == "campaign":
        yield from (hint.text for hint in game.campaign_hints(doc))


def _show(args: argparse.Namespace) -> int:
    from sheetapp.printing.markdown import document_markdown

    doc = read_document(args.file, GAMES)
    print(document_markdown(GAMES[doc.game], doc, args.gm_notes), end="")
    return OK


def _export(args: argparse.Namespace) -> int:
    if bool(args.files) == bool(args.blank):
        raise Refused("export takes either files or --blank GAME.")
    if args.blank and (args.layout or args.party or args.sheet):
        raise Refused("--blank prints one empty sheet, so it takes no other layout.")
    if args.sheet and len(args.files) > 1:
        raise Refused("--sheet takes one file.")
    if args.layout == "journal" and (args.party or args.sheet):
        raise Refused("--journal prints a file's whole journal, so it takes no --party or --sheet.")
    check_target(args.output, args.files)
    docs = [read_document(path, GAMES) for path in args.files] or [GAMES[args.blank].empty()]
    options = Options(
        paper=args.paper or _usual_paper(),
        layout=args.layout or "sheets",
        state="blank" if args.blank else "fresh" if args.fresh else "current",
        group="party" if args.party else "everyone",
        sheet_id=_sheet_id(args.files[0], docs[0], args.sheet) if args.sheet else "",
        notes=not args.no_notes,
        summary=not args.no_summary,
        gm_notes=args.gm_notes,
    )
    try:
        pdf, warnings = typeset(compose([(GAMES[doc.game], doc) for doc in docs], options))
    except Refused as error:
        raise FileError(args.files[0] if len(args.files) == 1 else args.output, error) from error
    write_pdf(args.output, pdf)
    for warning in warnings:
        _complain(f"{args.output}: {warning}")
    return OK


def _sheet_id(path: Path, doc: AnyDocument, name: str) -> str:
    ids = [s.id for s in doc.sheets if not s.owner and name in (s.id, s.title)]
    if not ids:
        raise FileError(path, f"No character or NPC is named “{name}”.")
    if len(ids) > 1:
        raise FileError(path, f"Several sheets are named “{name}”. Give an id: {', '.join(ids)}")
    return str(ids[0])


def _usual_paper() -> Paper:
    import locale

    names = (os.environ.get(key) for key in ("LC_ALL", "LC_PAPER", "LANG"))
    return paper_for(next(filter(None, names), locale.setlocale(locale.LC_CTYPE)))


def _one_line(text: object) -> str:
    return printable(str(text)).replace("\n", " ")


def _complain(problem: object) -> None:
    print(f"sheetapp: {_one_line(problem)}", file=sys.stderr)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refused(f"{message} (see {self.prog} --help)")


def _count(text: str) -> int:
    if not text.isdecimal() or len(text) > 9 or int(text) > MAX_SHEETS:
        raise argparse.ArgumentTypeError(f"give a number from 0 to {MAX_SHEETS}")
    return int(text)


def _name(text: str) -> str:
    try:
        text.encode()
    except UnicodeError:
        raise argparse.ArgumentTypeError("this is not valid text") from None
    return text


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="sheetapp",
        usage="sheetapp [FILE...]\n       sheetapp COMMAND ...",
        description="A character sheet for five tabletop games. With no command, opens the window.",
    )
    parser.add_argument("--version", action="version", version=f"sheetapp {__version__}")
    commands = parser.add_subparsers(prog="sheetapp", metavar="COMMAND", required=True)
    games = list(GAMES)

    new = commands.add_parser("new", help="make a random character, or a campaign of NPCs")
    new.set_defaults(run=_new)
    new.add_argument("game", metavar="GAME", choices=games, help=", ".join(games))
    new.add_argument("--name", type=_name, default="", help="the character's or campaign's name")
    new.add_argument("--npcs", metavar="N", type=_count, help="make a campaign with N NPCs")
    new.add_argument("--seed", metavar="S", help="the same seed gives the same file")
    new.add_argument("-o", "--output", metavar="FILE", type=Path, required=True)

    check = commands.add_parser("check", help="list rule hints, a line each")
    check.set_defaults(run=_check)
    check.add_argument("files", metavar="FILE", type=Path, nargs="+")

    show = commands.add_parser("show", help="write every sheet as Markdown")
    show.set_defaults(run=_show)
    show.add_argument("file", metavar="FILE", type=Path)

    export = commands.add_parser("export", help="write a PDF")
    export.set_defaults(run=_export)
    export.add_argument("files", metavar="FILE", type=Path, nargs="*")
    export.add_argument("-o", "--output", metavar="OUT.pdf", type=Path, required=True)
    export.add_argument("--paper", type=str.lower, choices=("a4", "letter"), help="by locale")
    export.add_argument("--blank", metavar="GAME", choices=games, help="an empty sheet")
    layout = export.add_mutually_exclusive_group()
    for name, text in (
        ("cards", "cut-out cards"),
        ("roster", "a line for each sheet, for the GM"),
        ("journal", "the journal"),
    ):
        layout.add_argument(f"--{name}", dest="layout", action="store_const", const=name, help=text)
    who = export.add_mutually_exclusive_group()
    who.add_argument("--party", action="store_true", help="of a campaign, only the players")
    who.add_argument("--sheet", metavar="NAME", help="of a campaign, only this name or id")
    export.add_argument("--fresh", action="store_true", help="as if rested and unhurt")
    export.add_argument("--no-notes", action="store_true", help="leave out the notes")
    export.add_argument("--no-summary", action="store_true", help="leave out the rules summary")
    for command in (show, export):
        command.add_argument("--gm-notes", action="store_true", help="add the GM's notes and tags")
    return parser
