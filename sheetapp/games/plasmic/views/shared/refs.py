"""Places in the document that several views reach."""

from sheetapp.games.plasmic.model import Plasmic, Rules, Spell, Wizard
from sheetapp.games.plasmic.rules.edits import with_rules
from sheetapp.state.ref import FileRef, Ref, SheetRef, row_ref

WizardRef = SheetRef[Plasmic, Wizard]


def spell_ref(wizard: WizardRef, spell_id: str) -> Ref[Spell]:
    return row_ref(wizard.at(lambda w: w.spells), spell_id)


def rules_ref(file: FileRef[Plasmic]) -> Ref[Rules]:
    """The house rules, whose changes reach the sheets' copies of the table's spells."""
    return file.via(lambda doc: doc.rules, with_rules)
