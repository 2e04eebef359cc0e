"""A sheet's cut-out card."""

from sheetapp.core.blocks import (
    Block,
    Card,
    Stat,
    Stats,
    Text,
    Tracks,
)
from sheetapp.core.text import signed
from sheetapp.games.plasticine.model.character import Character
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.power import Power, Style
from sheetapp.games.plasticine.model.traits import Skill
from sheetapp.games.plasticine.model.units import ATTRIBUTES
from sheetapp.games.plasticine.printout.head import has_fate
from sheetapp.games.plasticine.printout.powers import limits_text, use_tracks
from sheetapp.games.plasticine.printout.sheet import hit_track
from sheetapp.games.plasticine.rules import helpers, owned
from sheetapp.games.plasticine.rules.derived import base_pips, body
from sheetapp.games.plasticine.rules.notation import dice_text
from sheetapp.games.plasticine.rules.wording import limitations_text, power_text
from sheetapp.games.plasticine.text import (
    helper_text,
    points_text,
    split_text,
)


def card(doc: Plasticine, sheet: Character) -> Card:
    boxes = [Stat(a, dice_text(base_pips(doc, sheet, a))) for a in ATTRIBUTES]
    parts: list[Block] = [Stats(tuple(boxes)), Tracks((hit_track(sheet),))]
    for power in (*owned.powers(doc, sheet), *owned.extras(doc, sheet)):
        styles = (_style_text(each, power) for each in power.styles)
        words = (power_text(power), *_limits(doc, sheet, power), *styles)
        parts.append(Text(". ".join(filter(None, words)), f"{power.title}."))
    if uses := use_tracks(doc, sheet):
        parts.append(Tracks(tuple(uses.values())))
    lists = {
        "Skills.": [_skill_text(doc, sheet, each) for each in owned.skills(doc, sheet)],
        "Helpers.": [f"{h.title} ({helper_text(h)})" for h in helpers.bought(doc, sheet.id)],
        "Adjusted.": [
            f"{each.statistic} {signed(each.change)} (a pip in {each.hours_a_pip} h)"
            for each in owned.adjustments(doc, sheet)
        ],
    }
    parts += [Text(", ".join(items), lead) for lead, items in lists.items() if items]
    about = (
        helper_text(sheet) if sheet.owner and not sheet.built_like_owner else "",
        f"CP {points_text(doc, sheet)}",
        f"fate {sheet.fate_points}" if has_fate(doc, sheet) else "",
        "" if body(sheet) else "unconscious",
    )
    return Card(sheet.title, tuple(parts), " · ".join(filter(None, about)))


def _style_text(style: Style, power: Power) -> str:
    now = " (now)" if style.split == power.state.split else ""
    return f"{style.name or 'Style'}{now}: {split_text(style.split)}"


def _limits(doc: Plasticine, sheet: Character, ability: Power) -> tuple[str, str]:
    return limitations_text(ability.limitations, values=False), limits_text(doc, sheet, ability)


def _skill_text(doc: Plasticine, sheet: Character, skill: Skill) -> str:
    text = f"{skill.title} {dice_text(skill.pips)}"
    if not skill.limitations:
        return text
    limits = _limits(doc, sheet, owned.ability(doc, sheet, skill.id))
    return f"{text} ({'; '.join(filter(None, limits))})"
