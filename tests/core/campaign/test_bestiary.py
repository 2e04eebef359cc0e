from random import Random
from statistics import fmean

import pytest

from sheetapp.core.campaign import bestiary, moving
from sheetapp.core.campaign.adding import Adder
from sheetapp.core.campaign.bestiary import Candidate, Request
from sheetapp.core.record import Refused, replace
from sheetapp.core.tables.headings import text_grids
from sheetapp.core.tables.importing import plan_import
from sheetapp.games import GAMES
from sheetapp.games.masters.model import Institution
from sheetapp.games.plasticine.model.traits import Attributes
from sheetapp.storage.codec import encode
from sheetapp.storage.disk import write_document
from sheetapp.storage.library_npcs import LibraryNpcs
from tests.app.campaign.builders import campaign, hero
from tests.core.campaign.scene_builders import names, typed, with_ambush
from tests.games.trials import example, named

LISTED = [
    Candidate(name, "Roster", list, tags=tags)
    for name, tags in {
        "Marsh bowman": (),
        "Bowman 1": (),
        "Bowman": (),
        "Wolf": (),
        "7 Sisters": (),
        "Élodie, the spy": ("ford",),
    }.items()
]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("6 bowman", Request("bowman", 6)),
        (" 6x  bowman ", Request("bowman", 6)),
        ("6 × bowman", Request("bowman", 6)),
        ("bowman x6", Request("bowman", 6)),
        ("6", Request("", 6)),
        ("6 xorn", Request("xorn", 6)),
        ("Agent 47", Request("Agent 47")),
        ("7 sisters", Request("7 sisters")),
        ("2 wolf (hidden)", Request("wolf", 2, True)),
        ("2 hidden wolves", Request("wolves", 2, True)),
        ("Hidden wolf", Request("wolf", 1, True)),
    ],
)
def test_a_request_has_a_name_a_count_and_may_be_hidden(text, wanted):
    assert bestiary.read_request(text, LISTED) == wanted


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("bowman", ["Bowman", "Bowman 1", "Marsh bowman", "bowman"]),
        ("Bowmen", ["Bowman", "Marsh bowman", "Bowman 1", "Bowmen"]),
        ("bow", ["Bowman", "Bowman 1", "Marsh bowman", "bow"]),
        ("wolves", ["Wolf", "wolves"]),
        ("spy elo", ["Élodie, the spy", "spy elo"]),
        ("Ford", ["Ford", "Élodie, the spy"]),
        ("Olf", ["Olf", "Wolf"]),
    ],
)
def test_a_search_puts_a_new_name_before_what_only_happens_to_match(text, found):
    assert [each.title for each in bestiary.search(GAMES["masters"], LISTED, text)] == found


def test_every_catalogue_npc_can_be_added_and_more_of_it_add_to_the_count(game):
    doc = with_ambush(game)
    stock = [npc.name for npcs in game.catalogue_npcs(doc).values() for npc in npcs]
    stock = [name for name in stock if name != "Guard"]  # who is in the roster
    doc = typed(game, doc, *stock, f"5 {stock[0]}", scene_id="market")
    members = doc.scenes[1].members
    assert [doc.sheet(each.sheet).name for each in members] == stock and len(stock) >= 3
    assert [each.count for each in members[:2]] == [6, 1] and all(m.source for m in members)


def test_a_pattern_of_another_scene_is_offered_once_and_copied(game):
    doc = typed(game, with_ambush(game), "2 ruffians", scene_id="market")
    assert names(s for s in doc.sheets if s.pattern) == ["Ruffian", "Lurker", "Ruffian"]
    assert [each.title for each in bestiary.in_campaign(game, doc, "", False)].count("Ruffian") == 1


def test_random_npcs_of_every_kind_have_no_hints_and_grow_with_their_strength(game):
    doc, rng = example(game.info.id), Random(16)
    match_ups, danger = game.match_ups(), []
    for strength in ("weak", "ordinary", "strong"):
        npcs = [game.random_npc(doc, rng, kind, strength) for kind in game.npc_kinds(doc) * 2]
        assert [hint for npc in npcs for hint in game.hints(doc.put(npc), npc)] == []
        found = [match_ups.between(doc.put(npc), doc.party[-1], npc, 1) for npc in npcs]
        losses = (m.harms[1].loses if m.harms else int(m.theirs[6:8]) for m in found)
        danger.append(fmean(losses))
    assert danger[0] < danger[1] < danger[2]


