"""The last steps of Build, where what play changes can be set directly."""

from collections.abc import Iterator
from functools import partial

from sheetapp.core.lens import Lens
from sheetapp.core.tables.columns import (
    Column,
    check_column,
    choice_column,
    number_column,
    text_column,
)
from sheetapp.core.tables.forms import RowForm
from sheetapp.games.elementals import text
from sheetapp.games.elementals.model import KINDS, MAX_VALUE, Aspect
from sheetapp.games.elementals.rules import catalogue, creation, edits
from sheetapp.games.elementals.views.shared.chips import CreatureRef
from sheetapp.ui.controls.buttons import MenuButton, MenuItem
from sheetapp.ui.controls.fields import number_field
from sheetapp.ui.labels import Elided
from sheetapp.ui.layout import STRETCH, row, stacked
from sheetapp.ui.pages.form import Form
from sheetapp.ui.reflow import Flow
from sheetapp.ui.tables.list_editor import ListEditor
from sheetapp.ui.theme import px

_MAXIMUM: Lens[Aspect, int] = Lens(lambda a: a.maximum, creation.with_maximum)
_COLUMNS: list[Column[Aspect]] = [
    text_column("Aspect", lambda a: a.name),
    choice_column("Kind", lambda a: a.kind, KINDS, 130),
    number_column("Now", lambda a: a.current, most=MAX_VALUE, width=56),
    number_column("Max", _MAXIMUM, 1, MAX_VALUE, 56),
    number_column("By XP", lambda a: a.raised, most=MAX_VALUE, width=60),
    check_column("Kept", lambda a: a.kept, 56),
]


def by_hand(form: Form, creature: CreatureRef) -> None:
    def elements() -> Iterator[MenuItem]:
        held = templates.get()
        for each in held[1:]:
            others = tuple(other for other in held if other is not each)
            yield f"Remove {each.title}", partial(templates.set, others, "Remove an element")
        yield "Add, without paying"
        for each in catalogue.other_elements(creature.shown.rules, creature.get()):
            yield each.title, partial(templates.set, (*held, each), "Add an element")

    templates = creature.at(lambda c: c.templates)
    unspent = number_field(creature.via(lambda c: c.xp, edits.with_xp), "Unspent XP")
    earned = number_field(creature.at(lambda c: c.xp_earned), "Earned XP")
    to_place = number_field(
        creature.via(lambda c: c.to_place, edits.with_damage), "Damage to place"
    )
    editor = ListEditor(
        creature.via(lambda c: c.aspects, edits.with_aspects),
        RowForm("aspect", lambda: Aspect(kind="bought"), _COLUMNS),
    )
    editor.table.setMinimumWidth(px(200))  # with large text it scrolls, and the page does not
    editor.table.horizontalHeader().setMinimumSectionSize(px(56))
    nature = Elided(creature.view(text.nature), "strong")
    form.step(
        "By hand",
        "Play keeps all this for you. Set it here to copy a sheet from paper, or as the GM allows.",
        Flow(
            stacked("Unspent XP", form.anchor("xp", unspent)),
            stacked("Earned XP", earned),
            stacked("Damage to place", to_place),
            gap=18,
        ),
        row(nature, MenuButton("More elements", elements, "quiet"), STRETCH),
        form.anchor("by hand", editor),
    )
