"""The Play page: dice, conviction, actions, callings and regrets."""

from PySide6.QtWidgets import QWidget

from sheetapp.games.masters.model import Master, Masters
from sheetapp.games.masters.rules import damage, rest
from sheetapp.games.masters.rules.derived import dead_dice, is_exhausted, is_master, live_dice
from sheetapp.games.masters.text import qualities_text, status
from sheetapp.games.masters.views.play.story import story
from sheetapp.games.masters.views.shared.actions import Actions
from sheetapp.games.masters.views.shared.damage import questions, witnesses
from sheetapp.games.masters.views.shared.hand import Hand, rest_button
from sheetapp.games.masters.views.shared.lazy import built_when
from sheetapp.games.masters.views.shared.refs import MasterRef
from sheetapp.ui.controls.meters import Amount, Gauge
from sheetapp.ui.keys import DAMAGE, keyed
from sheetapp.ui.labels import Elided, Label
from sheetapp.ui.layout import STRETCH, Card, Scrolled, add, column, row, shown_when
from sheetapp.ui.pages.notes_card import notes_card
from sheetapp.ui.pages.secrets import Secret


def page(master: MasterRef) -> QWidget:
    hand = Hand(master)
    dice = Card("Dice", hand, aside=Elided(master.view(_dice_count), "small"))
    has_dice = master.view(is_master)
    is_npc = has_dice.view(lambda yes: not yes)
    top = row(
        (shown_when(has_dice, dice), 7),
        (built_when(is_npc, lambda: _nature(master)), 7),
        (_conviction(master), 3),
        gap=10,
    )
    return Scrolled(
        column(
            top,
            questions(master),
            (built_when(has_dice, lambda: Card("", (Actions(master, hand), 1))), 3),
            (shown_when(master.view(lambda m: bool(m.callings or m.regrets)), story(master)), 1),
            built_when(master.at(lambda m: m.structures), lambda: _structures(master)),
            notes_card(master),
            (shown_when(is_npc, QWidget()), 1),
            gap=10,
        )
    )


def _dice_count(master: Master) -> str:
    kept = sum(die.state != "given up" for die in master.dice)
    if is_exhausted(master):
        return "Exhausted: no live die"
    if rest.swappable_dice(master) and dead_dice(master):
        return "Rested. Click a dead die to take it instead"
    keys = f"keys 1–{len(master.dice)} choose"
    return f"{len(live_dice(master))} of {kept} live · {keys}" if kept else ""


def _nature(npc: MasterRef) -> Card:
    from sheetapp.games.masters.views.shared.attack import attack_row
    from sheetapp.games.masters.views.shared.conviction import conviction_roll

    def standing(doc: Masters, sheet: Master) -> str:
        institution = doc.institution(sheet.champion_of)
        return f"Champion of: {institution.title}, power {institution.power}" if institution else ""

    return Card(
        "Qualities",
        Label(npc.view(lambda m: qualities_text(m) or "None yet"), "subtitle", wrap=True),
        Secret(npc.session, column(Label(npc.with_doc(standing), "muted", wrap=True))),
        STRETCH,
        conviction_roll(npc),
        attack_row(npc),
    )


def _conviction(master: MasterRef) -> Card:
    gauge = Gauge(master.view(lambda m: (m.conviction, m.full_conviction)), "Conviction")
    add(gauge.top, shown_when(master.view(lambda m: bool(m.dice)), rest_button(master)))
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


def _structures(master: MasterRef) -> Card:
    from sheetapp.games.masters.views.play.structures import structures

    return structures(master)
