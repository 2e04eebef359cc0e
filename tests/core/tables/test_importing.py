import dataclasses

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.record import Refused, replace
from sheetapp.core.tables.cells import to_cells
from sheetapp.core.tables.changes import table_changes
from sheetapp.core.tables.forms import MAX_ROWS
from sheetapp.core.tables.headings import as_text
from tests.core.tables.arms import ARMS, Arm, Rune, imported

AXE, BOW = Arm("Axe", bonus=1), Arm("Long bow", "ranged", True, -2)
CLEAN = "Arm,Kind,Magic,Bonus\nAxe,Melee,no,1\nLong bow,Ranged,yes,-2\n"


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", ", ").replace("\n", " \r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.upper().replace("AXE", "Axe").replace("LONG BOW", "Long\xa0 bow"),
        f"sep=,\n{CLEAN}",
        f"```csv\n{CLEAN}```",
        f"Arms\n\n,,,\n{CLEAN}\n,,,\n",
        f"Arm,,,\n{CLEAN}",
        "Bonus,NAME,magic?,kind:\n+1,Axe,,melee\n−2,Long bow,TRUE,r\n",
        "Name;To hit;Magic;Kind\nAxe;1,0;FALSCH;\nLong bow;–2,00;x;ranged\n",
        ',"Arm","Bonus",Magic,Kind,\n,"Axe","1.0",0,-,\n\n,"Long\nbow","- 2",1,Ranged,\n',
        "Arm,Kind,Magic,Bonus\nAxe,Melee,no,1\nArm,Kind,Magic,Bonus\nLong bow,Ranged,yes,-2",
    ],
)
def test_a_file_as_people_save_it_gives_the_rows_of_a_clean_one(text):
    done = imported(text)
    assert (done.rows, done.refused, done.notes) == ([AXE, BOW], [], [])


def test_a_name_that_is_there_updates_only_the_columns_given():
    old = replace(BOW, id="b", story="Yew.", runes=(Rune("Ash", id="r"),))
    done = imported("Name,Bonus\nLONG BOW,3\nCosh,\nAxe,1", [AXE, old])
    assert done.rows == [AXE, replace(old, bonus=3), Arm("Cosh")]
    assert (done.summary, done.positions) == ("1 added, 1 changed, 1 unchanged", [1, 2])
    assert str(done.changed[0]) == "Row 2, Long bow: Bonus -2 → 3"


def test_rows_of_one_name_update_in_turn():
    done = imported("Arm,Bonus\nAxe,5\nAxe,6\nAxe,7", [AXE, BOW, AXE])
    assert [arm.bonus for arm in done.rows] == [5, -2, 6, 7]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Axe,Melee,no,lots", "Bonus: “lots” is not a whole number."),
        ("Axe,Melee,no,21", "Bonus: Bonus takes a number from -20 to 20."),
        ("Axe,Melee,no,1.5", "Bonus: “1.5” is not a whole number."),
        ("Axe,Melee,no,1.000", "Bonus: “1.000” is not a whole number."),
        ("Axe,Thrown,yes,2", "Kind: “Thrown” is not Melee or Ranged."),
        ("Axe,Ranged,maybe,2", "Magic: “maybe” is not yes or no."),
        (",Melee,no,2", "It has no name."),
        ("Axe, big,Melee,no,2", "It has 5 cells, for 4 columns."),
    ],
)
def test_a_refused_row_has_its_number_and_cause_and_changes_nothing(line, cause):
    done = imported(f"Title\nArm,Kind,Magic,Bonus\n\n{line}\nCosh", [AXE])
    assert [(each.row, each.text) for each in done.refused] == [(4, cause)]
    assert done.rows == [AXE, Arm("Cosh")]


@pytest.mark.parametrize("data", ['"{""runes"":3}"', "{", '"{""id"":""x""}"', "[" * 100_000])
def test_damaged_data_is_refused(data):
    done = imported(f"Arm,Data\nAxe,{data}")
    assert (done.rows, done.refused[0].text[:4]) == ([], "Data")


