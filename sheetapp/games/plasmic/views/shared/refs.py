"""Places in the document that several views reach."""

from typing import TypeVar

from sheetapp.core.lens import Gone
from sheetapp.core.rows import Row, find_row, with_row
from sheetapp.games.plasmic.model import Plasmic, Rules, Spell, Wizard
from sheetapp.games.plasmic.rules.edits import with_rules
from sheetapp.state.ref import FileRef, Ref, SheetRef

R = TypeVar("R", bound=Row)
WizardRef = SheetRef[Plasmic, Wizard]


def row_ref(rows: Ref[tuple[R, ...]], row_id: str) -> Ref[R]:
    """The row with this id, wherever in the list it is."""

    def find(among: tuple[R, ...]) -> R:
        if found := find_row(among, row_id):
            return found
        raise Gone

    return rows.via(find, with_row)


def spell_ref(wizard: WizardRef, spell_id: str) -> Ref[Spell]:
    return row_ref(wizard.at(lambda w: w.spells), spell_id)


def rules_ref(file: FileRef[Plasmic]) -> Ref[Rules]:
    """The house rules, whose changes reach the sheets' copies of the table's spells."""
    return file.via(lambda doc: doc.rules, with_rules)
