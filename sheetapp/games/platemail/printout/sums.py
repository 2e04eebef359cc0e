"""The sums done for paper: what each die must show, before passing conditions and spells."""

from collections.abc import Sequence

from sheetapp.core.blocks import Block, Figure, Text
from sheetapp.core.record import replace
from sheetapp.core.text import signed
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.tables import USUAL_TARGET, Miracle, Rules, Use, Weapon
from sheetapp.games.platemail.printout.marks import marked_name, weapon_name
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.derived import Part
from sheetapp.games.platemail.rules.dice import Pool, attack_use, bonus_parts, weapon_parts

CLASSES = range(3, 10)
_KEY = "Under each AC: the least that a die must show, with its modifier counted."


def arms_figure(rules: Rules, c: Character, *plain: Block) -> Figure:
    """Each weapon's modifiers with the abilities that are sure to count, against each AC."""
    rows = []
    counted: dict[str, int] = {}
    for weapon in c.weapons or (derived.weapon(c),):
        armed = _armed(c, weapon)
        attack, parry = bonus_parts(armed, attack_use(armed)), bonus_parts(armed, "parry")
        counted |= {name: bonus for name, bonus in (*attack, *parry) if bonus}
        figures = (
            *_against_each_class((*weapon_parts(armed, weapon.skirmish), *attack)),
            *_against_each_class((*weapon_parts(armed, weapon.attack), *attack)),
            f"{Pool(1, (*weapon_parts(armed, weapon.parry), *parry), rules.targets.parry).need}+",
            modifier_text(derived.damage_modifier(armed)),
            modifier_text(weapon.reach),
        )
        rows.append({"name": weapon_name(weapon), "text": weapon.text, "figures": figures})
    bonuses = ", ".join(f"{name} {signed(bonus)}" for name, bonus in counted.items())
    key = f"{_KEY} Where they apply: {bonuses}." if bonuses else _KEY
    return Figure("arms", plain, _arms(rows, key))


def blank_arms() -> Figure:
    row = {"name": "", "text": "", "figures": ("",) * (2 * len(CLASSES) + 5)}
    return Figure("arms", (), _arms([row] * 3, f"{_KEY} That is AC less Mod, and 2 or more."))


def rolls_figure(rules: Rules, c: Character | None) -> Figure:
    """The rolls that need no weapon, or room to write them."""
    c, targets = c and _armed(c, derived.weapon(c)), rules.targets

    def need(target: int, *uses: Use, more: int = 0) -> str:
        return f"{Pool(1, (('', more), *bonus_parts(c, *uses)), target).need}+" if c else ""

    rolls = {
        "Save": need(USUAL_TARGET, "save"),
        "Morale": need(USUAL_TARGET, "save", more=derived.morale(c).total if c else 0),
        "Dodge": need(targets.dodge, "dodge"),
        "Unhorse": need(targets.unhorse, "melee"),
        "Joust defence": need(targets.joust_defence, "parry"),
    }
    if not c or c.spells:
        rolls["Cast"] = need(targets.cast, "cast")
    quick = sum(bonus for _, bonus in bonus_parts(c, "initiative")) if c else 0
    rolls["Initiative"] = f"d6 + reach {signed(quick) if quick else ''}".strip() if c else ""
    return Figure("rolls", (), {"rolls": tuple(rolls.items())})


def modifier_text(modifier: int) -> str:
    return signed(modifier) if modifier else "0"


def _arms(rows: Sequence[object], key: str) -> dict[str, object]:
    return {"classes": tuple(map(str, CLASSES)), "weapons": rows, "key": (Text(key, quiet=True),)}


def _armed(c: Character, weapon: Weapon) -> Character:
    return replace(c, weapons=(weapon,), in_hand="", conditions=(), enchantments=())


def _against_each_class(parts: tuple[Part, ...]) -> tuple[str, ...]:
    pools = [Pool(1, parts, ac) for ac in CLASSES]
    return modifier_text(pools[0].modifier), *(str(pool.need) for pool in pools)


def miracle_targets(miracles: Sequence[Miracle]) -> list[tuple[str, str]]:
    return [(marked_name(each), str(each.target)) for each in miracles]


def tariff(items: list[tuple[str, str]]) -> Figure:
    """Names and their numbers, to look up."""
    return Figure("tariff", (Text("; ".join(map(" ".join, items))),), {"items": items})
