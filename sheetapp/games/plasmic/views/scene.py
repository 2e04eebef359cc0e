"""The Scene page: the wizards present, the spells loose among them, and drafts to finish."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.core.campaign.public_view import known_to_players
from sheetapp.games.plasmic import mind
from sheetapp.games.plasmic.model import Plasmic, Wizard
from sheetapp.games.plasmic.status import stats, status
from sheetapp.games.plasmic.views import roster
from sheetapp.games.plasmic.views.actions import Actions
from sheetapp.games.plasmic.views.dropping import drops_to_catalogue
from sheetapp.games.plasmic.views.passing import WizardRef
from sheetapp.games.plasmic.views.play import effects
from sheetapp.state.ref import FileRef, Ref
from sheetapp.ui.controls.buttons import Button, MenuButton, MenuItem
from sheetapp.ui.labels import Elided
from sheetapp.ui.layout import Card, Repeated, box, column, discard, row, shown_when
from sheetapp.ui.pages.scene import Scene
from sheetapp.ui.tables.columns import Column

Found = tuple[str, int, str]  # a sheet's id, a spell's position on it, and a caption


def page(file: FileRef[Plasmic]) -> QWidget:
    session = file.session
    columns: list[Column[Wizard]] = [
        *roster.columns(file),
        Column("Mind", lambda wizard: stats(wizard)["Mind"], 54, tip=lambda w: stats(w)["Spells"]),
        Column("Now, or in mind", lambda wizard: status(wizard) or stats(wizard)["Spells"]),
    ]
    scene: Scene[Plasmic, Wizard] = Scene(file, columns, _panel, wide=True)
    drafts = Drafts(file)
    scene.top(drafts)
    scene.button(shown_when(file.view(_any_drafts), MenuButton("Drafts", drafts.menu)))
    loose = file.view(_loose)
    scene.tools((shown_when(loose, Repeated(loose, partial(_stray, file), column(gap=2))), 1))
    scene.everyone("A few minutes pass", lambda: session.act(mind.pass_minutes))
    scene.everyone("End scene", lambda: session.act(mind.end_scene))
    scene.everyone("Rest", lambda: session.act(mind.rest))
    scene.everyone("New session", lambda: session.act(mind.new_session))
    drops_to_catalogue(file)
    return scene


class Drafts(Card):
    """The editor for one wizard's draft, until the GM closes it."""

    def __init__(self, file: FileRef[Plasmic]) -> None:
        super().__init__("Finishing a draft", aside=Button("Done", self._close, "primary"))
        self._file = file
        self._editor: QWidget | None = None
        self.hide()
        file.session.preferences.changed.connect(self._follow_hiding)

    def menu(self) -> Iterator[MenuItem]:
        doc, hidden = self._file.get(), self._file.session.preferences.gm_hidden
        for wizard in known_to_players(doc) if hidden else doc.sheets:
            for i, spell in enumerate(wizard.spells):
                if spell.listing.magnitude is None:
                    yield f"{spell.title}, for {wizard.title}", partial(self._open, wizard.id, i)

    def _open(self, sheet_id: str, index: int) -> None:
        from sheetapp.games.plasmic.views.editor import editor

        def follow(now: int) -> None:
            """Once the spellbook grows or shrinks, this position may hold another spell."""
            if now != before:
                self._close()

        def count(doc: Plasmic) -> int:
            return len(wizard.spells) if (wizard := doc.find(sheet_id)) else 0

        self._close()
        before = count(self._file.get())
        self._editor = editor(self._file, sheet_id, index)
        self.body.addWidget(self._editor)
        self.show()
        self._editor.setFocus()
        self._file.view(count).watch(self._editor, follow)

    def _follow_hiding(self) -> None:
        if self._file.session.preferences.gm_hidden:
            self._close()

    def _close(self) -> None:
        if self._editor:
            discard(self._editor)
        self._editor = None
        self.hide()


def _panel(wizard: WizardRef) -> QWidget:
    return box(column(Actions(wizard, compact=True), effects(wizard)))


def _any_drafts(doc: Plasmic) -> bool:
    return any(s.listing.magnitude is None for wizard in doc.sheets for s in wizard.spells)


def _loose(doc: Plasmic) -> tuple[Found, ...]:
    return tuple(
        (wizard.id, i, f"{spell.title} is loose, from {wizard.title}.")
        for wizard in doc.cast
        for i, spell in enumerate(wizard.spells)
        if spell.place == "loose"
    )


def _stray(file: FileRef[Plasmic], found: Ref[Found], _: int) -> QWidget:
    def takers() -> Iterator[MenuItem]:
        sheet_id, index, _ = found.get()
        owner = file.sheet(sheet_id)
        for other in file.get().cast:
            if other.id != sheet_id:
                text = f"{other.title} ({len(other.hosted)} of {other.capacity})"
                yield text, partial(owner.act, mind.move, index, other.id)
        yield "Nobody: it goes home", partial(owner.act, mind.lose, index)

    text = Elided(found.view(lambda each: each[2]), "strong")
    line = box(row((text, 1), MenuButton("Who takes it?", takers, "quiet")), "notice")
    if layout := line.layout():
        layout.setContentsMargins(10, 0, 4, 0)
    return line
