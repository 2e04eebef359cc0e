"""A sheet's aspects. A click declares a roll, places damage or chooses what heals."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from sheetapp.core.document import Outcome
from sheetapp.core.late import late_imports
from sheetapp.core.record import Refused, replace
from sheetapp.core.text import plural
from sheetapp.games.elementals.model import Creature, Elementals
from sheetapp.games.elementals.rules import damage, edits, healing
from sheetapp.games.elementals.rules.contest import Side
from sheetapp.games.elementals.rules.creation import STARTING_ASPECTS
from sheetapp.games.elementals.views.shared.chips import CreatureRef
from sheetapp.games.elementals.views.shared.tile import Tile
from sheetapp.ui.controls.buttons import Button, MenuItem, fill_menu
from sheetapp.ui.controls.fields import check_field
from sheetapp.ui.controls.inputs import Check
from sheetapp.ui.controls.meters import Amount
from sheetapp.ui.labels import Label, set_tip
from sheetapp.ui.layout import STRETCH, box, column, discard, row, set_shown
from sheetapp.ui.reflow import Cell, Flow, Grid
from sheetapp.ui.theme import px

with late_imports():
    from sheetapp.core.campaign.together import for_each_sheet

_NEXT_STANCE = {0: 1, 1: -1, -1: 0}
_ACROSS, _MOST_ACROSS = 3, 4
_HOW = "Click an aspect for each point."


class Board(QWidget):
    """`notice` says what a click does while there is damage to place or healing to choose."""

    edited = Signal()  # a stance or the sheet has changed

    def __init__(self, creature: CreatureRef, compact: bool = False) -> None:
        super().__init__()
        self.creature = creature
        self._compact, self._low = compact, False
        self._tiles: list[Tile] = []
        self._ids: list[str] = []  # of the aspect on each tile
        self._stances: dict[str, int] = {}
        self._gains: dict[str, int] | None = None  # None unless healing
        self._due = creature.get().to_place
        self._holder = Flow(gap=3) if compact else _Tiles(least=100, gap=4)
        self.setLayout(self._holder)
        self._menu = QMenu(self)

        self._to_place, self._time = Label("", "strong", True), Label("", "strong", True)
        self._at_hand = Check("Element at hand", True)
        self._again = Button("Start over", self._start_over)
        spread = Button("Spread it", lambda: creature.act(damage.spread_damage))
        self._placing = box(row((self._to_place, 1), row(self._again, spread)), "notice")
        self._confirm = Button("Heal these", self._heal, "primary")
        answers = row(
            self._at_hand,
            STRETCH,
            Button("All", self._heal_all, name="Heal everything"),
            self._confirm,
            Button("Cancel", self._stop_healing, name="Cancel healing"),
        )
        choices = column(self._time, answers, gap=4)
        self._healing = box(choices, "notice")
        self.notice = box(column(self._placing, self._healing))
        creature.watch(self, self._follow)

    def side(self, circumstances: int = 0) -> Side:
        helps, hinders = (tuple(i for i, s in self._stances.items() if s == n) for n in (1, -1))
        return Side(self.creature.id, helps, hinders, circumstances)

    def set_low(self, low: bool) -> None:
        """Use lower tiles, where height is scarce."""
        self._low = low
        for tile in self._tiles:
            tile.set_low(low)

    def press(self, index: int) -> None:
        for tile in self._tiles[index : index + 1]:
            tile.click()

    def clear(self) -> None:
        self._stances.clear()
        self._show()

    def start_healing(self, points: int = 0) -> None:
        """Any `points` start out on the aspects that are most hurt."""

        def start(creature: Creature) -> None:
            healing.check_hurt(creature)
            self._gains = healing.spread_healing(creature, points)

        self._try(start)
        if self._gains is not None:
            (self._confirm if points else self._tiles[0]).setFocus()

    def _try(self, do: Callable[[Creature], object]) -> None:
        try:
            do(self.creature.get())
        except Refused as refusal:
            self.creature.session.refused.emit(str(refusal))
        self._show()

    def _clicked(self, index: int, creature: Creature) -> None:
        aspect = creature.aspect(self._ids[index])
        whole = self._tiles[index].shifted
        if creature.to_place:
            amount = creature.unmarked if whole else 1
            after = damage.with_mark(creature, aspect.id, amount)
            if after.unmarked:
                self.creature.set(after, f"Put damage on {aspect.title}")
            else:
                self.creature.act(damage.place_damage, aspect.id, amount)
        elif self._gains is None:
            self._stances[aspect.id] = _NEXT_STANCE[self._stances.get(aspect.id, 0)]
        elif not aspect.lost:
            raise Refused(f"{aspect.title} is at its maximum.")
        else:
            more = (self._gains.get(aspect.id, 0) + 1) % (aspect.lost + 1)
            self._gains[aspect.id] = aspect.lost if whole else more

    def _start_over(self) -> None:
        creature = self.creature.get()
        self.creature.set(edits.with_damage(creature, creature.to_place), "Place damage afresh")

    def _heal_all(self) -> None:
        self._gains = {aspect.id: aspect.lost for aspect in self.creature.get().aspects}
        self._show()

    def _heal(self) -> None:
        if self.creature.act(healing.heal, self._gains or {}, self._at_hand.value()):
            self._stop_healing()

    def _stop_healing(self) -> None:
        self._tiles[0].setFocus()
        self._gains = None
        self._show()

    def _by_hand(self, change: Callable[[Creature], Creature], label: str) -> None:
        self._try(lambda creature: self.creature.set(change(creature), label))

    def _set(self, aspect_id: str, value: int) -> None:
        self._by_hand(lambda c: edits.with_current(c, aspect_id, value), "Set an aspect")

    def _keep(self, aspect_id: str, kept: bool) -> None:
        self._by_hand(lambda c: edits.with_kept(c, aspect_id, kept), "Set a hindrance")

    def _nudge(self, index: int, step: int) -> None:
        aspect = self.creature.get().aspect(self._ids[index])
        self._set(aspect.id, aspect.current + step)

    def _menu_items(self, index: int) -> Iterator[MenuItem]:
        aspect = self.creature.get().aspect(self._ids[index])
        yield "Set by hand"
        near = range(aspect.current - 5, aspect.current + 6)
        for value in sorted({0, aspect.maximum, *near} - {aspect.current}, reverse=True):
            if 0 <= value <= aspect.maximum:
                yield f"{value} of {aspect.maximum}", partial(self._set, aspect.id, value)
        text = f"{'Not kept' if aspect.kept else 'Kept'} as a hindrance this scene"
        yield text, partial(self._keep, aspect.id, not aspect.kept)

    def _offer(self, index: int) -> None:
        tile = self._tiles[index]
        fill_menu(self._menu, self._menu_items(index))
        self._menu.popup(tile.mapToGlobal(tile.rect().bottomLeft()))

    def _add_tile(self) -> None:
        index, tile = len(self._tiles), Tile(self._compact)
        tile.clicked.connect(lambda: self._try(partial(self._clicked, index)))
        tile.nudged.connect(partial(self._nudge, index))
        tile.customContextMenuRequested.connect(lambda: self._offer(index))
        tile.set_low(self._low)
        self._holder.addWidget(tile)
        self._tiles.append(tile)

    def _follow(self, creature: Creature) -> None:
        self._ids = [aspect.id for aspect in creature.aspects]
        if creature.to_place or not creature.points:
            self._gains = None
        while len(self._tiles) > len(self._ids):
            self._holder.removeWidget(self._tiles[-1])
            discard(self._tiles.pop())
        while len(self._tiles) < len(self._ids):
            self._add_tile()
        if creature.to_place > self._due and self.isVisible():
            self._tiles[0].setFocus()  # or the keys that place it would type in a box
        self._due = creature.to_place
        self._show()

    def _show(self) -> None:
        creature, choosing = self.creature.get(), self._gains is not None
        busy = choosing or bool(creature.to_place)
        gains = [min(a.lost, (self._gains or {}).get(a.id, 0)) for a in creature.aspects]
        for tile, aspect, gain in zip(self._tiles, creature.aspects, gains, strict=True):
            tile.show_aspect(aspect, 0 if busy else self._stances.get(aspect.id, 0), gain)
        self._to_place.setText(
            f"{creature.unmarked} of {creature.to_place} damage to place. {_HOW}"
        )
        absorbs, points = creature.being == "elemental", sum(gains)
        time = plural(points, "point") + (f": {healing.healing_time(points)}" if absorbs else "")
        self._time.setText(f"Healing {time}." if points else f"Healing. {_HOW}")
        self._again.setEnabled(creature.unmarked < creature.to_place)
        set_shown(self._at_hand, absorbs)
        set_shown(self._placing, bool(creature.to_place))
        set_shown(self._healing, choosing)
        set_shown(self.notice, busy)
        self.edited.emit()


class _Tiles(Grid):
    """Three across, as the nine are on paper, or four when XP has bought more."""

    def across(self, cells: list[Cell], width: int) -> int:
        usual = _ACROSS if len(cells) <= STARTING_ASPECTS else _MOST_ACROSS
        return max(1, min(usual, width // px(100)))

    def wanted_width(self) -> int:
        return px(330)


def heal_button(board: Board, amount: Callable[[], Amount]) -> Button:
    """Starts healing with the points typed in `amount`. Several who are selected heal at once."""
    session = board.creature.session

    def heal_each(doc: Elementals) -> Outcome[Elementals]:
        ids, points = board.creature.page.selected_ids, amount().value()
        if not points:
            raise Refused(f"Type how many points each of the {len(ids)} heals.")
        rule = partial(healing.heal_most_hurt, points=points)
        return for_each_sheet(doc, ids, rule, f"Healing {points}")

    def start() -> None:
        if len(board.creature.page.selected_ids) <= 1:
            points = amount().value() or 0
            amount().line.clear()
            board.start_healing(points)
        elif session.act(heal_each):
            amount().line.clear()

    return Button("Heal", start)


def spread_tick(creature: CreatureRef) -> Check:
    """Sets whether the sheet's damage, typed or rolled, is placed at once."""
    tick = check_field(creature.via(damage.spreads, lambda c, on: replace(c, spread=on)), "Spread")
    set_tip(tick, "Take damage off the highest aspects at once, rather than placing it by hand.")
    return tick
