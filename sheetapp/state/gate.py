"""The one gate between an open document and the screen. F9 closes it."""

from collections.abc import Callable
from typing import Any, Generic

from sheetapp.core.document import D
from sheetapp.state.preferences import Preferences


class Gate(Generic[D]):
    """Open, it lets everything through. Closed, it gives only the document's public view.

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
            from sheetapp.core.campaign.public_view import public_view

            self._last = whole, public_view(whole)
        return self._last[1]

    def sheet(self, sheet: Any) -> Any:
        """The sheet as it may be shown, or None if it may not be."""
        return self.doc.find(sheet.id) if self.closed else sheet

    def text(self, message: str) -> str:
        """A message that was made from the whole document, as it may be shown."""
        if not self.closed:
            return message
        from sheetapp.core.campaign.public_view import redacted

        return redacted(self._whole(), message)
