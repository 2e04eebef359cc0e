"""What each subcommand does. None needs a display or imports Qt."""

import argparse
import os
import sys
from collections.abc import Iterator
from pathlib import Path

from sheetapp.core.document import AnyDocument
from sheetapp.core.game import AnyGame
from sheetapp.core.late import late_imports
from sheetapp.core.record import Refused
from sheetapp.core.text import name_key, shortened
from sheetapp.games import GAMES
from sheetapp.printing.job import Options, Paper, paper_for
from sheetapp.printing.layouts import compose
from sheetapp.printing.letters import printable
from sheetapp.printing.pdf import check_target, typeset, write_pdf
from sheetapp.storage.contents import read_contents
from sheetapp.storage.disk import FileError, write_document

with late_imports():
    from random import Random

    from sheetapp.core.campaign.roster import random_npcs

OK, HINTS, CLASHES, FAILED = 0, 1, 1, 2


def new(args: argparse.Namespace) -> int:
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


def check(args: argparse.Namespace) -> int:
    status = OK
    for path in args.files:
        try:
            docs = _read(path)
        except FileError as error:
            print_error(error)
            status = FAILED
            continue
        for hint in (hint for doc in docs for hint in _hints(GAMES[doc.game], doc)):
            print(_one_line(f"{path}: {hint}"))
            status = max(status, HINTS)
    return status


def _hints(game: AnyGame, doc: AnyDocument) -> Iterator[str]:
    for sheet in doc.roster:
        yield from (f"{sheet.title}: {hint.text}" for hint in game.hints(doc, sheet))
    if doc.kind == "campaign":
        yield from (hint.text for hint in game.campaign_hints(doc))


def show(args: argparse.Namespace) -> int:
    from sheetapp.printing.markdown import document_markdown

    texts = (
        document_markdown(GAMES[doc.game], doc, args.gm_notes, args.private_notes)
        for doc in _read(args.file)
    )
    print("\n".join(texts), end="")
    return OK


def table(args: argparse.Namespace) -> int:
    from sheetapp.cli.table import export_table, import_table

    if args.output:
        export_table(args.file, args.name, args.output)
        return OK
    plan = import_table(args.file, args.name, args.source)
    for problem in (*plan.notes, *plan.refused):
        print_error(f"{args.source}: {problem}")
    if plan.refused:
        return FAILED
    print(_one_line(f"{args.file}: {plan.summary or 'no rows'}"))
    return OK


def share(args: argparse.Namespace) -> int:
    from sheetapp.cli import exchange, in_place

    file = in_place.open_in_place(args.file)
    if file.saved.kind == "campaign" and not args.sheet:
        raise FileError(args.file, "This is a campaign, so say with --sheet whom to hand back.")
    sheet_id = _named_sheet(args.file, [file.saved], args.sheet)[1] if args.sheet else ""
    try:
        exchange.share(file, sheet_id or file.saved.sheets[0].id, args.output)
    except Refused as refusal:
        raise FileError(args.file, refusal) from refusal
    return OK


def take_in(args: argparse.Namespace) -> int:
    from sheetapp.cli import exchange, in_place

    file = in_place.open_in_place(args.file)
    doc, status, notices = file.saved, OK, []
    for path in args.copies:
        try:
            for after, notice in exchange.taken_in(doc, path):
                doc = after
                notices.append(f"{path}: {notice}")
        except FileError as error:
            print_error(error)
            status = FAILED
    in_place.save_in_place(file, doc)
    clashes = [f"{args.file}: {each}" for each in exchange.clashes(doc)]
    for line in (*notices, *clashes):
        print(_one_line(line))
    return max(status, CLASHES if clashes else OK)


