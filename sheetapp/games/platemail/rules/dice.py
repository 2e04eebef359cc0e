"""Pools of d6: what is added to each die, and throwing them."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from msgspec import Struct

from sheetapp.core.dice import Dice
from sheetapp.core.journal import Face, Throw, Tone
from sheetapp.core.text import plural, signed
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.tables import TableRow, Trait, Use
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.conditions import all_conditions, condition, is_in
from sheetapp.games.platemail.rules.derived import Part, Sum

MAGIC_WEAPON = 1
CHARGE = 1
KNOCKED_DOWN = -1
DISARMED_MONSTER = -1
BLOWS: tuple[Use, ...] = ("melee", "missile", "parry", "dodge")


class Edge(NamedTuple):
    """What the player adds to a roll: the offers ticked otherwise than usual, and a number."""

    flipped: frozenset[str] = frozenset()
    extra: int = 0


NO_EDGE = Edge()


class Offer(Struct, frozen=True):
    """A bonus that can be ticked for a roll. `usual` ones start ticked."""

    id: str
    name: str
    bonus: int
    usual: bool
    text: str = ""


class Pool(NamedTuple):
    size: int
    parts: tuple[Part, ...]
    target: int

    @property
    def modifier(self) -> int:
        return sum(value for _, value in self.parts)

    @property
    def need(self) -> int:
        """The least that a die must show to pass. A natural 1 never does."""
        return max(2, self.target - self.modifier)

    @property
    def dice_text(self) -> str:
        return f"{plural(self.size, 'die', 'dice')} at {signed(self.modifier)}"

    @property
    def working(self) -> str:
        """`3 dice at +2 against 6 (Steel Thews +2)`."""
        dice = plural(self.size, "die", "dice")
        if not any(value for _, value in self.parts):
            return f"{dice} against {self.target}"
        return (
            f"{dice} at {signed(self.modifier)} against {self.target} ({Sum(self.parts).working})"
        )


class Die(Struct, frozen=True):
    """`value` counts a run of sixes: 6, 6, 3 is 7."""

    value: int
    modifier: int

    @property
    def total(self) -> int:
        return self.value + self.modifier

    def passes(self, target: int) -> bool:
        return self.value > 1 and self.total >= target


class Thrown(Struct, frozen=True):
    dice: tuple[Die, ...]
    target: int

    @property
    def passes(self) -> int:
        return sum(die.passes(self.target) for die in self.dice)

    @property
    def ones(self) -> int:
        return sum(die.value == 1 for die in self.dice)

    def shown(self, label: str = "") -> Throw:
        def face(die: Die) -> Face:
            passed = die.passes(self.target)
            note = f"{signed(die.modifier) if die.modifier else ''} {'pass' if passed else 'fail'}"
            tone: Tone = "good" if passed else "bad" if die.value == 1 else "plain"
            return Face(6, die.value, note.strip(), tone)

        return Throw(tuple(map(face, self.dice)), label)


def edge_offers(c: Character, *uses: Use) -> tuple[Offer, ...]:
    """The bonuses that may count on these rolls, each ticked where it is sure to apply."""
    lists = {"ability": c.live_abilities, "gift": c.gifts, "item": c.items}
    traits = [
        Offer(f"{kind} {t.id}", t.title, t.bonus, _applies(c, t, uses), t.text)
        for kind, rows in lists.items()
        for t in rows
        if t.bonus and {*uses, "any"} & set(t.uses)
    ]
    in_a_fight = any(use in BLOWS for use in uses)
    spells = [
        Offer(f"enchantment {e.id}", e.name, e.effect.bonus, in_a_fight, e.text)
        for e in c.enchantments
        if e.effect.bonus
    ]
    return (*traits, *spells)


def _applies(c: Character, trait: Trait, uses: Sequence[Use]) -> bool:
    """Whether a bonus is for a save or for any roll depends on the story, so it starts unticked."""
    if trait.grants == "rage":
        return "melee" in uses and is_in(c, "raging")
    return derived.suits_weapon(c, trait) and any(u in trait.uses for u in uses if u != "save")


def reminders(c: Character, *uses: Use) -> list[str]:
    """What bears on these rolls and changes no number, for the table to judge."""
    kept_up = {each.effect.condition: each for each in c.enchantments}
    lines = [
        f"{kept_up[name].name}: {kept_up[name].text}"
        if name in kept_up and kept_up[name].text
        else f"{name.capitalize()}: {condition(name).text}"
        for name in all_conditions(c)
        if condition(name).judged
    ]
    rows: list[TableRow] = [t for t in c.traits if not t.bonus and {*uses, "any"} & set(t.uses)]
    if any(use in BLOWS for use in uses):
        rows.append(derived.weapon(c))
    return lines + [f"{row.title}: {row.text}" for row in rows if row.text]


def fight_reminders(c: Character, use: Use, foe: Character | None) -> list[str]:
    """The reminders of both sides."""
    return list(dict.fromkeys((*reminders(c, use), *(reminders(foe, "any") if foe else ()))))


def bonus_parts(c: Character, *uses: Use, edge: Edge = NO_EDGE) -> tuple[Part, ...]:
    ticked = (each for each in edge_offers(c, *uses) if each.usual != (each.id in edge.flipped))
    return (*((each.name, each.bonus) for each in ticked), ("other", edge.extra))


def fight_parts(c: Character, use: Use, edge: Edge = NO_EDGE) -> tuple[Part, ...]:
    down = KNOCKED_DOWN if is_in(c, "knocked down") else 0
    return (*bonus_parts(c, use, edge=edge), ("knocked down", down))


def acting_dice(c: Character, size: int) -> int:
    """Someone stunned loses the action, and so throws no dice for it."""
    return 0 if is_in(c, "stunned") else size


def attack_use(c: Character) -> Use:
    return "missile" if derived.weapon(c).missile else "melee"


def weapon_parts(c: Character, modifier: int) -> tuple[Part, ...]:
    """One of the modifiers of the weapon in hand, with its magic."""
    held = derived.weapon(c)
    disarmed = DISARMED_MONSTER if c.monster and is_in(c, "disarmed") else 0
    return (
        (held.title, modifier),
        ("magic", MAGIC_WEAPON if held.magic else 0),
        ("disarmed", disarmed),
    )


def throw_pools(dice: Dice, label: str, *pools: Pool, whose: Sequence[str] = ()) -> Thrown:
    """Throw pools that share a target. A 6 is rolled again only while it falls short.

    `whose` names the pools, where the order of real dice matters.
    """
    target = pools[0].target
    modifiers = [pool.modifier for pool in pools for _ in range(pool.size)]
    owners = [name for name, pool in zip(whose, pools, strict=False) for _ in range(pool.size)]
    values = list(dice.roll([6] * len(modifiers), label + _order(owners))) if modifiers else []
    sixes: Sequence[int] = [i for i, value in enumerate(values) if value == 6]
    while short := [i for i in sixes if values[i] + modifiers[i] < target]:
        order = _order([owners[i] for i in short] if owners else [])
        again = dice.roll([6] * len(short), f"{label}, sixes again{order}")
        sixes = [i for i, face in zip(short, again, strict=True) if face == 6]
        for i in sixes:
            values[i] += 1
    return Thrown(tuple(map(Die, values, modifiers)), target)


def _order(owners: Sequence[str]) -> str:
    runs = (f"{len(list(run))} for {name}" for name, run in groupby(owners))
    return f" ({', then '.join(runs)})" if owners else ""
