import pytest

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import Refused
from sheetapp.games.platemail.rules import miracles, recovery
from sheetapp.games.platemail.rules.dice import Edge
from tests.games.platemail.builders import alone, person, row


def test_in_sin_only_forgiveness_is_heard_and_once_a_month():
    guidance, forgiveness = (
        row("miracles", f"Prayer for {n}") for n in ("Guidance", "Forgiveness")
    )
    with pytest.raises(Refused, match="Devout"):
        miracles.pray(alone(person()), "a", guidance, Edge(), (), TypedDice())
    doc = alone(person(abilities=["Devout"], in_sin=True))
    with pytest.raises(Refused, match="In sin"):
        miracles.pray(doc, "a", guidance, Edge(), (), TypedDice())
    doc = recovery.rest(
        miracles.pray(doc, "a", forgiveness, Edge(), (), TypedDice(2)).doc, ["a"], 29 * 24
    ).doc
    with pytest.raises(Refused, match="1 more day"):
        miracles.pray(doc, "a", forgiveness, Edge(), (), TypedDice())
    doc = miracles.pray(
        recovery.rest(doc, ["a"], 24).doc, "a", forgiveness, Edge(), (), TypedDice(6)
    ).doc
    assert doc.sheets[0].in_sin and doc.sheets[0].penance_shown
    assert not miracles.absolve(doc, "a").doc.sheets[0].in_sin


@pytest.mark.parametrize(("face", "result"), [(5, "not granted"), (6, "granted")])
def test_a_miracle_needs_one_pass(face, result):
    doc, guidance = alone(person(abilities=["Devout"])), row("miracles", "Prayer for Guidance")
    entry = miracles.pray(doc, "a", guidance, Edge(), (), TypedDice(face)).entry
    assert entry.result.lower() == result
    assert (guidance.text in entry.lines) == (face == 6)
