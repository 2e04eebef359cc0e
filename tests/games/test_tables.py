"""Every game's tables, out to cells and in again."""

from random import Random

import pytest

from sheetapp.core.blocks import Table
from sheetapp.core.campaign.file_tables import file_tables
from sheetapp.core.campaign.house_rules import rule_changes
from sheetapp.core.campaign.roster import random_npcs
from sheetapp.core.gm_data import without_gm_data
from sheetapp.core.record import replace
from sheetapp.core.resources import examples
from sheetapp.core.rows import with_ids
from sheetapp.core.tables.cells import same_content, to_cells
from sheetapp.core.tables.headings import as_text, text_grids
from sheetapp.core.tables.importing import plan_import
from sheetapp.games import GAMES
from sheetapp.printing.job import Options
from sheetapp.printing.layouts import compose
from sheetapp.storage.codec import sheet_link_errors
from sheetapp.storage.disk import read_document


@pytest.fixture
def doc(game):
    """The example campaign with random NPCs, its players as NPCs, and a row in every table."""
    doc = read_document(examples(game.info.id)[-1], GAMES)
    doc = random_npcs(game, doc, 12, Random(1), present=False)
    doc = doc.put(*(replace(sheet, role="npc") for sheet in doc.sheets))
    for table in game.house_tables(game.new_campaign):
        doc = table.with_rows(
            doc, (*table.rows(doc), table.form.columns[0].put(table.form.new(), "Zed"))
        )
    return with_ids(doc, Random(2))


def tables(game, doc):
    return file_tables(game, doc, Random(3))


def imported(table, lines):
    plan = plan_import(table.form, table.rows, text_grids(as_text(lines, ",")), table.title)
    assert (plan.refused, plan.notes) == ([], []), table.title
    return plan


def test_an_export_imported_where_it_came_from_changes_nothing(game, doc):
    for name, table in tables(game, doc).items():
        plan = imported(table, to_cells(table.form, table.rows))
        assert (plan.added, plan.changed, plan.unchanged) == ([], [], len(table.rows)), name


def test_house_tables_come_back_whole_into_emptied_ones(game, doc):
    for table in game.house_tables(lambda: doc):
        emptied = replace(doc, rules=table.place.put(doc.rules, ()))
        target = tables(game, emptied)[table.name]
        after = target.put(imported(target, to_cells(table.form, table.rows(doc))).rows)
        assert rule_changes(game, doc, with_ids(after, Random(4)).rules) == [], table.name


def test_npcs_come_whole_into_a_new_campaign(game, doc):
    source, target = (tables(game, each)["npcs"] for each in (doc, game.new_campaign()))
    after = with_ids(
        target.put(imported(target, to_cells(source.form, source.rows)).rows), Random(4)
    )
    assert not list(sheet_link_errors(after))
    for old, new in zip(source.rows, after.sheets, strict=True):
        assert (new.gm_notes, new.tags, bool(new.owner)) == (
            old.gm_notes,
            old.tags,
            bool(old.owner),
        )
        same = replace(without_gm_data(old), id=new.id, owner=new.owner, portrait=b"")
        assert same_content(without_gm_data(new), same), old.name


def test_an_import_changes_only_the_columns_that_it_has(game, doc):
    table = tables(game, doc)["npcs"]
    plan = imported(table, [["Tags", "Name"], ["new", table.rows[0].name]])
    assert plan.rows == [replace(table.rows[0], tags=("new",)), *table.rows[1:]]


def test_a_name_alone_makes_a_row_in_every_table(game):
    doc = game.new_campaign()
    for name, table in tables(game, doc).items():
        after = table.put(imported(table, [["Name"], ["Zed"]]).rows)
        assert table.form.title(tables(game, after)[name].rows[-1]) == "Zed"


def test_adopting_has_one_line_for_each_changed_row(game, doc):
    for table in game.house_tables(lambda: doc):
        *rest, zed = table.rows(doc)
        rules = table.place.put(doc.rules, (*rest, table.form.columns[0].put(zed, "Zod")))
        heading = table.form.columns[0].title
        assert rule_changes(game, doc, rules) == [f"{table.title} › Zed: {heading} Zed → Zod"]


def names_in(block):
    return [row[0] for row in block.rows] if isinstance(block, Table) else [block.drawn["name"]]


@pytest.mark.parametrize("gm_notes", [False, True])
def test_every_row_of_the_house_tables_prints_unless_it_is_secret(game, doc, gm_notes):
    job = compose([(game, doc)], Options(layout="tables", gm_notes=gm_notes))
    printed = {
        section.title: [name for block in section.blocks for name in names_in(block)]
        for section in job.parts[0].pieces[0].blocks
    }
    source = doc if gm_notes else without_gm_data(doc)
    wanted = {
        t.title: list(map(t.form.columns[0].text, t.rows(source)))
        for t in game.house_tables(lambda: doc)
    }
    assert printed == {title: names for title, names in wanted.items() if names}
    assert job.attachment is None
