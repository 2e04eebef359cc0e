"""Everything that a wizard can do: a panel to declare it, and the means of settling it."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QWidget

from sheetapp.core.record import Refused
from sheetapp.games.plasmic.rules.derived import being_cast
from sheetapp.games.plasmic.views.shared.cast_panel import Cast
from sheetapp.games.plasmic.views.shared.listing_view import Room
from sheetapp.games.plasmic.views.shared.mind_row import MindRow
from sheetapp.games.plasmic.views.shared.panels import Panel
from sheetapp.games.plasmic.views.shared.questions import questions
from sheetapp.games.plasmic.views.shared.refs import WizardRef
from sheetapp.games.plasmic.views.shared.settling import Settling
from sheetapp.games.plasmic.views.shared.spell_title import HEIGHT
from sheetapp.ui.controls.inputs import Segments
from sheetapp.ui.controls.odds import SLIM
from sheetapp.ui.labels import set_tip
from sheetapp.ui.layout import add, box, column, row, set_shown
from sheetapp.ui.theme import px

if TYPE_CHECKING:
    from sheetapp.games.plasmic.views.shared.spender import Spender

_ACTIONS = ("Cast", "Steal", "Catch", "Learn", "Discover", "Call a roll")
_ROOM, _SHARE = 250, 58
_GAPS = 18  # over the bar, the odds and a panel


class Actions(QWidget):
    """The choices, of the `parts` that a frame lays out. A panel is made when it is wanted.

    Where room is short, what is over the prices gives way to them while motivity is spent.
    """

    def __init__(self, wizard: WizardRef, mind: MindRow, in_scene: bool = False) -> None:
        super().__init__()
        self._wizard, self._mind, self._in_scene = wizard, mind, in_scene
        self._room = Room()
        self._kinds = Segments("Kind of action", {name: name for name in _ACTIONS})
        self._kinds.set_value("Steal" if wizard.get().race_roll else "Cast")
        self._cast = Cast(wizard)
        self._panels: dict[str, Panel] = {"Cast": self._cast}
        self._settling = settling = Settling(self, wizard.file)
        self._spender: Spender | None = None
        self._is_spending = False
        self._heads = row((self._cast.head, 1), settling.way, wraps=False)
        self._head = head = box(self._heads)
        head.setFixedHeight(px(HEIGHT))
        self._bodies = column(head, self._cast, gap=4)
        self.setLayout(self._bodies)
        self._questions = column(gap=2)
        asked = box(self._questions)
        add(self._questions, questions(wizard))
        parts = settling.roller.parts(self, self._kinds, asked, _ROOM)
        self.parts = parts._replace(odds=settling.gauge, bar=settling.bar, share=_SHARE)
        settling.bar.installEventFilter(self)
        for name in ("Steal", "Catch"):
            set_tip(self._kinds.buttons[name], "The key 0 goes to Steal, and then to Catch.")
        QShortcut(QKeySequence("0"), self).activated.connect(self._race)
        mind.picked.connect(self.aim)
        self._kinds.edited.connect(settling.forget_call)
        self._kinds.edited.connect(self._refresh)
        settling.changed.connect(self._refresh)
        settling.roller.rolled.connect(self._forget_targets)
        wizard.page.field_wanted.connect(self.aim)
        wizard.with_doc(lambda doc, sheet: (sheet, doc.cast, doc.rules)).watch(self, self._refresh)

    def open(self, name: str) -> None:
        self._kinds.set_value(name)
        self._settling.forget_call()
        self._refresh()

    def aim(self, spell_id: str) -> None:
        """Go to casting this spell."""
        self._cast.aim(spell_id)
        self.open("Cast")
        busy = being_cast(self._wizard.get())
        if busy and busy.id != spell_id and self._cast.spell == busy:
            self._wizard.session.refused.emit(f"Finish casting {busy.title} first.")

    def _race(self) -> None:
        self.open("Catch" if self._kinds.value() == "Steal" else "Steal")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The choices have the room that Roll and the slimmest odds leave above them."""
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize):
            bar = self.parts.bar
            room = Room(bar.width(), bar.y() - px(SLIM + HEIGHT) - _GAPS, self._in_scene)
            if room != self._room:
                self._room = room
                self._wizard.show_now(self._refresh)
        return False

    def _refresh(self, _: object = None) -> None:
        focused, doc, wizard = QApplication.focusWidget(), self._wizard.shown, self._wizard.get()
        panel = self._panel(self._kinds.value())
        for each in self._panels.values():
            set_shown(each, each is panel)
            set_shown(each.head, each is panel)
        self._cast.follow(wizard)
        spell = self._cast.spell if panel is self._cast else None
        self._mind.mark(spell.id if spell else "")
        spending = self._cast.spending(doc) if spell else None
        if spell and spending:
            spender = self._spender or self._make_spender()
            self._settling.show_plan(spender.plan(spell, spending), spender.tally)
            panel.room = self._share_room(self._cast.listing.board.height_for(self._room.width))
            self._cast.show_spell(selling=True)
        else:
            if self._spender:
                self._spender.put_away()
            panel.room = self._share_room(0)
            panel.follow_call(self._settling.rolls_for_them)
            try:
                self._settling.show_plan(panel.plan(doc, wizard))
            except Refused as refusal:
                self._settling.show_refusal(str(refusal))
        begins = bool(spending) and not self._is_spending and self.isVisible()
        self._is_spending = bool(spending)
        self._move_focus(focused, begins)

    def _share_room(self, needed: int) -> Room:
        """The panel's room, in which the board needs this height."""
        room = self._room
        set_shown(self._head, not needed or needed <= room.height or not room.width)
        if not self._in_scene:
            return room
        above = self._mind.heightForWidth(room.width) + self._kinds.heightForWidth(room.width) + 12
        gives_way = bool(needed) and room.height - above < needed
        for each in (self._mind, self._kinds):
            set_shown(each, not gives_way)
        return room if gives_way else room._replace(height=room.height - above)

    def _move_focus(self, focused: QWidget | None, begins: bool) -> None:
        """The spending takes the keys as it begins, and Roll when their control has gone."""
        parts = (self, self.parts.odds, self.parts.bar, self._questions.parentWidget())
        ours = focused is not None and any(each and each.isAncestorOf(focused) for each in parts)
        lost = focused is not None and ours and not (focused.isVisible() and focused.isEnabled())
        if self._spender and self._is_spending and (lost or begins):
            self._spender.take_focus()
        elif lost:
            self._settling.take_focus()

    def _panel(self, name: str) -> Panel:
        if name not in self._panels:
            panel = self._panels[name] = _panel_type(name)(self._wizard)
            panel.changed.connect(self._refresh)
            self._heads.insert(0, panel.head, 1)
            add(self._bodies, panel)
        return self._panels[name]

    def _make_spender(self) -> "Spender":
        from sheetapp.games.plasmic.views.shared.spender import Spender

        spender = Spender(self._wizard, self._cast.listing.board, self._settling.button)
        add(self._heads, spender.motivity)
        add(self._settling.beside_button, spender.buttons)
        add(self._questions, spender.warning)
        self._spender = spender
        return spender

    def _forget_targets(self) -> None:
        for panel in self._panels.values():
            panel.forget_target()
        self._refresh()


def _panel_type(name: str) -> type[Panel]:
    from sheetapp.games.plasmic.views.shared.race_panels import Call, Catch, Steal
    from sheetapp.games.plasmic.views.shared.study_panels import Discover, Learn

    types: dict[str, type[Panel]] = {
        "Steal": Steal,
        "Catch": Catch,
        "Learn": Learn,
        "Discover": Discover,
        "Call a roll": Call,
    }
    return types[name]
