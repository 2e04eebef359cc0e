"""What Plasticine adds to the merge of a player's changes with the GM's."""

from sheetapp.core.journal import Entry
from sheetapp.core.merging import Merging, Wording
from sheetapp.core.record import replace
from sheetapp.core.rows import find_row
from sheetapp.core.text import name_key
from sheetapp.games.plasticine.model.character import FULL_BODY, Adjustment, Character
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.units import ATTRIBUTES, BODY
from sheetapp.games.plasticine.rules.advancement import with_ledger
from sheetapp.games.plasticine.rules.derived import adjusted, body, is_on

_WORDS = {
    **{f"Attributes.{name}": Wording(f"{short} pips") for short, name in ATTRIBUTES.items()},
    "wounds": Wording("Body lost", "{n} damage", "{n} healed"),
    "awarded": Wording("CP awarded", "{n} CP", "{n} CP taken back"),
    "fate_points": Wording("fate points", "{n} fate point{s}", "{n} fate point{s} less"),
    "adjustments": Wording(
        "adjustment to", "{row.statistic} {row.change:+}", "{row.statistic} {row.change:+} ends"
    ),
    "change": Wording("adjustment", "up {n}", "down {n}"),
    "used": Wording("uses", "used {n} time{s}", "{n} use{s} back"),
    "in_use": Wording("in use"),
    "split": Wording("style"),
    "states": None,
    "skill_names": Wording("skill", "skill {name}"),
    "path": Wording("name"),
    "has_package": Wording("base package", "the base package", "no base package"),
    "extras": Wording("extra", "extra {row.attribute}", "extra {row.attribute} gone"),
    "helper_kind": Wording("kind"),
    "helper_count": Wording("number"),
    "open_attack": Wording(
        "attack", "attacking with {row.power}", "the attack is over", minor=True
    ),
    **dict.fromkeys(("cooling", "prepared", "waited", "sequence", "like_number", "row", "part")),
}


class PlasticineMerging(Merging[Plasticine, Character]):
    words = _WORDS

    def done_by_both(
        self, doc: Plasticine, base: Character, theirs: Character, ours: Character
    ) -> Character:
        """The same loss of Body is one blow, slow to heal or not, and so is the same drain."""
        if body(theirs) == body(ours) < body(base):
            rows = (each for each in _added(base, theirs) if is_on(each, BODY))
            base = replace(base, wounds=theirs.wounds, adjustments=(*base.adjustments, *rows))
        own = [_effect(each) for each in _added(base, ours) if not is_on(each, BODY)]
        for each in _added(base, theirs):
            if _effect(each) in own:
                own.remove(_effect(each))
                base = replace(base, adjustments=(*base.adjustments, each))
        return base

    def settled(self, merged: Character, theirs: Character, ours: Character) -> Character:
        """An adjustment that has healed away goes, and Body stops at 0."""
        rows = (
            row
            for row in merged.adjustments
            if row.change
            * (find_row((*ours.adjustments, *theirs.adjustments), row.id) or row).change
            > 0
        )
        sheet = replace(merged, adjustments=tuple(rows))
        return replace(sheet, wounds=max(0, min(sheet.wounds, FULL_BODY + adjusted(sheet, BODY))))

    def fate(self, sheet: Character) -> str:
        return "" if body(sheet) else "unconscious"

    def points(self, before: Character, after: Character) -> int:
        return after.awarded - before.awarded

    def after_arrival(
        self, before: Plasticine, after: Plasticine
    ) -> tuple[Plasticine, tuple[Entry, ...]]:
        """The GM's first award starts the player's record of purchases, as their own would."""
        if after.kind == "character" and after.sheets[0].awarded != before.sheets[0].awarded:
            return after.put(with_ledger(after, after.sheets[0])), ()
        return after, ()


def _added(base: Character, sheet: Character) -> list[Adjustment]:
    return [each for each in sheet.adjustments if not find_row(base.adjustments, each.id)]


def _effect(adjustment: Adjustment) -> tuple[str, str, int]:
    return adjustment.row or name_key(adjustment.statistic), adjustment.part, adjustment.change


MERGING = PlasticineMerging()
