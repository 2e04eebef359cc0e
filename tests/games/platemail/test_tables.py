from pathlib import Path
from random import Random

import pytest
from PySide6.QtWidgets import QApplication

from sheetapp.cli.main import main
from sheetapp.core.campaign.file_tables import file_tables
from sheetapp.core.campaign.house_rules import effects, rule_changes
from sheetapp.core.record import replace
from sheetapp.core.resources import examples
from sheetapp.core.rows import without_ids
from sheetapp.core.tables.headings import text_grids
from sheetapp.core.tables.importing import plan_import
from sheetapp.games import GAMES
from sheetapp.games.platemail.model.tables import Effect, Miracle, Spell, Weapon
from sheetapp.games.platemail.rules.catalogue import link_names, named
from sheetapp.storage.disk import read_document, write_document
from tests.app.campaign.builders import refocus
from tests.keyboard import keys

GAME = GAMES["platemail"]
FIGURES = ("name", "skirmish", "attack", "parry", "damage", "reach")


def imported(doc, name, text):
    table = file_tables(GAME, doc, Random(1))[name]
    plan = plan_import(table.form, table.rows, text_grids(text))
    assert (plan.refused, plan.notes) == ([], [])
    return table.put(plan.rows)


def test_a_row_with_other_figures_is_no_longer_the_books():
    doc = GAME.new_campaign()
    emptied = replace(doc, rules=replace(doc.rules, armour=()))
    (shield,) = named(doc.rules.armour, "Shield")
    for target in (doc, emptied):
        for ac, source in ((shield.ac, "book"), (shield.ac + 1, "own")):
            after = imported(target, "armour", f"Name,AC,Adds,Source\nShield,{ac},yes,Book")
            assert named(after.rules.armour, "Shield")[0].source == source


def test_a_link_finds_a_row_further_down_or_imported_later():
    doc = imported(GAME.new_campaign(), "classes", "Name,Free abilities\nCook,Basting")
    doc = imported(doc, "abilities", "Name,Needs\nRoasting,basting\nBasting,")
    roasting, basting = doc.rules.abilities[-2:]
    assert (roasting.needs, doc.rules.classes[-1].abilities) == (basting.id, (basting.id,))
    assert link_names(doc.rules.abilities, [roasting.needs]) == "Basting"


def test_an_npc_written_by_hand_has_its_numbers():
    text = "Name;HD;Hits;Pool;AC;Attack;Move;Morale\nWolf;2;1 of 2;3;4;Bite +1;40;−1"
    doc = imported(GAME.new_campaign(), "npcs", text)
    cells = [each.text(doc.sheets[0]) for each in GAME.npc_columns(lambda: doc)]
    assert cells[:7] == ["2", "1 / 2", "3", "4", "Bite +1", "40", "−1"]


def test_adopting_tells_a_rows_changes_in_one_line():
    doc = GAME.new_campaign()
    after = imported(doc, "armour", "Name,AC,Move\nLeather,5,-1")
    assert rule_changes(GAME, doc, after.rules) == [
        "Armour › Leather: AC 4 → 5, Move 0 → −1, Source House → Yours"
    ]


def test_weapons_are_typed_and_pasted(player):
    def last(count):
        return [tuple(getattr(w, f) for f in FIGURES) for w in player.doc.rules.weapons[-count:]]

    player.open(GAME.new_campaign())
    player.tab("house")
    player.click("Weapons")
    player.click("+ Weapon")
    keys("Adze\t1\t2\t-1\t0\t3\nCosh\t0\t1\n")
    assert last(2) == [("Adze", 1, 2, -1, 0, 3), ("Cosh", 0, 1, 0, 0, 0)]
    QApplication.clipboard().setText("".join(f"Pike {n}\t+1\t0\t0\t0\t{n}\n" for n in range(20)))
    keys("<Ctrl+V>\n")
    refocus(player)
    assert last(20) == [(f"Pike {n}", 1, 0, 0, 0, n) for n in range(20)]
    player.press("Ctrl+Z")
    assert last(1)[0][0] == "Cosh"


def test_adopting_has_one_line_for_each_changed_row_of_a_sheet():
    doc = read_document(examples("platemail")[0], GAMES)
    after = imported(doc, "weapons", "Name,Parry,Damage\nWar lance,0,0")
    lines = list(effects(GAME, doc, after))
    assert lines == ["Parcifal › War lance: Parry −2 → 0, Damage +2 → 0"]


@pytest.mark.parametrize("name", ["spells", "miracles", "weapons"])
def test_effects_and_kinds_survive_a_csv_file(tmp_path, name):
    def contents(doc):
        return [without_ids(row) for row in getattr(doc.rules, name)]

    doc = GAME.new_campaign()
    every_field = Effect("self", 2, 3, True, True, "blind", ("held", "burnt"), -1, 2, -3, "dispel")
    own = {
        "spells": Spell(id="own", name="Ruin", cl=0, effect=every_field),
        "miracles": Miracle(id="own", name="Grace", effect=every_field),
        "weapons": Weapon(id="own", name="Estoc", kind="sword", missile=True, magic=True),
    }
    rows = (*getattr(doc.rules, name), own[name])
    source, target, table = (str(tmp_path / each) for each in ("a.json", "b.json", "rows.csv"))
    write_document(Path(source), doc := replace(doc, rules=replace(doc.rules, **{name: rows})))
    write_document(Path(target), replace(doc, rules=replace(doc.rules, **{name: ()})))
    assert main(["table", source, name, "-o", table]) == 0
    assert main(["table", target, name, "--from", table]) == 0
    assert contents(read_document(Path(target), GAMES)) == contents(doc)
