"""The editors of problems, skills and limited attributes."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from sheetapp.core.rows import without_ids
from sheetapp.core.tables.columns import (
    Column,
    choice_column,
)
from sheetapp.core.tables.forms import RowForm
from sheetapp.games.plasticine.model.traits import Extra, Problem, Skill
from sheetapp.games.plasticine.model.units import ATTRIBUTES
from sheetapp.games.plasticine.rules import costs
from sheetapp.games.plasticine.rules.catalogue import catalogue
from sheetapp.games.plasticine.rules.notation import dice_text
from sheetapp.games.plasticine.rules.wording import limitations_text
from sheetapp.games.plasticine.tables import SKILL_KINDS, dice_column, problem_form, skill_form
from sheetapp.games.plasticine.views.shared.fields import rules_of
from sheetapp.games.plasticine.views.shared.limitations import SkillNames, limitation_editor
from sheetapp.state.ref import Ref
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import box, column
from sheetapp.ui.tables.detail import Detail
from sheetapp.ui.tables.list_editor import ListEditor

T = TypeVar("T", Skill, Extra)


def problem_list(problems: Ref[tuple[Problem, ...]], priced: bool = True) -> ListEditor[Problem]:
    def offers() -> Iterator[tuple[str, Problem] | str]:
        yield "Ideas"
        yield from (
            (f"{each.name} (+{each.points})", without_ids(each)) for each in catalogue().problems
        )
        yield "Species"
        yield from (
            (f"{each.name} (+{each.points})", without_ids(each)) for each in catalogue().species
        )

    return ListEditor(problems, problem_form(priced), offers)


def skill_list(skills: Ref[tuple[Skill, ...]], names: SkillNames) -> ListEditor[Skill]:
    def offers() -> Iterator[tuple[str, Skill] | str]:
        for kind, title in SKILL_KINDS.items():
            yield title
            every = (skill for skill in catalogue().skills if skill.kind == kind)
            yield from (
                (f"{skill.path} {dice_text(skill.pips)}", without_ids(skill)) for skill in every
            )

    editor = ListEditor(skills, skill_form(lambda: rules_of(skills)), offers)
    return _limited(editor, lambda s: s.title, names)


def extra_list(extras: Ref[tuple[Extra, ...]], names: SkillNames) -> ListEditor[Extra]:
    later = extras.view(lambda _: rules_of(extras).later_prices)
    columns: list[Column[Extra]] = [
        dice_column("Extra dice", lambda e: e.pips, 92),
        choice_column("Of", lambda e: e.attribute, {each: each for each in ATTRIBUTES}, 70),
        Column("Limitations", lambda e: limitations_text(e.limitations) or "None yet"),
        Column("CP", lambda e: costs.extra_price(e, later.get()).working, 104),
    ]
    editor = ListEditor(extras, RowForm("limited extra", Extra, columns))
    later.watch(editor, lambda _: editor.model.refresh())
    return _limited(editor, lambda e: f"{e.attribute} +{dice_text(e.pips)}", names)


def _limited(editor: ListEditor[T], title: Callable[[T], str], names: SkillNames) -> ListEditor[T]:
    """Under the list, the limitations of whichever row is selected."""

    def limitations(item: Ref[T]) -> QWidget:
        heading = Label(item.view(lambda each: f"Limitations on {title(each)}"), "strong", True)
        listed = limitation_editor(item.at(lambda each: each.limitations), names)
        return box(column(heading, listed, gap=4), "inset")

    layout = editor.layout()
    assert layout
    layout.addWidget(Detail(editor.table, editor.model.items, limitations))
    return editor
