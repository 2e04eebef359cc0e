"""Opening a file of a character who is already in the library or a campaign: it updates that."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from sheetapp.app.exchange import taking
from sheetapp.app.files.open_file import OpenFile
from sheetapp.app.files.open_files import OpenFiles
from sheetapp.core.campaign.families import family_of
from sheetapp.core.campaign.hand_out import as_new_character
from sheetapp.core.campaign.merge.words import told
from sheetapp.core.campaign.take_back import as_own, is_hand_back
from sheetapp.core.document import AnyDocument
from sheetapp.core.record import Refused
from sheetapp.games import GAMES
from sheetapp.storage.contents import Contents
from sheetapp.storage.disk import FileError, is_pdf_file, read_document
from sheetapp.storage.file_names import SUFFIXES
from sheetapp.storage.library_index import Listing
from sheetapp.ui.dialogs import review
from sheetapp.ui.labels import ask

_ALONE = "Open by itself"


def is_for_a_campaign(path: Path, listings: Sequence[Listing]) -> bool:
    """False for another campaign, and for a hand-back of a character in the library."""
    if path.name.endswith(SUFFIXES["campaign"]):
        return False
    try:
        file = read_document(path, GAMES)
    except FileError:
        return True
    own = [each.characters for each in listings if each.kind == "character" and each.path != path]
    return file.kind == "character" and not (is_hand_back(file) and (file.sheets[0].id,) in own)


def take_in_opened(
    open_files: OpenFiles, path: Path, file: AnyDocument, holders: Sequence[Listing]
) -> bool:
    """Take the file into one of the files that hold its character. False to open it as it is."""
    wanted = _wanted(open_files, file, holders)
    if len(wanted) > 1:
        names = {each.path.name: each for each in wanted[:4]}
        text = f"{file.title} is in more than one of your files. Which one is to be updated?"
        if not (name := ask(open_files.window, "Update", text, *names, _ALONE)):
            return True
        wanted = [names[name]] if name in names else []
    if not wanted:
        return _open_alone(open_files, path, file)
    if not (target := open_files.open(wanted[0].path, as_it_is=True)):
        return True
    chosen = _confirmed(open_files, path, file, target)
    if chosen == _ALONE:
        return _open_alone(open_files, path, file, is_second=target.session.doc.kind == "character")
    if chosen:
        _take_in(open_files, path, file, target)
    return True


def _wanted(open_files: OpenFiles, file: AnyDocument, holders: Sequence[Listing]) -> list[Listing]:
    """A hand-back is for a character, and a copy for a campaign. The file on view comes first."""
    characters = [each for each in holders if each.kind == "character"]
    campaigns = [each for each in holders if each.kind == "campaign"]
    letter, current = file.exchange.letter, open_files.current
    if letter and letter.sender == "gm":
        holders = characters
    elif letter and letter.made:
        holders = campaigns or characters
    on_view = [each for each in holders if current and each.path == current.path]
    return on_view or list(holders)


def _confirmed(open_files: OpenFiles, path: Path, file: AnyDocument, target: OpenFile) -> str:
    """Ask first, unless the file was made to be taken in there, or would change nothing."""
    doc, letter = target.session.doc, file.exchange.letter
    if is_hand_back(file) or (letter and letter.made and doc.kind == "campaign"):
        return "Update"
    lines = told(target.session.game, family_of(doc, file.sheets[0].id), family_of(file))
    if not lines:
        return "Update"
    where = "the library" if doc.kind == "character" else doc.title
    text = (
        f"{doc.sheet(file.sheets[0].id).title} is in {where} already, and {path.name} differs as "
        "below. An update discards nothing: where the two cannot both stand, you choose."
    )
    return review(open_files.window, "Another copy", text, lines, "Update", _ALONE)


def _take_in(open_files: OpenFiles, path: Path, file: AnyDocument, target: OpenFile) -> None:
    session = target.session
    try:
        if session.doc.kind == "character":
            taking.take_into_character(session, file)
        else:
            taking.show_exchange(session)
            (copy,) = Contents([file]).dated(path)
            session.told.emit(taking.take_into_campaign(open_files.window, session, copy))
    except (Refused, FileError) as refusal:
        session.refused.emit(f"{path.name}: {refusal}")


def _open_alone(
    open_files: OpenFiles, path: Path, file: AnyDocument, is_second: bool = False
) -> bool:
    """A hand-back goes into the library, where the next one will find it, and so does a PDF."""
    if is_pdf_file(path):
        open_files.add(as_new_character(file, Random()) if is_second else as_own(file))
    elif is_hand_back(file) and path.parent != open_files.library:
        if added := open_files.add(as_own(file)):
            added.session.told.emit(f"{file.title} is now in your library.")
    else:
        return False
    return True
