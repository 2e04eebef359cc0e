"""What Tested on Elementals adds to the merge of a player's changes with the GM's."""

from sheetapp.core.merging import Merging, Wording
from sheetapp.core.record import replace
from sheetapp.core.rows import find_row
from sheetapp.games.elementals.model import Aspect, Creature, Elementals
from sheetapp.games.elementals.rules.damage import with_blow, with_values

_WORDS = {
    "damage": Wording("damage to place", "{n} damage", "{n} damage placed"),
    "current": Wording("now", "up {n}", "down {n}"),
    "maximum": Wording("maximum", "maximum up {n}", "maximum down {n}"),
    "raised": None,
    "marked": None,
    "house": None,
    "kept": Wording("hindrance", says={True: "kept as a hindrance", False: "no hindrance"}),
    "xp": Wording("XP", "{n} XP", "{n} XP less"),
    "xp_earned": None,
    "templates": Wording("element"),
    "call": Wording("call", "a call of {row.total}", "the call is over", minor=True),
}


class ElementalsMerging(Merging[Elementals, Creature]):
    words = _WORDS

    def done_by_both(
        self, doc: Elementals, base: Creature, theirs: Creature, ours: Creature
    ) -> Creature:
        """One blow is the same wherever each side placed it, and waiting damage is placed once."""
        same_blow = _harm(theirs) == _harm(ours) != _harm(base)
        if same_blow:
            return replace(_with_losses_of(base, theirs), damage=theirs.damage)
        placed = [min(base.damage, _lost(each) - _lost(base)) for each in (theirs, ours)]
        if min(placed) <= 0:
            return base
        # They may have placed a later blow too. That much is still theirs to deal.
        return replace(_with_losses_of(base, theirs, placed[0]), damage=base.damage - placed[0])

    def settled(self, merged: Creature, theirs: Creature, ours: Creature) -> Creature:
        """What both sides took off one aspect, past 0, is damage still to place."""
        due = max(0, merged.damage) + sum(max(0, -each.current) for each in merged.aspects)
        creature = replace(merged, aspects=tuple(map(_within_range, merged.aspects)), damage=0)
        if creature.aspects != ours.aspects or due < ours.damage:
            creature = with_values(creature, {})
        creature = replace(creature, xp_earned=max(creature.xp_earned, creature.xp))
        return with_blow(creature, due)[0] if due else creature

    def fate(self, sheet: Creature) -> str:
        return "out of play" if sheet.out else ""

    def points(self, before: Creature, after: Creature) -> int:
        return after.xp_earned - before.xp_earned


def _lost(creature: Creature) -> int:
    return sum(each.lost for each in creature.aspects)


def _harm(creature: Creature) -> int:
    return _lost(creature) + creature.damage


def _with_losses_of(base: Creature, other: Creature, most: int | None = None) -> Creature:
    """The base with each aspect as hurt as the other's, by up to `most` points in all."""
    aspects = []
    for aspect in base.aspects:
        more = (find_row(other.aspects, aspect.id) or aspect).lost - aspect.lost
        if most is not None:
            more = max(0, min(more, most))
            most -= more
        aspects.append(replace(aspect, current=aspect.current - more))
    return replace(base, aspects=tuple(aspects))


def _within_range(aspect: Aspect) -> Aspect:
    maximum = max(1, aspect.maximum) if aspect.maximum else 0
    return replace(aspect, maximum=maximum, current=max(0, min(maximum, aspect.current)))


MERGING = ElementalsMerging()
