import json
from pathlib import Path

import pytest

from sheetapp.games import GAMES
from sheetapp.games.plasticine.model.units import ATTRIBUTES
from sheetapp.games.plasticine.rules import (
    advancement,
    creation,
    derived,
    owned,
    problems,
    scene,
    turns,
    variants,
)
from sheetapp.games.plasticine.rules.catalogue import catalogue
from sheetapp.storage.codec import decode
from sheetapp.storage.disk import read_document
from tests.games.plasticine.builders import rated

MOVED = {
    2: [
        r".*\.powers\[\d+\]\.variant",
        r".*\.split\.name",
        r".*\.package_states.*",
        r".*\.complications\[\d+\]\.problem",
    ]
}
"""The places that the step to each format rewrites. Each is tested here."""

FROZEN = Path(__file__).parents[2] / "storage" / "format-1"
NUMBERS = {
    "sheet": [
        [30, 10, 14, 16, 9, 91, 0, 7, 6, 9, 9, 1, 9, 12, 9, 2, 10, 1, 1],
        [21, 8, 6, 6, 6, 43, 0, 6, 3, 10],
    ],
    "campaign": [
        [30, 17, 16, 10, 9, 70, 0, 6, 9, 9, 1, 9, 12, 1, 1, 1, 9, 10, 1, 1],
        [23, 11, 11, 10, 13, 67, 0, 6, 6, 9, 9, 1, 6, 6, 2, 1, 1],
        [30, 11, 16, 16, 9, 86, 0, 9, 12, 2],
        [21, 8, 8, 7, 7, 50, 0, 6],
        [30, 8, 8, 7, 0, 50, 0, 6],
        [30, 9, 11, 9, 13, 103, 0, 6, 5, 9],
    ],
}
"""What `numbers` gave for each sheet of the frozen files in 1.0.0."""
SWORD = {"kind": "reduce", "amount": 9, "statistic": "Body"}


def opened(rules=None, **fields):
    raw = {
        "format": 1,
        "game": "plasticine",
        "sheets": [{"id": "a", **fields}],
        "rules": rules or {},
    }
    return decode(json.dumps(raw).encode(), GAMES)


def limited(*names):
    return [{"name": name, "value": "0.5"} for name in names]


def numbers(doc, sheet):
    return [
        derived.body(sheet),
        *(rated(doc, each, sheet.id) for each in ATTRIBUTES),
        creation.budget(doc, sheet).spent,
        sum(each.points for each in advancement.unrecorded(doc, sheet)),
        *(each.pips for each in derived.skills(doc, sheet)),
        *(each.amount for listed in derived.powers(doc, sheet) for each in listed.parts),
    ]


@pytest.mark.parametrize(("name", "expected"), NUMBERS.items())
def test_the_frozen_files_give_the_numbers_that_they_gave(name, expected):
    doc = read_document(FROZEN / f"plasticine.{name}.json", GAMES)
    assert [numbers(doc, sheet) for sheet in doc.sheets] == expected


def test_complications_open_attacks_and_the_ledger_are_linked():
    doc = read_document(FROZEN / "plasticine.campaign.json", GAMES)
    assert [each.last for each in problems.statuses(doc)] == [7, 7, 3, 0]
    vera, docker = doc.sheets[0], doc.sheets[4]
    assert docker.open_attack.row == docker.powers[0].id
    assert vera.ledger == tuple(p for group in creation.purchases(doc, vera) for p in group)


def test_a_variant_links_to_the_main_power_above_it():
    flags = zip("abcde", (True, False, True, True, False), strict=True)
    (sheet,) = opened(powers=[{"name": name, "variant": flag} for name, flag in flags]).sheets
    assert [main.name for main in variants.mains(sheet.powers)] == list("abbbe")


def test_adjustments_stay_and_are_linked_to_their_rows():
    pool = {"kind": "pool", "amount": 12}
    changes = [
        ("hacking", -6),
        ("Sword", -2),
        ("Punch", 3),
        ("ACT", 21),
        ("Body", -7),
        ("Gone", -1),
    ]
    doc = opened(
        skills=[{"path": "Hacking", "pips": 9}],
        powers=[{"name": "Sword", "parts": [pool, SWORD]}],
        adjustments=[{"statistic": name, "change": change} for name, change in changes],
    )
    (sheet,) = doc.sheets
    assert numbers(doc, sheet) == [23, 27, 6, 6, 6, 66, 0, 3, 9, 1, 10, 9, 4, 1]
    assert [bool(each.row) for each in sheet.adjustments] == [True] * 3 + [False] * 3
    assert scene.end_scene(doc, ["a"]).doc.sheets[0].adjustments == sheet.adjustments


def test_the_first_pool_stays_in_use_with_its_split():
    def pool(name, attribute):
        state = {"split": {"name": "Style", attribute: 6}}
        return {"name": name, "parts": [{"kind": "pool", "amount": 6}], "state": state}

    pools = [pool("Sword", "accuracy"), pool("Bow", "defense")]
    assert [rated(opened(powers=each), "ACC") for each in (pools, pools[::-1])] == [12, 6]


def test_package_states_go_to_their_powers():
    dash = {"name": "Dash", "limitations": [{"name": "Twice", "value": "1", "uses": 2}]}
    doc = opened(
        {"package": {"powers": [{"name": "Walk"}, dash]}}, package_states=[{}, {"used": 1}]
    )
    assert [each.state.used for each in owned.powers(doc, doc.sheets[0])] == [0, 1]


def test_an_old_parry_stays_up_until_the_next_action():
    parts = [{"kind": "attribute", "amount": 6, "statistic": "DEF"}]
    dodge = {
        "attribute": "DEF",
        "in_use": True,
        "limitations": limited("Only when doing nothing else"),
    }
    doc = opened(
        powers=[{"parts": parts, "limitations": limited("Takes the action")}], extras=[dodge]
    )
    assert [rated(each, "DEF") for each in (doc, turns.take_action(doc, "a").doc)] == [15, 6]


def test_old_copies_of_the_catalogue_do_what_new_ones_do():
    known = [each for group in catalogue().limitations.values() for each in group]
    known = [each for each in known if each.rule or each.prepare]
    doc = opened({"limitations": limited(*(each.name for each in known))})
    assert len(known) == 7
    assert [(e.rule, e.prepare) for e in doc.rules.limitations] == [
        (e.rule, e.prepare) for e in known
    ]


def test_two_differing_copies_agree_on_the_rows_that_both_have():
    mine = opened(skills=[{"path": "Law"}], powers=[{"name": "Sword", "parts": [SWORD]}])
    theirs = opened(
        skills=[{"path": "Art"}, {"path": "Law"}], powers=[{}, {"name": "Sword", "parts": [SWORD]}]
    )
    assert mine.sheets[0].skills == theirs.sheets[0].skills[1:]
    assert mine.sheets[0].powers == theirs.sheets[0].powers[1:]
