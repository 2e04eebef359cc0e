"""What Platemail adds to the merge of a player's changes with the GM's."""

from sheetapp.core.merging import Merging, Wording
from sheetapp.core.record import replace
from sheetapp.core.rows import find_row
from sheetapp.games.platemail.model.character import Character, Hurt
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.conditions import with_conditions
from sheetapp.games.platemail.rules.damage import Damaged, after_hits, with_only_hurts

_WORDS = {
    "hurts": Wording("hit", "{n} hit{s}", "{n} hit{s} healed"),
    "Hurt.days": None,
    "character_class": Wording("class"),
    "experience": Wording("experience"),
    "shillings": Wording("shillings", "{n} shilling{s}", "{n} shilling{s} less"),
    "abilities": Wording("ability"),
    "in_hand": Wording("weapon in hand", "", "the first weapon in hand", {"none": "empty-handed"}),
    "extra_penalty": Wording(
        "penalty dice", "{n} more in penalty dice", "{n} less in penalty dice"
    ),
    "enchantments": Wording("enchantment", "under {name}", "{name} has ended"),
    "casting": Wording("casting", "casting {row.spell}", "the casting is over", minor=True),
    "blows": Wording("blows", "blows to stop: {row.count}", "no blows left to stop"),
    "tilt": Wording("tilt", "a tilt", "the tilt is over", minor=True),
    "feat": Wording("feat", "a heroic feat", "the feat is over", minor=True),
    "holy_ground": Wording("on holy ground"),
    "cl": Wording("CL"),
    **dict.fromkeys(("table_id", "source", "book_gives", "needs", "magic_id", "left")),
    **dict.fromkeys(("stunned_since_last_turn", "spare_hours", "days_since_prayer", "dice_spent")),
    "initiative": None,
}


class PlatemailMerging(Merging[Platemail, Character]):
    words = _WORDS

    def done_by_both(
        self, doc: Platemail, base: Character, theirs: Character, ours: Character
    ) -> Character:
        """As many hits on both sides are one blow, with the player's Consequences.

        So are a duel's blows that both sides let land, and as many hits healed.
        """
        their_new, our_new = _only_in(theirs, base), _only_in(ours, base)
        landed = base.blows.count if base.blows and not (theirs.blows or ours.blows) else 0
        twice = (
            their_new if len(their_new) == len(our_new) else their_new[: landed if our_new else 0]
        )
        rolled = {hurt.text for hurt in twice}
        caused = {
            name for row in doc.rules.consequences if row.title in rolled for name in row.conditions
        }
        mended, our_mended = _only_in(base, theirs), _only_in(base, ours)
        differently = len(mended) == len(our_mended) and mended != our_mended
        kept = (each for each in base.hurts if not (differently and each in mended))
        base = replace(base, hurts=(*kept, *twice))
        return with_conditions(base, *(name for name in theirs.conditions if name in caused))

    def settled(self, merged: Character, theirs: Character, ours: Character) -> Character:
        """Nobody takes more hits than they have, and a fall ends a casting."""
        most = max(derived.hits(merged).total, len(theirs.hurts), len(ours.hurts))
        running = (e for e in merged.enchantments if e.left > 0 or e.ends not in ("turns", "hours"))
        c = replace(
            with_only_hurts(merged, merged.hurts[:most]),
            enchantments=tuple(running),
            stunned_since_last_turn=merged.stunned_since_last_turn
            and "stunned" in merged.conditions,
        )
        return after_hits(Damaged(c)).sheet

    def fate(self, sheet: Character) -> str:
        return "" if derived.hits_left(sheet) else "down"


def _only_in(c: Character, other: Character) -> list[Hurt]:
    return [each for each in c.hurts if not find_row(other.hurts, each.id)]


MERGING = PlatemailMerging()
