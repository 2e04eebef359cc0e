"""Spending motivity, with a running total and the spell's fate in plain view."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from sheetapp.core.lens import Gone
from sheetapp.core.record import replace
from sheetapp.core.rows import find_row
from sheetapp.games.plasmic.model import MAX_PRICE, Homing, Pick, Spell, Spending, Wizard
from sheetapp.games.plasmic.rules import casting
from sheetapp.games.plasmic.rules.mind import spell_of, with_spell
from sheetapp.games.plasmic.rules.motivity import (
    bill,
    chosen_option,
    is_too_costly,
    resettling_options,
    spend_at_random,
    with_pick,
)
from sheetapp.games.plasmic.views.shared.board import Board, Group, Offer, Offers
from sheetapp.games.plasmic.views.shared.motivity_meter import MotivityMeter
from sheetapp.games.plasmic.views.shared.refs import WizardRef
from sheetapp.games.plasmic.views.shared.settling import Plan
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.inputs import Check, Stepper
from sheetapp.ui.labels import Elided, Label
from sheetapp.ui.layout import STRETCH, box, column, row, set_shown
from sheetapp.ui.theme import px

_HOMINGS: dict[Homing, str] = {"leave": "It leaves", "resettle": "It stays", "settle": "It settles"}


class Spender(QObject):
    """Fills the `board`, and has parts for the places around it. Down leads on to `done`."""

    def __init__(self, wizard: WizardRef, board: Board, done: QWidget) -> None:
        super().__init__(board)
        self._wizard, self._board, self._done = wizard, board, done
        self._spell_id = ""
        self._spending = wizard.via(self._get, self._put)
        self._meter, self._fates = MotivityMeter(), Offers(row(gap=3, wraps=False))
        self._fates.setFixedHeight(px(30))
        self.tally = box(row((self._meter, 1), column(STRETCH, self._fates), wraps=False))
        self._stepper = Stepper("Motivity", most=MAX_PRICE)
        self._stepper.setFixedHeight(px(26) + 2)
        self.motivity = box(row(Label("Motivity", "small"), self._stepper, wraps=False))
        self._leave = Button("To the GM", self._leave_to_gm, name="Leave it to the GM")
        at_random = Button("At random", self._spend_at_random, name="Spend at random")
        self.buttons = box(row(at_random, self._leave, wraps=False))
        self._let_go = Check("Let it go")
        warning = row((Elided("✕ It leaves the mind.", "error"), 1), self._let_go, wraps=False)
        self.warning = box(warning, "notice")
        warning.setContentsMargins(9, 2, 9, 2)
        self._stepper.edited.connect(self._set_motivity)
        board.left_downwards.connect(self._fates.take_focus)
        self._fates.arrow_pressed.connect(self._step)
        done.installEventFilter(self)

    def plan(self, spell: Spell, spending: Spending) -> Plan:
        """Show this casting, and give the plan that finishes it."""
        now, self._spell_id = bill(spell, spending), spell.id
        leaves = now.homing == "leave"
        self._board.show_groups(self._groups(spell, spending))
        fates = [
            self._offer(spell, spending, price, _HOMINGS[way], way == now.homing, after)
            for way, price in resettling_options(spell, spending).items()
            for after in (replace(spending, homing=way),)
        ]
        self._fates.show_group("The spell", fates)
        self._meter.show_spent(now.spent, spending.motivity)
        self._stepper.set_value(spending.motivity)
        flinched = spending.ending == "you flinched"
        set_shown(self._leave, flinched and self._wizard.doc.kind == "character")
        self._show_parts(True, leaves)
        return Plan(
            "Cast it, and lose it" if leaves else "Cast it",
            lambda doc, *_: casting.spend(doc, self._wizard.id, spell.id, self._let_go.value()),
        )

    def put_away(self) -> None:
        self._show_parts(False, False)

    def take_focus(self) -> None:
        if not self._board.take_focus():
            self._fates.take_focus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Up from the button that casts goes back to the choices."""
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if up := event.key() == Qt.Key.Key_Up and self.tally.isVisible():
            self._fates.take_focus()
        return up

    def _show_parts(self, spending: bool, leaves: bool) -> None:
        set_shown(self.motivity, spending)
        set_shown(self.buttons, spending)
        set_shown(self.warning, leaves)
        if not leaves:
            self._let_go.set_value(False)

    def _step(self, at: int, key: Qt.Key) -> None:
        tiles = self._fates.tiles
        if key == Qt.Key.Key_Up:
            self._board.take_focus()
        elif key == Qt.Key.Key_Down:
            (self._let_go if self.warning.isVisible() else self._done).setFocus()
        else:
            tiles[(at + (1 if key == Qt.Key.Key_Right else -1)) % len(tiles)].setFocus()

    def _groups(self, spell: Spell, spending: Spending) -> list[Group]:
        groups: list[Group] = []
        for category in spell.listing.categories:
            chosen, offers = chosen_option(category, spending), []
            for each in category.options:
                after = with_pick(spell, spending, Pick(category.id, each.id))
                offers.append(
                    self._offer(spell, spending, each.price, each.text, each is chosen, after)
                )
            groups.append((category.name, offers))
        return groups

    def _offer(
        self, spell: Spell, now: Spending, price: int, text: str, chosen: bool, after: Spending
    ) -> Offer:
        pick: Callable[[], object] = partial(self._spending.set, after, "Choose", merge=True)
        too_costly = not chosen and price > 0 and is_too_costly(spell, now, after)
        return Offer(price, text, pick, chosen, too_costly)

    def _get(self, wizard: Wizard) -> Spending:
        spell = find_row(wizard.spells, self._spell_id)
        if spell is None or not isinstance(spell.casting, Spending):
            raise Gone
        return spell.casting

    def _put(self, wizard: Wizard, spending: Spending) -> Wizard:
        return with_spell(wizard, replace(spell_of(wizard, self._spell_id), casting=spending))

    def _set_motivity(self, motivity: int) -> None:
        self._spending.set(replace(self._spending.get(), motivity=motivity), "Choose", merge=True)

    def _spend_at_random(self) -> None:
        spell, rng = spell_of(self._wizard.get(), self._spell_id), self._wizard.session.rng
        self._spending.set(spend_at_random(spell, self._spending.get(), rng), "Spend at random")

    def _leave_to_gm(self) -> None:
        self._wizard.act(casting.leave_to_gm, self._spell_id)
