"""Choosing whom a spell or a miracle is for."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import Magic
from sheetapp.games.platemail.rules import effects
from sheetapp.games.platemail.rules.targets import standing_by_side, usual_targets, within_reach
from sheetapp.games.platemail.rules.wording import few_names
from sheetapp.games.platemail.views.shared.panel import CharacterRef
from sheetapp.ui.controls.buttons import MenuButton, MenuItem
from sheetapp.ui.labels import Label, caption
from sheetapp.ui.layout import row, set_shown

_NOBODY = "Someone across the table"


class TargetChoice(QFrame):
    """Any number of sheets in this file. With none, the effect is called across the table."""

    edited = Signal()

    def __init__(self, c: CharacterRef) -> None:
        super().__init__()
        self._c = c
        self._picked: tuple[str, ...] | None = None  # None until the user picks: the usual ones
        self._value: tuple[str, ...] = ()
        self._magic_id = ""
        self._button = MenuButton("", self._items, name="Targets")
        self.setLayout(row(Label("On"), (self._button, 1), wraps=False))

    def offer(self, doc: Platemail, c: Character, magic: Magic | None) -> tuple[str, ...]:
        """Show the targets of this spell or miracle, and give their ids."""
        wanted = bool(magic and effects.has_effect(magic))
        set_shown(self, wanted)
        if not (magic and wanted):
            return ()
        if magic.id != self._magic_id:
            self._magic_id, self._picked = magic.id, None
        names = {each.id: each.title for each in within_reach(self._c.session.gate.doc, c)}
        picked = usual_targets(doc, c, magic.effect.aim) if self._picked is None else self._picked
        self._value = tuple(each for each in picked if each in names)
        text = few_names([names[each] for each in self._value], 2)
        self._button.setText(caption(text or _NOBODY, 26))
        return self._value

    def _items(self) -> Iterator[MenuItem]:
        doc, c, chosen = self._c.session.gate.doc, self._c.get(), self._value
        yield _NOBODY, partial(self._pick, ())
        sheets = within_reach(doc, c)
        for each in sheets:
            yield each.title, partial(self._pick, (each.id,))
        if chosen and (more := [each for each in sheets if each.id not in chosen]):
            yield "As well"
            for each in more:
                yield f"And {each.title}", partial(self._pick, (*chosen, each.id))
        for side, ids in standing_by_side(doc).items():
            yield f"All of {side}", partial(self._pick, ids)

    def _pick(self, ids: tuple[str, ...]) -> None:
        self._picked = ids
        self.edited.emit()
