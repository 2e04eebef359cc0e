"""Marks text for drawing, by the phrases of the file on view. See `core.direction`."""

from collections.abc import Callable
from typing import Any

from sheetapp.core.direction import has_rtl, isolated, mixed_phrases
from sheetapp.core.document import AnyDocument
from sheetapp.core.record import replace


class _Phrases:
    """Finds a document's phrases when they are first needed, and again only in changed sheets."""

    def __init__(self) -> None:
        self.source: Callable[[], AnyDocument] | None = None
        self._doc: AnyDocument | None = None
        self._all: set[str] = set()
        self._by_sheet: dict[int, tuple[Any, list[str]]] = {}

    def now(self) -> set[str]:
        doc = self.source() if self.source else None
        if doc is not None and doc is not self._doc:
            known, self._doc = self._by_sheet, doc
            self._by_sheet = {
                id(sheet): known.get(id(sheet)) or (sheet, list(mixed_phrases(sheet)))
                for sheet in doc.sheets
            }
            self._all = set(mixed_phrases(replace(doc, sheets=())))
            self._all.update(*(phrases for _, phrases in self._by_sheet.values()))
        return self._all


_PHRASES = _Phrases()


def follow_document(source: Callable[[], AnyDocument] | None) -> None:
    _PHRASES.source = source


def directed(text: str) -> str:
    """The text for drawing, with marks that keep users' words in their own direction."""
    return isolated(text, _PHRASES.now()) if has_rtl(text) else text
