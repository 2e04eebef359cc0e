"""The step of Build for a sidekick, a familiar, a patron and a tower."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.core.campaign.roster import delete
from sheetapp.games.platemail.model.character import Bond, Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.rules import creation
from sheetapp.games.platemail.text import kind_text
from sheetapp.games.platemail.views.shared.panel import CharacterRef
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.fields import notes_field, text_field
from sheetapp.ui.labels import Elided, Label
from sheetapp.ui.layout import STRETCH, Repeated, box, column, row, shown_when, stacked


def helper_fields(c: CharacterRef) -> Iterator[QWidget]:
    session = c.session

    def gain(bond: Bond) -> None:
        if c.act(creation.add_helper, bond, session.rng):
            session.jump(c.doc.sheets[-1].id, "build")

    def helper(ref: Ref[Character], _: int) -> QWidget:
        def remove() -> None:
            session.act(lambda doc: delete(session.game, doc, [ref.get().id]))

        def show(s: Character) -> None:
            name.setText(f"{s.title}: {s.bond or 'helper'}, {kind_text(s)}")
            visit.setAccessibleName(f"Open {s.title}")
            drop.setAccessibleName(f"Remove {s.title}")

        name = Elided()
        visit = Button("Open", lambda: session.jump(ref.get().id, "build"), "quiet")
        drop = Button("Remove", remove, "quiet")
        ref.watch(name, show)
        return box(row((name, 1), visit, drop))

    due = c.with_doc(_helpers_due)
    yield shown_when(due, Label(due, "strong", wrap=True))
    yield Repeated(c.with_doc(lambda doc, s: doc.helpers(s.id)[:50]), helper, column(gap=0))
    yield box(
        row(
            Button("+ Sidekick", partial(gain, "sidekick")),
            Button("+ Familiar", partial(gain, "familiar")),
            STRETCH,
        )
    )
    yield stacked("Patron", text_field(c.at(lambda s: s.patron), "Patron"))
    tower = notes_field(
        c.at(lambda s: s.tower), "Tower", "Where it stands, and its three powers", 1
    )
    yield stacked("Tower", tower)


def _helpers_due(doc: Platemail, c: Character) -> str:
    return " ".join(f"{t.title} gives you a {t.grants}." for t in creation.helpers_due(doc, c))
