from sheetapp.core.record import replace
from sheetapp.games.platemail.game import GAME
from sheetapp.games.platemail.rules import derived
from tests.games.platemail.builders import RULES, alone, person, row


def test_a_sheet_follows_the_tables_unless_its_own_row_was_changed():
    own = replace(row("weapons", "Sword"), damage=3, source="own")
    love = replace(row("gifts", "Love"), detail="Ann")
    doc = alone(replace(person(level=2), weapons=(row("weapons", "Sword"), own), gifts=(love,)))
    rules = replace(
        RULES,
        classes=(replace(RULES.classes[0], name="Champion", pools=(2, 5)), *RULES.classes[1:]),
        weapons=(replace(row("weapons", "Sword"), damage=1),),
        gifts=(replace(row("gifts", "Love"), bonus=2),),
    )
    c = GAME.with_rules(doc, rules).sheets[0]
    assert (derived.pool(c).total, [each.damage for each in c.weapons]) == (5, [1, 3])
    assert (c.gifts[0].bonus, c.gifts[0].detail) == (2, "Ann")
