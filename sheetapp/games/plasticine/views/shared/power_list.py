"""A list of powers, over the catalogue and the editor of the one that is selected."""

from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QScrollArea, QWidget

from sheetapp.core.tables.columns import Column
from sheetapp.games.plasticine.model.power import Power, Powers
from sheetapp.games.plasticine.model.units import MAX_ROWS
from sheetapp.games.plasticine.rules import costs, variants
from sheetapp.games.plasticine.rules.catalogue import Offer
from sheetapp.games.plasticine.rules.costs import Price
from sheetapp.games.plasticine.rules.parts import KINDS
from sheetapp.games.plasticine.text import limited_text, listed_title
from sheetapp.games.plasticine.views.shared.catalogue_browser import CatalogueBrowser
from sheetapp.games.plasticine.views.shared.fields import rules_of
from sheetapp.games.plasticine.views.shared.folding import Folding
from sheetapp.games.plasticine.views.shared.limitations import SkillNames
from sheetapp.games.plasticine.views.shared.power_editor import power_editor
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.layout import STRETCH, box, column, row, shown_when
from sheetapp.ui.tables.detail import Detail
from sheetapp.ui.tables.models import ListModel
from sheetapp.ui.tables.table import Table
from sheetapp.ui.theme import px

_LAYOUT_MS = 50  # Nested layouts take several turns of the event loop to settle.


class Bought(NamedTuple):
    power: Power
    paid: Price

    @property
    def id(self) -> str:
        return self.power.id


_COLUMNS: list[Column[Bought]] = [
    Column("Power", lambda row: listed_title(row.power), 160),
    Column("What it does", lambda row: limited_text(row.power)),
    Column("CP", lambda row: str(row.paid.points), 54, tip=lambda row: row.paid.working),
]


class PowerList(QWidget):
    def __init__(self, stored: Ref[Powers], skills: SkillNames) -> None:
        super().__init__()
        self._powers = powers = stored.via(variants.grouped, lambda _, changed: changed)
        self._skills = skills
        self.table = Table(
            "Power list", ListModel(self, powers.view(self._priced), _COLUMNS), fit=12
        )
        self._detail = Detail(self.table, self._editor)
        self._catalogue = CatalogueBrowser(powers, self._take)
        self._browse = Button("Catalogue", self._show_catalogue)
        self._browse.setCheckable(True)
        new = Button("+ Power", self._new)
        self._tools = box(
            row(
                Button("+ Variant", lambda: self._copy(True), "quiet", "Add a variant"),
                Button("Copy", lambda: self._copy(False), "quiet", "Copy power"),
                Button("↑", lambda: self._move(-1), "quiet", "Move power up"),
                Button("↓", lambda: self._move(1), "quiet", "Move power down"),
                Button("Remove", self._remove, "quiet", "Remove power"),
                gap=0,
            )
        )
        buttons = Folding(row(self._browse, new, STRETCH), row(STRETCH, self._tools))
        listed = shown_when(powers.view(bool), self.table)
        self.setLayout(column(listed, buttons, self._catalogue, self._detail))
        self.setFocusProxy(self._browse)
        self._catalogue.hide()
        self._tools.hide()
        self.table.picked.connect(self._follow)
        self.table.clicked.connect(self._clicked)
        self.table.activated.connect(self._enter_editor)

    @property
    def selected(self) -> str:
        """The id of the power whose editor is open, or nothing."""
        index = self._detail.index
        return "" if index is None else self.table.rows.rows[index].id

    def open(self, power_id: str) -> None:
        """Select a power, and go to its editor."""
        self.table.select_rows([i for i, p in enumerate(self._powers.get()) if p.id == power_id])
        self._enter_editor()

    def _priced(self, powers: Powers) -> tuple[Bought, ...]:
        prices = costs.power_prices(powers, rules_of(self._powers).later_prices)
        return tuple(map(Bought, powers, prices))

    def _editor(self, index: int) -> QWidget:
        def attach(main_id: str) -> None:
            self._change(
                variants.attached(self._powers.get(), self.selected, main_id), "Change variant"
            )

        return power_editor(self._powers, index, attach, self._skills)

    def _follow(self) -> None:
        self._tools.setVisible(bool(self.selected))
        if self.selected:
            self._browse.setChecked(False)
            self._catalogue.hide()

    def _change(self, change: tuple[Powers, int], label: str) -> bool:
        powers, index = change
        if len(powers) > MAX_ROWS:
            self._powers.session.refused.emit(f"There is room for {MAX_ROWS} powers.")
            return False
        if done := self._powers.set(powers, label):
            self.table.selectRow(index)
        return done

    def _add(self, new: Powers) -> None:
        if self._change(variants.added(self._powers.get(), new), "Add power"):
            self._enter_editor()

    def _new(self) -> None:
        self._add((Power(parts=(KINDS["reduce"].start,)),))

    def _take(self, offer: Offer) -> None:
        self._add(offer.powers)

    def _copy(self, variant: bool) -> None:
        if self.selected:
            change = variants.copied(self._powers.get(), self.selected, variant)
            if self._change(change, "Add a variant" if variant else "Copy power"):
                self._enter_editor()

    def _move(self, step: int) -> None:
        if self.selected:
            self._change(variants.moved(self._powers.get(), self.selected, step), "Move power")

    def _remove(self) -> None:
        if self.selected:
            self._change(variants.removed(self._powers.get(), self.selected), "Remove power")

    def _show_catalogue(self) -> None:
        self._catalogue.setVisible(self._browse.isChecked())
        if self._browse.isChecked():
            self.table.clearSelection()
            self._catalogue.open()
            self._reveal(self._browse)

    def _enter_editor(self) -> None:
        if editor := self._detail.editor:
            editor.setFocus(Qt.FocusReason.TabFocusReason)
            self._reveal(self._browse)

    def _clicked(self) -> None:
        self._reveal(self.table)

    def _reveal(self, keep: QWidget) -> None:
        """Scroll as much of what is under the list into view as fits while `keep` stays."""

        def scroll() -> None:
            area = self.parentWidget()
            while area and not isinstance(area, QScrollArea):
                area = area.parentWidget()
            if isinstance(area, QScrollArea) and (content := area.widget()):
                top = keep.mapTo(content, keep.rect().topLeft()).y() - px(8)
                bottom = self.mapTo(content, self.rect().bottomLeft()).y() + px(14)
                area.horizontalScrollBar().setValue(0)
                bar = area.verticalScrollBar()
                bar.setValue(min(max(bar.value(), bottom - area.viewport().height()), top))

        QTimer.singleShot(_LAYOUT_MS, self, scroll)
