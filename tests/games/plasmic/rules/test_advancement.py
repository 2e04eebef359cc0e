import pytest

from sheetapp.core.record import Refused, replace
from sheetapp.games.plasmic.model import Effect, Research
from sheetapp.games.plasmic.rules import advancement, mind
from sheetapp.games.plasmic.rules.derived import is_exposed
from sheetapp.games.plasmic.rules.dice import Method
from sheetapp.games.plasmic.rules.wording import research_state
from tests.games.plasmic.builders import (
    DOOR,
    LIGHT,
    NO_DICE,
    first,
    full,
    hosted,
    own,
    places,
    spell,
    table,
    wizard,
)

TEXT = spell(written=True)


def learn(sheet, margin):
    return advancement.learn(table(sheet), "ilse", sheet.spells[0].id, Method(margin), NO_DICE).doc


def discover(doc, margin, write=True):
    return advancement.discover(doc, "ilse", first(doc).id, write, Method(margin), NO_DICE).doc


def research_on(doc, write=True):
    return advancement.research_on(doc, "ilse", LIGHT, write)


@pytest.mark.parametrize(
    ("margin", "tag"), [(3, "accommodating"), (2, "none"), (0, "none"), (-1, "unsettled")]
)
def test_learning_always_brings_the_spell_and_the_margin_gives_its_tag(margin, tag):
    doc, entry = advancement.learn(table(wizard(TEXT)), "ilse", LIGHT, Method(margin), NO_DICE)
    assert first(doc) == hosted(tag=tag, written=True)
    assert entry.say.endswith(f", {tag.replace('none', 'with no tag')}.")


def test_a_spell_just_lost_may_be_relearned():
    assert first(learn(wizard(spell(place="loose", written=True)), 0)) == hosted(written=True)


def test_a_listing_begun_on_the_sheet_is_learned_in_its_own_row():
    tea = replace(own(magnitude=1), written=True)
    assert places(learn(wizard(tea), 0).sheets[0]) == {"Tea": "mind"}


@pytest.mark.parametrize(
    ("learner", "reason"),
    [
        (wizard(spell("Avalanche", written=True), flexibility=0), "No room: at Flex"),
        (wizard(TEXT, *full().spells, flexibility=1), "is full. Release a spell first"),
        (wizard(spell()), "no written text"),
        (wizard(hosted(written=True)), "already hosts"),
        (wizard(replace(own(), written=True)), "only a draft"),
    ],
)
def test_learning_is_refused_with_the_reason(learner, reason):
    with pytest.raises(Refused, match=reason):
        learn(learner, 3)


@pytest.mark.parametrize(
    ("margin", "place", "research"),
    [
        (-1, "listed", Research(12)),
        (0, "listed", Research(12, 0)),
        (2, "listed", Research(12, 2)),
        (3, "mind", None),
    ],
)
def test_a_years_research_ends_by_its_margin(margin, place, research):
    found = first(discover(table(wizard(spell())), margin))
    assert (found.place, found.research) == (place, research)


def test_a_discovery_with_margin_one_is_hosted_after_a_year_and_twelve_months():
    doc = research_on(discover(table(wizard(spell())), 1)).doc
    assert first(doc) == spell(research=Research(18, 2))
    with pytest.raises(Refused, match="roll is made"):
        discover(doc, 3)
    doc, entry = research_on(doc)
    assert entry.lines[0] == "Hosted after 24 months, and written down."
    assert first(doc) == hosted(written=True)


def test_a_lost_year_is_wasted_and_another_may_be_tried():
    doc = discover(table(wizard(spell())), -1)
    with pytest.raises(Refused, match="starts with a year"):
        research_on(doc)
    assert first(discover(doc, 4, write=False)) == hosted()


def test_a_discovery_waits_until_a_full_mind_releases_a_spell():
    doc = discover(table(wizard(spell(), *full().spells, flexibility=1)), 5)
    assert research_state(first(doc).research).endswith("waiting for room")
    with pytest.raises(Refused, match="is full"):
        research_on(doc)
    doc, entry = research_on(mind.release(doc, "ilse", DOOR).doc, False)
    assert entry.lines == ("Hosted after 12 months.", "The mind holds 3 of 3.")


def test_no_flexibility_researches_magnitude_one_even_when_full_but_never_two():
    assert first(discover(table(wizard(spell(), hosted("Door"), flexibility=0)), 0)).research
    with pytest.raises(Refused, match="at Flexibility 0"):
        discover(table(wizard(spell("Avalanche"), flexibility=0)), 0)


def test_seclusion_and_research_outlast_a_loose_spell_a_race_and_a_days_effect():
    effects = (Effect("Rain", hours_left=24), Effect("Door"))
    sheet = wizard(TEXT, spell("Door", "loose"), hosted("Porter", just_cast=True), effects=effects)
    for doc in (learn(sheet, 0), discover(table(sheet), 1)):
        assert not any(map(is_exposed, doc.sheets[0].spells))
        assert doc.sheets[0].effects == sheet.effects[1:]


@pytest.mark.parametrize(("margin", "words"), [(-1, "a year wasted"), (0, "a year well spent")])
def test_the_table_sees_whether_a_year_of_research_was_wasted(margin, words):
    doc = table(wizard(own(magnitude=1)))
    done = advancement.discover(doc, "ilse", first(doc).id, True, Method(margin), NO_DICE)
    assert done.entry.shown.words.endswith(words)
