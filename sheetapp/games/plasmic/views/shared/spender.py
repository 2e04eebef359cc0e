"""Spending motivity, with a running total and the spell's fate in plain view."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from sheetapp.core.lens import Gone
from sheetapp.core.record import replace
from sheetapp.games.plasmic.model import MAX_PRICE, Ending, Homing, Pick, Spell, Spending, Wizard
from sheetapp.games.plasmic.rules import casting
from sheetapp.games.plasmic.rules.mind import with_spell
from sheetapp.games.plasmic.rules.motivity import (
    bill,
    chosen_option,
    is_too_costly,
    resettling_options,
    spend_at_random,
    with_pick,
)
from sheetapp.games.plasmic.rules.wording import fate
from sheetapp.games.plasmic.text import listing_notes
from sheetapp.games.plasmic.views.shared.refs import WizardRef
from sheetapp.games.plasmic.views.shared.tiles import Offer, OfferTile, in_rows
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.fields import number_field
from sheetapp.ui.controls.inputs import Check
from sheetapp.ui.controls.meters import Pips
from sheetapp.ui.keys import ROLL, keyed
from sheetapp.ui.labels import Elided, Label, set_tip
from sheetapp.ui.layout import STRETCH, Repeated, box, column, row, set_shown, shown_when
from sheetapp.ui.theme import px

_ACROSS = 4
_WHO: dict[Ending, str] = {
    "it flinched": "It flinched, so the caster spends.",
    "you flinched": "The caster flinched, so the spell spends, as the GM calls it.",
    "backed down": "The caster backed down: only what is free.",
}
_HOMINGS: dict[Homing, str] = {
    "leave": "let it leave the mind",
    "resettle": "resettle it",
    "settle": "resettle it, and clear “unsettled”",
}


class Casting(NamedTuple):
    spell: Spell
    spending: Spending


class _Line(NamedTuple):
    """Some offers of one category, each with the spending that a click on it leads to."""

    name: str
    offers: tuple[tuple[Offer, Spending], ...]


class Spender(QWidget):
    """`which` finds the spell on the sheet."""

    def __init__(
        self, wizard: WizardRef, which: Callable[[Wizard], Spell | None], compact: bool
    ) -> None:
        super().__init__()
        self._wizard, self._height = wizard, 34 if compact else 46
        self._current = current = wizard.via(lambda w: _casting(which(w)), _with_casting)
        self._spending = current.via(lambda p: p.spending, lambda p, new: p._replace(spending=new))
        self._pips = Pips("Motivity spent")
        self._total = Label(look="subtitle")
        self._stays, self._warning = Label(look="strong", wrap=True), Label("", "error", True)
        self._let_go = Check("Let it go")
        self._done = keyed(ROLL, Button("Cast it", self._finish, "primary"))
        self._done.setMinimumWidth(px(130))
        motivity = number_field(self._spending.at(lambda s: s.motivity), "Motivity", most=MAX_PRICE)
        title = Elided(current.view(lambda p: p.spell.title), "strong" if compact else "subtitle")
        who = Elided(current.view(lambda p: _WHO[p.spending.ending]), "muted")
        head = row((column(title, who, gap=0), 1), self._pips, self._total, motivity, gap=10)
        head.setAlignment(motivity, Qt.AlignmentFlag.AlignVCenter)
        set_tip(motivity, "The motivity, to set by hand")
        about = current.view(lambda p: _about(p, compact))
        can_leave = wizard.doc.kind == "character"
        leave = Button("Leave it to the GM", self._leave)
        set_tip(leave, "The GM spends it in the campaign's copy of this sheet, and you play on.")
        foot = row(
            (self._stays, 1),
            (self._warning, 1),
            self._let_go,
            shown_when(current.view(lambda each: can_leave and _is_flinch(each)), leave),
            Button("At random", self._spend_at_random, name="Spend at random"),
            self._done,
            gap=10,
        )
        self._rows = Repeated(current.view(_lines), self._line, column(gap=4))
        words = shown_when(about, Label(about, wrap=True))
        self.setLayout(column(head, words, self._rows, STRETCH, foot, gap=8))
        current.watch(self, self._show)

    def take_focus(self) -> None:
        """Focus what is chosen already, so that one Enter too many changes nothing."""
        next(tile for tile in self.findChildren(OfferTile) if tile.isChecked()).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Up and Down go from row to row, and on to the button that casts."""
        if event.key() not in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            super().keyPressEvent(event)
            return
        rows, focus = self._rows.widgets, self.focusWidget()
        at = next((i for i, each in enumerate(rows) if each.isAncestorOf(focus)), len(rows))
        at = max(0, at + (1 if event.key() == Qt.Key.Key_Down else -1))
        if at >= len(rows):
            self._done.setFocus()
        else:
            max(rows[at].findChildren(OfferTile), key=OfferTile.isChecked).setFocus()

    def _line(self, line: Ref[_Line], _: int) -> QWidget:
        name = Elided(line.view(lambda each: each.name.upper()), "heading")
        name.setFixedWidth(px(88))
        return box(row(name, (Repeated(line.view(lambda x: x.offers), self._tile, row(gap=4)), 1)))

    def _tile(self, ref: Ref[tuple[Offer, Spending]], _: int) -> QWidget:
        tile = OfferTile(
            self._height, lambda: self._spending.set(ref.get()[1], "Choose", merge=True)
        )
        ref.watch(tile, lambda value: tile.show_offer(value[0]))
        return tile

    def _spend_at_random(self) -> None:
        self._spending.set(
            spend_at_random(*self._current.get(), self._wizard.session.rng), "Spend at random"
        )

    def _leave(self) -> None:
        self._let_go.set_value(False)
        self._wizard.act(casting.leave_to_gm, self._current.get().spell.id)

    def _finish(self) -> None:
        if self._wizard.act(casting.spend, self._current.get().spell.id, self._let_go.value()):
            self._let_go.set_value(False)

    def _show(self, current: Casting) -> None:
        now, motivity = bill(*current), current.spending.motivity
        over, leaves = now.spent - motivity, now.homing == "leave"
        self._pips.set_pips(min(now.spent, motivity), motivity)
        self._total.setText(f"{now.spent} of {motivity} spent")
        excess = f" The excess {-over} is the GM's call." if over < 0 else ""
        outcome = f"{fate(current.spell, now.homing)}.{excess}"
        self._stays.setText(f"✓ {outcome}")
        self._warning.setText(
            f"{over} too many: give something up." if over > 0 else f"✕ {outcome}"
        )
        set_shown(self._stays, over <= 0 and not leaves)
        set_shown(self._warning, over > 0 or leaves)
        set_shown(self._let_go, leaves)
        if not leaves:
            self._let_go.set_value(False)
        self._done.setText("Cast it, and lose it" if leaves else "Cast it")


