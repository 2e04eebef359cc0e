"""The editors of problems, skills and limited attributes."""

from collections.abc import Callable, Iterator
from typing import TypeVar, get_args

from PySide6.QtWidgets import QWidget

from sheetapp.core.rows import without_ids
from sheetapp.core.tables.columns import (
    Column,
    check_column,
    choice_column,
    text_column,
)
from sheetapp.games.plasticine.model.traits import Extra, Problem, ProblemKind, Skill, SkillKind
from sheetapp.games.plasticine.model.units import ATTRIBUTES
from sheetapp.games.plasticine.rules import costs
from sheetapp.games.plasticine.rules.catalogue import catalogue
from sheetapp.games.plasticine.rules.notation import dice_text
from sheetapp.games.plasticine.rules.wording import limitations_text
from sheetapp.games.plasticine.views.shared.fields import dice_column, rules_of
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

    kinds = {kind: kind.title() for kind in get_args(ProblemKind)}
    columns: list[Column[Problem]] = [
        text_column("Problem", lambda p: p.name),
        choice_column("Kind", lambda p: p.kind, kinds, 86),
        check_column("Common", lambda p: p.common, 76),
        check_column("Severe", lambda p: p.severe, 64),
    ]
    if priced:
        columns.append(Column("CP", lambda p: f"+{p.points}", 46))
    return ListEditor(problems, columns, "problem", Problem, offers)


def skill_list(skills: Ref[tuple[Skill, ...]], names: SkillNames) -> ListEditor[Skill]:
    def offers() -> Iterator[tuple[str, Skill] | str]:
        for kind, title in kinds.items():
            yield title
            every = (skill for skill in catalogue().skills if skill.kind == kind)
            yield from (
                (f"{skill.path} {dice_text(skill.pips)}", without_ids(skill)) for skill in every
            )

    kinds = {kind: kind.title() for kind in get_args(SkillKind)}
    columns: list[Column[Skill]] = [
        text_column("Skill", lambda s: s.path),
        choice_column("Kind", lambda s: s.kind, kinds, 98),
        dice_column("Dice", lambda s: s.pips, 62),
        Column("CP", lambda s: costs.skill_price(s).working, 92),
    ]
    return _limited(
        ListEditor(skills, columns, "skill", Skill, offers), skills, lambda s: s.title, names
    )


def extra_list(extras: Ref[tuple[Extra, ...]], names: SkillNames) -> ListEditor[Extra]:
    later = extras.view(lambda _: rules_of(extras).later_prices)
    columns: list[Column[Extra]] = [
        dice_column("Extra dice", lambda e: e.pips, 92),
        choice_column("Of", lambda e: e.attribute, {each: each for each in ATTRIBUTES}, 70),
        Column("Limitations", lambda e: limitations_text(e.limitations) or "None yet"),
        Column("CP", lambda e: costs.extra_price(e, later.get()).working, 104),
    ]
    editor = ListEditor(extras, columns, "limited extra", Extra)
    later.watch(editor, lambda _: editor.model.refresh())
    return _limited(editor, extras, lambda e: f"{e.attribute} +{dice_text(e.pips)}", names)


def _limited(
    editor: ListEditor[T], items: Ref[tuple[T, ...]], title: Callable[[T], str], names: SkillNames
) -> ListEditor[T]:
    """Under the list, the limitations of whichever row is selected."""

    def limitations(index: int) -> QWidget:
        item = items.at(lambda each: each[index])
        heading = Label(item.view(lambda each: f"Limitations on {title(each)}"), "strong", True)
        listed = limitation_editor(item.at(lambda each: each.limitations), names)
        return box(column(heading, listed, gap=4), "inset")

    layout = editor.layout()
    assert layout
    layout.addWidget(Detail(editor.table, limitations))
    return editor
