"""All that can be done or gone to by name. It is read from what is on view, so it obeys F9."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from heapq import nsmallest
from typing import NamedTuple

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QAbstractButton, QMenu, QWidget

from sheetapp.app.file_view import TABS, FileView
from sheetapp.app.window import Window
from sheetapp.core.direction import unmarked
from sheetapp.core.notes import notes
from sheetapp.core.search import fold, search_words
from sheetapp.games import INFOS
from sheetapp.ui.controls.buttons import MenuButton
from sheetapp.ui.controls.inputs import Stepper

_MOST_FOUND = 40


class Offer(NamedTuple):
    """`place` says where it is or what it is. A `minor` one is offered only to a search."""

    name: str
    place: str
    run: Callable[[], object]
    minor: bool = False


class Offers:
    def __init__(self, window: Window) -> None:
        view = window.view
        inside = (*_on_page(view.view), *_tabs(view), *_names(view)) if view else ()
        self._all = [*inside, *_files(window), *_commands(window)]
        self._folded: list[tuple[str, str]] = []

    def matching(self, query: str) -> list[Offer]:
        """Those that have every word, the closest names first."""
        if not (words := search_words(query)):
            return [each for each in self._all if not each.minor][:_MOST_FOUND]
        self._folded = self._folded or [(fold(each.name), fold(each.place)) for each in self._all]
        wanted = " ".join(words)
        ranks = (
            (
                name != wanted,
                not name.startswith(wanted),
                f" {wanted}" not in f" {name}",
                -sum(word in name for word in words),
                i,
            )
            for i, (name, place) in enumerate(self._folded)
            if all(word in name or word in place for word in words)
        )
        return [self._all[rank[-1]] for rank in nsmallest(_MOST_FOUND, ranks)]


def _on_page(page: QWidget) -> Iterator[Offer]:
    """Each button, and each entry of a button's menu."""
    for button in page.findChildren(QAbstractButton):
        name = button.accessibleName() or _plain(button.text())
        usable = button.isVisible() and button.isEnabled()
        if not (name and usable) or isinstance(button.parent(), Stepper):
            continue
        yield Offer(name, _place_of(button, page), button.click)
        heading = ""
        for item in button.items() if isinstance(button, MenuButton) else ():
            if isinstance(item, str):
                heading = item
            else:
                yield Offer(item[0], " › ".join(filter(None, (name, heading))), item[1], True)


def _place_of(control: QWidget, page: QWidget) -> str:
    holder = control.parentWidget()
    while holder is not page and not holder.accessibleName():
        holder = holder.parentWidget()
    return holder.accessibleName() or "On this page"


def _tabs(view: FileView) -> Iterable[Offer]:
    others = (tab for tab in view.tabs(view.place) if tab != view.place.tab)
    return (Offer(TABS[tab], "Tab", partial(view.open_tab, tab)) for tab in others)


def _names(view: FileView) -> Iterator[Offer]:
    session = view.session
    doc, jump = session.gate.doc, session.jump
    for sheet in doc.roster:
        kind = "Helper" if sheet.owner else "NPC" if sheet.role == "npc" else "Character"
        yield Offer(sheet.title, kind, partial(jump, sheet.id, "play"), True)
    if doc.kind == "campaign" and session.gate.closed:
        return
    for scene in doc.scenes:
        yield Offer(scene.title, "Scene", partial(jump, "", "scene", scene.id), True)
    for note in notes(doc):
        yield Offer(note.title, "Notes", partial(jump, "", "notes", note.key), True)


def _files(window: Window) -> Iterator[Offer]:
    current = window.open_files.current
    for each in window.library.listed():
        if not each.problem and not (current and current.path == each.path):
            place = f"File · {INFOS[each.game].title}"
            yield Offer(each.title, place, partial(window.open_files.open, each.path), True)


def _commands(window: Window) -> Iterator[Offer]:
    for menu in window.menuBar().findChildren(QMenu):
        menu.aboutToShow.emit()
        for action in menu.actions():
            if action.text() and action.isEnabled():
                key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
                place = " · ".join(filter(None, (f"{_plain(menu.title())} menu", key)))
                yield Offer(_plain(action.text()), place, action.trigger, True)


def _plain(caption: str) -> str:
    """A caption without the marks of a shortcut, of direction and of a tick."""
    parts = unmarked(caption).removeprefix("✓ ").split("&&")
    return "&".join(part.replace("&", "") for part in parts)
