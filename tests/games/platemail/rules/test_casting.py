import pytest

from sheetapp.core.record import Refused, replace
from sheetapp.games.platemail.rules import casting
from tests.games.platemail.builders import alone, cast_spell, person


def test_holy_ground_doubles_dice_and_safe_ones_and_each_casting_counts_its_own():
    doc = alone(person("Wizard", 2, holy_ground=True, spells=["Lightning", "Exorcism"]))
    doc = cast_spell(doc, "Lightning", 1, 1, 1, 1, cl=4).doc
    assert (doc.sheets[0].casting.cl, doc.sheets[0].hurts) == (4, ())
    doc = cast_spell(casting.stop(doc, "a").doc, "Lightning", 1, 6, 2, 2).doc
    assert (doc.sheets[0].casting, doc.sheets[0].hurts) == (None, ())
    with pytest.raises(Refused, match="Priest"):
        cast_spell(doc, "Exorcism")


@pytest.mark.parametrize(("spells", "name"), [("renamed", "Zap"), ("gone", "Control")])
def test_a_casting_follows_its_spell_through_a_rename_and_outlives_it(spells, name):
    c = cast_spell(alone(person("Wizard", spells=["Control"])), "Control", 6).doc.sheets[0]
    left = (replace(c.spells[0], name="Zap"),) if spells == "renamed" else ()
    assert (
        cast_spell(alone(replace(c, spells=left)), "Control", 6).entry.action == f"A casts {name}"
    )
