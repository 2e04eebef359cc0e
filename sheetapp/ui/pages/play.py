"""The frame of every Play page: the state, the roll beside its result, and then the cards."""

from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QEvent, QObject, QSize, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from sheetapp.core.late import late_imports
from sheetapp.state.ref import Ref, SheetRef
from sheetapp.ui.controls.last_roll import LastRoll
from sheetapp.ui.controls.odds import SLIM, TALL
from sheetapp.ui.controls.roll_parts import RollParts
from sheetapp.ui.first_frame import after_first_frame
from sheetapp.ui.layout import Card, Part, Scrolled, add, box, column, set_shown
from sheetapp.ui.pages.card_grid import CardGrid, MakeCard
from sheetapp.ui.pages.declaring import Declaring
from sheetapp.ui.settling import prepare_to_show
from sheetapp.ui.steady import height_at, height_to_foot
from sheetapp.ui.theme import px

with late_imports():
    from sheetapp.ui.controls.fields import notes_field
    from sheetapp.ui.pages.notes_card import notes_card

W = TypeVar("W", bound=QWidget)
Way = QBoxLayout.Direction

_NARROW, _WIDEST = 620, 1560
_GAP, _TALLEST = 8, 470
_BAR = 100  # about what Roll, a row of kinds and the margins take
_PEEK = 150  # of the cards under the roll, where the window is tall enough
_LEAST_CHOICES, _LEAST_RESULT, _USUAL_RESULT = 34, 140, 190


