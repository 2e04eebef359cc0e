"""What waits for a sheet's answer: blows in a duel, a challenge, a morale check."""

from PySide6.QtWidgets import QWidget

from sheetapp.core.late import late_imports
from sheetapp.core.text import plural, signed
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.views.shared.panel import CharacterRef, question
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import built_when, column, row
from sheetapp.ui.reflow import Box

with late_imports():
    from sheetapp.games.platemail.rules import saves


def waiting_notices(c: CharacterRef) -> Box:
    def notice(text: Label, *buttons: Button) -> QWidget:
        return question(row((text, 1), row(*buttons)))

    def blows() -> QWidget:
        from sheetapp.games.platemail.rules.duel import take_blows

        def take() -> None:
            c.session.roll(lambda doc, dice: take_blows(doc, c.id, dice))

        return notice(Label(c.view(_blows), "strong", wrap=True), Button("Take the blow", take))

    def challenge() -> QWidget:
        return notice(
            Label("Singled out.", "strong"),
            Button("Accept the duel", lambda: c.act(saves.answer_challenge, True)),
            Button("Retreat", lambda: c.act(saves.answer_challenge, False)),
        )

    def check_morale() -> None:
        due = [each.id for each in c.doc.sheets if each.morale_due]
        c.session.roll(lambda doc, dice: saves.check_morale(doc, due, 0, dice))

    def morale() -> QWidget:
        return notice(
            Label("Their leader has fled.", "strong"), Button("Check morale", check_morale)
        )

    return column(
        built_when(c.view(lambda s: bool(s.blows)), blows),
        built_when(c.view(lambda s: s.singled_out), challenge),
        built_when(c.view(lambda s: s.morale_due), morale),
        gap=4,
    )


def _blows(c: Character) -> str:
    if not c.blows:
        return ""
    return f"{plural(c.blows.count, 'hit')} coming, damage {signed(c.blows.damage)}."
