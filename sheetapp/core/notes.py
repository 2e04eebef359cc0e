"""A file's notes as one set of pages, wherever each is stored.

The first page is the file's `notes` in a campaign, and the sheet's own in a character. It is the
only one that can leave the file without being asked for.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, Literal

from msgspec import Struct

from sheetapp.core.document import AnyDocument, D, NotePage
from sheetapp.core.lens import Gone
from sheetapp.core.record import replace
from sheetapp.core.rows import find_row, with_row
from sheetapp.core.search import fold, search_words, sort_key

Kind = Literal["page", "file", "sheet", "gm", "scene"]

UNTITLED = "Untitled page"
_START = 60  # letters of a page that a list shows
_FIELDS = {"page": "text", "file": "notes", "sheet": "notes", "gm": "gm_notes", "scene": "gm_notes"}
_folded = lru_cache(maxsize=12_000)(fold)
_sort_key = lru_cache(maxsize=6000)(sort_key)


class Note(Struct, frozen=True):
    """`id` is that of the page, sheet or scene that holds the text."""

    kind: Kind
    id: str
    title: str

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.id}"

    @property
    def readers(self) -> str:
        if self.kind == "sheet":
            return "Prints with the sheet, and goes with every copy of it."
        return "Private: in no copy or printout unless you ask for it."


def notes(doc: AnyDocument, sheet_id: str = "") -> list[Note]:
    """The first page, and then the others by title. A campaign's sheet puts its own before them."""
    sheet = doc.find(sheet_id) or (doc.sheets[0] if doc.kind == "character" else None)
    found = [Note("sheet", sheet.id, "On the sheet")] if sheet else []
    if doc.kind == "campaign":
        found += [Note("gm", sheet.id, "GM notes")] if sheet else []
        found.append(Note("file", "", "Campaign notes"))
    elif doc.notes:
        found.append(Note("file", "", "Other notes"))
    pages = sorted(doc.pages, key=lambda page: (not page.name.strip(), _sort_key(page.name)))
    return found + [Note("page", page.id, page.name.strip() or UNTITLED) for page in pages]


def search(doc: AnyDocument, query: str) -> list[Note]:
    """The pages that have every word, and then the notes of sheets and scenes that do."""
    pages, words = notes(doc), search_words(query)
    if not words:
        return pages
    texts = {page.id: page.text for page in doc.pages}
    own = [(n, texts[n.id] if n.kind == "page" else text_of(doc, n)) for n in pages]
    return [
        note
        for note, text in (*own, *_on_sheets_and_scenes(doc))
        if all(word in _folded(text) or word in _folded(note.title) for word in words)
    ]


def excerpt(text: str, query: str) -> str:
    """The first line that has a word of the query, from near that word, or else the first line."""
    text = text if query or not text[_START:] else f"{text[:_START]}…"
    lines = [line for line in text.splitlines() if line.strip()]
    for word in search_words(query):
        for line in lines:
            if (at := fold(line).find(word)) >= 0:
                start = line.rfind(" ", 0, max(0, at - 10)) + 1
                return f"…{line[start:]}" if start else line
    return lines[0] if lines else ""


def text_of(doc: AnyDocument, note: Note) -> str:
    """Raises `Gone` if what held it has been deleted."""
    text: str = getattr(_holder(doc, note), _FIELDS[note.kind])
    return text


def with_text(doc: D, note: Note, text: str) -> D:
    changed = replace(_holder(doc, note), **{_FIELDS[note.kind]: text})
    match note.kind:
        case "page":
            return replace(doc, pages=with_row(doc.pages, changed))
        case "scene":
            return replace(doc, scenes=with_row(doc.scenes, changed))
        case "file":
            return replace(doc, notes=text)
    return doc.put(changed)


def with_page(doc: D, page_id: str, name: str = "") -> D:
    return replace(doc, pages=(*doc.pages, NotePage(name, id=page_id)))


def without_page(doc: D, page_id: str) -> D:
    return replace(doc, pages=tuple(page for page in doc.pages if page.id != page_id))


def _holder(doc: AnyDocument, note: Note) -> Any:
    found: Any = doc
    if note.kind in ("page", "scene"):
        found = find_row(doc.pages if note.kind == "page" else doc.scenes, note.id)
    elif note.kind != "file":
        found = doc.find(note.id)
    if found is None:
        raise Gone
    return found


def _on_sheets_and_scenes(doc: AnyDocument) -> Iterator[tuple[Note, str]]:
    for scene in doc.scenes:
        if scene.gm_notes:
            yield Note("scene", scene.id, f"{scene.title}: GM notes"), scene.gm_notes
    for sheet in doc.sheets if doc.kind == "campaign" else doc.sheets[1:]:
        if sheet.notes:
            yield Note("sheet", sheet.id, f"{sheet.title}: on the sheet"), sheet.notes
        if sheet.gm_notes:
            yield Note("gm", sheet.id, f"{sheet.title}: GM notes"), sheet.gm_notes