def test_what_is_left_out_is_named():
    done = imported("a,b,c\nArm,Cost,Total,,Empty\nAxe,3,9,note,\nTotal:,3")
    assert done.notes == [
        "Row 4 is a total, and is left out.",
        "Row 1 is above the headings, and is left out.",
        "Column “Cost” is not one of this table's, and is left out.",
        "Column 4 is not one of this table's, and is left out.",
        "Total is worked out, so its column is not read.",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "nothing in it"),
        ("Axe,1\nBow,2", "No column is headed Arm"),
        ("Kind,Bonus\nMelee,1", "No column is headed Arm"),
        ("Arm,Bonus,bonus\nAxe,1,2", "two columns headed Bonus"),
        ('Arm,Bonus\nAxe,1\n"Bow,2\nCosh,3', "Row 3 has a quotation mark"),
        ("Arm\n" + "Axe\n" * (MAX_ROWS + 1), "20,000 rows at most"),
        ("Arm\n" + "x" * 20_000_000, "20 MB at most"),
    ],
    ids=range(7),
)
def test_a_file_that_cannot_be_read_names_the_cause(text, cause):
    with pytest.raises(Refused, match=cause):
        imported(text)


def test_a_table_takes_no_more_than_it_holds():
    two = dataclasses.replace(ARMS, most=2)
    assert len(imported("Arm\nAxe\nCosh", [AXE], form=two).rows) == 2
    with pytest.raises(Refused, match="3 rows, and 2 is the most"):
        imported("Arm\nBow\nCosh", [AXE], form=two)


def test_pasted_rows_need_no_headings():
    done = imported('Axe\tmelee\t\t+1\r\n"Big" bow, yew\r\n5" nail\t', pasted=True)
    assert done.rows == [AXE, Arm('"Big" bow, yew'), Arm('5" nail')]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-x", "@A1", "'=x", " =x", "1/2", "3-4", "007"])
def test_text_that_a_spreadsheet_would_work_out_stays_text(name):
    cells = to_cells(ARMS, [Arm(name, bonus=-1, story=name)])[1]
    assert (cells[0], cells[4], cells[5]) == (f"'{name}", "-1", f"'{name}")


def test_quotes_on_a_later_line_of_a_copied_cell_come_back():
    arm = Arm("Axe", story='One\n"Two" three\t"four" five')
    assert imported(as_text(to_cells(ARMS, [arm]), "\t")).rows == [arm]


def test_data_holds_only_what_the_columns_do_not():
    assert to_cells(ARMS, [AXE])[0] == ["Arm", "Kind", "Magic", "Total", "Bonus", "Story"]
    assert to_cells(ARMS, [replace(AXE, lit="x")])[1][-1] == '{"lit":"x"}'


def test_long_data_is_cut_to_fit_excels_cells():
    arm = Arm("Axe", runes=(Rune("= " * 40_000, id="r"),))
    lines = to_cells(ARMS, [arm])
    assert max(map(len, lines[1])) < 32_767
    assert imported(as_text(lines, ",")).rows == [arm]


texts = st.text(st.sampled_from("aZ é李1=+-'\",;\t\n\r\xa0/"), max_size=6) | st.sampled_from(
    ["Arm", "Total"]
)
runes = st.lists(st.builds(Rune, texts, id=st.uuids().map(str)), max_size=2).map(tuple)
arms = st.builds(
    Arm,
    texts,
    st.sampled_from(["melee", "ranged"]),
    st.booleans(),
    st.integers(-30, 30),
    texts,
    runes,
).map(lambda arm: replace(arm, lit=arm.runes[-1].id) if arm.runes else arm)


@given(st.lists(arms, max_size=5), st.sampled_from(",\t"))
def test_any_rows_come_back_whole_and_change_nothing_the_second_time(rows, separator):
    text = as_text(to_cells(ARMS, rows), separator)
    assert imported(text).rows == rows
    assert imported(text, rows).unchanged == len(rows)


@given(st.text(st.sampled_from('Arm,;\t"\n\r1 \0{}'), max_size=40), st.booleans())
def test_any_text_is_read_or_refused(text, pasted):
    try:
        done = imported(f"Arm,Bonus,Data\n{text}" if len(text) % 2 else text, pasted=pasted)
    except Refused as refusal:
        assert str(refusal).endswith(".")
    else:
        assert len(done.rows) == len(done.added)


def test_a_changed_table_has_one_line_for_each_row():
    old = [replace(AXE, id="a"), replace(BOW, id="b"), Arm("Cosh", id="c")]
    new = [
        Arm("Adze", magic=True, bonus=2, id="a"),
        replace(BOW, id="x"),
        replace(BOW, name="Sling"),
    ]
    assert list(table_changes(ARMS, old, new)) == [
        "Axe: Arm Axe → Adze, Magic no → yes, Bonus 1 → 2",
        "Sling added: Kind Ranged, Magic, Bonus -2",
        "Cosh removed",
    ]
