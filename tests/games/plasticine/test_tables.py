from random import Random

from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.campaign.file_tables import file_tables
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import without_ids
from sheetapp.core.tables.headings import text_grids
from sheetapp.core.tables.importing import plan_import
from sheetapp.games import GAMES
from sheetapp.games.plasticine.model.power import Limitation, Modifier, Part
from sheetapp.games.plasticine.rules.catalogue import catalogue
from sheetapp.games.plasticine.rules.power_notation import parse_parts, parts_text
from tests.keyboard import keys

GAME = GAMES["plasticine"]


def imported(name, text):
    table = file_tables(GAME, GAME.new_campaign(), Random(1))[name]
    return plan_import(table.form, table.rows, text_grids(text))


def test_powers_written_by_hand_come_with_their_parts_limitations_and_variants():
    done = imported(
        "powers",
        "Name\tParts\tLimitations\tVariant of\n"
        "Lance\treduce body 3D6+1, range 1 km, sel; DEF +1d6\tonce a session; By night (0,25)\n"
        "Dart\tRed 2, your own 1.5: cold\t\tlance\n"
        "Odd\tMove 5, area 3\n"
        "Odder\tMove\tBy day\n"
        "Oddest\t\t\tDart",
    )
    lance, dart = done.rows
    modifiers = (Modifier("range", "1000"), Modifier("selective"))
    assert lance.parts == (Part("reduce", 10, "Body", modifiers), Part("attribute", 3, "DEF"))
    once, night = Limitation("Once a session", "1", uses=1), Limitation("By night", "0.25")
    assert lance.limitations == (once, night)
    assert dart.parts == (Part("reduce", 2, "Body", (Modifier("custom", "1.5", "cold"),)),)
    assert dart.variant_of == lance.id != ""
    causes = [each.text.partition(":")[0] for each in done.refused]
    assert causes == ["Parts", "Limitations", "Variant of"]


def test_an_npc_written_by_hand_has_its_dice_and_skills():
    done = imported("npcs", 'Name,ACC,Attack,Body,Skills\nThug,3d6,2d6+1,21,"Lurking 3d6, Cards 4"')
    table = file_tables(GAME, GAME.new_campaign(), Random(1))["npcs"]
    cells = {each.title: each.text(done.rows[0]) for each in table.form.columns}
    assert [cells[each] for each in ("ACC", "Attack", "Body")] == ["3d6", "2d6+1", "21 / 30"]
    assert [(s.path, s.pips) for s in done.rows[0].skills] == [("Lurking", 9), ("Cards", 4)]


def test_the_parts_of_every_power_in_the_catalogue_come_back_from_their_text():
    for group in catalogue().powers.values():
        for power in (power for offer in group for power in offer.powers):
            parts = tuple(replace(each, row="") for each in without_ids(power.parts))
            assert parse_parts(parts_text(parts)) == parts, power.name


@given(
    st.lists(
        st.sampled_from(["Reduce", "move", "ACC", "3d6", "10", "km", ",", ";", ":", "range", "+"]),
        max_size=9,
    )
)
def test_any_words_are_read_as_parts_or_refused(words):
    try:
        parts = parse_parts(" ".join(words))
    except Refused as refusal:
        assert str(refusal).endswith(".")
    else:
        assert [each.kind for each in parse_parts(parts_text(parts))] == [p.kind for p in parts]


def test_a_power_is_built_by_typing_the_starts_of_names(player):
    player.open(GAME.new_character(Random(1)))
    player.tab("build")
    player.click("+ Power")
    keys("Frost lance\nred\n3d6\nran\n30\nmov\n20\nges\nspe\ntwo h\n")
    (power,) = player.sheet.powers
    assert parts_text(power.parts) == "Reduce Body 3d6, range 30 m; Move 20 m"
    assert [each.name for each in power.limitations] == ["Gestures", "Speech", "Two hands"]


def test_a_command_takes_all_the_selected_powers(player):
    player.open(GAME.new_character(Random(1)))
    player.tab("build")
    for name in "ABC":
        player.click("+ Power")
        keys(name)
    table = player.find("Power list")
    table.select_rows([1, 2])
    player.click("Move power up")
    assert ([each.name for each in player.sheet.powers], table.selected()) == (list("BCA"), [0, 1])
    player.click("Remove power")
    assert [each.name for each in player.sheet.powers] == ["A"]
