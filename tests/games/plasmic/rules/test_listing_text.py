import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import without_ids
from sheetapp.games.plasmic.model import Category, Listing, Option, Resettling
from sheetapp.games.plasmic.rules.catalogue import shipped
from sheetapp.games.plasmic.rules.listing_reader import categories_from_text, from_text, is_listing
from sheetapp.games.plasmic.rules.listing_text import to_text

TEXT = """Spell of dry boots
Plasmic Magnitude: 2
Water declines to touch your feet.

Spend Motivity:
To resettle the spell in your mind:
0 with the tag "accommodating"
2 normally
3 with the tag "unsettled"
4 to remove the tag "unsettled"

For duration:
0 for a few steps
1 for a whole hour
2 until you take them off

For the depth:
0 puddles
3 any river that you can name

Excess motivity:
At the GM's judgment
"""
BOOTS = Listing(
    "Spell of dry boots",
    "Water declines to touch your feet.",
    2,
    Resettling(0, 2, 3, 4),
    (
        Category(
            "Duration",
            (
                Option(0, "for a few steps"),
                Option(1, "for a whole hour", True, "hour"),
                Option(2, "until you take them off", True),
            ),
        ),
        Category("The depth", (Option(0, "puddles"), Option(3, "any river that you can name"))),
    ),
)
DRAFT_TEXT = """Spell of Small Talk
You know what to say.

Spend Motivity:
To resettle the spell in your mind.
For their interest.
To avoid boring yourself.
"""
DRAFT = Listing(
    "Spell of Small Talk",
    "You know what to say.",
    categories=(Category("Their interest"), Category("To avoid boring yourself")),
)


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        TEXT.replace("\n", " \r\n"),
        TEXT.replace("\n\n", "\n"),
        TEXT.replace("\n", "\n\n"),
        "".join(f"> {line}" for line in TEXT.splitlines(keepends=True)),
        TEXT.replace(' "', " “").replace('"', "”").replace("'", "’").replace("2 ", "2\xa0"),
        TEXT.replace("\n0 ", "\n- 0: ").replace("\n3 ", "\n3 – ").replace("\n1 ", "\n1\t"),
        "## " + TEXT.replace("Plasmic Magnitude:", "**Plasmic Magnitude:**"),
        TEXT.replace("river that", "river\nthat"),
        f"\nSome Spells\n\n{TEXT}\n---\n",
    ],
    ids=range(10),
)
def test_a_listing_in_the_books_layout_reads_however_it_was_pasted(text):
    assert is_listing(text)
    assert from_text(text) == [BOOTS]


def test_many_are_read_at_once_with_drafts_among_them():
    short = "Knock\nMagnitude 1\nIt opens.\nFor size:\n0 a box\nWrinkle: It is loud."
    knock = Listing("Knock", "It opens.", 1, categories=(Category("Size", (Option(0, "a box"),)),))
    spells = from_text(f"{DRAFT_TEXT}\n{TEXT}\n{DRAFT_TEXT}\n{short}\n{short}")
    assert spells == [DRAFT, BOOTS, DRAFT, *[replace(knock, wrinkle="It is loud.")] * 2]


def test_words_that_fit_nowhere_are_kept():
    text = TEXT.replace("At the GM's judgment", "Dries a friend.\n\nIt squeaks.")
    assert from_text(text)[0].wrinkle == "It squeaks.\nExcess motivity: Dries a friend."


@pytest.mark.parametrize(
    ("old", "good", "bad", "line"),
    [
        ("Magnitude: 2", "Magnitude: 3", "Magnitude: 4", 2),
        ("0 puddles", "99 puddles", "100 puddles", 18),
        ("2 normally", "2 otherwise", "2 on Tuesdays", 8),
        ("0 puddles\n", "0 puddles\n" * 9, "0 puddles\n" * 10, 28),
        ("For the depth:\n", "For more:\n" * 9, "For more:\n" * 10, 26),
        ("To resettle the spell in your mind:\n", "Resettling:\n", "", 6),
    ],
)
def test_what_cannot_be_read_is_named_by_its_line(old, good, bad, line):
    assert len(from_text(TEXT.replace(old, good))) == 1
    with pytest.raises(Refused, match=f"^Line {line}: "):
        from_text(TEXT.replace(old, bad))


@pytest.mark.parametrize("text", ["", "See you on Thursday", "Spell\tMagnitude\nMagnitude 1"])
def test_other_text_is_no_listing(text):
    assert not is_listing(text)


def test_the_whole_catalogue_comes_back_from_its_text():
    spells = [replace(without_ids(each), source="table") for each in shipped()]
    assert from_text(to_text(spells)) == spells


PIECES = [
    *filter(None, TEXT.splitlines()),
    "---",
    "Wrinkle: x",
    "\\",
    "- y",
    "> z",
    "[lasts]",
    "7",
    "é.",
]
lines = st.lists(st.sampled_from(PIECES), min_size=1, max_size=2).map(" ".join)
prose = st.lists(lines | st.just(""), max_size=3).map(lambda each: "\n".join(each).strip())
options = st.builds(Option, st.integers(0, 99), lines | st.just("")) | st.builds(
    Option, st.just(1), lines, st.just(True), st.sampled_from(["minutes", "night", "open"])
)
names = st.sampled_from(["Duration", "To fly", "To resettle it", "For ever", "GM's say", "A."])
listings = st.builds(
    Listing,
    name=lines,
    effect=prose,
    magnitude=st.sampled_from([None, 1, 3]),
    categories=st.lists(
        st.builds(Category, names, st.lists(options, max_size=3).map(tuple)), max_size=3
    ).map(tuple),
    when_unsettled=prose,
    wrinkle=prose,
    temperament=prose,
)


@given(st.lists(listings, min_size=1, max_size=3))
def test_any_listings_come_back_from_their_text(spells):
    assert from_text(to_text(spells)) == spells


@given(st.lists(st.sampled_from([*PIECES, ""]) | st.text(max_size=8), max_size=30))
def test_any_text_is_read_as_something_storable_or_refused(pieces):
    try:
        spells = from_text("\n".join(pieces))
    except Refused as refusal:
        assert str(refusal).startswith("Line ")
    else:
        assert msgspec.json.decode(msgspec.json.encode(spells), type=list[Listing]) == spells


def test_a_name_starts_a_draft_only_after_an_empty_line():
    assert len(from_text("Spell of Tea\nIt is like the\nSpell of Soup")) == 1
    assert len(from_text("Spell of Tea\nIt is hot.\n\nSpell of Soup")) == 2


def test_a_cell_of_categories_holds_nothing_else():
    assert categories_from_text("For size:\n0 a box") == (Category("Size", (Option(0, "a box"),)),)
    with pytest.raises(Refused, match="each category"):
        categories_from_text("A box, or two.")
