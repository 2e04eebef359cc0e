"""Plasticine's things in words, for screen and paper."""

from collections import Counter
from itertools import pairwise

from sheetapp.core.late import late_imports
from sheetapp.core.text import plural, signed
from sheetapp.games.plasticine.model.character import Adjustment, Character, HelperKind
from sheetapp.games.plasticine.model.document import Package, Plasticine
from sheetapp.games.plasticine.model.power import Power, Split
from sheetapp.games.plasticine.model.traits import Problem
from sheetapp.games.plasticine.model.units import ATTRIBUTES, BODY
from sheetapp.games.plasticine.rules import actions, checks, derived, limits, owned
from sheetapp.games.plasticine.rules.checks import DIFFICULTIES, Check
from sheetapp.games.plasticine.rules.notation import dice_text, metres_text
from sheetapp.games.plasticine.rules.wording import limitations_text, power_text

with late_imports():
    from sheetapp.games.plasticine.rules import creation
    from sheetapp.games.plasticine.rules.creation import counts_points

HELPER_KINDS: dict[HelperKind, str] = {"npc": "NPC", "vehicle": "Vehicle", "base": "Base"}

VARIANT = "↳ "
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
    return VARIANT + power.full_title if power.variant_of else power.full_title


def limited_text(power: Power) -> str:
    return ". ".join(filter(None, (power_text(power), limitations_text(power.limitations))))


def drained_text(doc: Plasticine, sheet: Character) -> str:
    """`ACC −4, Move 0 m`: all but Body that stands above or below its usual."""
    totals: Counter[tuple[str, str]] = Counter()
    for each in owned.adjustments(doc, sheet):
        if not derived.is_on(each, BODY):
            totals[each.row, each.statistic] += each.change
    words = {which: f"{which[1]} {signed(change)}" for which, change in totals.items() if change}
    if totals["", "Move"] < 0:
        moves = (p.amount for w in derived.powers(doc, sheet) for p in w.parts if p.kind == "move")
        words["", "Move"] = f"Move {metres_text(max(moves, default=0))}"
    return ", ".join(words.values())


def adjustment_text(adjustment: Adjustment) -> str:
    """`ACC −4 · Flash · a pip in 8 h`."""
    slow = f"a pip in {adjustment.hours_a_pip} h" if adjustment.hours_a_pip > 1 else ""
    words = f"{adjustment.statistic} {signed(adjustment.change)}", adjustment.source, slow
    return " · ".join(filter(None, words))


def points_text(doc: Plasticine, sheet: Character) -> str:
    """A hero's total and unspent CP, or what an NPC or a helper is worth."""
    if not counts_points(sheet):
        return str(creation.worth(doc, sheet))
    points = creation.budget(doc, sheet)
    return f"{points.total}, {points.unspent} unspent".replace("-", "−")


def limit_text(doc: Plasticine, sheet: Character, ability: Power) -> str:
    """The counts and rolls that an ability's limitations ask for."""
    now = limits.readiness_of(doc, sheet, ability.id)
    rolls = limits.skill_rolls(doc, sheet, [ability])
    words = (
        *(f"{each.name} {each.pool.text} against {each.difficulty} first" for each in rolls),
        f"Cooldown: {plural(now.cooldown, 'action')}" if now.cooldown else "",
        f"{plural(now.prepare, 'action')} to prepare" if now.prepare else "",
        f"Counts {actions.lasts(ability)}" if ability.needs_activating else "",
    )
    return " · ".join(filter(None, words))


def split_text(split: Split) -> str:
    shares = (f"{name} +{dice_text(pips)}" for name, pips in split.shares.items() if pips)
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


def subject_title(doc: Plasticine, sheet: Character, subject: Check) -> str:
    """The name of what is picked to roll."""
    picked = checks.use_of(doc, sheet, subject).abilities
    return subject.attribute or " + ".join(each.title for each in picked) or "Skills"


def subject_text(doc: Plasticine, sheet: Character, subject: Check) -> str:
    """What is picked to roll, as a sentence or two."""
    if subject.attribute:
        return f"{derived.rating(doc, sheet, subject.attribute).working}."
    picked = checks.use_of(doc, sheet, subject).abilities
    does = f"Every skill that applies adds up. {SPECIFICITY[:-1]}"
    if subject.power and picked:
        does = power_text(derived.power(doc, sheet, subject.power))
    limited = (limit_text(doc, sheet, each) for each in picked)
    return " · ".join(filter(None, (does, *limited))) + "."
