"""The editors of problems, skills, limited attributes, limitations and adjustments."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar, get_args

from PySide6.QtWidgets import QWidget

from sheetapp.core.record import MAX_NUMBER, Refused
from sheetapp.core.text import parse_whole
from sheetapp.games.plasticine.model.character import Adjustment
from sheetapp.games.plasticine.model.document import Rules
from sheetapp.games.plasticine.model.power import Limitation
from sheetapp.games.plasticine.model.traits import Extra, Problem, ProblemKind, Skill, SkillKind
from sheetapp.games.plasticine.model.units import ATTRIBUTES
from sheetapp.games.plasticine.rules import costs
from sheetapp.games.plasticine.rules.catalogue import catalogue
from sheetapp.games.plasticine.rules.notation import dice_text, parse_exact
from sheetapp.games.plasticine.rules.wording import limitation_name, limitations_text
from sheetapp.games.plasticine.views.shared.fields import dice_column
from sheetapp.state.ref import Ref
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import box, column
from sheetapp.ui.tables.columns import (
    Column,
    check_column,
    choice_column,
    number_column,
    parsed_column,
    text_column,
)
from sheetapp.ui.tables.detail import Detail
from sheetapp.ui.tables.list_editor import ListEditor

T = TypeVar("T", Skill, Extra)

_LIMITING = "0.25 is barely limiting, 0.5 severely and 1 extremely. The cost is ÷ (1 + their sum)."
_COUNTED = " Play counts any uses a session, and a cooldown in actions."


def rules_of(ref: Ref[Any]) -> Rules:
    rules: Rules = ref.session.doc.rules
    return rules


def problem_list(problems: Ref[tuple[Problem, ...]], priced: bool = True) -> ListEditor[Problem]:
    def offers() -> Iterator[tuple[str, Problem] | str]:
        yield "Ideas"
        yield from ((f"{each.name} (+{each.points})", each) for each in catalogue().problems)
        yield "Species"
        yield from ((f"{each.name} (+{each.points})", each) for each in catalogue().species)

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


def limitation_list(
    limitations: Ref[tuple[Limitation, ...]], counted: bool = False
) -> ListEditor[Limitation]:
    """With `counted`, they can also carry a power's uses and cooldown."""

    def offers() -> Iterator[tuple[str, Limitation] | str]:
        own = rules_of(limitations).limitations
        groups = ({"This campaign's": own} if own else {}) | catalogue().limitations
        for heading, group in groups.items():
            yield heading
            yield from ((f"{limitation_name(each)} ({each.value})", each) for each in group)

    columns: list[Column[Limitation]] = [
        text_column("Limitation", lambda each: each.name),
        parsed_column("Value", lambda each: each.value, parse_exact, str, 64),
    ]
    if counted:
        columns += [
            parsed_column("Uses", lambda each: each.uses, _tally, _if_any, 56),
            parsed_column("Cooldown", lambda each: each.cooldown, _tally, _if_any, 88),
        ]
    return ListEditor(limitations, columns, "limitation", lambda: Limitation("", "0.5"), offers)


def skill_list(skills: Ref[tuple[Skill, ...]]) -> ListEditor[Skill]:
    def offers() -> Iterator[tuple[str, Skill] | str]:
        for kind, title in kinds.items():
            yield title
            every = (skill for skill in catalogue().skills if skill.kind == kind)
            yield from ((f"{skill.path} {dice_text(skill.pips)}", skill) for skill in every)

    kinds = {kind: kind.title() for kind in get_args(SkillKind)}
    columns: list[Column[Skill]] = [
        text_column("Skill", lambda s: s.path),
        choice_column("Kind", lambda s: s.kind, kinds, 98),
        dice_column("Dice", lambda s: s.pips, 62),
        Column("CP", lambda s: costs.skill_price(s).working, 92),
    ]
    return _limited(ListEditor(skills, columns, "skill", Skill, offers), skills, lambda s: s.title)


def extra_list(extras: Ref[tuple[Extra, ...]]) -> ListEditor[Extra]:
    later = extras.view(lambda _: rules_of(extras).later_prices)
    columns: list[Column[Extra]] = [
        dice_column("Extra dice", lambda e: e.pips, 92),
        choice_column("Of", lambda e: e.attribute, {each: each for each in ATTRIBUTES}, 70),
        Column("Limitations", lambda e: limitations_text(e.limitations) or "None yet"),
        Column("CP", lambda e: costs.extra_price(e, later.get()).working, 104),
    ]
    editor = ListEditor(extras, columns, "limited extra", Extra)
    later.watch(editor, lambda _: editor.model.refresh())
    return _limited(editor, extras, lambda e: f"{e.attribute} +{dice_text(e.pips)}")


def adjustment_list(adjustments: Ref[tuple[Adjustment, ...]]) -> ListEditor[Adjustment]:
    columns: list[Column[Adjustment]] = [
        text_column("On", lambda a: a.statistic, 56),
        number_column("By", lambda a: a.change, -MAX_NUMBER, width=42),
        text_column("Source", lambda a: a.source),
        number_column("Hours", lambda a: a.hours_a_pip, 1, width=56),
    ]
    return ListEditor(adjustments, columns, "adjustment", Adjustment, fit=8)


def limiting_guide(counted: bool = False) -> Label:
    return Label(_LIMITING + _COUNTED if counted else _LIMITING, "small", wrap=True)


def _limited(
    editor: ListEditor[T], items: Ref[tuple[T, ...]], title: Callable[[T], str]
) -> ListEditor[T]:
    """Under the list, the limitations of whichever row is selected."""

    def limitations(index: int) -> QWidget:
        item = items.at(lambda each: each[index])
        heading = Label(item.view(lambda each: f"Limitations on {title(each)}"), "strong", True)
        listed = limitation_list(item.at(lambda each: each.limitations))
        return box(column(heading, limiting_guide(), listed, gap=4), "inset")

    layout = editor.layout()
    assert layout
    layout.addWidget(Detail(editor.table, limitations))
    return editor


def _tally(text: str) -> int:
    if not 0 <= (number := parse_whole(text.strip() or "0")) <= 999:
        raise Refused("Type a number up to 999, or nothing.")
    return number


def _if_any(number: int) -> str:
    return str(number or "")
