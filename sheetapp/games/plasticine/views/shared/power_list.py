"""A list of powers, over the catalogue and the editor of the one that is selected."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QScrollArea, QWidget

from sheetapp.core.tables.columns import Column
from sheetapp.core.tables.forms import FileTable, with_secrets
from sheetapp.games.plasticine.model.power import Power, Powers
from sheetapp.games.plasticine.model.units import MAX_ROWS
from sheetapp.games.plasticine.rules import costs, variants
from sheetapp.games.plasticine.rules.catalogue import Offer
from sheetapp.games.plasticine.rules.costs import Price
from sheetapp.games.plasticine.rules.parts import KINDS
from sheetapp.games.plasticine.tables import power_form
from sheetapp.games.plasticine.text import limited_text, listed_title
from sheetapp.games.plasticine.views.shared.catalogue_browser import CatalogueBrowser
from sheetapp.games.plasticine.views.shared.fields import rules_of
from sheetapp.games.plasticine.views.shared.limitations import SkillNames
from sheetapp.games.plasticine.views.shared.power_editor import power_editor
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import Button, MenuButton, MenuItem
from sheetapp.ui.layout import STRETCH, box, column, row, shown_when
from sheetapp.ui.pages.secrets import secret_tick
from sheetapp.ui.tables.detail import Detail
from sheetapp.ui.tables.editable_table import EditableTable
from sheetapp.ui.tables.exchange import Exchange
from sheetapp.ui.tables.models import ListModel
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
_SECRET: Column[Bought] = Column("Secret", lambda row: "yes" if row.power.secret else "", 62)


class PowerList(QWidget):
    """A list in the house rules has a `house_title`, and shows its ways in and out.

    With `secrets`, its powers can be kept from the players.
    """

    def __init__(
        self, stored: Ref[Powers], skills: SkillNames, house_title: str = "", secrets: bool = False
    ) -> None:
        super().__init__()
        self._powers = powers = stored.via(variants.grouped, lambda _, changed: changed)
        self._skills, self._secrets = skills, secrets
        marked = secrets and stored.session.doc.kind == "campaign"
        columns = [*_COLUMNS, _SECRET] if marked else _COLUMNS
        self.table = EditableTable(
            "Power list", ListModel(self, powers.view(self._priced), columns), fit=12
        )
        self.table.steps_down = False
        self._detail = Detail(self.table, powers, self._editor)
        self._house_title = house_title
        self._exchange = exchange = Exchange(
            self, stored.session, self._file_table, self._selected_powers
        )
        self._catalogue = CatalogueBrowser(powers, self._take)
        self._browse = Button("Catalogue", self._show_catalogue)
        self._browse.setCheckable(True)
        new = Button("+ Power", self._new)
        self._tools = box(
            row(
                Button("+ Variant", self._add_variant, "quiet", "Add a variant"),
                Button("↑", lambda: self._move(-1), "quiet", "Move power up"),
                Button("↓", lambda: self._move(1), "quiet", "Move power down"),
                Button("Remove", self._remove, "quiet", "Remove power"),
                MenuButton("More", self._commands, "quiet", "More for power"),
                gap=0,
            )
        )
        adders = (self._browse, new, *([exchange.button(house_title)] if house_title else []))
        buttons = row((row(*adders, STRETCH), 1), (row(STRETCH, self._tools), 1))
        listed = shown_when(powers.view(bool), self.table)
        self.setLayout(column(listed, buttons, self._catalogue, self._detail))
        self.setFocusProxy(self._browse)
        self._catalogue.hide()
        self._tools.hide()
        self.table.picked.connect(self._follow)
        self.table.clicked.connect(self._clicked)
        self.table.activated.connect(self._enter_editor)
        self.table.copy_wanted.connect(lambda: exchange.copy())
        self.table.paste_wanted.connect(lambda: exchange.paste())
        self.table.delete_wanted.connect(self._remove)
        self.table.duplicate_wanted.connect(self._duplicate)

    @property
    def selected(self) -> str:
        """The id of the power whose editor is open, or nothing."""
        return self._detail.row_id

    def open(self, power_id: str) -> None:
        """Select a power, and go to its editor."""
        self.table.select_rows([i for i, p in enumerate(self._powers.get()) if p.id == power_id])
        self._enter_editor()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self._exchange.paste()
        else:
            super().keyPressEvent(event)

    def _commands(self) -> Iterator[MenuItem]:
        yield "Duplicate", self._duplicate
        yield from self._exchange.items()

    def _file_table(self) -> FileTable[Power]:
        powers = self._powers
        form = power_form(lambda: rules_of(powers), powers.get, on_sheet=not self._house_title)
        form = with_secrets(form) if self._secrets else form
        title = self._house_title or "Powers"
        return FileTable(title, form, powers.get(), lambda rows: powers.put(tuple(rows)))

    def _selected_powers(self) -> list[Power]:
        return [each.power for each in self.table.selected_rows()]

    def _priced(self, powers: Powers) -> tuple[Bought, ...]:
        prices = costs.power_prices(powers, rules_of(self._powers).later_prices)
        return tuple(map(Bought, powers, prices))

    def _editor(self, power: Ref[Power]) -> QWidget:
        def attach(main_id: str) -> None:
            self._change(
                variants.attached(self._powers.get(), self.selected, main_id), "Change variant"
            )

        editor = power_editor(self._powers, power, attach, self._skills)
        if not self._secrets:
            return editor
        whole = box(column(secret_tick(power), editor))
        whole.setFocusProxy(editor)
        return whole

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
            self.table.select_rows([index] if powers else [])
        return done

    def _add(self, new: Powers) -> None:
        if self._change(variants.added(self._powers.get(), new), "Add power"):
            self._enter_editor()

    def _new(self) -> None:
        self._add((Power(parts=(KINDS["reduce"].start,)),))

    def _take(self, offer: Offer) -> None:
        self._add(offer.powers)

    def _add_variant(self) -> None:
        if self._change(variants.copied(self._powers.get(), self.selected, True), "Add a variant"):
            self._enter_editor()

    def _duplicate(self) -> None:
        chosen = self._selected_powers()
        if self._for_each(chosen, partial(variants.copied, variant=False), "Duplicate power"):
            self._enter_editor()

    def _move(self, step: int) -> None:
        """A variant goes with its main power if both are selected."""
        chosen, powers = self._selected_powers(), self._powers.get()
        ids = {each.id for each in chosen}
        moving = [each for each in chosen if each.variant_of not in ids][::-step]
        if moving and variants.moved(powers, moving[0].id, step)[0] != powers:
            self._for_each(moving, partial(variants.moved, step=step), "Move power")
            self.table.select_rows([i for i, p in enumerate(self._powers.get()) if p.id in ids])

    def _remove(self) -> None:
        self._for_each(self._selected_powers(), variants.removed, "Remove power")

    def _for_each(
        self, chosen: list[Power], change: Callable[[Powers, str], tuple[Powers, int]], label: str
    ) -> bool:
        """Make a change to each power, as one undo step."""
        changed = self._powers.get(), 0
        for power in chosen:
            changed = change(changed[0], power.id)
        return bool(chosen) and self._change(changed, label)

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
