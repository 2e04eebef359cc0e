"""The editor of a thing's limitations, and of what each does in play."""

from collections.abc import Iterator

from PySide6.QtWidgets import QWidget

from sheetapp.core.record import replace
from sheetapp.core.rows import find_row, with_row, without_ids
from sheetapp.core.tables.forms import with_secrets
from sheetapp.games.plasticine.model.document import Rules
from sheetapp.games.plasticine.model.power import Limitation
from sheetapp.games.plasticine.model.units import MAX_TALLY
from sheetapp.games.plasticine.rules import limits, owned
from sheetapp.games.plasticine.rules.catalogue import catalogue
from sheetapp.games.plasticine.rules.notation import dice_text
from sheetapp.games.plasticine.rules.wording import limitation_name
from sheetapp.games.plasticine.tables import LIMITATION
from sheetapp.games.plasticine.views.shared.fields import CharacterRef, rules_of
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.fields import choice_field, number_field
from sheetapp.ui.labels import Label, house_badge
from sheetapp.ui.layout import Repeated, box, column, row, shown_when
from sheetapp.ui.reflow import Flow
from sheetapp.ui.tables.list_editor import ListEditor

SkillNames = Ref[dict[str, str]]
"""The skills that a skill roll can link to, by id."""

_GUIDE = (
    "0.25 is barely limiting, 0.5 severely and 1 extremely. The cost is ÷ (1 + their sum). "
    "Play enforces uses a session, actions of cooldown or to prepare, and a rule. "
    "Any other limitation is shown at the roll."
)


def skill_names(sheet: CharacterRef) -> SkillNames:
    return sheet.with_doc(lambda doc, s: {each.id: each.title for each in owned.skills(doc, s)})


def limitation_offers(rules: Rules) -> Iterator[tuple[str, Limitation] | str]:
    own = {"This campaign's": rules.limitations} if rules.limitations else {}
    for heading, group in (own | catalogue().limitations).items():
        yield heading
        yield from (
            (f"{limitation_name(each)} ({each.value})", without_ids(each)) for each in group
        )


def limitation_editor(
    limitations: Ref[tuple[Limitation, ...]], skills: SkillNames, house_title: str = ""
) -> QWidget:
    form = with_secrets(LIMITATION) if house_title else LIMITATION
    listed = ListEditor(limitations, form, lambda: limitation_offers(rules_of(limitations)))
    if house_title:
        listed.offer_spreadsheets(house_title)
    rolled = limitations.view(lambda every: tuple(e.id for e in every if e.rule == "skill roll"))

    def skill_roll(row_id: Ref[str], _: int) -> QWidget:
        def get(every: tuple[Limitation, ...]) -> Limitation:
            return find_row(every, row_id.get()) or Limitation("", "0")

        return _skill_roll(limitations.via(get, with_row), skills)

    rolls = shown_when(rolled, Repeated(rolled, skill_roll))
    return box(column(Label(_GUIDE, "small", wrap=True), listed, rolls, gap=3))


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
