"""What spells and miracles do."""

import pytest

from sheetapp.core.campaign import passing_time
from sheetapp.core.dice import TypedDice
from sheetapp.core.record import replace
from sheetapp.games.platemail.game import GAME
from sheetapp.games.platemail.model.character import Enchantment
from sheetapp.games.platemail.model.tables import Effect, Spell
from sheetapp.games.platemail.rules import derived, effects, miracles, side_attack
from sheetapp.games.platemail.rules.catalogue import named
from sheetapp.games.platemail.rules.conditions import with_conditions
from sheetapp.games.platemail.rules.dice import Edge, edge_offers, reminders
from sheetapp.games.platemail.rules.effects import Sending
from sheetapp.games.platemail.rules.heroic import Intent, hero
from sheetapp.games.platemail.rules.scene import next_round
from sheetapp.games.platemail.rules.skirmish import skirmish_pool
from tests.games.platemail.builders import (
    RULES,
    alone,
    cast_spell,
    hurts,
    lefts,
    monster,
    person,
    row,
    scene,
)

SPELLS = [each.name for each in RULES.spells]
MAGE = person("Wizard", 1, spells=SPELLS, abilities=["Priest", "Devout"])
OGRE = monster("ogre", 4, 4)
FAILS, SAVES = (2, 2, 2, 2), (6, 2, 2, 2)


def called(doc, name, *faces, power=1, on=("ogre",)):
    (magic,) = named((*RULES.spells, *RULES.miracles), name)
    dice = TypedDice(*faces)
    doc = effects.apply_called(doc, Sending(magic, getattr(magic, "cl", 0) or power), on, dice).doc
    assert not dice.left
    return doc


def rounds(doc, count):
    for _ in range(count):
        doc = next_round(doc, TypedDice()).doc
    return doc


def test_lightning_deals_its_cl_to_each_target_that_fails_its_save():
    doc = scene(replace(MAGE, level=2), OGRE, monster("imp"))
    doc, entry = cast_spell(doc, "Lightning", 6, 6, *FAILS, 6, cl=2, on=["ogre", "imp"])
    assert lefts(doc) == [2, 2, 1]
    assert entry.say == "I cast Lightning at CL 2: 2 hits, unless a save has 1 pass."


def test_nothing_happens_to_a_target_until_the_spell_is_finished():
    assert lefts(cast_spell(scene(MAGE, OGRE), "Lightning", 6, cl=2, on=["ogre"]).doc) == [1, 4]


def test_an_amulet_of_warding_counts_in_the_save():
    doc = scene(person(sheet_id="b", items=["Amulet of Warding"]))
    assert called(doc, "Fire Ball", 5, on=["b"]) == doc


def test_blur_and_a_blessing_add_to_a_monsters_own_figures_once_and_for_the_fight():
    doc = called(called(called(scene(OGRE), "Blur"), "Blur"), "Blessing")
    after = passing_time.end_scene(GAME, doc).doc
    found = [(derived.ac(c).total, derived.morale(c).total) for c in (*doc.sheets, *after.sheets)]
    assert found == [(5, 1), (4, 0)]


def test_clumsiness_counts_in_a_fight_and_is_on_offer_for_a_save():
    c = called(scene(OGRE), "Clumsiness", *FAILS).sheets[0]
    assert skirmish_pool(c, 5).modifier == hero(RULES, c, Intent()).pool.modifier == -1
    assert [(each.bonus, each.usual) for each in edge_offers(c, "save")] == [(-1, False)]


def test_a_firestorm_burns_for_three_turns():
    doc = called(scene(monster("ogre", 9)), "Firestorm", *[2] * 9)
    assert [lefts(rounds(doc, n))[0] for n in range(5)] == [9, 7, 5, 3, 3]


def clutched():
    mage = replace(MAGE, level=3)
    return cast_spell(scene(mage, OGRE), "Clutch of Satan", 6, 6, 6, *FAILS, on=["ogre"]).doc


def test_the_clutch_holds_and_squeezes_while_its_caster_focuses():
    doc = rounds(clutched(), 2)
    assert (lefts(doc), derived.status(doc.sheet("ogre"))) == ([3, 2], "held")
    assert not side_attack.throwers(doc, "Foes")


def test_focus_ends_when_the_caster_falls_or_begins_another_spell():
    doc = clutched()
    fallen = rounds(doc.put(replace(doc.sheet("a"), conditions=("unconscious",))), 1)
    busy = cast_spell(doc, "Ward", 2, 2, 2).doc
    assert [(d.sheet("ogre").enchantments, lefts(d)[1]) for d in (fallen, busy)] == [((), 4)] * 2


def test_a_charm_lasts_a_day_and_is_shown_at_each_roll():
    doc = passing_time.end_scene(GAME, called(scene(OGRE), "Charm", *FAILS)).doc
    assert reminders(doc.sheets[0], "save") == ["Charm: One person takes you for a dear friend."]
    after = [passing_time.rest(GAME, doc, hours).doc.sheets[0] for hours in (23, 24)]
    assert list(map(derived.status, after)) == ["charmed", ""]


@pytest.mark.parametrize(("cl", "left"), [(1, ["Control"]), (2, [])])
def test_dispel_ends_spells_up_to_its_cl(cl, left):
    doc = called(called(scene(OGRE), "Blur"), "Control", *FAILS)
    assert [each.name for each in called(doc, "Dispel", power=cl).sheets[0].enchantments] == left


