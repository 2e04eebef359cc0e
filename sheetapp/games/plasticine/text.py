"""Plasticine's things in words, for screen and paper."""

from itertools import pairwise

from sheetapp.games.plasticine.model.character import Character, HelperKind
from sheetapp.games.plasticine.model.document import Package
from sheetapp.games.plasticine.model.power import Power, Style
from sheetapp.games.plasticine.model.traits import Extra, Problem
from sheetapp.games.plasticine.model.units import ATTRIBUTES
from sheetapp.games.plasticine.rules.checks import DIFFICULTIES
from sheetapp.games.plasticine.rules.notation import dice_text
from sheetapp.games.plasticine.rules.wording import limitations_text, power_text

HELPER_KINDS: dict[HelperKind, str] = {"npc": "NPC", "vehicle": "Vehicle", "base": "Base"}

SPECIFICITY = "Specificity: −1 a step too broad; a step narrower is +1 if it fits, and −1 if not."


def power_label(power: Power) -> str:
    """A power's name, with its dice if it is an attack."""
    effect = next((f" {dice_text(part.amount)}" for part in power.parts if part.adjusts), "")
    return power.title + effect


def difficulty_guide() -> str:
    *bands, last = DIFFICULTIES
    ends = (end - 1 for _, end in pairwise(DIFFICULTIES.values()))
    spans = (f"{band} {DIFFICULTIES[band]}–{end}" for band, end in zip(bands, ends, strict=True))
    return f"{', '.join(spans)}, {last} {DIFFICULTIES[last]}+."


def helper_text(helper: Character) -> str:
    kind = HELPER_KINDS[helper.helper_kind]
    return f"{kind} × {helper.helper_count}" if helper.helper_count > 1 else kind


def listed_title(power: Power) -> str:
    """A power's title in a list, where a variant is set in."""
    return VARIANT + power.full_title if power.variant else power.full_title


def limited_text(power: Power) -> str:
    return ". ".join(filter(None, (power_text(power), limitations_text(power.limitations))))


def extra_text(extra: Extra) -> str:
    limits = limitations_text(extra.limitations, values=False)
    return f"{extra.attribute} +{dice_text(extra.pips)}" + (f": {limits}" if limits else "")


def split_text(style: Style) -> str:
    shares = (f"{name} +{dice_text(pips)}" for name, pips in style.shares.items() if pips)
    return ", ".join(shares) or "not shared out"


def problem_text(problem: Problem) -> str:
    words = (problem.kind, "common" if problem.common else "", "severe" if problem.severe else "")
    return ", ".join(filter(None, words))


def package_text(package: Package) -> str:
    attributes = (
        f"{a} {dice_text(pips)}" for a in ATTRIBUTES if (pips := package.attributes.of(a))
    )
    skills = (f"{skill.title} {dice_text(skill.pips)}" for skill in package.skills)
    problems = (problem.title for problem in package.problems)
    things = ", ".join((*attributes, *map(power_label, package.powers), *skills, *problems))
    return f"{package.name}: {things}." if package.name.strip() else f"{things}."


VARIANT = "↳ "
