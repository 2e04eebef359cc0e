"""What Plasmic Spellcasting adds to the merge of a player's changes with the GM's."""

from sheetapp.core.journal import Entry
from sheetapp.core.merging import Merging, Wording
from sheetapp.core.record import replace
from sheetapp.core.rows import find_row, with_row
from sheetapp.games.plasmic.model import Plasmic, Spell, Spending, Wizard
from sheetapp.games.plasmic.rules.slots import slot_numbers, with_numbers
from sheetapp.games.plasmic.rules.thefts import complete_certain

_PLACES = {"mind": "in mind", "loose": "loose", "gone": "gone", "listed": "only a listing"}
_TAGS = {"none": "no tag", "accommodating": "accommodating", "unsettled": "unsettled"}
_WORDS = {
    **{stat: Wording(stat.title()) for stat in ("determination", "flexibility", "discipline")},
    "capacity_override": Wording("room in the mind", down="the usual room in the mind"),
    "place": Wording("where it is", says=_PLACES),
    "tag": Wording("tag", says=_TAGS),
    "written": Wording("written down"),
    "casting": Wording("casting", "being cast", "the casting is over", minor=True),
    "research": Wording("research", "{row.months} months of research", "the research is over"),
    "magnitude": Wording("Magnitude"),
    "categories": Wording("category"),
    "effects": Wording("effect", "{row.spell} is running", "{row.spell} has ended"),
    "hours_left": Wording("hours left"),
    "thefts": Wording("theft", "a spell won {name}", "a theft forgotten"),
    "settled": Wording("theft", says={True: "the theft is settled", False: "the theft is open"}),
    "race_roll": Wording(
        "roll to steal", "a roll of {row} to steal", "the race is over", minor=True
    ),
    "Listing.id": None,
    **dict.fromkeys(("just_cast", "raced_by", "slot", "source", "spell_id")),
}


class PlasmicMerging(Merging[Plasmic, Wizard]):
    words = _WORDS

    def done_by_both(self, doc: Plasmic, base: Wizard, theirs: Wizard, ours: Wizard) -> Wizard:
        """Motivity that was left to the GM is spent once: by the player, or else by the GM."""
        for spell in base.spells:
            their, our = find_row(theirs.spells, spell.id), find_row(ours.spells, spell.id)
            if not (effect_id := _effect_id(spell)) or not their or not our or their.casting:
                continue
            if _effect_id(our) == effect_id:
                base = replace(
                    base, spells=with_row(base.spells, replace(spell, casting=our.casting))
                )
            else:
                spent = tuple(each for each in theirs.effects if each.id == effect_id)
                spells = with_row(base.spells, replace(their, listing=spell.listing))
                base = replace(base, spells=spells, effects=(*base.effects, *spent))
        return base

    def settled(self, merged: Wizard, theirs: Wizard, ours: Wizard) -> Wizard:
        """A tag and a casting end as their spell leaves the mind, and research as it comes."""
        spells = (
            replace(each, research=None)
            if each.place == "mind"
            else replace(each, tag="none", casting=None, just_cast=False, slot=0)
            for each in merged.spells
        )
        return _with_keys_kept(replace(merged, spells=tuple(spells)), theirs, ours)

    def after_arrival(self, before: Plasmic, after: Plasmic) -> tuple[Plasmic, tuple[Entry, ...]]:
        """Complete any player's theft, since its victim's sheet may be the one that came."""
        entries: tuple[Entry, ...] = ()
        for thief in after.party if after.kind == "campaign" else ():
            after, more = complete_certain(after, thief.id) if thief.thefts else (after, ())
            entries += more
        return after, entries


def _with_keys_kept(merged: Wizard, *sides: Wizard) -> Wizard:
    """Give each spell the number that it had on its side, unless the other side took that too."""
    claims = sorted((claim for side in sides for claim in slot_numbers(side).items()), reverse=True)
    stored = {each.id: each.slot for each in merged.spells if each.slot}
    return with_numbers(merged, dict(claims) | stored)


def _effect_id(spell: Spell) -> str:
    return spell.casting.effect_id if isinstance(spell.casting, Spending) else ""


MERGING = PlasmicMerging()
