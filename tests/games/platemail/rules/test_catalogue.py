from random import Random

from sheetapp.core.campaign import house_rules
from sheetapp.core.campaign.hand_out import character_copy, starter
from sheetapp.core.record import replace
from sheetapp.core.rows import with_row
from sheetapp.games.platemail.game import GAME
from sheetapp.games.platemail.model.tables import Monster, Race, Rules, Trait
from sheetapp.games.platemail.rules import creation, derived
from sheetapp.games.platemail.rules.catalogue import link_name, link_names, named, with_rules
from tests.games.platemail.builders import RULES, TOLL, alone, person, row


def changed(table, name, /, **fields):
    rows = with_row(getattr(RULES, table), replace(row(table, name), **fields))
    return replace(RULES, **{table: rows})


def test_a_sheet_follows_the_tables_unless_its_own_row_was_changed():
    c = person(level=2, weapons=["Sword"], gifts=["Love"])
    own = replace(c.weapons[0], id="mine", damage=3, source="own")
    doc = alone(replace(c, weapons=(*c.weapons, own), gifts=(replace(c.gifts[0], detail="Ann"),)))
    rules = replace(
        changed("classes", "Hero", name="Champion", pools=(2, 5)),
        weapons=(replace(row("weapons", "Sword"), name="Brand", damage=1),),
        gifts=(replace(row("gifts", "Love"), bonus=2),),
    )
    after = with_rules(doc, rules).sheets[0]
    assert (derived.pool(after).total, [each.damage for each in after.weapons]) == (5, [1, 3])
    assert (after.gifts[0].bonus, after.gifts[0].detail) == (2, "Ann")
    assert [each.id for each in after.weapons] == [c.weapons[0].id, "mine"]


def test_another_files_row_of_the_same_name_is_followed():
    doc = with_rules(alone(person(weapons=["Sword"])), changed("weapons", "Mace", name="Old"))
    rules = replace(RULES, weapons=(replace(row("weapons", "Sword"), id="theirs", damage=2),))
    (sword,) = with_rules(doc, rules).sheets[0].weapons
    assert (sword.table_id, sword.damage) == ("theirs", 2)


def test_renaming_an_ability_in_the_table_keeps_it_replaced_and_free():
    doc = alone(person("Knight", 5, abilities=["Powerful", "Steel Thews"]))
    doc = with_rules(doc, changed("abilities", "Powerful", name="Burly"))
    c = doc.sheets[0]
    assert [each.name for each in c.live_abilities] == ["Horsemanship", "Steel Thews"]
    assert link_name(doc.rules.abilities, c.abilities[-1].needs) == "Burly"


def test_tables_typed_or_imported_by_names_are_linked_in_any_order():
    doc = with_rules(alone(), Rules(races=(Race(id="r", name="Elf", gifts=("keen  EARS",)),)))
    assert link_names(doc.rules.gifts, doc.rules.races[0].gifts) == "keen  EARS"
    rules = with_rules(doc, replace(doc.rules, gifts=(Trait(name="Keen ears"),))).rules
    assert rules.races[0].gifts == (rules.gifts[0].id,)


def test_a_table_that_is_emptied_and_typed_again_is_linked_again():
    hobbit = creation.with_race(RULES, person(), row("races", "Hobbit"))
    doc = with_rules(alone(hobbit), replace(RULES, gifts=()))
    assert doc.sheets[0].race.gifts == ("Midget",)
    rules = with_rules(doc, replace(doc.rules, gifts=(Trait(id="new", name="Midget"),))).rules
    assert named(rules.races, "Hobbit")[0].gifts == ("new",)


def test_a_link_to_a_row_that_has_gone_leads_to_nothing():
    c = replace(person(), abilities=(Trait(id="x", needs="0123456789abcdef", replaces=True),))
    assert (creation.unmet_need(RULES, c, c.abilities[0]), c.live_abilities) == ("", c.abilities)


def test_monsters_are_in_no_starter_hand_back_or_new_character():
    files = starter(GAME, TOLL), character_copy(TOLL, "parcifal"), GAME.new_character(Random(1))
    assert [each.rules for each in files] == [replace(RULES, monsters=())] * 3


def test_adopting_rules_never_takes_a_campaigns_monsters_nor_gives_a_player_any():
    mine = replace(TOLL, rules=changed("monsters", "Orc", ac=9))
    bare = replace(RULES, monsters=(), gifts_rolled=2)
    doc = house_rules.adopt(GAME, mine, bare).doc
    assert doc.rules.monsters == mine.rules.monsters
    imp = Monster(id="imp", name="Imp")
    doc = house_rules.adopt(GAME, mine, replace(RULES, monsters=(*RULES.monsters, imp))).doc
    assert doc.rules.monsters == (*mine.rules.monsters, imp)
    assert GAME.with_rules(starter(GAME, TOLL), RULES).rules.monsters == ()


def test_a_row_typed_only_on_a_sheet_is_linked_when_the_table_gains_it():
    c = replace(person(), race=Race(name="Own", gifts=("Wings",)))
    doc = with_rules(alone(c), replace(RULES, gifts=(Trait(id="w", name="Wings"),)))
    assert doc.sheets[0].race.gifts == ("w",)
