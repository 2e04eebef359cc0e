from sheetapp.core.blocks import Section, Track
from sheetapp.games.plasticine import printout
from sheetapp.games.plasticine.model.power import Limitation, Power, PowerState
from tests.games.plasticine.builders import file, hero, offered


def sections(*powers):
    doc = file(hero(powers=powers))
    blocks = printout.blocks(doc, doc.sheets[0])
    return {each.title: each.blocks[0] for each in blocks if isinstance(each, Section)}


def test_styles_print_as_a_table():
    rows = sections(*offered("Sword specialist"))["Styles"].rows
    assert rows[0] == ("Aggressive", "Sword specialist", "+3d6", "", "+1d6")
    assert "Styles" not in sections(*offered("Sword"))


def test_limited_uses_print_as_pips_with_the_spent_ones_crossed_out():
    flash = Power("Flash", limitations=(Limitation("", "0.5", uses=3),), state=PowerState(used=1))
    assert sections(flash)["Uses a session"].items == (Track("Flash", 3, 1),)
