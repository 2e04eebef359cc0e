"""Damage as a number and Enter, with what it would do shown first."""

from collections.abc import Callable, Iterator
from typing import Any, Generic

from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import QWidget

from sheetapp.core.dice import Dice, NeedDice, TypedDice, pool_name
from sheetapp.core.document import D, Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.late import late_imports
from sheetapp.core.record import Refused
from sheetapp.state.ref import SheetRef
from sheetapp.ui.controls.inputs import on_edited
from sheetapp.ui.controls.meters import Amount
from sheetapp.ui.keys import DAMAGE, keyed
from sheetapp.ui.labels import Elided, Label, set_tip
from sheetapp.ui.layout import STRETCH, row, set_shown, wants
from sheetapp.ui.theme import px

with late_imports():
    from sheetapp.core.campaign.together import for_each_sheet, in_a_line

SheetRule = Callable[[D, str, int, Dice], Outcome[D]]
_MOST_PREVIEWED = 6
_PLACING = (QEvent.Type.Show, QEvent.Type.Hide, QEvent.Type.Resize)


class Damage(QWidget, Generic[D]):
    """A box that hurts or heals the sheet, and all who are selected with it in a scene.

    `hurt` and `heal` take the document, one sheet's id, the number and dice. The preview is the
    journal lines of a trial run of `hurt`, so the two cannot disagree. `choices` are controls that
    `hurt` reads, such as "Before witnesses". Where the rule needs dice, `foresee` can say what may
    come of them. Unless it is `labelled`, the name stands in the empty box.
    """

    def __init__(
        self,
        sheet: SheetRef[D, Any],
        hurt: SheetRule[D],
        *choices: QWidget,
        heal: SheetRule[D] | None = None,
        name: str = "Damage",
        foresee: Callable[[D, str, int], str] | None = None,
        labelled: bool = True,
    ) -> None:
        super().__init__()
        self._sheet, self._session = sheet, sheet.session
        self._hurt, self._foresee = hurt, foresee
        uses = [("Hurt", lambda number: self._run(hurt, number, name))]
        if heal:
            uses.append(("Heal", lambda number: self._run(heal, number, "Healing")))
        self.amount = Amount(sheet.session, name, *uses)
        set_tip(self.amount.line, "Type a number to see what it does, then Enter.")
        keyed(DAMAGE, self.amount.line)
        self.effects = Label(look="preview", wrap=True)
        self.effects.setParent(sheet.page)
        self.effects.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.destroyed.connect(self.effects.deleteLater)
        self._whom = Elided(look="small")
        hint = wants(1, self._whom)
        label = [Label(name)] if labelled else []
        self.amount.line.setPlaceholderText("0" if labelled else name)
        self.setLayout(row(*label, self.amount, *choices, hint, STRETCH, gap=8))
        self.setFocusProxy(self.amount)
        self.amount.line.textChanged.connect(self.refresh)
        on_edited(self.refresh, *choices)
        sheet.page.changed.connect(self.refresh)
        self.refresh()

    def start(self, digit: str) -> None:
        self.amount.line.setFocus()
        self.amount.line.setText(digit)

    def refresh(self, _: object = None) -> None:
        ids, number = self._targets(), self.amount.value()
        self._whom.setText(f"to all {len(ids):,} selected" if len(ids) > 1 else "")
        set_shown(self._whom, len(ids) > 1)
        lines = [] if number is None else list(self._previews(ids[:_MOST_PREVIEWED], number))
        if lines and ids[_MOST_PREVIEWED:]:
            lines.append(f"… and {len(ids) - _MOST_PREVIEWED:,} more")
        self.effects.setText("\n".join(lines))
        self._float_preview()

    def event(self, event: QEvent) -> bool:
        if event.type() in _PLACING:
            self._float_preview()
        return super().event(event)

    def _float_preview(self) -> None:
        """Lay the preview over what is under the box, so that its lines move nothing."""
        shown = self.isVisible() and bool(self.effects.text())
        self.effects.setVisible(shown)
        if shown:
            page = self._sheet.page
            corner = self.mapTo(page, self.rect().bottomLeft()) + QPoint(0, 5)
            width = min(max(self.width(), px(320)), page.width())
            corner.setX(min(corner.x(), page.width() - width))
            self.effects.setGeometry(
                QRect(corner, QSize(width, self.effects.heightForWidth(width)))
            )
            self.effects.raise_()

    def _targets(self) -> list[str]:
        return list(self._sheet.page.selected_ids or [self._sheet.id])

    def _previews(self, ids: list[str], number: int) -> Iterator[str]:
        doc, several = self._session.gate.doc, len(ids) > 1
        for sheet_id in ids:
            try:
                doc, entry = self._hurt(doc, sheet_id, number, TypedDice())
            except Refused as refusal:
                yield str(refusal)
            except NeedDice as need:
                if self._foresee:
                    text = self._foresee(doc, sheet_id, number)
                    yield f"{doc.sheet(sheet_id).title}: {text}" if several else text
                else:
                    yield f"Enter rolls {pool_name(need.sides)}. {need.label}."
            else:
                name = doc.sheet(sheet_id).title
                yield in_a_line(entry, name) if several else " ".join(entry.lines) or entry.title

    def _run(self, rule: SheetRule[D], number: int, what: str) -> bool:
        ids = self._targets()

        def for_all(doc: D, dice: Dice) -> Outcome[D]:
            title = f"{what} {number}"
            return for_each_sheet(doc, ids, lambda d, each: rule(d, each, number, dice), title)

        return self._session.roll(for_all, self._used, self)

    def _used(self, _: Entry) -> None:
        """Clear the number, which stays for as long as real dice are wanted."""
        self.amount.line.clear()
