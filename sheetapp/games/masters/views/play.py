"""The Play page: dice, conviction, actions, callings and regrets."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.core.words import plural
from sheetapp.games.masters import conviction, rules
from sheetapp.games.masters.model import Calling, Master, Masters, Regret, Structure
from sheetapp.games.masters.printout import stats
from sheetapp.games.masters.views.actions import Actions
from sheetapp.games.masters.views.hand import Hand, MasterRef
from sheetapp.widgets.columns import Column, number_column, text_column
from sheetapp.widgets.controls import Button, Check, MenuButton, MenuItem
from sheetapp.widgets.layout import (
    STRETCH,
    Card,
    Repeated,
    Scrolled,
    add,
    box,
    column,
    row,
    shown_when,
)
from sheetapp.widgets.meters import Amount, Gauge
from sheetapp.widgets.ref import Ref
from sheetapp.widgets.tables import ListEditor
from sheetapp.widgets.text import Label


def page(master: MasterRef) -> QWidget:
    hand = Hand(master)
    callings = Repeated(master.at(lambda m: m.callings), partial(_calling, master), column(gap=8))
    regrets = Repeated(master.at(lambda m: m.regrets), partial(_regret, master), column(gap=6))
    story = row(
        (Card("Callings", callings, STRETCH), 1),
        (Card("Regrets", regrets, STRETCH), 1),
        gap=10,
    )
    structures = shown_when(master.view(lambda m: bool(m.structures)), _structures(master))
    is_master = master.view(lambda m: m.role == "player" or bool(m.dice))
    nature = Card("Nature", Label(master.with_doc(_nature), wrap=True), STRETCH)
    top = row(
        (shown_when(is_master, hand), 7),
        (shown_when(is_master.view(lambda yes: not yes), nature), 7),
        (_conviction(master), 3),
        gap=10,
    )
    actions = shown_when(is_master, Actions(master, hand))
    bottom = shown_when(master.view(lambda m: bool(m.callings or m.regrets)), box(story))
    filler = shown_when(is_master.view(lambda yes: not yes), QWidget())
    return Scrolled(
        column(top, speech(master), (actions, 3), (bottom, 1), structures, (filler, 1), gap=10)
    )


def speech(listener: MasterRef) -> QWidget:
    """The choice that a listener owes after someone in this file has spoken."""
    heard = listener.view(lambda m: m.speech_heard)
    witnessed = shown_when(listener.view(lambda m: m.champion_of), Check("Before witnesses"))

    def answer(yields: bool) -> None:
        listener.act(conviction.answer_speech, yields, witnessed.value())

    parts = row(
        (Label(heard.view(lambda damage: f"Spoken to, for {damage}."), "strong", wrap=True), 1),
        witnessed,
        Button("Change their mind", lambda: answer(True)),
        Button("Take the damage", lambda: answer(False)),
    )
    return shown_when(heard, box(parts, "notice"))


def _nature(doc: Masters, npc: Master) -> str:
    return "\n".join(f"{k}: {text}" for k, text in stats(doc, npc).items() if text)


def _conviction(master: MasterRef) -> Card:
    def rests() -> Iterator[MenuItem]:
        dead = rules.dead_dice(master.get())
        yield "An hour brings back one die" if dead else "No die is dead"
        for i in dead:
            yield master.get().dice[i].name, partial(master.act, rules.rest, [i])
        if len(dead) > 1:
            yield f"All: {plural(len(dead), 'hour')}", partial(master.act, rules.rest, dead)

    gauge = Gauge(master.view(lambda m: (m.conviction, m.full_conviction)), "Conviction")
    add(gauge.top, shown_when(master.view(lambda m: bool(m.dice)), MenuButton("Rest", rests)))
    amount = Amount(
        master.session,
        "Damage or healing",
        ("Hurt", lambda amount: master.act(conviction.hurt, amount)),
        ("Heal", lambda amount: master.act(conviction.heal, amount)),
    )
    status = master.view(lambda m: m.status.capitalize())
    return Card(
        "Conviction", gauge, STRETCH, amount, aside=shown_when(status, Label(status, "badge"))
    )


def _calling(master: MasterRef, calling: Ref[Calling], index: int) -> QWidget:
    written = calling.view(lambda c: bool(c.atrocity.strip() or c.pledge.strip()))
    atrocity = calling.view(lambda c: c.atrocity or "A new calling is yet to be written.")
    text = column(
        Label(atrocity, "muted", wrap=True),
        Label(calling.at(lambda c: c.pledge), "strong", wrap=True),
        gap=0,
    )
    fulfil = Button(
        "Fulfil", lambda: master.act(rules.fulfil, index), name=f"Fulfil calling {index + 1}"
    )
    write = Button("Write it", lambda: master.session.sheet_wanted.emit(master.id, "build"))
    unwritten = written.view(lambda yes: not yes)
    line = box(row((text, 1), shown_when(written, fulfil), shown_when(unwritten, write)))
    return shown_when(calling.view(lambda c: not c.fulfilled), line)


def _regret(master: MasterRef, regret: Ref[Regret], index: int) -> QWidget:
    def dice() -> Iterator[MenuItem]:
        yield "Regain all conviction, and give up for good:"
        for i, die in enumerate(master.get().dice):
            if die.state != "given up":
                yield f"{die.name} ({die.state})", partial(master.act, rules.set_right, index, i)

    kind = regret.view(lambda r: r.kind.title() + " · set right ✓" * r.set_right)
    text = column(Label(kind, "muted"), Label(regret.at(lambda r: r.text), "strong", True), gap=0)
    button = MenuButton("Set right", dice, name=f"Set right the regret of {regret.get().kind}")
    return box(row((text, 1), shown_when(regret.view(lambda r: not r.set_right), button)))


def _structures(master: MasterRef) -> Card:
    columns: list[Column[Structure]] = [
        text_column("Built", lambda s: s.name),
        number_column("Withstands", lambda s: s.withstands, width=110),
    ]
    editor = ListEditor(master.at(lambda m: m.structures), columns, "structure", Structure)
    return Card("Structures", editor)
