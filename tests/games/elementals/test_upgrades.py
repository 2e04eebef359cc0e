import json
from pathlib import Path

import pytest

from sheetapp.games import GAMES
from sheetapp.games.elementals.rules import advancement, catalogue, creation
from sheetapp.storage.codec import decode
from tests.games.elementals.builders import id_of, ids

MOVED = {2: [r"\$\.(rules|sheets\[\d+\])\.templates\[\d+\]\.(book|house|physical).*"]}
"""The places that the step to each format rewrites. Each is tested here."""

FROZEN = Path(__file__).parents[2] / "storage" / "format-1"
DECODED = [
    *(json.loads(path.read_bytes()) for path in sorted(FROZEN.glob("decoded/elementals.*"))),
    *(case["decoded"] for case in json.loads((FROZEN / "defaults/elementals.json").read_bytes())),
]


def read(raw):
    return decode(json.dumps({"format": 1, "game": "elementals", **raw}).encode(), GAMES)


@pytest.mark.parametrize("raw", DECODED)
def test_a_templates_three_lists_become_its_entries(raw):
    doc = read(raw)
    olds = [*raw["rules"]["templates"], *(t for sheet in raw["sheets"] for t in sheet["templates"])]
    news = [*doc.rules.templates, *(t for sheet in doc.sheets for t in sheet.templates)]
    for old, new in zip(olds, news, strict=True):
        assert [entry.name for entry in new.aspects] == old["book"] + old["house"]
        assert [entry.name for entry in new.aspects if entry.house] == old["house"]
        assert [entry.name for entry in new.aspects if entry.physical] == old["physical"]


@pytest.mark.parametrize(
    ("kind", "as_1_0_0_gave"),
    [
        ("sheet", [((10, 17), 2, 5, 6, [120, 80, 120])]),
        (
            "campaign",
            [
                ((14, 14), 0, 5, 6, [80, 120, 120]),
                ((13, 15), 2, 5, 2, [120, 80, 120]),
                ((14, 14), 0, 5, 2, [120, 120, 80]),
                ((22, 22), 0, 5, 2, [120, 120, 80]),
                ((14, 14), 0, 5, 2, [120, 120, 80]),
                ((17, 17), 0, 5, 2, [120, 120, 120]),
            ],
        ),
    ],
)
def test_the_frozen_files_keep_their_numbers_and_prices(kind, as_1_0_0_gave):
    doc = decode((FROZEN / f"elementals.{kind}.json").read_bytes(), GAMES)
    assert as_1_0_0_gave == [
        (
            sheet.condition,
            sheet.unmarked,
            creation.points_spent(sheet),
            advancement.scene_xp(sheet, sheet.got_goal),
            [advancement.aspect_price(doc.rules, sheet, i) for i in ids("Blast", "Snap", "Greedy")],
        )
        for sheet in doc.sheets
    ]


@pytest.mark.parametrize(
    ("copy", "offered"),
    [
        ({"name": " GLASS"}, ["Lens"]),
        ({"name": "Glass", "being": "animal"}, ["Jaw"]),
        ({"name": "Glass", "being": "human", "house": ["Mine"]}, ["Mine"]),
        ({"name": "Glass", "own": True, "house": ["Mine"]}, ["Mine"]),
    ],
)
def test_a_sheet_is_linked_to_the_template_that_its_name_found(copy, offered):
    house = [
        {"name": "Glass", "being": "animal", "book": ["Jaw"]},
        {"name": "Glass", "house": ["Lens"]},
    ]
    doc = read({"rules": {"templates": house}, "sheets": [{"id": "a", "templates": [copy]}]})
    [template] = catalogue.sheet_templates(doc.rules, doc.sheets[0])
    assert [entry.name for entry in template.aspects] == offered


def test_two_copies_of_a_sheet_agree_on_ids_though_the_vice_was_reworded():
    def aspect_ids(*aspects):
        return {a.id for a in read({"sheets": [{"id": "a", "aspects": aspects}]}).sheets[0].aspects}

    mine = aspect_ids({"name": "Heat"}, {"name": "Vain", "kind": "vice"})
    assert mine == aspect_ids({"name": "Lazy", "kind": "vice"}, {"name": "heat"})
    assert id_of("Heat") in mine
