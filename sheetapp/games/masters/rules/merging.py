"""What The Masters adds to the merge of a player's changes with the GM's."""

from sheetapp.core.journal import Entry
from sheetapp.core.merging import Merging, Wording
from sheetapp.core.record import replace
from sheetapp.core.rows import find_row
from sheetapp.games.masters.model import Master, Masters
from sheetapp.games.masters.rules.changes import with_nothing_open
from sheetapp.games.masters.rules.derived import is_out
from sheetapp.games.masters.rules.institutions import halve_for_callings, halvings_due

_WORDS = {
    "conviction": Wording("conviction", "{n} healed", "{n} damage"),
    "dice": Wording("die"),
    "state": Wording("", says={"live": "live", "dead": "dead", "given up": "given up"}, minor=True),
    "rested": None,
    "callings": Wording("calling", "a new calling {name}"),
    "fulfilled": Wording("", says={True: "calling fulfilled", False: "calling not fulfilled"}),
    "regrets": Wording("regret of"),
    "Regret.text": Wording("regret"),
    "set_right": Wording("", says={True: "regret set right", False: "regret not set right"}),
    "Structure.damage": Wording("damage", "{n} damage", "{n} repaired"),
    "bending": Wording("bend", "bending {row.element}", "the bend is over", minor=True),
    "qualities": Wording("quality"),
    "new_qualities": None,
    "damage_override": Wording("damage dealt", down="the usual damage dealt"),
    "attacks": Wording(
        "attack", "an attack for {row.damage}", "an attack for {row.damage} is over"
    ),
}


class MastersMerging(Merging[Masters, Master]):
    words = _WORDS

    def done_by_both(self, doc: Masters, base: Master, theirs: Master, ours: Master) -> Master:
        """An attack that both sides answered costs what the player's answer cost."""
        left = (*theirs.attacks, *ours.attacks)
        answered = sum(each.damage for each in base.attacks if not find_row(left, each.id))
        if max(theirs.conviction, ours.conviction) >= base.conviction:
            return base
        return replace(base, conviction=max(theirs.conviction, base.conviction - answered))

    def settled(self, merged: Master, theirs: Master, ours: Master) -> Master:
        set_by_hand = (s.conviction for s in (theirs, ours) if s.conviction > s.full_conviction)
        most = max(merged.full_conviction, *set_by_hand, 0)
        structures = (replace(s, damage=min(s.damage, s.withstands)) for s in merged.structures)
        master = replace(
            merged, conviction=max(0, min(most, merged.conviction)), structures=tuple(structures)
        )
        return with_nothing_open(master) if is_out(master) else master

    def fate(self, sheet: Master) -> str:
        return "retired" if is_out(sheet) else ""

    def after_arrival(self, before: Masters, after: Masters) -> tuple[Masters, tuple[Entry, ...]]:
        if not (due := halvings_due(after)):
            return after, ()
        doc, entry = halve_for_callings(after, due)
        return doc, (entry,)


MERGING = MastersMerging()
