"""What a sheet of Platemail stores."""

from typing import Annotated, Literal

from msgspec import Meta

from sheetapp.core.document import Sheet
from sheetapp.core.marks import OF_THE_TURN, Counted, Expiring, GmOnly, InScene, Own, Prose, Whole
from sheetapp.core.record import Count, Record, Signed
from sheetapp.core.rows import Row, RowId
from sheetapp.games.platemail.model.tables import (
    MAX_CL,
    MAX_HITS,
    Armour,
    Bonus,
    Class,
    Days,
    DiceCount,
    Effect,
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
Ending = Literal["turns", "hours", "fight", "focus", "hand"]
Bond = Literal["", "sidekick", "familiar"]
Traits = Annotated[tuple[Trait, ...], Meta(max_length=100)]

EMPTY_HANDED = "none"
"""As `in_hand`, a link that leads to no weapon."""


class Overrides(Record, frozen=True, omit_defaults=True):
    hits: Own[Hits | None] = None
    pool: Own[DiceCount | None] = None
    ac: Own[Target | None] = None
    movement: Own[Move | None] = None
    morale: Own[Bonus | None] = None
    reaction: Own[Bonus | None] = None


class Hurt(Row, frozen=True, kw_only=True):
    """One hit taken. A wound has `days` left to heal. Its `penalty` dice go when it does."""

    text: Own[str] = ""
    days: Own[Days] = 0
    penalty: Own[DiceCount] = 0


class Enchantment(Row, frozen=True, kw_only=True):
    """A lasting effect of the spell or miracle `magic_id`, with its figures for this casting.

    It `ends` after `left` turns or hours, with the fight, with its `caster`'s focus, or by hand.
    """

    name: Own[str] = ""
    text: Own[str] = ""
    magic_id: Own[RowId] = ""
    cl: Own[Count] = 0
    effect: Whole[Effect] = Effect()
    ends: Own[Ending] = "hand"
    left: Counted[Count] = 0
    caster: InScene[str] = ""


class Casting(Record, frozen=True):
    """A spell under way, with its passes and natural 1s so far.

    `spell` is the name that it began under, for when the row `spell_id` has gone.
    """

    spell: Own[str]
    cl: Own[Annotated[int, Meta(ge=1, le=MAX_CL)]]
    passes: Own[Count] = 0
    ones: Own[Count] = 0
    turns: Own[Count] = 0
    spell_id: Own[RowId] = ""


class Split(Record, frozen=True):
    """The plan for a joust. The dice of the pool that do not defend attack."""

    defence: Own[DiceCount] = 0
    goal: Own[Goal] = "unhorse"


class Tilt(Record, frozen=True):
    """One rider's passes in a joust, and the damage modifier of the lance."""

    goal: Own[Goal]
    attack: Own[DiceCount]
    defence: Own[DiceCount]
    damage: Own[Signed] = 0


class Feat(Record, frozen=True):
    """One side's passes in heroic combat."""

    passes: Own[DiceCount]
    harm: Own[bool] = True
    intent: Own[str] = ""
    damage: Own[Signed] = 0


class Blows(Record, frozen=True):
    """Hits in a duel that can still be parried or dodged."""

    count: Own[Annotated[int, Meta(ge=1, le=MAX_HITS)]]
    damage: Own[Signed] = 0


class Reply(Record, frozen=True):
    """How a fighter stood before this round's skirmish hits, since both sides strike at once."""

    dice: Own[DiceCount]
    conditions: Own[Words] = ()


class Character(Sheet, frozen=True, kw_only=True):
    """A monster has no class: its level is its hit dice, and its other numbers are overrides.

    An empty `in_hand` means the best weapon. `extra_penalty` is what was set by hand over the
    penalty dice of the hurts. `spare_hours` are those rested towards the next whole day.
    """

    race: Whole[Race | None] = None
    character_class: Whole[Class | None] = None
    level: Own[Level] = 1
    experience: Counted[Count] = 0
    gifts: Own[Traits] = ()
    abilities: Own[Traits] = ()
    weapons: Own[Annotated[tuple[Weapon, ...], Meta(max_length=100)]] = ()
    in_hand: Own[RowId] = ""
    armour: Own[Annotated[tuple[Armour, ...], Meta(max_length=100)]] = ()
    items: Own[Traits] = ()
    spells: Own[Annotated[tuple[Spell, ...], Meta(max_length=500)]] = ()
    gear: Prose = ""
    shillings: Counted[Count] = 0
    minor_skills: Own[str] = ""
    patron: Own[str] = ""
    tower: Prose = ""
    bond: Own[Bond] = ""
    important: Own[bool] = False
    overrides: Own[Overrides] = Overrides()

    hurts: Expiring[Annotated[tuple[Hurt, ...], Meta(max_length=MAX_HITS)]] = ()
    extra_penalty: Counted[Signed] = 0
    conditions: Own[Words] = ()
    stunned_since_last_turn: Own[bool] = False
    enchantments: Expiring[Annotated[tuple[Enchantment, ...], Meta(max_length=100)]] = ()
    spare_hours: Own[Count] = 0
    in_sin: Own[bool] = False
    penance_shown: Own[bool] = False
    days_since_prayer: Own[Count | None] = None
    holy_ground: Own[bool] = False
    casting: Whole[Casting | None] = None
    dice_spent: Annotated[Counted[DiceCount], OF_THE_TURN] = 0
    initiative: Annotated[Own[Signed | None], OF_THE_TURN] = None
    blows: Whole[Blows | None] = None
    tilt: Whole[Tilt | None] = None
    feat: Whole[Feat | None] = None

    # The GM's table
    side: InScene[str] = ""
    leader: InScene[bool] = False
    split: GmOnly[Split] = Split()
    thrown: InScene[bool] = False
    threw_and_left: InScene[bool] = False
    reply: InScene[Reply | None] = None
    singled_out: InScene[bool] = False
    duelling: InScene[bool] = False
    opponent: InScene[str] = ""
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
        gone = [each.needs for each in self.abilities if each.replaces]
        if not gone:
            return self.abilities
        return tuple(each for each in self.abilities if not any(map(each.answers_to, gone)))

    @property
    def traits(self) -> tuple[Trait, ...]:
        return (*self.live_abilities, *self.gifts, *self.items)

    @property
    def penalty_dice(self) -> int:
        return max(0, self.extra_penalty + sum(each.penalty for each in self.hurts))

    def has(self, grant: Grant) -> bool:
        return any(each.grants == grant for each in (*self.abilities, *self.gifts, *self.items))
