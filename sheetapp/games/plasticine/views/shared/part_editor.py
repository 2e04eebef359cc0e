"""One part of a power, with its modifiers and what each multiplies."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from sheetapp.core.record import without_item
from sheetapp.games.plasticine.model.power import Modifier, ModifierKind, Part
from sheetapp.games.plasticine.model.units import ATTRIBUTES, BODY, MAX_PIECES
from sheetapp.games.plasticine.rules import costs, edits
from sheetapp.games.plasticine.rules.notation import number_text
from sheetapp.games.plasticine.rules.parts import (
    KINDS,
    MODIFIERS,
    modifiers_for,
    new_modifier,
    with_kind,
)
from sheetapp.games.plasticine.rules.power_notation import AMOUNTS
from sheetapp.games.plasticine.views.shared.fields import DiceField, exact_field, rules_of
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import Button, MenuButton, MenuItem
from sheetapp.ui.controls.fields import choice_field, number_field, text_field
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, Repeated, box, column, row, shown_when
from sheetapp.ui.theme import px

T = TypeVar("T")


_NAMES: dict[ModifierKind, str] = {"custom": "What it does", "other resistance": "Resisted as"}
_UNITS = {"pips": "", "points": "points", "metres": "m", "classes": "class"}


class PartEditor(QWidget):
    """`modifier_items` are the modifiers that can still be added."""

    def __init__(self, layout: QLayout, modifier_items: Callable[[], Iterator[MenuItem]]) -> None:
        super().__init__()
        self.setLayout(layout)
        self.modifier_items = modifier_items


def part_editor(part: Ref[Part], number: int, remove: Callable[[], object]) -> PartEditor:
    modifiers = part.at(lambda p: p.modifiers)

    def offers() -> Iterator[MenuItem]:
        now = part.get()
        for kind in modifiers_for(now.kind):
            if kind == "custom" or not now.modifier(kind):
                made = new_modifier(kind)
                times = number_text(costs.factor(now, made, rules_of(part).later_prices))
                price = "" if kind in AMOUNTS else f" (× {times})"
                yield MODIFIERS[kind][0] + price, partial(take, made)

    def take(modifier: Modifier) -> None:
        if append(modifiers, modifier, "modifier") and modifier.kind in AMOUNTS:
            rows.widgets[-1].setFocus(Qt.FocusReason.TabFocusReason)  # so typing replaces it

    kinds = {name: kind.title for name, kind in KINDS.items()}
    kind = choice_field(part.via(lambda p: p.kind, with_kind), f"Kind of part {number}", kinds)
    kind.setFixedWidth(px(100))
    amount = part.at(lambda p: p.amount)
    unit = part.view(lambda p: _UNITS[KINDS[p.kind].unit])
    dice = DiceField(amount, f"Dice of part {number}")
    whole = number_field(amount, f"Amount of part {number}")
    count = box(row(whole, Label(unit, "muted")))
    base = part.view(lambda p: str(costs.base_cost(p, rules_of(part).later_prices)))
    what = row(
        kind,
        _statistic(part, number),
        shown_when(unit.view(lambda text: not text), dice),
        shown_when(unit, count),
        STRETCH,
        gap=4,
    )
    tools = row(
        STRETCH,
        MenuButton("+ Modifier", offers, "quiet", f"Add a modifier to part {number}"),
        _figure(base),
        Button("✕", remove, "quiet", f"Remove part {number}"),
        gap=4,
    )
    head = row((what, 1), (tools, 1))
    rows = Repeated(modifiers, partial(_ModifierRow, part), column(gap=2))
    editor = PartEditor(column(head, shown_when(modifiers.view(bool), rows), gap=3), offers)
    unit.watch(editor, lambda text: editor.setFocusProxy(whole if text else dice))
    return editor


def append(items: Ref[tuple[T, ...]], item: T, noun: str) -> bool:
    if len(items.get()) >= MAX_PIECES:
        items.session.refused.emit(f"There is room for {MAX_PIECES} {noun}s.")
        return False
    return items.set((*items.get(), item), f"Add {noun}")


def _figure(text: Ref[str]) -> Label:
    label = Label(text, "strong")
    label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    label.setMinimumWidth(px(30))
    return label


def _statistic(part: Ref[Part], number: int) -> QWidget:
    statistic = part.via(lambda p: p.statistic, edits.with_statistic)

    def offers() -> Iterator[MenuItem]:
        def each(*names: str) -> Iterator[MenuItem]:
            return ((name, partial(statistic.set, name, "Change statistic")) for name in names)

        if part.get().kind == "attribute":
            yield from each(*ATTRIBUTES)
        else:
            yield from each(BODY, *ATTRIBUTES)
            yield "Every power of a kind"
            yield from each("Reduce", "Improve", "Resist", "Move", "Push", "Detect", "Signal")
            yield "Or type the name of a skill or power"

    field = text_field(statistic, f"Statistic of part {number}", "Statistic")
    field.setFixedWidth(px(84))
    menu = MenuButton("", offers, "quiet", f"Choose the statistic of part {number}")
    menu.setFixedWidth(px(28))
    wanted = part.view(lambda p: bool(KINDS[p.kind].start.statistic))
    return shown_when(wanted, box(row(field, menu, gap=0)))


class _ModifierRow(QWidget):
    def __init__(self, part: Ref[Part], modifier: Ref[Modifier], index: int) -> None:
        super().__init__()
        self._modifier, self._modifiers = modifier, part.at(lambda p: p.modifiers)
        self._index = index
        kind = modifier.at(lambda m: m.kind)
        title = Label(kind.view(lambda each: MODIFIERS[each][0]))
        title.setMinimumWidth(px(124))
        self._name = text_field(modifier.at(lambda m: m.name), "")
        self._amount = exact_field(modifier.at(lambda m: m.amount), "amount", self._parse)
        self._unit = Label(look="muted")
        self._remove = Button("✕", self._take_out, "quiet")
        later = part.view(lambda _: rules_of(part).later_prices)
        times = modifier.view(
            lambda m: f"× {number_text(costs.factor(part.get(), m, later.get()))}"
        )
        amount = shown_when(kind.view(lambda each: each in AMOUNTS), self._amount)
        name = shown_when(kind.view(lambda each: each in _NAMES), self._name)
        layout = row(
            row(
                row(title, amount, self._unit, STRETCH, gap=4),
                (row((name, 9), STRETCH, _figure(times), self._remove, gap=4), 1),
            )
        )
        layout.setContentsMargins(px(16), 0, 0, 0)
        self.setLayout(layout)
        self.setFocusProxy(self._amount)
        kind.watch(self, self._follow)

    def _follow(self, kind: ModifierKind) -> None:
        title = MODIFIERS[kind][0]
        self._amount.setAccessibleName(title)
        self._name.setAccessibleName(_NAMES.get(kind, ""))
        self._name.setPlaceholderText(_NAMES.get(kind, ""))
        self._unit.setText(AMOUNTS[kind][0] if kind in AMOUNTS else "")
        self._remove.setAccessibleName(f"Remove {title.lower()}")

    def _parse(self, text: str) -> str:
        return AMOUNTS[self._modifier.get().kind][1](text)

    def _take_out(self) -> None:
        self._modifiers.set(without_item(self._modifiers.get(), self._index), "Remove modifier")
