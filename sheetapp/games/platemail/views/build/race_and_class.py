"""The step of Build for race, class and level."""

from collections.abc import Callable, Iterator

from PySide6.QtWidgets import QWidget

from sheetapp.core.rows import find_row
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import (
    MAX_LEVEL,
    R,
    Rules,
)
from sheetapp.games.platemail.rules import advancement, creation
from sheetapp.games.platemail.rules.catalogue import as_in_table, copy_of
from sheetapp.games.platemail.text import credit_text
from sheetapp.games.platemail.views.shared.panel import CharacterRef
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.fields import (
    check_field,
    choice_field,
    number_field,
)
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, box, column, row, shown_when, stacked
from sheetapp.ui.pages.form import Form

_SHEETS_OWN = "own"


def _one_of(
    c: CharacterRef,
    name: str,
    table: Callable[[Rules], tuple[R, ...]],
    own: Callable[[Character], R | None],
    take: Callable[[Rules, Character, R | None], Character],
) -> QWidget:
    """A row of a table. The sheet's own is on offer too, when the table has none like it."""

    def value(s: Character) -> str:
        held = own(s)
        row = held and find_row(table(c.doc.rules), held.table_id)
        if not held:
            return ""
        return row.id if row and as_in_table(row) == as_in_table(held) else _SHEETS_OWN

    def options(doc: Platemail, s: Character) -> dict[str, str]:
        offered = {"": "", **{each.id: each.title for each in table(doc.rules)}}
        if (held := own(s)) and value(s) == _SHEETS_OWN:
            offered[_SHEETS_OWN] = f"{held.title} (this sheet's)"
        return offered

    def put(s: Character, row_id: str) -> Character:
        row = find_row(table(c.doc.rules), row_id)
        return s if row_id == _SHEETS_OWN else take(c.doc.rules, s, row and copy_of(row))

    return choice_field(c.via(value, put), name, c.with_doc(options))


def race_and_class_fields(form: Form, c: CharacterRef) -> Iterator[QWidget]:
    def about(s: Character) -> str:
        if s.monster:
            return "With no class this is a monster, and its level is its hit dice."
        rows = (each for each in (s.race, s.character_class) if each)
        return "\n".join(f"{each.title}: {each.text} {credit_text(each)}" for each in rows)

    race = _one_of(c, "Race", lambda r: r.races, lambda s: s.race, creation.with_race)
    own = _one_of(c, "Class", lambda r: r.classes, lambda s: s.character_class, creation.with_class)
    kind = row(
        (stacked("Race", form.anchor("race", race)), 1),
        (stacked("Class", form.anchor("class", own)), 1),
    )
    growth = row(
        stacked("Level", number_field(c.at(lambda s: s.level), "Level", 1, MAX_LEVEL)),
        stacked("Experience", number_field(c.at(lambda s: s.experience), "Experience")),
        column(STRETCH, Button("Level up", lambda: c.act(advancement.level_up))),
        STRETCH,
    )
    yield box(row((kind, 1), growth))
    yield shown_when(c.view(about), Label(c.view(about), "small", wrap=True))
    important = check_field(c.at(lambda s: s.important), "Important: rolls Consequences")
    yield shown_when(c.view(lambda s: s.role == "npc"), important)
