"""All that a file given by the user holds: one document, or each character of a joined PDF."""

from pathlib import Path
from typing import NamedTuple

from sheetapp.core.document import AnyDocument
from sheetapp.core.game import Games
from sheetapp.core.late import late_imports
from sheetapp.core.record import Refused, replace
from sheetapp.core.text import plural
from sheetapp.storage.codec import decode
from sheetapp.storage.disk import FileError, is_pdf, parse_document, read_bytes, stamp

with late_imports():
    from sheetapp.storage.attachment import attached_characters


class Contents(NamedTuple):
    """The documents, and a sentence on any that the file should have held but does not."""

    documents: list[AnyDocument]
    warning: str = ""

    def dated(self, path: Path) -> list[AnyDocument]:
        """The documents, each saying when it was made, for a campaign to tell the newer."""
        saved = min(10**14, max(0, found.time // 10**6)) if (found := stamp(path)) else 0
        return [replace(doc, exchange=doc.exchange.dated(saved)) for doc in self.documents]


def read_contents(path: Path, games: Games) -> Contents:
    """Read every document in a file. Raises `FileError`."""
    data = read_bytes(path)
    if not is_pdf(data):
        return Contents([parse_document(path, data, games)])
    try:
        files, missing = attached_characters(data)
        documents = [decode(file, games) for file in files]
    except Refused as error:
        raise FileError(path, error) from error
    if not missing:
        return Contents(documents)
    return Contents(
        documents,
        f"Its pages show {len(files) + missing} sheets, but it carries only "
        f"{plural(len(files), 'character')}. Some programs drop the others when they join PDFs, "
        "so use each sheet's own PDF.",
    )
