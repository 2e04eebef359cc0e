"""What the panels of all the kinds of roll share."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from msgspec import Struct
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QLayout, QSizePolicy, QWidget

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.odds import Odds
from sheetapp.core.roll_plan import RollPlan
from sheetapp.core.text import clipped, plural, shortened, signed
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import MAX_BONUS
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.dice import Edge, Offer, Pool
from sheetapp.games.platemail.rules.targets import likely_foe, others
from sheetapp.state.ref import SheetRef
from sheetapp.ui.controls.choice import Choice
from sheetapp.ui.controls.inputs import Check, Stepper, on_edited
from sheetapp.ui.labels import Label, set_tip
from sheetapp.ui.layout import OnDemand, Part, box, column, discard, row, set_shown
from sheetapp.ui.reflow import Flow

_LEAST_LETTERS = 9  # of a choice, which takes more where there is room

T = TypeVar("T")
CharacterRef = SheetRef[Platemail, Character]
LastFoes = dict[str, str]
"""By a sheet's id, the id of whom it last fought on this page."""


class Declared(Struct, frozen=True):
    """A roll as its choices stand, with its arithmetic in `working`.

    `needs` is the least that a die must show, by what its pool is called. `to_judge` is what
    bears on the roll and changes no number. `foe` is the id of whom it is against.
    """

    plan: RollPlan[Platemail]
    working: str
    needs: Mapping[str, int] = {}
    to_judge: Sequence[str] = ()
    foe: str = ""


def stunned_roll(c: Character, run: Callable[[Platemail, Dice], Outcome[Platemail]]) -> Declared:
    note = f"{c.title} is stunned, and loses this action."
    return Declared(RollPlan("Lose the action", run, lambda: Odds(note=note)), "")


def each_die(pool: Pool) -> dict[str, int]:
    return {"Each die": pool.need}


def roll_caption(*pools: Pool) -> str:
    return f"Roll {plural(sum(pool.size for pool in pools), 'die', 'dice')}"


def modifier(name: str) -> Stepper:
    return Stepper(name, 0, -MAX_BONUS, MAX_BONUS)


def beside(text: str, widget: QWidget) -> QFrame:
    both = box(row(Label(text), widget, gap=5, wraps=False))
    both.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Preferred)
    return both


def question(layout: QLayout) -> QFrame:
    """A low frame for what waits at the foot of Last roll."""
    frame = box(layout, "notice")
    layout.setContentsMargins(8, 4, 5, 4)
    return frame


class Edges(QWidget):
    """A number for whatever counts on a roll, the roll's own `ticks`, and one for each trait."""

    edited = Signal()

    def __init__(self, *ticks: QWidget) -> None:
        super().__init__()
        self._offers: Sequence[Offer] = ()
        self._checks: list[Check] = []
        self._flipped: set[str] = set()
        self._extra = modifier("Other modifier")
        set_tip(self._extra.spin, "Any other modifier, on each die.")
        self._flow = Flow(beside("Modifier", self._extra), *ticks, gap=8)
        self.setLayout(self._flow)

    def value(self) -> Edge:
        return Edge(frozenset(self._flipped), self._extra.value())

    def offer(self, offers: Sequence[Offer]) -> None:
        if offers == self._offers:
            return
        still = {(each.id, each.usual) for each in self._offers}
        self._flipped &= {each.id for each in offers if (each.id, each.usual) in still}
        self._offers = offers
        for check in self._checks:
            self._flow.removeWidget(check)
            discard(check)
        self._checks = []
        for each in offers:
            check = Check(
                f"{each.name[:28]} {signed(each.bonus)}", each.usual != (each.id in self._flipped)
            )
            set_tip(check, each.text)
            check.edited.connect(partial(self._flip, each.id))
            self._checks.append(check)
            self._flow.addWidget(check)

    def _flip(self, offer_id: str, _: bool) -> None:
        self._flipped ^= {offer_id}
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
            self.setMinimumContentsLength(min(_LEAST_LETTERS, self.minimumContentsLength()))
            if usual is not None and not kept:
                self.set_value(usual)


class Foe(OnDemand[Options[str]]):
    """Someone else in the scene, or a foe across the table. It is hidden if nobody is here."""

    def __init__(self, last: LastFoes) -> None:
        super().__init__(
            lambda: Options("Foe"), lambda choice: row(Label("Foe"), (choice, 1), wraps=False)
        )
        self._last = last
        self._standing = ""

    def value(self) -> str:
        return self.if_made.value() if self.if_made else ""

    def offer(self, doc: Platemail, c: Character, wanted: bool = True) -> Character | None:
        """List the cast and give the one who is chosen. The choice moves on when that one falls."""
        names = {each.id: each.title for each in others(doc, c)}
        usual = likely_foe(doc, c, self._last.get(c.id, ""))
        if names or self.if_made:
            self.made().offer({"": "Someone across the table", **names}, usual)
        foe = doc.find(self.value())
        if foe and foe.id == self._standing and derived.out_of_action(foe):
            self.made().set_value(usual)
            foe = doc.find(self.value())
        self._standing = foe.id if foe and not derived.out_of_action(foe) else ""
        set_shown(self, wanted and bool(names))
        return foe if wanted else None


class Panel(QWidget):
    """The choices of one kind of roll. Its `question` shows at the foot of Last roll."""

    changed = Signal()

    def __init__(self, c: CharacterRef) -> None:
        super().__init__()
        self.c = c
        self.question: QWidget | None = None

    def declare(self, doc: Platemail, c: Character) -> Declared:
        """Show the choices that apply, and give the roll. Raises `Refused` if it is forbidden."""
        raise NotImplementedError

    def lay_out(self, *parts: Part) -> None:
        self.setLayout(column(*parts, gap=4))
        on_edited(self.changed, self, *filter(None, [self.question]))


class Reminders(Label):
    """What bears on a roll and is the table's to judge."""

    def __init__(self) -> None:
        super().__init__(look="small", wrap=True)
        self.show_lines(())

    def show_lines(self, lines: Sequence[str]) -> None:
        self.setText("To judge: " + " · ".join(clipped(each, 140) for each in shortened(lines, 4)))
        set_shown(self, bool(lines))