class PlayPage(Scrolled):
    """A game calls `state` and `roll` once each, and `card` for each of its own.

    The roll takes the height that the state leaves in the window, so those two are in view
    together. Nothing in the roll moves as long as the state keeps its height.
    The page is narrow when it has less than `least_wide`.
    """

    narrowed = Signal(bool)

    def __init__(self, sheet: SheetRef[Any, Any], least_wide: int = _NARROW) -> None:
        self._top, self._middle = column(gap=_GAP), column(gap=_GAP)
        self._cards, self._below = CardGrid(_GAP, sheet.page.at_launch), column(gap=_GAP)
        self._state = box(self._top)
        self._page = column(self._state, self._middle, (self._cards, 1), self._below, gap=_GAP)
        super().__init__(self._page, steady=True)
        self._sheet, self._least_wide = sheet, least_wide
        self._narrow: bool | None = None
        self._stage: _Stage | None = None
        self._side: QWidget | None = None
        self._state.setAccessibleName("State")
        self._state.installEventFilter(self)
        self._cards.put(-1, lambda: notes_card(sheet))

    def state(self, vitals: QWidget, picks: QWidget | None = None, share: int = 36) -> None:
        """What the sheet has left, and what it picks for a roll.

        When wide, `picks` are over the choices, and `vitals` beside them with this `share` of 100.
        When narrow, `vitals` come first, and a `Card` loses its heading.
        """
        add(self._top, (vitals, share))
        if picks:
            add(self._top, (picks, 100 - share))
        for each in (vitals, picks):
            if isinstance(each, Card):
                self.follow_width(each.set_compact)

    def roll(self, parts: RollParts, side: QWidget | None = None) -> None:
        """A `side` is a tall list of what can be rolled: beside the roll, or when narrow below."""
        self._stage = _Stage(parts, LastRoll(self._sheet.page, self._sheet.id))
        self._side = side
        add(self._middle, (self._stage, 2))
        if side:
            add(self._middle, (side, 1))

    def card(self, make: MakeCard) -> None:
        """Add a card to the columns under the roll, before the notes. It may be made later."""
        self._cards.put(self._cards.count() - 1, make)

    def below(self, *parts: Part) -> None:
        """Add what needs the whole width, such as a table, at the foot."""
        add(self._below, *parts)

    def follow_width(self, show: Callable[[bool], object]) -> None:
        """Call `show` with whether the page is narrow, whenever that changes."""
        self.narrowed.connect(show)

    def only_wide(self, widget: W) -> W:
        self.follow_width(lambda narrow: set_shown(widget, not narrow))
        return widget

    def only_narrow(self, widget: W) -> W:
        self.follow_width(lambda narrow: set_shown(widget, narrow))
        return widget

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        if not self.widget().isVisible():
            prepare_to_show(self.widget())
        super().resizeEvent(event)

    def sizeHint(self) -> QSize:
        """It fills its tab, so Qt need not lay it out at a width of its own choosing."""
        return QSize(0, 0)

    def showEvent(self, event: QShowEvent) -> None:
        self._arrange()
        after_first_frame(self, self._cards.make_the_rest)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest and watched is self._state:
            self._arrange()
        return super().eventFilter(watched, event)

    def _arrange(self) -> None:
        width = self.viewport().width()
        margin = max(0, width - px(_WIDEST)) // 2
        if margin != self._page.contentsMargins().left():
            self._page.setContentsMargins(margin, 0, margin, 0)
        width -= 2 * margin
        if (narrow := width < px(self._least_wide)) != self._narrow:
            self._narrow = narrow
            for each in (self._top, self._middle):
                each.setDirection(Way.TopToBottom if narrow else Way.RightToLeft)
            self.narrowed.emit(narrow)
        if self._stage:
            left = height_to_foot(self) - height_at(self._state, width) - _GAP
            tallest = min(width * 2 // 5, px(_TALLEST))
            own = (width - _GAP) * 2 // 3 if self._side and not narrow else width
            beside = own >= px(_NARROW) and not (narrow and self._stage.stacks_in(left))
            self._stage.fit(own, left, tallest, beside)
            if self._side:
                self._side.setFixedHeight(px(300) if narrow else self._stage.maximumHeight())
            self._cards.make_within(width, left - self._stage.maximumHeight() - _GAP)


def belongings_card(text: Ref[str], *more: Part) -> Card:
    """A card in which what the sheet carries can be written."""
    field = notes_field(text, "Belongings", "What you carry")
    return Card("Belongings", (field.filling(), 1), *more)


class _Stage(Card):
    """The kinds of action, over the choices with their odds and Roll, beside or over the result."""

    def __init__(self, parts: RollParts, result: LastRoll) -> None:
        super().__init__()
        self._parts, self._result = parts, result
        self.setAccessibleName("Action")
        self._left = Declaring(parts)
        self._halves = column((self._left, 1), (result, 1))
        self.body.setContentsMargins(10, 10, 10, 10)
        add(self.body, *([parts.kinds] if parts.kinds else []), (self._halves, 1))
        if parts.questions:
            result.ask(parts.questions)

    def stacks_in(self, height: int) -> bool:
        """Whether the choices and their odds have all that they want over the result."""
        return height >= px(self._parts.room + TALL + _BAR + _USUAL_RESULT - 30)

    def fit(self, width: int, height: int, tallest: int, beside: bool) -> None:
        """Take up to this height, and more only if nothing else will do.

        With the result `beside` the choices, spare height is taken only up to `tallest`.
        """
        parts, inner = self._parts, width - 22
        left = max(px(290), min(inner, px(1150)) * parts.share // 100) if beside else inner
        kinds = height_at(parts.kinds, inner)
        fixed = 22 + (kinds + 6 if kinds else 0) + height_at(parts.bar, left) + 8
        if beside:
            usual = fixed + px(max(parts.room + TALL, _USUAL_RESULT))
            taken = min(max(usual, min(height - px(_PEEK), tallest)), height)
            taken = max(taken, fixed + px(_LEAST_RESULT))
            self._result.setMinimumHeight(0)
            self._result.setMaximumHeight(taken)
        else:
            fixed += _GAP
            roomy = fixed + px(parts.room + TALL + _USUAL_RESULT)
            odds = px(TALL if height >= roomy else SLIM)
            taken = min(height, roomy + px(60))
            taken = max(taken, fixed + px(_LEAST_CHOICES + SLIM + _LEAST_RESULT))
            spare = taken - fixed - odds
            fair = min(px(_USUAL_RESULT - 30), spare - px(_LEAST_CHOICES))
            self._result.setFixedHeight(max(spare - px(parts.room), min(fair, spare * 2 // 3)))
        self._halves.setDirection(Way.LeftToRight if beside else Way.TopToBottom)
        self._halves.setSpacing(14 if beside else _GAP)
        self._left.setMinimumWidth(left if beside else 0)
        self._left.setMaximumWidth(left)
        self.setFixedHeight(taken)
