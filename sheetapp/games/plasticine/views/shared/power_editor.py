"""The editor of one power, which prices it as it is typed."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from sheetapp.core.record import without_item
from sheetapp.core.rows import find_row, without_ids
from sheetapp.core.tables.columns import Column, text_column
from sheetapp.core.tables.forms import RowForm
from sheetapp.games.plasticine.model.power import Part, Power, Powers, Style
from sheetapp.games.plasticine.rules import costs
from sheetapp.games.plasticine.rules.catalogue import catalogue
from sheetapp.games.plasticine.rules.costs import Price, Term
from sheetapp.games.plasticine.rules.notation import dice_text, number_text
from sheetapp.games.plasticine.rules.parts import KINDS
from sheetapp.games.plasticine.rules.wording import part_name
from sheetapp.games.plasticine.tables import dice_column
from sheetapp.games.plasticine.text import split_text
from sheetapp.games.plasticine.views.shared.fields import rules_of
from sheetapp.games.plasticine.views.shared.limitations import (
    SkillNames,
    limitation_editor,
    limitation_offers,
)
from sheetapp.games.plasticine.views.shared.part_editor import PartEditor, append, part_editor
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import MenuButton, MenuItem
from sheetapp.ui.controls.fields import choice_field, text_field
from sheetapp.ui.focus import focus_on
from sheetapp.ui.labels import Elided, Label
from sheetapp.ui.layout import STRETCH, Repeated, box, column, row, shown_when, stacked
from sheetapp.ui.reflow import Flow
from sheetapp.ui.tables.list_editor import ListEditor
from sheetapp.ui.theme import px

_ADD = "+ Part, modifier or limitation"


class _Editor(QFrame):
    """Enter in any of its boxes goes to the `adder`, on which a name can be typed."""

    def __init__(self, layout: QLayout, adder: QWidget) -> None:
        super().__init__()
        self._adder = adder
        self.setLayout(column(box(layout, "inset")))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            focus_on(self._adder)
        else:
            super().keyPressEvent(event)


def power_editor(
    powers: Ref[Powers], power: Ref[Power], attach: Callable[[str], object], skills: SkillNames
) -> QFrame:
    """`attach` makes the power a variant of the one with that id, or with none a main power."""
    name = text_field(power.at(lambda p: p.name), "Power's name", "Such as Frost lance")
    name.setMinimumWidth(px(150))
    heading = text_field(power.at(lambda p: p.heading), "Heading", "Optional")
    effect = power.at(lambda p: p.special_effect)
    names = row(
        (row((stacked("Name", name), 5), (stacked("Shared heading", heading), 3)), 2),
        (row(stacked("Paid for", _variant_of(powers, power, attach))), 1),
    )
    limitations = limitation_editor(power.at(lambda p: p.limitations), skills)
    # A long editor scrolls its price away, so the working stands by the limitations too.
    working = Elided(power.view(lambda p: _own_price(power, p).working), "small")
    heading_row = row(Label("LIMITATIONS", "heading"), STRETCH, working)
    parts, adder = _parts(power)
    layout = column(
        names,
        stacked(
            "Special effect", text_field(effect, "Special effect", "What it looks like. Free.")
        ),
        _price(powers, power),
        parts,
        column(heading_row, limitations, gap=3),
        shown_when(power.view(lambda p: bool(p.pool or p.styles)), _styles(power)),
        gap=10,
    )
    editor = _Editor(layout, adder)
    editor.setFocusProxy(name)
    return editor


def _own_price(ref: Ref[Power], power: Power) -> Price:
    return costs.power_price(power, rules_of(ref).later_prices)


def _price(powers: Ref[tuple[Power, ...]], power: Ref[Power]) -> QWidget:
    """The working, large, with what each number stands for under it."""

    own = partial(_own_price, power)

    def remark(each: Power) -> str:
        rules, every = rules_of(power), powers.get()
        cap = f", of {rules.raw_strength_cap} at most" if rules.raw_strength_cap else ""
        text = f"Raw strength {number_text(own(each).raw)}{cap}."
        if (main := find_row(every, each.variant_of)) is None:
            return text
        paid = costs.power_prices(every, rules.later_prices)[every.index(each)]
        most = own(main).points
        return f"{text} As a variant it may be worth {most} CP, and you pay {paid.working}."

    def term(ref: Ref[Term], _: int) -> QWidget:
        figure = Label(ref.view(lambda t: t.text[:24]), "title")
        meaning = Elided(ref.view(lambda t: t.meaning), "small")
        meaning.setMaximumWidth(px(130))
        for label in (figure, meaning):
            label.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        return box(column(figure, meaning, gap=0))

    price = power.view(own)
    terms = Repeated(price.view(lambda p: p.terms), term, Flow(gap=px(14)))
    strip = box(column(terms, Label(power.view(remark), "small", wrap=True), gap=4), "notice")
    strip.setAccessibleName("Price")
    price.watch(strip, lambda now: strip.setAccessibleDescription(now.working))
    return strip


def _parts(power: Ref[Power]) -> tuple[QWidget, QWidget]:
    """The parts, and under them the menu that adds a part, a modifier or a limitation."""
    parts = power.at(lambda p: p.parts)

    def one(part: Ref[Part], i: int) -> QWidget:
        return part_editor(
            part, i + 1, lambda: parts.set(without_item(parts.get(), i), "Remove part")
        )

    picked: list[Part] = []

    def take(part: Part) -> None:
        """A new power's part gives way to the first that is picked, unless it was changed."""
        untouched = without_ids(parts.get()) == (KINDS["reduce"].start,) and not picked
        picked.append(part)
        if parts.set((part,), "Change part") if untouched else append(parts, part, "part"):
            editors.widgets[-1].setFocus(Qt.FocusReason.TabFocusReason)

    def offers() -> Iterator[MenuItem]:
        yield "Parts"
        for kind in KINDS.values():
            yield f"{kind.title}: {kind.about}", partial(take, kind.start)
        if editors.widgets and isinstance(last := editors.widgets[-1], PartEditor):
            yield f"Modifiers of {part_name(parts.get()[-1])}"
            yield from last.modifier_items()
        limitations = power.at(lambda p: p.limitations)
        for each in limitation_offers(rules_of(power)):
            if isinstance(each, str):
                yield f"Limitations: {each.lower()}"
            else:
                yield each[0], partial(append, limitations, each[1], "limitation")

    editors = Repeated(parts, one, column(gap=8))
    none = Label("With no part it has no game effect, and is free.", "small", wrap=True)
    adder = MenuButton(_ADD, offers)
    hint = Label("Enter comes here. Type the start of a name.", "small", wrap=True)
    more = (shown_when(parts.view(lambda p: not p), none), row(adder, (hint, 1)))
    return box(column(Label("PARTS", "heading"), editors, *more, gap=5)), adder


