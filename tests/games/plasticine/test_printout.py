from sheetapp.core.blocks import Track
from sheetapp.games.plasticine.model.power import Limitation, Power, PowerState
from sheetapp.games.plasticine.printout.powers import power_blocks
from tests.games.plasticine.builders import file, hero, offered
from tests.printing.pdf_reader import campaign, printed, text_of


def entry(*powers):
    doc = file(hero(powers=powers))
    return power_blocks(doc, doc.sheets[0])[0].blocks[0].drawn["powers"][0]


def test_styles_print_with_their_power():
    styles = entry(*offered("Sword specialist"))["styles"]
    assert styles[0][:2] == ("Aggressive", "ACC +3d6, ACT +1d6")
    assert not entry(*offered("Sword"))["styles"]


def test_limited_uses_print_as_pips_with_the_spent_ones_crossed_out():
    limited = (Limitation("", "0.5", uses=3),)
    flash = Power("Flash", limitations=limited, state=PowerState(used=1), id="flash")
    assert entry(flash)["uses"] == Track("Flash", 3, 1)


def test_an_npc_has_a_box_for_each_point_of_body():
    text = text_of(printed(campaign("plasticine"), group="npcs").pdf)
    assert text.count(" ".join(map(str, range(1, 31)))) == 2
