"""What a Master has built, and the damage that it takes."""

from sheetapp.core.tables.columns import Column, number_column, text_column
from sheetapp.core.tables.forms import RowForm
from sheetapp.games.masters.model import Structure
from sheetapp.games.masters.rules.damage import hurt_structure
from sheetapp.games.masters.rules.derived import strength_left
from sheetapp.games.masters.text import structure_state
from sheetapp.games.masters.views.shared.refs import MasterRef
from sheetapp.ui.controls.choice import Choice
from sheetapp.ui.controls.meters import Amount
from sheetapp.ui.layout import Card, box, row, shown_when
from sheetapp.ui.tables.list_editor import ListEditor


def structures(master: MasterRef) -> Card:
    columns: list[Column[Structure]] = [
        text_column("Built", lambda s: s.name),
        number_column("Withstands", lambda s: s.withstands, width=110),
        number_column("Damage", lambda s: s.damage, width=90),
        Column("Now", structure_state, 90),
    ]
    editor = ListEditor(master.at(lambda m: m.structures), RowForm("structure", Structure, columns))
    standing = master.view(lambda m: {s.id: s.title for s in m.structures if strength_left(s)})
    which: Choice[str] = Choice("Structure to damage", {})
    standing.watch(which, which.set_options)
    amount = Amount(
        master.session,
        "Damage to the structure",
        ("Damage it", lambda number: master.act(hurt_structure, which.value(), number)),
    )
    return Card("Structures", editor, aside=shown_when(standing, box(row(which, amount))))
