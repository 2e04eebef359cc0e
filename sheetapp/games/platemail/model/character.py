"""What a sheet of Platemail stores."""

from typing import Annotated, Literal

from msgspec import Meta

from sheetapp.core.document import Sheet
from sheetapp.core.marks import InScene
from sheetapp.core.record import Count, Record, Signed
from sheetapp.core.text import key
from sheetapp.games.platemail.model.tables import (
    MAX_CL,
    MAX_HITS,
    Armour,
    Bonus,
    Class,
    Days,
    DiceCount,
    Grant,
    Hits,
    Level,
    Move,
    Race,
    Spell,
    Target,
    Trait,
    Weapon,
    Words,
)

Goal = Literal["injure", "unhorse", "break a lance"]
Bond = Literal["", "sidekick", "familiar"]
Traits = Annotated[tuple[Trait, ...], Meta(max_length=100)]

HEROIC_LEVEL = 5
MONTH = 30
CONDITIONS = {
    "pushed back": "Gives ground. Ends with the turn.",
    "stunned": "Loses the next action. Ends with the turn.",
    "knocked down": "−1 on each die in a fight, until back up.",
    "disarmed": "Fights with bare hands, until the weapon is picked up.",
    "bleeding": "Loses a hit at the end of each turn, until bound.",
    "unconscious": "Cannot act.",
    "fleeing": "Takes no part in the side's throw.",
    "dead": "The GM decides on death.",
}


class Overrides(Record, frozen=True, omit_defaults=True):
    hits: Hits | None = None
    pool: DiceCount | None = None
    ac: Target | None = None
    movement: Move | None = None
    morale: Bonus | None = None
    reaction: Bonus | None = None


class Hurt(Record, frozen=True):
    """One hit taken. A wound has `days` left to heal. Its `penalty` dice go when it does."""

    text: str = ""
    days: Days = 0
    penalty: DiceCount = 0


class Casting(Record, frozen=True):
    """A spell under way, with its passes and natural 1s so far."""

    spell: str
    cl: Annotated[int, Meta(ge=1, le=MAX_CL)]
    passes: Count = 0
    ones: Count = 0
    turns: Count = 0


class Split(Record, frozen=True):
    """The plan for a joust. The dice of the pool that do not defend attack."""

    defence: DiceCount = 0
    goal: Goal = "unhorse"


class Tilt(Record, frozen=True):
    """One rider's passes in a joust, and the damage modifier of the lance."""

    goal: Goal
    attack: DiceCount
    defence: DiceCount
    damage: Signed = 0


class Feat(Record, frozen=True):
    """One side's passes in heroic combat."""

    passes: DiceCount
    harm: bool = True
    intent: str = ""
    damage: Signed = 0


class Blows(Record, frozen=True):
    """Hits in a duel that can still be parried or dodged."""

    count: Annotated[int, Meta(ge=1, le=MAX_HITS)]
    damage: Signed = 0


class Reply(Record, frozen=True):
    """How a fighter stood before this round's skirmish hits, since both sides strike at once."""

    dice: DiceCount
    conditions: Words = ()


class Character(Sheet, frozen=True, kw_only=True):
    """A monster has no class: its level is its hit dice, and its other numbers are overrides."""

    race: Race | None = None
    character_class: Class | None = None
    level: Level = 1
    gifts: Traits = ()
    abilities: Traits = ()
    weapons: Annotated[tuple[Weapon, ...], Meta(max_length=100)] = ()
    in_hand: Count = 0
    armour: Annotated[tuple[Armour, ...], Meta(max_length=100)] = ()
    items: Traits = ()
    spells: Annotated[tuple[Spell, ...], Meta(max_length=500)] = ()
    gear: str = ""
    shillings: Count = 0
    minor_skills: str = ""
    patron: str = ""
    tower: str = ""
    bond: Bond = ""
    important: bool = False
    overrides: Overrides = Overrides()

    hurts: Annotated[tuple[Hurt, ...], Meta(max_length=MAX_HITS)] = ()
    penalty_dice: DiceCount = 0
    conditions: Words = ()
    in_sin: bool = False
    penance_shown: bool = False
    days_since_prayer: Count | None = None
    holy_ground: bool = False
    casting: Casting | None = None
    dice_spent: DiceCount = 0
    initiative: Signed | None = None
    blows: Blows | None = None
    tilt: Tilt | None = None
    feat: Feat | None = None

    # The GM's table
    side: InScene[str] = ""
    leader: InScene[bool] = False
    split: InScene[Split] = Split()
    thrown: InScene[bool] = False
    threw_and_left: InScene[bool] = False
    reply: InScene[Reply | None] = None
    singled_out: InScene[bool] = False
    duelling: InScene[bool] = False
    morale_due: InScene[bool] = False

    @property
    def monster(self) -> bool:
        return self.character_class is None and (self.role == "npc" or self.bond == "familiar")

    @property
    def lesser(self) -> bool:
        return self.role == "npc" and not self.important

    @property
    def side_name(self) -> str:
        return self.side.strip() or ("Party" if self.role == "player" else "Foes")

    @property
    def live_abilities(self) -> tuple[Trait, ...]:
        """Without those that a better one has replaced."""
        gone = {key(each.needs) for each in self.abilities if each.replaces} - {""}
        if not gone:
            return self.abilities
        return tuple(each for each in self.abilities if key(each.name) not in gone)

    @property
    def traits(self) -> tuple[Trait, ...]:
        return (*self.live_abilities, *self.gifts, *self.items)

    def has(self, grant: Grant) -> bool:
        return any(each.grants == grant for each in (*self.abilities, *self.gifts, *self.items))
