"""The card for what a sheet has left: a big number, its bar, and what changes it."""

from PySide6.QtCore import Qt

from sheetapp.state.ref import Ref
from sheetapp.ui.controls.meters import Meter
from sheetapp.ui.labels import Label, set_look
from sheetapp.ui.layout import STRETCH, Card, Part, add, box, row, wants
from sheetapp.ui.steady import in_place_when


class Vitals(Card):
    """The `controls` go under the number, or beside it in a card as wide as a narrow page.

    `status` is a word such as "Exhausted", or nothing.
    """

    def __init__(
        self, name: str, ref: Ref[tuple[int, int]], *controls: Part, status: Ref[str] | None = None
    ) -> None:
        badge = in_place_when(status, Label(status, "badge")) if status else None
        super().__init__(name, aside=badge)
        self._now = Label(ref.view(lambda value: str(value[0])), "number")
        full = Label(ref.view(lambda value: f"/ {value[1]}"), "muted")
        full.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        gauge = box(row(self._now, full, (Meter(ref, name), 1), gap=8, wraps=False))
        add(
            self.body, STRETCH, row((wants(150, gauge), 1), row(*controls, STRETCH), gap=8), STRETCH
        )
        wants(280, self)

    def set_compact(self, compact: bool) -> None:
        super().set_compact(compact)
        set_look(self._now, "title" if compact else "number")
