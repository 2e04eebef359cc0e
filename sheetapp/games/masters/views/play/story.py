"""A Master's callings and regrets, with what fulfils them and sets them right."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.games.masters.model import Calling, Regret
from sheetapp.games.masters.rules import advancement
from sheetapp.games.masters.rules.derived import is_written
from sheetapp.games.masters.views.shared.refs import MasterRef
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import Button, MenuButton, MenuItem
from sheetapp.ui.labels import Elided, Label
from sheetapp.ui.layout import STRETCH, Card, Repeated, box, column, row, shown_when
from sheetapp.ui.steady import in_place_when


def callings_card(master: MasterRef) -> Card:
    lines = Repeated(master.at(lambda m: m.callings), partial(_calling, master), column(gap=8))
    return Card("Callings", lines, STRETCH)


def regrets_card(master: MasterRef) -> Card:
    lines = Repeated(master.at(lambda m: m.regrets), partial(_regret, master), column(gap=0))
    return Card("Regrets", lines, STRETCH)


def _calling(master: MasterRef, calling: Ref[Calling], index: int) -> QWidget:
    written = calling.view(is_written)
    atrocity = calling.view(
        lambda c: c.atrocity if is_written(c) else "A new calling is yet to be written."
    )
    fulfil = Button(
        "Fulfil",
        lambda: master.act(advancement.fulfil, calling.get().id),
        "quiet",
        f"Fulfil calling {index + 1}",
    )
    write = Button("Write it", lambda: master.session.jump(master.id, "build", f"atrocity {index}"))
    unwritten = written.view(lambda yes: not yes)
    buttons = shown_when(written, fulfil), shown_when(unwritten, write)
    pledge = row((Label(calling.at(lambda c: c.pledge), "strong", True), 1), *buttons, wraps=False)
    line = box(column(Label(atrocity, "small", wrap=True), pledge, gap=0))
    return shown_when(calling.view(lambda c: not c.fulfilled), line)


def _regret(master: MasterRef, regret: Ref[Regret], _: int) -> QWidget:
    def dice() -> Iterator[MenuItem]:
        yield "Regain all conviction, and give up for good:"
        for die in master.get().dice:
            if die.state != "given up":
                give_up = partial(master.act, advancement.set_right, regret.get().id, die.id)
                yield f"{die.name} ({die.state})", give_up

    kind = regret.view(
        lambda r: f"{r.kind.title()} · set right ✓" if r.set_right else r.kind.title()
    )
    button = MenuButton("Set right", dice, "quiet", f"Set right the regret of {regret.get().kind}")
    left = regret.view(lambda r: not r.set_right)
    head = row((Elided(kind, "small"), 1), in_place_when(left, button), wraps=False)
    return box(column(head, Label(regret.at(lambda r: r.text), "strong", True), gap=0))