def _casting(spell: Spell | None) -> Casting:
    if spell is None or not isinstance(spell.casting, Spending):
        raise Gone
    return Casting(spell, spell.casting)


def _with_casting(wizard: Wizard, current: Casting) -> Wizard:
    return with_spell(wizard, replace(current.spell, casting=current.spending))


def _is_flinch(current: Casting) -> bool:
    return current.spending.ending == "you flinched"


def _about(current: Casting, compact: bool) -> str:
    """What the table is to judge. The temperament guides only whoever spends for the spell."""
    notes = listing_notes(current.spell)
    if not _is_flinch(current):
        notes.pop("Temperament", None)
    lines = [f"{heading}: {text}" for heading, text in notes.items()]
    return "\n".join(filter(None, lines if compact else [current.spell.listing.effect, *lines]))


@lru_cache(maxsize=1)  # every tile asks after every change
def _lines(current: Casting) -> tuple[_Line, ...]:
    spell, spending = current
    now = bill(spell, spending)

    def offer(
        group: str, price: int, text: str, chosen: bool, after: Spending
    ) -> tuple[Offer, Spending]:
        too_costly = not chosen and is_too_costly(spell, spending, after)
        return Offer(group, price, text, chosen, too_costly and price > 0), after

    home = [
        offer("The spell", price, _HOMINGS[way], way == now.homing, replace(spending, homing=way))
        for way, price in resettling_options(spell, spending).items()
    ]
    groups = [("The spell", home)]
    for category in spell.listing.categories:
        chosen = chosen_option(category, spending)
        offers = [
            offer(
                category.name,
                each.price,
                each.text,
                each is chosen,
                with_pick(spell, spending, Pick(category.id, each.id)),
            )
            for each in category.options
        ]
        groups.append((category.name, offers))
    return tuple(
        _Line("" if i else name, part)
        for name, offers in groups
        for i, part in enumerate(in_rows(offers, _ACROSS))
    )
