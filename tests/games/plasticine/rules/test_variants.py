import pytest

from sheetapp.games.plasticine.rules import variants
from tests.games.plasticine.builders import power

LISTED = tuple(
    power(name=name, variant_of=main)
    for name, main in zip("ABCDE", ("", "A", "A", "", "D"), strict=True)
)


def names(powers):
    """A variant is in lower case, after its main power."""
    assert variants.grouped(powers) == powers
    return "".join(p.name[0].lower() if p.variant_of else p.name[0] for p in powers)


@pytest.mark.parametrize(
    ("change", "arguments", "listed", "place"),
    [
        (variants.moved, ("A", 1), "DeAbc", 2),
        (variants.moved, ("D", -1), "DeAbc", 0),
        (variants.moved, ("A", -1), "AbcDe", 0),
        (variants.moved, ("B", 1), "AcbDe", 2),
        (variants.moved, ("B", -1), "AbcDe", 1),
        (variants.moved, ("C", 1), "AbcDe", 2),
        (variants.removed, ("A",), "BcDe", 0),
        (variants.removed, ("D",), "AbcE", 3),
        (variants.removed, ("E",), "AbcD", 3),
        (variants.attached, ("B", ""), "AcBDe", 2),
        (variants.attached, ("B", "D"), "AcDeb", 4),
        (variants.attached, ("A", "D"), "Deabc", 2),
        (variants.copied, ("B", True), "AbcbDe", 3),
        (variants.copied, ("B", False), "AbcBDe", 3),
    ],
)
def test_variants_stay_with_their_main_power_when_the_list_changes(
    change, arguments, listed, place
):
    powers, at = change(LISTED, *arguments)
    assert (names(powers), at) == (listed, place)


def test_a_variant_keeps_its_main_power_in_any_order():
    assert names(variants.grouped(LISTED[::-1])) == "DeAcb"


def test_a_link_to_nothing_to_itself_or_to_a_variant_is_paid_in_full():
    odd = (
        *LISTED[:2],
        *(power(name=n, variant_of=m) for n, m in (("X", "gone"), ("Y", "Y"), ("Z", "B"))),
    )
    assert names(variants.grouped(odd)) == "AbXYZ"