def _styles(power: Ref[Power]) -> QWidget:
    def offers() -> Iterator[tuple[str, Style] | str]:
        for heading, styles in catalogue().styles.items():
            yield heading
            yield from (
                (f"{style.name}: {split_text(style.split)}", without_ids(style)) for style in styles
            )

    columns: list[Column[Style]] = [
        text_column("Style", lambda s: s.name),
        dice_column("ACC", lambda s: s.accuracy, 64),
        dice_column("DEF", lambda s: s.defense, 64),
        dice_column("ACT", lambda s: s.action, 64),
        Column("In all", lambda s: dice_text(s.split.pips), 64),
    ]
    about = power.view(lambda p: f"Named splits of the {dice_text(p.pool)} pool, to pick in play.")
    editor = ListEditor(power.at(lambda p: p.styles), RowForm("style", Style, columns), offers)
    return box(column(Label("STYLES", "heading"), Label(about, "small", True), editor, gap=3))


def _variant_of(powers: Ref[Powers], power: Ref[Power], attach: Callable[[str], object]) -> QWidget:
    def options(every: Powers) -> dict[str, str]:
        others = (each for each in every if not each.variant_of and each.id != power.get().id)
        return {"": "In full", **{each.id: f"As a variant of {each.title}" for each in others}}

    main = power.view(lambda p: p.variant_of)
    choice = choice_field(main, "Paid for", powers.view(options))
    choice.edited.connect(lambda chosen: chosen == main.get() or attach(chosen))
    return choice
