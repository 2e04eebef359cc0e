"""The one gate between an open document and the screen. F9 closes it."""

from collections.abc import Callable
from typing import Any, Generic

from sheetapp.core.document import D
from sheetapp.core.journal import Entry, Face, Throw
from sheetapp.state.preferences import Preferences


class Gate(Generic[D]):
    """Open, it lets everything through. Closed, it gives only the players' part of the document.

    What it gives is for showing. An edit or a rule must start from `Session.doc`.
    """

    def __init__(self, preferences: Preferences, whole: Callable[[], D]) -> None:
        self.changed = preferences.hiding_changed
        self._preferences, self._whole = preferences, whole
        self._last: tuple[D, D] | None = None

    @property
    def closed(self) -> bool:
        return self._preferences.gm_hidden

    @property
    def doc(self) -> D:
        whole = self._whole()
        if not self.closed:
            return whole
        if self._last is None or self._last[0] is not whole:
            from sheetapp.core.campaign.public_view import players_part

            self._last = whole, players_part(whole)
        return self._last[1]

    def sheet(self, sheet: Any) -> Any:
        """The sheet as it may be shown, or None if it may not be."""
        return self.doc.find(sheet.id) if self.closed else sheet

    def entry(self, entry: Entry) -> Entry | None:
        """A journal entry as it may be shown. Of a campaign's, that is only a public roll."""
        if not self.closed or self._whole().kind == "character":
            return entry
        from sheetapp.core.campaign.public_view import public_roll

        if not (roll := public_roll(self._whole(), entry)):
            return None
        faces = tuple(Face(die.sides, die.value, tone=die.tone) for die in roll.dice)
        return Entry(roll.text, throws=(Throw(faces),) if faces else ())

    def text(self, message: str) -> str:
        """A message that was made from the whole document, as it may be shown."""
        if not self.closed:
            return message
        from sheetapp.core.campaign.public_view import redacted

        return redacted(self._whole(), message)
