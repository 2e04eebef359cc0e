"""Notices of what waits for a sheet's answer."""

from PySide6.QtWidgets import QWidget

from sheetapp.core.text import plural, signed
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.rules import saves
from sheetapp.games.platemail.rules.duel import take_blows
from sheetapp.games.platemail.views.shared.panel import CharacterRef
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import box, column, row, shown_when


def waiting_notices(c: CharacterRef) -> QWidget:
    """What waits on this sheet's answer: blows in a duel, a challenge, a morale check."""

    def notice(text: Ref[str], *buttons: Button) -> QWidget:
        line = box(row((Label(text, "strong", wrap=True), 1), *buttons), "notice")
        return shown_when(text, line)

    def take() -> None:
        c.session.roll(lambda doc, dice: take_blows(doc, c.id, dice))

    def check() -> None:
        c.session.roll(lambda doc, dice: saves.check_morale(doc, [c.id], 0, dice))

    parts = column(
        notice(c.view(_blows), Button("Take the blow", take)),
        notice(
            c.view(lambda s: "Singled out for a duel." if s.singled_out else ""),
            Button("Accept the duel", lambda: c.act(saves.answer_challenge, True)),
            Button("Retreat", lambda: c.act(saves.answer_challenge, False)),
        ),
        notice(
            c.view(lambda s: "Their leader has fled." if s.morale_due else ""),
            Button("Check morale", check),
        ),
    )
    return shown_when(c.view(lambda s: bool(s.blows or s.singled_out or s.morale_due)), box(parts))


def _blows(c: Character) -> str:
    if not c.blows:
        return ""
    coming = f"{plural(c.blows.count, 'hit')} coming, damage {signed(c.blows.damage)}"
    return f"{coming}. Parry or dodge under Duel, or:"
