"""What the panels of all the kinds of roll share."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.odds import Odds
from sheetapp.core.text import plural, signed
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import MAX_BONUS
from sheetapp.games.platemail.rules.derived import out_of_action
from sheetapp.games.platemail.rules.dice import Edge, Offer, Pool
from sheetapp.state.ref import SheetRef
from sheetapp.ui.controls.inputs import Check, Choice, Segments, Stepper
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import Flow, Part, box, column, discard, labelled, row, set_shown

T = TypeVar("T")
CharacterRef = SheetRef[Platemail, Character]
Action = Callable[[Platemail, Dice], Outcome[Platemail]]


class Declared(NamedTuple):
    """A roll as its choices stand. `odds` may raise `Refused`, and `working` is its arithmetic.

    `needs` is the least that a die must show, by what its pool is called.
    """

    action: Action
    odds: Callable[[], Odds]
    working: str
    caption: str
    needs: Mapping[str, int] = {}


def each_die(pool: Pool) -> dict[str, int]:
    return {"Each die": pool.need}


def roll_caption(*pools: Pool) -> str:
    return f"Roll {plural(sum(pool.size for pool in pools), 'die', 'dice')}"


def modifier(name: str) -> Stepper:
    return Stepper(name, 0, -MAX_BONUS, MAX_BONUS)


def beside(text: str, widget: QWidget) -> QFrame:
    return box(row(Label(text), widget))


class Edges(QWidget):
    """A tick for each trait that may count on a roll, and a number for anything else."""

    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._offers: Sequence[Offer] = ()
        self._checks: list[Check] = []
        self._flipped: set[str] = set()
        self._extra = modifier("Other modifier")
        self._flow = Flow(gap=8)
        self.setLayout(column(labelled("Other modifier, on each die", self._extra), self._flow))

    def value(self) -> Edge:
        return Edge(frozenset(self._flipped), self._extra.value())

    def offer(self, offers: Sequence[Offer]) -> None:
        if offers == self._offers:
            return
        self._offers, self._flipped = offers, set()
        for check in self._checks:
            self._flow.removeWidget(check)
            discard(check)
        self._checks = []
        for each in dict.fromkeys(offers):
            check = Check(f"{each.name[:28]} {signed(each.bonus)}", each.usual)
            check.edited.connect(partial(self._flip, each.name))
            self._checks.append(check)
            self._flow.addWidget(check)

    def _flip(self, name: str, _: bool) -> None:
        self._flipped ^= {name}
        self.edited.emit()


class Options(Choice[T]):
    """A choice whose options follow the document."""

    def __init__(self, name: str) -> None:
        super().__init__(name, {})
        self._options: Mapping[T, str] = {}

    def offer(self, options: Mapping[T, str], usual: T | None = None) -> None:
        """`usual` is chosen at first, and again if the choice goes."""
        if options != self._options:
            kept = self.currentIndex() >= 0 and self.value() in options
            self._options = options
            self.set_options(options)
            if usual is not None and not kept:
                self.set_value(usual)


class Foe(QFrame):
    """Someone else in the scene, or a foe across the table. It is hidden if nobody is here."""

    def __init__(self) -> None:
        super().__init__()
        self._choice: Options[str] = Options("Foe")
        self.setLayout(row(Label("Foe"), (self._choice, 1)))

    def value(self) -> str:
        return self._choice.value()

    def offer(self, doc: Platemail, c: Character, wanted: bool = True) -> Character | None:
        """List the cast, the other sides first, and give the one who is chosen."""
        cast = sorted(doc.cast, key=lambda each: each.side_name == c.side_name)
        others = {each.id: each.title for each in cast if each.id != c.id}
        self._choice.offer({"": "Someone across the table", **others}, _likely_foe(c, cast))
        set_shown(self, wanted and bool(others))
        return doc.find(self.value()) if wanted else None


def _likely_foe(c: Character, cast: Sequence[Character]) -> str:
    """An enemy who is standing: for choice, one who is in a duel if this sheet is."""
    enemies = (each for each in cast if c.present and each.side_name != c.side_name)
    ranked = sorted(enemies, key=lambda each: each.duelling != c.duelling)
    return next((each.id for each in ranked if not out_of_action(each)), "")


class Panel(QWidget):
    """The choices of one kind of roll."""

    changed = Signal()

    def __init__(self, c: CharacterRef) -> None:
        super().__init__()
        self.c = c

    def declare(self, doc: Platemail, c: Character) -> Declared:
        """Show the choices that apply, and give the roll. Raises `Refused` if it is forbidden."""
        raise NotImplementedError

    def lay_out(self, *parts: Part) -> None:
        self.setLayout(column(*parts, gap=5))
        for kind in (Check, Choice, Segments, Stepper, Edges):
            for control in self.findChildren(kind):
                control.edited.connect(self.changed)  # type: ignore[attr-defined]
