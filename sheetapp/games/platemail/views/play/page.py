"""The Play page: hits, hurts and figures over the rolls, and what the character has."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from sheetapp.core.record import replace
from sheetapp.core.text import signed
from sheetapp.games.platemail.model.character import EMPTY_HANDED, Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import Trait
from sheetapp.games.platemail.rules import derived, recovery
from sheetapp.games.platemail.rules.derived import FIGURES
from sheetapp.games.platemail.text import credit_text, kind_text, trait_text
from sheetapp.games.platemail.views.play.hurts import hits_card, hurts_card
from sheetapp.games.platemail.views.play.shield import Shield
from sheetapp.games.platemail.views.shared.panel import CharacterRef
from sheetapp.games.platemail.views.shared.rolls import Rolls
from sheetapp.games.platemail.views.shared.waiting import waiting_notices
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import Button, MenuButton
from sheetapp.ui.controls.fields import choice_field, number_field
from sheetapp.ui.controls.search_list import MenuItem
from sheetapp.ui.labels import Derived, Elided, Label, caption, set_tip
from sheetapp.ui.layout import STRETCH, Card, Repeated, Scrolled, add, column, row, shown_when
from sheetapp.ui.pages.notes_card import notes_card
from sheetapp.ui.reflow import Box, Flow
from sheetapp.ui.theme import px

_CENTRE = Qt.AlignmentFlag.AlignCenter
_SHORT = {"pool": "Pool", "movement": "Move", "morale": "Morale", "reaction": "React"}


def page(c: CharacterRef) -> QWidget:
    top = row((hits_card(c), 0), (hurts_card(c), 1), (_figures(c), 0), gap=10)
    rolls = Card("", (Rolls(c, "Cast" if c.get().spells else "Skirmish", True), 1))
    bottom = row((_traits(c), 1), _purse(c), gap=10)
    return Scrolled(column(top, waiting_notices(c), (rolls, 1), bottom, notes_card(c), gap=10))


def _weapon_choice(c: CharacterRef) -> QWidget:
    def options(s: Character) -> dict[str, str]:
        names = {each.id: f"{each.title} {signed(each.skirmish)}" for each in s.weapons}
        return {**names, EMPTY_HANDED: "No weapon"}

    def in_hand(s: Character) -> str:
        return held.id if (held := derived.weapon_in_hand(s)) else EMPTY_HANDED

    chosen = c.via(in_hand, lambda s, weapon_id: replace(s, in_hand=weapon_id))
    return choice_field(chosen, "Weapon in hand", c.view(options))


def _figures(c: CharacterRef) -> Card:
    def shown(field: str, s: Character) -> tuple[str, str]:
        text, working = FIGURES[field][1](s).shown
        if field == "pool" and s.penalty_dice:
            return str(derived.combat_dice(s)), f"{working}, penalty dice −{s.penalty_dice}"
        return text, working

    def tile(field: str) -> Box:
        number = Derived(c.view(partial(shown, field)), FIGURES[field][0], "subtitle")
        name = Label(_SHORT[field], "small")
        for each in (number, name):
            each.setAlignment(_CENTRE)
        return column(STRETCH, number, name, STRETCH, gap=0)

    shield = Shield(c.view(partial(shown, "ac")), "Armour class")
    tiles = row(shield, *map(tile, _SHORT), gap=8)
    kind = Elided(c.view(kind_text), "small")
    card = Card("Armour", tiles, STRETCH, _weapon_choice(c), aside=kind)
    card.setFixedWidth(px(256))
    return card


def _traits(c: CharacterRef) -> Card:
    def one(trait: Ref[Trait], _: int) -> QWidget:
        def words(t: Trait) -> tuple[str, str]:
            return t.full_title[:40], f"{trait_text(t)} {credit_text(t)}".strip()

        return Derived(trait.view(words), "Trait", "badge")

    traits = Repeated(c.view(lambda s: s.traits), one, Flow(gap=4))
    potions = c.view(lambda s: tuple(each for each in s.items if each.heals))

    def uses() -> Iterator[MenuItem]:
        for each in potions.get():
            yield f"{each.title}: heals {each.heals}", partial(c.act, recovery.use_item, each.id)

    use = shown_when(potions.view(bool), MenuButton("Use up", uses, "quiet", "Use up an item"))
    return Card("Abilities, gifts and magic items", traits, STRETCH, aside=use)


def _purse(c: CharacterRef) -> Card:
    def helper(ref: Ref[Character], _: int) -> QWidget:
        def show(s: Character) -> None:
            left, full = derived.hits_left(s), derived.hits(s).total
            button.setText(f"{caption(s.title, 14)} {left}/{full}")
            button.setAccessibleName(f"Play {s.title}")
            set_tip(button, f"{s.title}, {s.bond or 'helper'}: {left} of {full} hits")

        button = Button("", lambda: c.session.jump(ref.get().id, "play"), "quiet")
        ref.watch(button, show)
        return button

    helpers = Repeated(c.with_doc(_helpers), helper, Flow(gap=0))
    card = Card("Shillings", Elided(c.at(lambda s: s.gear), "small"), helpers, STRETCH)
    add(card.head, number_field(c.at(lambda s: s.shillings), "Shillings"))
    card.body.setSpacing(2)
    card.setFixedWidth(px(256))
    return card


def _helpers(doc: Platemail, c: Character) -> tuple[Character, ...]:
    return doc.helpers(c.id)[:12]
