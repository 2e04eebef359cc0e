"""Changes by hand that have knock-on effects, and listings received from elsewhere."""

from collections.abc import Sequence

from sheetapp.core.record import replace
from sheetapp.core.rows import find_row, invented_id, without_ids
from sheetapp.core.text import name_key
from sheetapp.games.plasmic.model import Item, Listing, Plasmic, Rules, Spell, Wizard
from sheetapp.games.plasmic.rules.catalogue import shipped
from sheetapp.games.plasmic.rules.derived import find_listing, linked_name, named_items
from sheetapp.games.plasmic.rules.mind import with_listing, with_spell, with_temperament_of
from sheetapp.games.plasmic.rules.slots import with_slots_of


def have_same_terms(one: Listing, other: Listing) -> bool:
    """Whether they say the same, apart from their names and notes on temperament."""
    other = replace(other, name=one.name, temperament=one.temperament, source=one.source)
    other = replace(other, secret=one.secret)
    return without_ids(one) == without_ids(other)


def edited_listing(old: Listing, new: Listing, sheet_id: str = "") -> Listing:
    """Apply an edit. On new terms a catalogue's spell becomes another, and the table's."""
    if old.source == "table" or have_same_terms(old, new):
        return new
    new_id = invented_id(f"{old.id} {sheet_id}") if sheet_id else old.id
    return replace(new, source="table", id=new_id)


def edited_spellbook(wizard: Wizard, spells: tuple[Spell, ...]) -> Wizard:
    """Store the list. A copy of a row is a new spell, and a removed one leaves its last name."""
    rows: list[Spell] = []
    for spell in spells:
        if any(each.listing_id == spell.listing_id for each in rows) and spell.listing_id:
            spell = Spell(replace(spell.listing, id="", source="table"))
        rows.append(spell)
    after = replace(
        wizard,
        spells=tuple(rows),
        effects=tuple(replace(x, spell=linked_name(wizard, x)) for x in wizard.effects),
        items=named_items(wizard),
    )
    return with_slots_of(wizard, after)


def with_items(wizard: Wizard, items: tuple[Item, ...]) -> Wizard:
    return replace(wizard, items=items)


def with_housed(wizard: Wizard, item: Item, name: str) -> Item:
    """Put a spell in an item by its name, which is linked if the spellbook has it."""
    if name == linked_name(wizard, item):
        return item
    named = (s.id for s in wizard.spells if name.strip() and name_key(s.name) == name_key(name))
    return replace(item, spell=name, spell_id=next(named, ""))


def counterpart(known: Sequence[Listing], new: Listing) -> Listing | None:
    """The listing that a received one is a version of: by its id, or else by its name."""
    namesakes = [old for old in known if name_key(old.title) == name_key(new.title)]
    namesakes.sort(key=lambda old: not have_same_terms(old, new))
    return find_row(known, new.id) or next(iter(namesakes), None)


def replaces_safely(old: Listing, new: Listing) -> bool:
    """Whether no question is needed: it finishes a draft, or says the same."""
    return have_same_terms(old, new) or bool(new.magnitude and not old.magnitude)


def with_received(
    wizard: Wizard, new: Listing, old: Listing | None, written: bool = False
) -> tuple[Wizard, Spell]:
    """Put a listing in the spellbook, in place of `old` or else as a row of its own."""
    if old and (spell := find_listing(wizard, old)):
        spell = replace(spell, listing=with_temperament_of(new, old))
    else:
        taken = [each.listing_id for each in wizard.spells]
        wizard, spell = with_listing(wizard, _with_id_outside(new, taken))
    spell = replace(spell, written=spell.written or written)
    return with_spell(wizard, spell), spell


def table_with_received(rules: Rules, new: Listing, old: Listing | None) -> tuple[Rules, Listing]:
    """Put a listing among the table's own, in place of `old` or else as a row of its own."""
    taken = [each.id for each in (*shipped(), *rules.spells) if each != old]
    new = _with_id_outside(with_temperament_of(new, old or new), taken)
    new = replace(new, secret=(old or new).secret)
    spells = [new if each == old else each for each in rules.spells]
    return replace(rules, spells=tuple(spells if old else [*spells, new])), new


def _with_id_outside(listing: Listing, taken: Sequence[str]) -> Listing:
    while listing.id in taken:
        listing = replace(listing, id=invented_id(listing.id))
    return listing


def with_rules(doc: Plasmic, rules: Rules) -> Plasmic:
    """Store house rules. Sheets' unedited copies of the table's spells follow their changes."""
    before = {listing.id: listing for listing in doc.rules.spells}
    changed = {new.id: new for new in rules.spells if new != before.get(new.id)}

    def followed(spell: Spell) -> Spell:
        own, new, old = spell.listing, changed.get(spell.listing_id), before.get(spell.listing_id)
        if new is None or not (have_same_terms(own, old) if old else replaces_safely(own, new)):
            return spell
        name = own.name if old and own.name != old.name else new.name
        inherited = old is not None and own.temperament == old.temperament
        new = new if inherited else replace(new, temperament=own.temperament)
        return replace(spell, listing=replace(new, name=name, secret=own.secret))

    holders = (w for w in doc.sheets if any(spell.listing_id in changed for spell in w.spells))
    sheets = (replace(wizard, spells=tuple(map(followed, wizard.spells))) for wizard in holders)
    return replace(doc.put(*sheets), rules=rules)
