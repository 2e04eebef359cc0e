from sheetapp.games.plasticine.model.document import EVERYDAY_HUMAN
from sheetapp.games.plasticine.model.traits import Problem
from sheetapp.games.plasticine.rules import creation
from tests.games.plasticine.builders import file, hero, rated


def test_the_base_package_is_free_and_kept_apart():
    doc = file(
        hero(pips=(3, 0, 0, 0), has_package=True, problems=(Problem("P", "social", True, True),))
    )
    points = creation.budget(doc, doc.sheets[0])
    assert (rated(doc, "ACT"), rated(doc, "PER"), points.total, points.unspent) == (9, 6, 65, 62)
    assert creation.package_worth(doc.rules, EVERYDAY_HUMAN) == 34
