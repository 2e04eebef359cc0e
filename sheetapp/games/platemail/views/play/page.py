"""The Play page: arms and hits over the rolls, and then what the character has."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.core.late import late_imports
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import Trait
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.text import credit_text, trait_effect, trait_text
from sheetapp.games.platemail.views.play.hurts import hurts_card
from sheetapp.games.platemail.views.play.state import ArmsCard, HitsCard
from sheetapp.games.platemail.views.shared.panel import CharacterRef, beside
from sheetapp.games.platemail.views.shared.rolls import KINDS, Rolls
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import Button, MenuButton, MenuItem
from sheetapp.ui.controls.fields import number_field
from sheetapp.ui.keys import digit_keys
from sheetapp.ui.labels import Derived, Elided, caption, set_tip
from sheetapp.ui.layout import STRETCH, Card, Repeated, box, column, row, shown_when
from sheetapp.ui.pages.play import PlayPage, belongings_card
from sheetapp.ui.reflow import Flow

with late_imports():
    from sheetapp.games.platemail.rules import recovery


def page(c: CharacterRef) -> PlayPage:
    frame = PlayPage(c, least_wide=720)
    frame.state(HitsCard(c), ArmsCard(c), share=48)
    frame.roll(_rolls(c).parts)
    for make in (hurts_card, _traits, _belongings):
        frame.card(partial(make, c))
    return frame


def _rolls(c: CharacterRef) -> Rolls:
    def pick(position: int) -> None:
        if buttons[position].isVisible():
            buttons[position].click()

    rolls = Rolls(c, "Cast" if c.get().spells else "Skirmish", {}, room=204)
    buttons = list(rolls.kind.buttons.values())
    for number, (button, rule) in enumerate(zip(buttons, KINDS.values(), strict=True), 1):
        set_tip(button, f"{rule} ({number})")
    digit_keys(rolls, len(buttons), pick)
    rolls.start()
    return rolls


def _traits(c: CharacterRef) -> Card:
    def one(trait: Ref[Trait], _: int) -> QWidget:
        def words(t: Trait) -> tuple[str, str]:
            return t.full_title[:26], f"{trait_text(t)} {credit_text(t)}".strip()

        effect = Elided(trait.view(lambda t: trait_effect(t) or t.text), "small")
        return box(row(Derived(trait.view(words), "Trait"), (effect, 1), gap=8, wraps=False))

    traits = Repeated(c.view(lambda s: s.traits), one, column(gap=3))
    card = Card("Abilities, gifts and magic items", traits, STRETCH)
    return shown_when(c.view(lambda s: bool(s.traits)), card)


def _belongings(c: CharacterRef) -> Card:
    purse = beside("Shillings", number_field(c.at(lambda s: s.shillings), "Shillings"))
    return belongings_card(c.at(lambda s: s.gear), row(purse, STRETCH, _use_up(c)), _helpers(c))


def _use_up(c: CharacterRef) -> QWidget:
    potions = c.view(lambda s: tuple(each for each in s.items if each.heals))

    def uses() -> Iterator[MenuItem]:
        for each in potions.get():
            yield f"{each.title}: heals {each.heals}", partial(c.act, recovery.use_item, each.id)

    return shown_when(potions.view(bool), MenuButton("Use up", uses, "quiet", "Use up an item"))


def _helpers(c: CharacterRef) -> QWidget:
    def first_few(doc: Platemail, s: Character) -> tuple[Character, ...]:
        return doc.helpers(s.id)[:12]

    def helper(ref: Ref[Character], _: int) -> QWidget:
        def show(s: Character) -> None:
            left, full = derived.hits_left(s), derived.hits(s).total
            button.setText(f"{caption(s.title, 14)} {left}/{full}")
            button.setAccessibleName(f"Play {s.title}")
            set_tip(button, f"{s.title}, {s.bond or 'helper'}: {left} of {full} hits")

        button = Button("", lambda: c.session.jump(ref.get().id, "play"), "quiet")
        ref.watch(button, show)
        return button

    return Repeated(c.with_doc(first_few), helper, Flow(gap=0))