def test_confounding_stops_arcane_spells_and_not_priestly_ones():
    doc = called(scene(OGRE), "Confound Magical Forces")
    assert called(called(doc, "Fire Ball"), "Dispel", power=9) == doc
    assert derived.morale(called(doc, "Blessing").sheets[0]).total == 1


def test_laying_on_of_hands_heals_its_cl_and_confession_ends_sin():
    doc = scene(replace(OGRE, hurts=hurts(0, 0, 0), in_sin=True))
    doc = called(called(doc, "Laying On of Hands", power=2), "Confession")
    assert (lefts(doc), doc.sheets[0].in_sin) == ([3], False)


def test_the_devils_playground_doubles_the_level_and_heals_each_turn():
    doc = called(scene(replace(OGRE, hurts=hurts(0, 0))), "Call Forth the Devil's Playground")
    assert (derived.magic_level(doc.sheets[0]), lefts(doc), lefts(rounds(doc, 1))) == (8, [2], [3])
    assert not passing_time.end_scene(GAME, doc).doc.sheets[0].enchantments


@pytest.mark.parametrize(("faces", "state"), [((6, 2, 2, 2), "fleeing"), ((6, 6, 2, 2), "")])
def test_a_defied_evil_flees_unless_its_save_equals_the_passes(faces, state):
    defy = row("miracles", "Defy Evil or the Undead")
    dice = TypedDice(6, 6, 6, 6, *faces)
    doc = miracles.pray(scene(replace(MAGE, level=2), OGRE), "a", defy, Edge(), ["ogre"], dice).doc
    assert derived.status(doc.sheet("ogre")) == state
    assert derived.status(called(doc, "Courage of the Righteous").sheet("ogre")) == ""


def test_the_dying_are_called_back_still_injured_unless_they_had_last_rites():
    slain = scene(replace(OGRE, hurts=hurts(0, 0, 0, 0)))
    dead = scene(replace(OGRE, conditions=("dead",), important=True, hurts=hurts(7)))
    docs = slain, dead, called(dead, "Last Rites"), scene(OGRE)
    found = [derived.status(called(doc, "Call Back the Dying").sheets[0]) for doc in docs]
    assert found == ["down", "", "dead, shriven", ""]
    assert called(slain, "Laying On of Hands") == slain


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        ("Instant", None),
        ("", None),
        ("3 Turns", ("turns", 3)),
        ("for two rounds.", ("turns", 2)),
        ("An hour", ("hours", 1)),
        ("Until dawn", ("hours", 8)),
        ("2 weeks", ("hours", 336)),
        ("One encounter", ("fight", 0)),
        ("Concentration", ("focus", 0)),
        ("Permanent", ("hand", 0)),
        ("1d6 turns", ("hand", 0)),
        ("0 turns", ("hand", 0)),
    ],
)
def test_a_duration_is_read_as_a_rulebook_prints_it(text, ends):
    assert effects.ending(Spell(duration=text, effect=Effect(condition="asleep"))) == ends


def test_a_save_is_allowed_unless_the_row_says_no():
    found = [
        effects.allows_save(Spell(save=text))
        for text in ("Yes", "Negates", "No", " none.", "—", "")
    ]
    assert found == [True, True, False, False, False, False]


JUDGED = (
    "Awake the Dead, Create Colossus, Dream Theft, Mirage, Pentagram, Seek the Safe Path, "
    "Summoning, Ward, Whirling Vortex, Wizard Light, Exorcism, Prayer for Guidance, "
    "Prayer for Forgiveness, Cure Minor Disease"
)


def test_every_spell_and_miracle_does_something_or_is_known_to_be_the_tables_to_judge():
    everything = (*RULES.spells, *RULES.miracles)
    assert ", ".join(each.name for each in everything if not effects.has_effect(each)) == JUDGED
    for magic in effects.known_effects(scene(MAGE)):
        target = replace(
            OGRE, hurts=hurts(0), in_sin=True, conditions=("fleeing",) if magic.effect.ends else ()
        )
        doc = scene(replace(target, enchantments=(Enchantment(magic_id="x", cl=2, ends="fight"),)))
        if magic.effect.special == "revive":
            doc = doc.put(with_conditions(doc.sheets[0], "dead"))
        after = effects.apply_called(doc, Sending(magic, 2), ["ogre"], TypedDice(*FAILS)).doc
        assert after != doc, magic.name
        left = passing_time.rest(GAME, after, 24).doc.sheets[0].enchantments
        assert not left or magic.duration == "One task", magic.name


@pytest.mark.parametrize("name", JUDGED.split(", ")[:11])
def test_what_is_the_tables_to_judge_is_told_when_it_is_cast(name):
    doc = alone(replace(MAGE, level=8))
    assert row("spells", name).text in cast_spell(doc, name, *[6] * 8).entry.lines


@pytest.mark.parametrize(
    ("c", "name", "line"),
    [
        (OGRE, "Confession", "Nothing changes for Ogre."),
        (OGRE, "Firestorm", "Ogre is under Firestorm: 2 hits each turn, for 3 turns."),
        (monster("ogre", hurts=hurts(0)), "Call Back the Dying", "Ogre: no longer slain."),
    ],
)
def test_the_journal_tells_what_came_of_it(c, name, line):
    (magic,) = named((*RULES.spells, *RULES.miracles), name)
    entry = effects.apply_called(scene(c), Sending(magic, 1), ["ogre"], TypedDice(*FAILS)).entry
    assert (entry.title, entry.lines[-1]) == (f"{name} on Ogre", line)
