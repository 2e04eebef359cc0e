"""The editor of a thing's limitations, and of what each does in play."""

from collections.abc import Callable, Iterator

from PySide6.QtWidgets import QWidget

from sheetapp.core.lens import Lens
from sheetapp.core.record import replace
from sheetapp.core.rows import find_row, with_row, without_ids
from sheetapp.core.tables.columns import Column, choice_column, parsed_column, text_column
from sheetapp.core.text import within
from sheetapp.games.plasticine.model.power import Limitation, LimitRule
from sheetapp.games.plasticine.model.units import MAX_TALLY
from sheetapp.games.plasticine.rules import edits, limits, owned
from sheetapp.games.plasticine.rules.catalogue import catalogue
from sheetapp.games.plasticine.rules.notation import dice_text, parse_exact
from sheetapp.games.plasticine.rules.wording import limitation_name
from sheetapp.games.plasticine.views.shared.fields import CharacterRef, rules_of
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.fields import choice_field, number_field
from sheetapp.ui.labels import Label, house_badge
from sheetapp.ui.layout import Flow, Repeated, box, column, row, shown_when
from sheetapp.ui.tables.list_editor import ListEditor

SkillNames = Ref[dict[str, str]]
"""The skills that a skill roll can link to, by id."""

_GUIDE = (
    "0.25 is barely limiting, 0.5 severely and 1 extremely. The cost is ÷ (1 + their sum). "
    "Play enforces uses a session, actions of cooldown or to prepare, and a rule. "
    "Any other limitation is shown at the roll."
)
_RULES: dict[LimitRule, str] = {
    "": "None",
    "skill roll": "Skill roll",
    "takes the action": "Takes the action",
    "self only": "Self only",
    "not oneself": "Not oneself",
    "after a miss": "After a miss",
}


def skill_names(sheet: CharacterRef) -> SkillNames:
    return sheet.with_doc(lambda doc, s: {each.id: each.title for each in owned.skills(doc, s)})


def limitation_editor(limitations: Ref[tuple[Limitation, ...]], skills: SkillNames) -> QWidget:
    def offers() -> Iterator[tuple[str, Limitation] | str]:
        own = rules_of(limitations).limitations
        groups = ({"This campaign's": own} if own else {}) | catalogue().limitations
        for heading, group in groups.items():
            yield heading
            for each in group:
                yield f"{limitation_name(each)} ({each.value})", without_ids(each)

    name: Lens[Limitation, str] = Lens(lambda each: each.name, edits.with_limitation_name)
    columns: list[Column[Limitation]] = [
        text_column("Limitation", name),
        parsed_column("Value", lambda each: each.value, parse_exact, str, 58),
        _count_column("Uses", lambda each: each.uses, 50),
        _count_column("Cooldown", lambda each: each.cooldown, 84),
        _count_column("Prepare", lambda each: each.prepare, 70),
        choice_column("Rule", lambda each: each.rule, _RULES, 116),
    ]
    listed = ListEditor(limitations, columns, "limitation", lambda: Limitation("", "0.5"), offers)
    rolled = limitations.view(lambda every: tuple(e.id for e in every if e.rule == "skill roll"))

    def skill_roll(row_id: Ref[str], _: int) -> QWidget:
        def get(every: tuple[Limitation, ...]) -> Limitation:
            return find_row(every, row_id.get()) or Limitation("", "0")

        return _skill_roll(limitations.via(get, with_row), skills)

    rolls = shown_when(rolled, Repeated(rolled, skill_roll))
    return box(column(Label(_GUIDE, "small", wrap=True), listed, rolls, gap=3))


def _count_column(title: str, pick: Callable[[Limitation], int], width: int) -> Column[Limitation]:
    def parse(text: str) -> int:
        return within(text.strip() or "0", 0, MAX_TALLY)

    return parsed_column(title, pick, parse, lambda count: str(count or ""), width)


def _skill_roll(limitation: Ref[Limitation], skills: SkillNames) -> QWidget:
    linked = limitation.via(
        lambda each: each.skill if each.skill in skills.get() else "",
        lambda each, skill: replace(each, skill=skill),
    )
    unlinked = {"": f"{dice_text(limits.UNLINKED_PIPS)}, with no skill"}
    skill = choice_field(linked, "Skill to roll", skills.view(lambda names: unlinked | names))
    difficulty = limitation.at(lambda each: each.difficulty)
    against = number_field(difficulty, "Difficulty of the skill roll", most=MAX_TALLY)
    badge = shown_when(linked.view(lambda skill_id: not skill_id), house_badge())
    return box(Flow(box(row(Label("Roll"), skill)), box(row(Label("against"), against)), badge))
