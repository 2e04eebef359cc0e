"""The Play page: dice, conviction, actions, callings and regrets."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from sheetapp.core.text import plural
from sheetapp.games.masters.model import Calling, Master, Masters, Regret, Structure
from sheetapp.games.masters.rules import advancement, damage, rest
from sheetapp.games.masters.rules.derived import damage_dealt, dead_dice
from sheetapp.games.masters.text import status
from sheetapp.games.masters.views.shared.actions import Actions
from sheetapp.games.masters.views.shared.damage import speech, witnesses
from sheetapp.games.masters.views.shared.hand import Hand
from sheetapp.games.masters.views.shared.refs import MasterRef
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import Button, MenuButton, MenuItem
from sheetapp.ui.controls.meters import Amount, Gauge
from sheetapp.ui.keys import DAMAGE, keyed
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import (
    STRETCH,
    Card,
    Repeated,
    Scrolled,
    add,
    box,
    column,
    row,
    set_shown,
    shown_when,
)

T = TypeVar("T")


def page(master: MasterRef) -> QWidget:
    hand = Hand(master)
    is_master = master.view(lambda m: m.role == "player" or bool(m.dice))
    is_npc = is_master.view(lambda yes: not yes)
    top = row(
        (shown_when(is_master, hand), 7),
        (_built_when(is_npc, lambda: _nature(master)), 7),
        (_conviction(master), 3),
        gap=10,
    )
    return Scrolled(
        column(
            top,
            _built_when(master.view(lambda m: m.speech_heard), lambda: speech(master)),
            (_built_when(is_master, lambda: Actions(master, hand)), 3),
            (shown_when(master.view(lambda m: bool(m.callings or m.regrets)), _story(master)), 1),
            _built_when(master.at(lambda m: m.structures), lambda: _structures(master)),
            (shown_when(is_npc, QWidget()), 1),
            gap=10,
        )
    )


def _built_when(ref: Ref[T], make: Callable[[], QWidget]) -> QWidget:
    """As `shown_when`, but nothing is made until it is first wanted."""
    inside = column()
    holder = box(inside)

    def show(value: T) -> None:
        if value and not inside.count():
            add(inside, make())
        set_shown(holder, bool(value))

    ref.watch(holder, show)
    return holder


def _story(master: MasterRef) -> QWidget:
    callings = Repeated(master.at(lambda m: m.callings), partial(_calling, master), column(gap=8))
    regrets = Repeated(master.at(lambda m: m.regrets), partial(_regret, master), column(gap=6))
    cards = (Card("Callings", callings, STRETCH), Card("Regrets", regrets, STRETCH))
    return box(row(*((card, 1) for card in cards), gap=10))


def _nature(npc: MasterRef) -> Card:
    def standing(doc: Masters, sheet: Master) -> str:
        institution = doc.institution(sheet.champion_of)
        return f"Champion of: {institution.title}, power {institution.power}" if institution else ""

    qualities = npc.view(lambda m: ", ".join(q.name for q in m.qualities) or "None yet")
    return Card(
        "Qualities",
        Label(qualities, "subtitle", wrap=True),
        Label(npc.view(lambda m: f"Deals {damage_dealt(m)} damage"), "strong"),
        Label(npc.with_doc(standing), "muted", wrap=True),
        STRETCH,
    )


def _conviction(master: MasterRef) -> Card:
    def rests() -> Iterator[MenuItem]:
        dead = dead_dice(master.get())
        yield "An hour brings back one die" if dead else "No die is dead"
        for i in dead:
            yield master.get().dice[i].name, partial(master.act, rest.rest, [i])
        if len(dead) > 1:
            yield f"All: {plural(len(dead), 'hour')}", partial(master.act, rest.rest, dead)

    gauge = Gauge(master.view(lambda m: (m.conviction, m.full_conviction)), "Conviction")
    add(gauge.top, shown_when(master.view(lambda m: bool(m.dice)), MenuButton("Rest", rests)))
    witnessed = witnesses(master)
    amount = Amount(
        master.session,
        "Damage or healing",
        ("Hurt", lambda amount: master.act(damage.hurt, amount, witnessed.value())),
        ("Heal", lambda amount: master.act(damage.heal, amount)),
    )
    keyed(DAMAGE, amount.line)
    state = master.view(lambda m: status(m).capitalize())
    badge = shown_when(state, Label(state, "badge"))
    return Card("Conviction", gauge, STRETCH, amount, witnessed, aside=badge)


def _calling(master: MasterRef, calling: Ref[Calling], index: int) -> QWidget:
    written = calling.view(lambda c: bool(c.atrocity.strip() or c.pledge.strip()))
    atrocity = calling.view(lambda c: c.atrocity or "A new calling is yet to be written.")
    text = column(
        Label(atrocity, "muted", wrap=True),
        Label(calling.at(lambda c: c.pledge), "strong", wrap=True),
        gap=0,
    )
    fulfil = Button(
        "Fulfil", lambda: master.act(advancement.fulfil, index), name=f"Fulfil calling {index + 1}"
    )
    write = Button("Write it", lambda: master.session.jump(master.id, "build", f"atrocity {index}"))
    unwritten = written.view(lambda yes: not yes)
    line = box(row((text, 1), shown_when(written, fulfil), shown_when(unwritten, write)))
    return shown_when(calling.view(lambda c: not c.fulfilled), line)


def _regret(master: MasterRef, regret: Ref[Regret], index: int) -> QWidget:
    def dice() -> Iterator[MenuItem]:
        yield "Regain all conviction, and give up for good:"
        for i, die in enumerate(master.get().dice):
            if die.state != "given up":
                yield (
                    f"{die.name} ({die.state})",
                    partial(master.act, advancement.set_right, index, i),
                )

    kind = regret.view(
        lambda r: f"{r.kind.title()} · set right ✓" if r.set_right else r.kind.title()
    )
    text = column(Label(kind, "muted"), Label(regret.at(lambda r: r.text), "strong", True), gap=0)
    button = MenuButton("Set right", dice, name=f"Set right the regret of {regret.get().kind}")
    return box(row((text, 1), shown_when(regret.view(lambda r: not r.set_right), button)))


def _structures(master: MasterRef) -> Card:
    from sheetapp.ui.tables.columns import Column, number_column, text_column
    from sheetapp.ui.tables.list_editor import ListEditor

    columns: list[Column[Structure]] = [
        text_column("Built", lambda s: s.name),
        number_column("Withstands", lambda s: s.withstands, width=110),
    ]
    editor = ListEditor(master.at(lambda m: m.structures), columns, "structure", Structure)
    return Card("Structures", editor)
