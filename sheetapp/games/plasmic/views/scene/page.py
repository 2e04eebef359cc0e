"""The Scene page: the wizards present, the spells loose among them, and drafts to finish."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.games.plasmic.model import Plasmic, Wizard
from sheetapp.games.plasmic.rules import mind, scene
from sheetapp.games.plasmic.rules.derived import capacity, in_mind
from sheetapp.games.plasmic.text import stats, status
from sheetapp.games.plasmic.views.columns import columns
from sheetapp.games.plasmic.views.scene.drafts import Drafts, any_drafts
from sheetapp.games.plasmic.views.shared.actions import Actions
from sheetapp.games.plasmic.views.shared.effects import effects
from sheetapp.games.plasmic.views.shared.file_drops import drops_to_catalogue
from sheetapp.games.plasmic.views.shared.sending import WizardRef
from sheetapp.state.ref import FileRef, Ref
from sheetapp.ui.controls.buttons import MenuButton, MenuItem
from sheetapp.ui.labels import Elided
from sheetapp.ui.layout import Repeated, box, column, row, shown_when
from sheetapp.ui.pages.scene import Scene
from sheetapp.ui.tables.columns import Column

Found = tuple[str, int, str]  # a sheet's id, a spell's position on it, and a caption


def page(file: FileRef[Plasmic]) -> QWidget:
    session = file.session
    cast_columns: list[Column[Wizard]] = [
        *columns(file),
        Column("Mind", lambda wizard: stats(wizard)["Mind"], 54, tip=lambda w: stats(w)["Spells"]),
        Column("Now, or in mind", lambda wizard: status(wizard) or stats(wizard)["Spells"]),
    ]
    frame: Scene[Plasmic, Wizard] = Scene(file, cast_columns, _panel, wide=True)
    drafts = Drafts(file)
    frame.top(drafts)
    frame.button(shown_when(file.view(any_drafts), MenuButton("Drafts", drafts.menu)))
    loose = file.view(_loose)
    frame.tools((shown_when(loose, Repeated(loose, partial(_stray, file), column(gap=2))), 1))
    frame.everyone("A few minutes pass", lambda: session.act(scene.pass_minutes))
    frame.everyone("End scene", lambda: session.act(scene.end_scene))
    frame.everyone("Rest", lambda: session.act(scene.rest))
    frame.everyone("New session", lambda: session.act(scene.new_session))
    drops_to_catalogue(file)
    return frame


def _panel(wizard: WizardRef) -> QWidget:
    return box(column(Actions(wizard, compact=True), effects(wizard)))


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
                text = f"{other.title} ({len(in_mind(other))} of {capacity(other)})"
                yield text, partial(owner.act, mind.move, index, other.id)
        yield "Nobody: it goes home", partial(owner.act, mind.lose, index)

    text = Elided(found.view(lambda each: each[2]), "strong")
    line = box(row((text, 1), MenuButton("Who takes it?", takers, "quiet")), "notice")
    if layout := line.layout():
        layout.setContentsMargins(10, 0, 4, 0)
    return line