@pytest.mark.parametrize(
    ("game_id", "kind", "is_one"),
    [
        ("masters", "Hoplite", lambda npc: npc.name.startswith("Hoplite")),
        ("elementals", "Owl", lambda npc: npc.being == "animal" and npc.name.endswith("owl")),
        ("elementals", "Elemental", lambda npc: npc.being == "elemental"),
        ("plasmic", "Spell thief", lambda npc: npc.flexibility == 3),
        ("plasticine", "Brute", lambda npc: npc.name.startswith("Brute")),
        ("platemail", "Cleric", lambda npc: npc.character_class.name == "Cleric"),
        ("platemail", "Monster", lambda npc: npc.monster and 2 <= npc.level <= 4),
    ],
)
def test_random_npcs_are_of_the_kind_that_is_typed_and_all_differ(game_id, kind, is_one):
    game = GAMES[game_id]
    made = typed(game, game.new_campaign(), f"4 random {kind}").sheets
    assert len(set(names(made))) == 4 and all(map(is_one, made))


def test_random_patterns_have_names_of_their_own():
    game = GAMES["masters"]
    doc = typed(game, with_ambush(game), "12 random", scene_id="market")
    assert len(set(names(doc.sheets[-12:]))) == 12


def test_rows_from_a_spreadsheet_become_patterns_with_their_counts_and_helpers(game):
    doc = with_ambush(game)
    table = Adder(game, Random(16), "market").table(doc)
    text = "Count\tName\tBelongs to\tGM notes\n3\tGuard\t\tBored\n\tDog\tGuard\t\n"
    plan = plan_import(table.form, table.rows, text_grids(text), pasted=True)
    after = table.put(plan.rows)
    (member,) = after.scenes[1].members
    assert [(s.name, s.gm_notes) for s in after.family(member.sheet)] == [
        ("Guard", "Bored"),
        ("Dog", ""),
    ]
    assert member.count == 3 and after.roster == doc.roster


def moved(game, source, sheet_id, doc):
    return moving.unpacked(game, doc, moving.parcel(game, source, [sheet_id]), Random(16))[0]


def test_a_moved_npc_keeps_helpers_notes_and_tags_and_nothing_of_the_old_campaign(game):
    source = campaign(game)
    source = source.put(
        replace(source.sheet("mule"), owner="guard"), replace(source.sheet("guard"), owner="spy")
    )
    guard, mule = moved(game, source, "guard", game.new_campaign())
    assert (guard.gm_notes, guard.tags, mule.gm_notes) == (
        "SECRET of guard",
        ("SECRET",),
        "SECRET of mule",
    )
    assert (guard.owner, mule.owner, guard.present) == ("", guard.id, False) and guard.id != "guard"
    assert game.stat_line(source.put(mule), guard) == game.stat_line(source, source.sheet("guard"))
    sent = encode(moving.parcel(game, source, ["guard"]))
    assert not any(word in sent for word in (b"plot", b"entry", b"Spy", b"Ilse"))


def test_a_champion_follows_an_institution_of_the_same_name_or_none():
    game, source = GAMES["masters"], example("masters")
    drakon, doc = named(source, "Overseer").id, game.new_campaign()
    alike = replace(doc, institutions=(Institution("child labour in the mines", id="here"),))
    assert [moved(game, source, drakon, each)[0].champion_of for each in (doc, alike)] == [
        "",
        "here",
    ]


def test_a_plasticine_npc_keeps_its_dice_under_another_base_package():
    game, source = GAMES["plasticine"], example("plasticine")
    package = replace(source.rules.package, attributes=Attributes())
    doc, hand = replace(source, rules=replace(source.rules, package=package)), named(source, "Dock")
    after, before = (
        game.stat_line(doc, moved(game, source, hand.id, doc)[0]),
        game.stat_line(source, hand),
    )
    assert [after[each] for each in ("ACT", "DEF")] == [before[each] for each in ("ACT", "DEF")]


def test_the_library_lists_the_npcs_of_this_games_campaigns_and_follows_their_files(game, tmp_path):
    other = next(each for each in GAMES.values() if each is not game)
    for name, doc in {"a": with_ambush(game), "b": campaign(other), "c": hero(game)}.items():
        write_document(tmp_path / f"{name}.json", doc)
    (tmp_path / "broken.json").write_text("{")
    library = LibraryNpcs(tmp_path, GAMES, game.info.id)
    list(library.scan())
    assert names(library.npcs) == ["Mule", "Guard", "SECRET Spy", "Ruffian", "Lurker"]
    mule, guard = library.npcs[:2]
    assert [(s.name, s.owner) for s in library.load(mule).sheets] == [("Mule", "")]
    by_hand = encode(campaign(game).drop(["guard"])).replace(b'"npc"', b'"NPC"')
    (tmp_path / "a.json").write_bytes(by_hand.decode().encode("utf-16"))
    with pytest.raises(Refused, match="no longer in Saturdays"):
        library.load(guard)
    list(library.scan())
    assert names(library.npcs) == ["Mule", "SECRET Spy"]
