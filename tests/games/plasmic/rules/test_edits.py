from collections import Counter

import pytest

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import Refused, replace
from sheetapp.games.plasmic.game import GAME
from sheetapp.games.plasmic.model import Item, Listing, Plasmic, Rules, Spell
from sheetapp.games.plasmic.rules import edits, mind
from sheetapp.games.plasmic.rules.derived import in_mind
from sheetapp.games.plasmic.rules.drafts import roll_magnitude
from sheetapp.games.plasmic.rules.mind import with_spell
from sheetapp.games.plasmic.text import holdings
from tests.games.plasmic.builders import first, hosted, listing, table, wizard

TEA = Listing("Tea", "There is tea.", 1, id="tea")


def test_a_catalogue_spell_becomes_another_only_when_its_terms_change():
    book = listing()
    noted = replace(book, name="Floaty", temperament="Shy")
    assert edits.edited_listing(book, noted, "ilse") == noted
    changed = edits.edited_listing(book, replace(book, magnitude=2), "ilse")
    assert changed.source == "table"
    assert edits.edited_listing(changed, replace(changed, magnitude=3), "ilse").id == changed.id
    both = mind.with_hosted(wizard(replace(hosted(), listing=changed)), book)
    assert len({each.id for each in in_mind(both)}) == 2


def test_an_item_follows_its_spells_name_and_keeps_the_last_one():
    sheet = wizard(hosted())
    sheet = replace(sheet, items=(edits.with_housed(sheet, Item("Wand"), " weightlessness"),))
    renamed = replace(hosted(), listing=replace(listing(), name="Floaty"))
    sheet = with_spell(sheet, renamed)
    assert edits.with_housed(sheet, sheet.items[0], "Floaty") == sheet.items[0]
    assert edits.with_housed(sheet, sheet.items[0], "A sneeze") == Item("Wand", "A sneeze")
    for each in (sheet, edits.edited_spellbook(sheet, ())):
        assert holdings(each)["Items"] == "Wand (Floaty)"


def test_a_copy_of_a_row_is_a_new_spell():
    one, copy = edits.edited_spellbook(wizard(), (hosted(), hosted())).spells
    assert (one, copy.place, copy.listing_id) == (hosted(), "listed", "")


@pytest.mark.parametrize(
    ("old", "found", "safe"),
    [
        (replace(TEA, name="Renamed", effect="", magnitude=None), True, True),
        (replace(TEA, name=" tea", id="other"), True, True),
        (replace(TEA, effect="There is coffee."), True, False),
        (replace(TEA, name="Soup", id="other"), False, True),
    ],
)
def test_a_received_listing_finds_its_counterpart_by_id_or_else_by_name(old, found, safe):
    assert (edits.counterpart([old], TEA) == old, edits.replaces_safely(old, TEA)) == (found, safe)


def test_a_received_listing_replaces_its_counterpart_or_becomes_a_spell_of_its_own():
    sheet, strong = wizard(Spell(TEA, "mind", id="row")), replace(TEA, magnitude=2)
    assert edits.with_received(sheet, strong, TEA)[0].spells == (Spell(strong, "mind", id="row"),)
    both = edits.with_received(sheet, strong, None)[0]
    assert len({each.listing_id for each in both.spells}) == 2

    rules = Rules(spells=(TEA, replace(TEA, id="soup")))
    assert edits.table_with_received(rules, strong, TEA)[0].spells == (strong, rules.spells[1])
    for new in (strong, listing()):
        assert edits.table_with_received(rules, new, None)[1].id != new.id


def test_unedited_copies_and_drafts_follow_the_tables_spell():
    copies = {
        "plain": TEA,
        "noted": replace(TEA, name="Chai", temperament="Mine."),
        "edited": replace(TEA, effect="Mine."),
    }
    doc = table(*(wizard(Spell(copy), id=name) for name, copy in copies.items()))
    new = replace(TEA, name="High Tea", magnitude=2, temperament="Hot.")
    doc = GAME.with_rules(replace(doc, rules=Rules(spells=(TEA,))), Rules(spells=(new,)))
    assert [sheet.spells[0].listing for sheet in doc.sheets] == [
        new,
        replace(copies["noted"], magnitude=2),
        copies["edited"],
    ]
    draft = table(wizard(Spell(Listing("Tea"), id="tea")))
    assert first(GAME.with_rules(draft, Rules(spells=(TEA,)))).listing == TEA


def test_magnitude_is_rolled_90_9_and_1_in_100_and_only_once():
    doc = Plasmic(rules=Rules(spells=(Listing("Idea", id="idea"),)))
    rolled = [roll_magnitude(doc, "", "idea", TypedDice(face)).doc for face in range(1, 101)]
    assert Counter(each.rules.spells[0].magnitude for each in rolled) == {1: 90, 2: 9, 3: 1}
    with pytest.raises(Refused, match="Only a draft"):
        roll_magnitude(rolled[0], "", "idea", TypedDice(100))
