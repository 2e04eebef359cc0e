"""The type of the ref that most of these views are given."""

from sheetapp.games.masters.model import Master, Masters
from sheetapp.state.ref import SheetRef

MasterRef = SheetRef[Masters, Master]
