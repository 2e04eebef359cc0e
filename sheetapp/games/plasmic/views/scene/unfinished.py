"""What waits for the GM: loose spells, thefts won elsewhere, and flinches left to spend."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from sheetapp.core.rows import find_row
from sheetapp.games.plasmic.model import Plasmic, Theft, Wizard
from sheetapp.games.plasmic.rules import mind, thefts
from sheetapp.games.plasmic.rules.catalogue import on_offer
from sheetapp.games.plasmic.rules.derived import capacity, in_mind, is_left_to_gm, room_used
from sheetapp.games.plasmic.rules.stealing import Target
from sheetapp.games.plasmic.text import PLACE_NAMES, stage
from sheetapp.games.plasmic.views.shared.notices import notices
from sheetapp.games.plasmic.views.shared.refs import WizardRef
from sheetapp.state.ref import FileRef, Ref
from sheetapp.ui.controls.buttons import Button, MenuButton, MenuItem
from sheetapp.ui.layout import box, column


class _Waiting(NamedTuple):
    sheet_id: str
    row_id: str
    text: str


def unfinished(file: FileRef[Plasmic], spend: Callable[[Target], object]) -> QWidget:
    def menu(
        text: str, items: Callable[[WizardRef, str], Iterator[MenuItem]], ref: Ref[_Waiting]
    ) -> QWidget:
        return MenuButton(
            text, lambda: items(file.sheet(ref.get().sheet_id), ref.get().row_id), "quiet"
        )

    def spender(ref: Ref[_Waiting]) -> QWidget:
        return Button("Spend it", lambda: spend(Target(*ref.get()[:2])), "quiet")

    kinds = (
        (_loose, partial(menu, "Who takes it?", _takers)),
        (_thefts, partial(menu, "Whose was it?", _sources)),
        (_flinches, spender),
    )
    lists = (notices(file.view(find), lambda each: each.text, button) for find, button in kinds)
    return box(column(*lists, gap=2))


def _loose(doc: Plasmic) -> tuple[_Waiting, ...]:
    return tuple(
        _Waiting(wizard.id, spell.id, f"{spell.title} is loose, from {wizard.title}.")
        for wizard in doc.cast
        for spell in wizard.spells
        if spell.place == "loose"
    )


def _thefts(doc: Plasmic) -> tuple[_Waiting, ...]:
    def name(thief: Wizard, theft: Theft) -> str:
        spell = find_row(thief.spells, theft.spell_id)
        return spell.title if spell else theft.name or "a spell"

    return tuple(
        _Waiting(thief.id, theft.id, f"{thief.title} has won {name(thief, theft)}.")
        for thief, theft in thefts.waiting(doc)
        if _is_on_view(thief)
    )


def _flinches(doc: Plasmic) -> tuple[_Waiting, ...]:
    return tuple(
        _Waiting(wizard.id, spell.id, f"{wizard.title} flinched. {spell.title} has {stage(spell)}.")
        for wizard in filter(_is_on_view, doc.sheets)
        for spell in in_mind(wizard)
        if is_left_to_gm(spell)
    )


def _is_on_view(wizard: Wizard) -> bool:
    return wizard.present or wizard.role == "player"


def _takers(owner: WizardRef, spell_id: str) -> Iterator[MenuItem]:
    for other in owner.doc.cast:
        if other.id != owner.id:
            text = f"{other.title} ({room_used(other)} of {capacity(other)})"
            yield text, partial(owner.act, mind.move, spell_id, other.id)
    yield "Nobody: it goes home", partial(owner.act, mind.lose, spell_id)


def _sources(thief: WizardRef, theft_id: str) -> Iterator[MenuItem]:
    doc, theft = thief.doc, find_row(thief.get().thefts, theft_id)
    if theft is None:
        return
    for owner, spell in thefts.possible_sources(doc, thief.get(), theft):
        state = "just cast" if spell.just_cast else PLACE_NAMES[spell.place].lower()
        complete = partial(thief.act, thefts.complete, theft_id, Target(owner.id, spell.id))
        yield f"{spell.title}, from {owner.title} ({state})", complete
    yield "Nobody's: move no spell", partial(thief.act, thefts.dismiss, theft_id)
    if not theft.spell_id:
        yield "A stray of nobody's"
        for listing in on_offer(doc):
            yield listing.title, partial(thief.act, thefts.read, theft_id, listing)
