from sheetapp.games.plasticine.model.power import Power
from sheetapp.games.plasticine.rules import variants


def names(change):
    return "".join(p.name.lower() if p.variant else p.name for p in change[0]), change[1]


def test_variants_stay_with_their_main_power_when_the_list_changes():
    listed = tuple(Power(n.upper(), variant=n.islower()) for n in "AbcDe")
    assert names(variants.moved(listed, 0, 1)) == ("DeAbc", 2)
    assert names(variants.moved(listed, 3, -1)) == ("DeAbc", 0)
    assert names(variants.moved(listed, 1, 1)) == ("AcbDe", 2)
    assert names(variants.moved(listed, 1, -1)) == ("AbcDe", 1)
    assert names(variants.removed(listed, 3)) == ("AbcE", 3)
    assert names(variants.attached(listed, 1, None)) == ("AcBDe", 2)
    assert names(variants.attached(listed, 1, 3)) == ("AcDeb", 4)
    assert names(variants.attached(listed, 0, 3)) == ("Deabc", 2)
