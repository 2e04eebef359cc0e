"""What the selected wizard holds in mind, and does."""

from sheetapp.games.plasmic.views.shared.actions import Actions
from sheetapp.games.plasmic.views.shared.mind_row import Heights, MindRow
from sheetapp.games.plasmic.views.shared.refs import WizardRef
from sheetapp.games.plasmic.views.shared.spell_menu import gift_menu
from sheetapp.ui.controls.search_list import SearchList
from sheetapp.ui.pages.selected import SheetPanel


class WizardPanel(SheetPanel):
    def __init__(self, wizard: WizardRef) -> None:
        mind = MindRow(wizard, "+ Spell", Heights(44, 72, 12))
        actions = Actions(wizard, mind, in_scene=True)
        super().__init__(mind, roll=actions.parts)
        self.aim = actions.aim
        mind.room_picked.connect(lambda slot: SearchList(slot, list(gift_menu(self, wizard))))
