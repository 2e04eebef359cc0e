import pytest

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import Refused, replace
from sheetapp.games.plasmic.model import Effect, Listing, Research, Spell
from sheetapp.games.plasmic.rules import advancement, mind, scene, stealing
from sheetapp.games.plasmic.rules.derived import capacity, in_mind
from sheetapp.games.plasmic.rules.dice import Method
from sheetapp.games.plasmic.rules.stealing import Target
from tests.games.plasmic.builders import full, hosted, listing, table, wizard

NO_DICE = TypedDice()
TEXT = Spell(listing("Weightless"), written=True)
UNKNOWN = Spell(listing("Discernment"))
HUXS = Target("hux", 0)


def steal(doc, *faces):
    return stealing.steal(doc, "ilse", HUXS, None, Method(), TypedDice(*faces)).doc


def discover(doc, margin, index=0, write=True):
    return advancement.discover(doc, "ilse", index, write, Method(margin), NO_DICE).doc


def test_a_resettled_spell_is_raced_for_and_a_tie_goes_to_its_owner():
    spell = hosted(tag="accommodating", just_cast=True, written=True)
    doc = table(wizard(), wizard(spell, id="hux", flexibility=1))
    assert steal(doc, 4, 2, 4) == doc
    won = steal(doc, 5, 2, 4)
    assert won.sheet("ilse").spells == (hosted(),)
    assert won.sheet("hux").spells == (replace(TEXT, place="gone"),)


def test_a_spell_that_was_not_just_cast_cannot_be_stolen():
    doc = table(wizard(), wizard(hosted(just_cast=True), id="hux"))
    with pytest.raises(Refused, match="just been cast"):
        steal(scene.pass_minutes(doc).doc, 6, 6, 1, 1)


def test_stealing_from_another_laptop_takes_the_called_roll():
    doc, mine = table(wizard(UNKNOWN)), Target("ilse", 0)
    doc, entry = stealing.steal(doc, "ilse", mine, 3, Method(called=4), TypedDice(1, 5))
    assert doc.sheets[0].spells == (hosted("Discernment"),)
    assert entry.say == "Utter Discernment is in my mind now."


def test_a_stolen_namesake_does_not_overwrite_the_thiefs_own_listing():
    draft = Spell(Listing("Weightlessness", "My own idea of it."))
    doc = steal(table(wizard(draft), wizard(replace(hosted(), place="loose"), id="hux")))
    assert doc.sheet("ilse").spells == (draft, hosted())


@pytest.mark.parametrize(("margin", "place"), [(1, "mind"), (0, "mind"), (-1, "listed")])
def test_a_win_or_a_tie_catches_a_stray(margin, place):
    doc = table(wizard(UNKNOWN))
    doc = stealing.catch(doc, "ilse", Target("ilse", 0), 2, Method(margin), NO_DICE).doc
    assert doc.sheets[0].spells[0].place == place


def test_a_caster_cannot_catch_a_spell_just_lost_but_may_relearn_it():
    doc = mind.release(table(wizard(hosted(written=True))), "ilse", 0).doc
    with pytest.raises(Refused, match="will not be drawn back"):
        stealing.catch(doc, "ilse", Target("ilse", 0), 1, Method(3), NO_DICE)
    assert in_mind(advancement.learn(doc, "ilse", 0, Method(0), NO_DICE).doc.sheets[0]) == (0,)


@pytest.mark.parametrize(
    ("margin", "tag"), [(3, "accommodating"), (2, "none"), (0, "none"), (-1, "unsettled")]
)
def test_learning_always_brings_the_spell_and_the_margin_gives_its_tag(margin, tag):
    doc = advancement.learn(table(wizard(TEXT)), "ilse", 0, Method(margin), NO_DICE).doc
    assert doc.sheets[0].spells == (hosted(tag=tag, written=True),)


@pytest.mark.parametrize(
    ("learner", "reason"),
    [
        (wizard(Spell(listing("Avalanche"), written=True), flexibility=0), "No room: at Flex"),
        (wizard(TEXT, *full().spells, flexibility=1), "is full. Release a spell first"),
        (wizard(UNKNOWN), "no written text"),
        (wizard(hosted(written=True)), "already hosts"),
        (wizard(Spell(Listing("Idea"), written=True)), "only a draft"),
    ],
)
def test_learning_is_refused_with_the_reason(learner, reason):
    with pytest.raises(Refused, match=reason):
        advancement.learn(table(learner), "ilse", 0, Method(3), NO_DICE)


def test_no_flexibility_holds_one_spell_of_magnitude_one():
    doc = mind.grant(table(wizard(flexibility=0)), "ilse", listing("Door")).doc
    with pytest.raises(Refused, match="is full"):
        mind.grant(doc, "ilse", listing("Porter"))
    assert [capacity(wizard(flexibility=n)) for n in (1, 2, 3)] == [3, 5, 7]


def test_a_discovery_with_margin_one_is_hosted_after_a_year_and_twelve_months():
    doc = discover(table(wizard(UNKNOWN)), 1)
    doc = advancement.research_on(doc, "ilse", 0, True).doc
    assert doc.sheets[0].spells == (replace(UNKNOWN, research=Research(18, 2)),)
    with pytest.raises(Refused, match="roll is made"):
        discover(doc, 3)
    doc, entry = advancement.research_on(doc, "ilse", 0, True)
    assert entry.lines[0] == "Hosted after 24 months, and written down."
    assert doc.sheets[0].spells == (hosted("Discernment", written=True),)


def test_a_lost_year_is_wasted_and_another_may_be_tried():
    doc = discover(table(wizard(UNKNOWN)), -1)
    with pytest.raises(Refused, match="starts with a year"):
        advancement.research_on(doc, "ilse", 0, True)
    assert discover(doc, 4, write=False).sheets[0].spells == (hosted("Discernment"),)


def test_a_discovery_waits_until_a_full_mind_releases_a_spell():
    doc = discover(table(wizard(UNKNOWN, *full().spells, flexibility=1)), 5)
    with pytest.raises(Refused, match="is full"):
        advancement.research_on(doc, "ilse", 0, False)
    doc, entry = advancement.research_on(mind.release(doc, "ilse", 1).doc, "ilse", 0, False)
    assert entry.lines == ("Hosted after 12 months.", "The mind holds 3 of 3.")


def test_a_move_changes_both_minds_or_neither():
    doc = table(wizard(hosted(tag="unsettled")), wizard(id="hux"), full(id="ulmo"))
    moved = mind.move(doc, "ilse", 0, "hux").doc
    assert [in_mind(sheet) for sheet in moved.sheets[:2]] == [(), (0,)]
    with pytest.raises(Refused, match="Ulmo is full"):
        mind.move(doc, "ilse", 0, "ulmo")


def test_a_scene_ends_loose_spells_and_a_rest_ends_effects_too():
    loose = replace(hosted(), place="loose")
    doc = scene.end_scene(table(wizard(loose, effects=(Effect("Door", "open"),)))).doc
    assert doc.sheets[0].effects
    assert scene.rest(doc).doc == table(wizard(replace(loose, place="gone")))


def test_seclusion_and_research_outlast_a_loose_spell_and_a_race():
    before = Spell(listing("Door"), "loose"), hosted("Porter", just_cast=True)
    doc = table(wizard(TEXT, *before))
    for after in (advancement.learn(doc, "ilse", 0, Method(0), NO_DICE).doc, discover(doc, 1)):
        assert after.sheets[0].spells[1:] == (Spell(listing("Door"), "gone"), hosted("Porter"))
