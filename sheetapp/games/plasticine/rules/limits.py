"""The limitations that are enforced in play: uses, cooldowns, preparing and skill rolls."""

from collections.abc import Iterable

from msgspec import Struct

from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import find_row
from sheetapp.core.text import plural
from sheetapp.games.plasticine.model.character import Character
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.power import Power
from sheetapp.games.plasticine.rules import derived, owned, variants
from sheetapp.games.plasticine.rules.dice import Pool

UNLINKED_PIPS = 9  # a house rule, for a skill roll that names no skill


class Readiness(Struct, frozen=True):
    """What an ability allows, each beside its present count. 0 `uses` is no limit."""

    uses: int = 0
    used: int = 0
    cooldown: int = 0
    cooling: int = 0
    prepare: int = 0
    prepared: int = 0

    @property
    def uses_left(self) -> int:
        return max(0, self.uses - self.used)

    @property
    def to_prepare(self) -> int:
        return max(0, self.prepare - self.prepared)

    @property
    def exhausted(self) -> bool:
        return bool(self.cooling or (self.uses and not self.uses_left))

    @property
    def text(self) -> str:
        """`2 of 3 uses left`, `cooling for 2`, or nothing for what is always ready."""
        words = (
            f"{self.uses_left} of {plural(self.uses, 'use')} left" if self.uses else "",
            f"cooling for {self.cooling}" if self.cooling else "",
            f"{plural(self.to_prepare, 'action')} to prepare" if self.to_prepare else "",
            "prepared" if self.prepare and not self.to_prepare else "",
        )
        return ", ".join(filter(None, words))


class SkillRoll(Struct, frozen=True):
    name: str
    pool: Pool
    difficulty: int


def readiness(abilities: tuple[Power, ...], row_id: str) -> Readiness:
    """Ruling: a power and its variants share one count of uses and one cooldown.

    A variant is bound by its main power's limits on those, and by its own.
    """
    family = variants.family(abilities, row_id)
    if (ability := find_row(family, row_id)) is None:
        return Readiness()
    binding = (*ability.limitations, *family[0].limitations)
    return Readiness(
        min((each.uses for each in binding if each.uses), default=0),
        sum(each.state.used for each in family),
        max((each.cooldown for each in binding), default=0),
        max(each.state.cooling for each in family),
        max((each.prepare for each in ability.limitations), default=0),
        ability.state.prepared,
    )


def readiness_of(doc: Plasticine, sheet: Character, row_id: str) -> Readiness:
    return readiness(owned.abilities(doc, sheet), row_id)


def check_able(doc: Plasticine, sheet: Character, fate: bool = False) -> None:
    if not derived.body(sheet):
        raise Refused(f"{sheet.title} is unconscious, at 0 Body.")
    if fate and not (doc.rules.fate_points and sheet.fate_points):
        raise Refused(f"{sheet.title} has no fate point to spend.")


def check_ready(doc: Plasticine, sheet: Character, ability: Power) -> None:
    now = readiness_of(doc, sheet, ability.id)
    if now.uses and not now.uses_left:
        raise Refused(f"{ability.title} has no uses left this session.")
    if now.cooling:
        raise Refused(f"{ability.title} is cooling down for {plural(now.cooling, 'more action')}.")


def skill_rolls(
    doc: Plasticine, sheet: Character, abilities: Iterable[Power], fate: bool = False
) -> list[SkillRoll]:
    """What must succeed before these work. Ruling: a fate point covers that too."""
    asked = (each for a in abilities for each in a.limitations if each.rule == "skill roll")
    rolls = []
    for limitation in sorted(asked, key=lambda each: (each.difficulty, each.skill)):
        skill = find_row(derived.skills(doc, sheet), limitation.skill)
        pips = with_fate(skill.pips if skill else UNLINKED_PIPS, fate)
        name = skill.title if skill else "Skill roll"
        rolls.append(SkillRoll(name, Pool(pips, 0, doc.rules.wild_die), limitation.difficulty))
    return rolls


def with_fate(pips: int, fate: bool) -> int:
    return 2 * pips if fate else pips


def spend_fate(sheet: Character, fate: bool) -> tuple[Character, list[str]]:
    if not fate:
        return sheet, []
    sheet = replace(sheet, fate_points=sheet.fate_points - 1)
    return sheet, [f"A fate point doubled the pips; {sheet.fate_points} left."]


def spend_use(doc: Plasticine, sheet: Character, ability: Power) -> tuple[Character, list[str]]:
    """Count a use, start the cooldown and use up what was prepared."""
    before = readiness_of(doc, sheet, ability.id)
    used = ability.state.used + 1 if before.uses else ability.state.used
    sheet = owned.with_state(doc, sheet, ability.id, used=used, cooling=before.cooldown, prepared=0)
    text = readiness_of(doc, sheet, ability.id).text
    return sheet, [f"{ability.title}: {text}."] if text else []


def after_an_action(doc: Plasticine, sheet: Character, in_turn: bool = True) -> Character:
    """End what lasted until this action. One that is `in_turn` also counts towards cooldowns."""
    for ability in owned.abilities(doc, sheet):
        if ability.state.cooling and in_turn:
            sheet = owned.with_state(doc, sheet, ability.id, cooling=ability.state.cooling - 1)
        if ability.state.active and ability.has("takes the action"):
            sheet = owned.with_state(doc, sheet, ability.id, active=False)
    return sheet


def waits_on_an_action(doc: Plasticine, sheet: Character) -> bool:
    """Whether letting an action pass would change anything."""
    return after_an_action(doc, sheet) != sheet