def export(args: argparse.Namespace) -> int:
    if bool(args.files) == bool(args.blank):
        raise Refused("export takes either files or --blank GAME.")
    if args.blank and (args.layout or args.party or args.sheet):
        raise Refused("--blank prints one empty sheet, so it takes no other layout.")
    if args.sheet and len(args.files) > 1:
        raise Refused("--sheet takes one file.")
    if args.layout == "journal" and (args.party or args.sheet):
        raise Refused("--journal prints a file's whole journal, so it takes no --party or --sheet.")
    if args.layout == "tables" and (args.party or args.sheet):
        raise Refused("--tables prints a file's house tables, so it takes no --party or --sheet.")
    if args.layout == "rules" and (args.party or args.sheet or args.scene):
        raise Refused("--rules prints a file's rules, so it takes no --party, --sheet or --scene.")
    if args.scene is not None and (len(args.files) != 1 or args.layout in ("journal", "tables")):
        raise Refused("--scene takes one campaign, and no --journal or --tables.")
    if args.layout in ("notes", "recaps") and (args.party or args.sheet or args.scene):
        raise Refused(
            "Notes and recaps are a whole file's, so give no --party, --sheet or --scene."
        )
    if args.session is not None and args.layout != "recaps":
        raise Refused("--session chooses a recap, so it needs --recaps.")
    check_target(args.output, args.files)
    docs = [doc for path in args.files for doc in _read(path)] or [GAMES[args.blank].empty()]
    sheet_id = ""
    if args.sheet:
        doc, sheet_id = _named_sheet(args.files[0], docs, args.sheet)
        docs = [doc]
    options = Options(
        paper=args.paper or _locale_paper(),
        layout=args.layout or "sheets",
        state="blank" if args.blank else "fresh" if args.fresh else "current",
        group="party" if args.party else "everyone",
        sheet_id=sheet_id,
        scene_id="" if args.scene is None else _named_scene(args.files[0], docs[0], args.scene),
        session=args.session,
        notes=not args.no_notes,
        summary=not args.no_summary,
        gm_notes=args.gm_notes,
    )
    try:
        job = compose([(GAMES[doc.game], doc) for doc in docs], options)
        pdf, warnings = typeset(job, _show_progress)
    except Refused as error:
        raise FileError(args.files[0] if len(args.files) == 1 else args.output, error) from error
    write_pdf(args.output, pdf)
    for warning in warnings:
        print_error(f"{args.output}: {warning}")
    return OK


def _show_progress(done: int, steps: int) -> None:
    """On a terminal, a line that the next one overwrites. The last step's is blank."""
    if sys.stderr and sys.stderr.isatty():
        text = f"Setting the pages: {100 * done // steps}%" if done < steps - 1 else ""
        print(text.ljust(24), end="\r", file=sys.stderr, flush=True)


def _read(path: Path) -> list[AnyDocument]:
    documents, warning = read_contents(path, GAMES)
    if warning:
        print_error(f"{path}: {warning}")
    return documents


def _named_sheet(path: Path, docs: list[AnyDocument], name: str) -> tuple[AnyDocument, str]:
    """The document and id of the sheet with this id or name or, failing that, in another case."""
    sheets = [(doc, sheet) for doc in docs for sheet in doc.roster]
    named = [(doc, sheet) for doc, sheet in sheets if name in (sheet.id, sheet.title)]
    named = named or [
        (doc, sheet) for doc, sheet in sheets if name_key(name) == name_key(sheet.title)
    ]
    named = [(doc, sheet) for doc, sheet in named if not sheet.owner] or named  # a helper yields
    found = [(doc, sheet.id) for doc, sheet in named]
    if not found:
        raise FileError(path, f"No character or NPC is named “{name}”.")
    if len(found) > 1:
        ids = ", ".join(sheet_id for _, sheet_id in found)
        raise FileError(path, f"Several sheets are named “{name}”. Give an id: {ids}")
    return found[0]


def _named_scene(path: Path, doc: AnyDocument, name: str) -> str:
    """The id of the scene with this id or name or, failing that, with the name in another case."""
    named = [scene for scene in doc.scenes if name in (scene.id, scene.title)]
    named = named or [scene for scene in doc.scenes if name_key(name) == name_key(scene.title)]
    if not named:
        known = ", ".join(shortened([scene.title for scene in doc.scenes])) or "none"
        raise FileError(path, f"No scene is named “{name}”. The scenes are: {known}.")
    if len(named) > 1:
        ids = ", ".join(scene.id for scene in named)
        raise FileError(path, f"Several scenes are named “{name}”. Give an id: {ids}")
    return named[0].id


def _locale_paper() -> Paper:
    import locale

    names = (os.environ.get(key) for key in ("LC_ALL", "LC_PAPER", "LANG"))
    return paper_for(next(filter(None, names), locale.setlocale(locale.LC_CTYPE)))


def _one_line(text: object) -> str:
    return printable(str(text)).replace("\n", " ")


def print_error(problem: object) -> None:
    print(f"sheetapp: {_one_line(problem)}", file=sys.stderr)
