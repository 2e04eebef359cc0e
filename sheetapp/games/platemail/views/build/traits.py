"""The steps of Build for gifts and curses, and for abilities."""

from collections.abc import Iterator
from functools import partial
from operator import not_
from typing import get_args

from PySide6.QtWidgets import QWidget

from sheetapp.core.record import replace
from sheetapp.core.tables.columns import Column, text_column
from sheetapp.core.text import listed
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import Rules, Tier, Trait
from sheetapp.games.platemail.rules import creation, edits
from sheetapp.games.platemail.rules.catalogue import copy_of, link_name, new_rows
from sheetapp.games.platemail.text import trait_effect
from sheetapp.games.platemail.views.shared import trait_kinds
from sheetapp.games.platemail.views.shared.panel import CharacterRef
from sheetapp.games.platemail.views.shared.row_editor import RowEditor
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.rolling import RollBar
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, box, column, row, shown_when
from sheetapp.ui.pages.form import Form


def linkable_rows(c: CharacterRef) -> Rules:
    """The tables, with the sheet's own abilities among those that a link can lead to."""
    return replace(c.shown.rules, abilities=(*c.get().abilities, *c.shown.rules.abilities))


def gift_fields(form: Form, c: CharacterRef) -> Iterator[QWidget]:
    def roll() -> None:
        c.session.roll(lambda doc, dice: creation.roll_gifts(doc, c.id, dice))

    def offers() -> Iterator[tuple[str, Trait]]:
        return (trait_offer(c, each) for each in new_rows(c.shown.rules.gifts, c.get().gifts))

    def chance(doc: Platemail, s: Character) -> str:
        count = len(new_rows(doc.rules.gifts, s.gifts))
        return f"Each of the {count} left has the same chance." if count else ""

    detail: Column[Trait] = text_column("For whom", lambda t: t.detail, 84)
    bar = RollBar(c.session, roll)
    due = c.with_doc(lambda doc, s: creation.gifts_due(doc.rules, s))
    due.watch(bar, lambda count: bar.set_text(f"Roll {count}"))
    form.anchor("gifts", bar.button)
    another = shown_when(due.view(not_), Button("Roll one more", roll, "quiet"))
    yield box(
        row(shown_when(due.view(bool), bar), another, Label(c.with_doc(chance), "small"), STRETCH)
    )
    yield RowEditor(
        c.at(lambda s: s.gifts), trait_kinds.GIFT, partial(linkable_rows, c), offers, [detail]
    )


def ability_fields(c: CharacterRef) -> QWidget:
    def offers() -> Iterator[tuple[str, Trait] | str]:
        rules, s = c.shown.rules, c.get()
        for tier in get_args(Tier):
            yield f"{tier.capitalize()}, from level {creation.tier_level(rules, tier)}"
            for each in new_rows(rules.abilities, s.abilities):
                if each.tier == tier:
                    yield trait_offer(c, each)

    def replaced(s: Character) -> str:
        gone = [each.title for each in s.abilities if each not in s.live_abilities]
        return f"Replaced by better, and no longer counted: {listed(gone)}." if gone else ""

    editor = RowEditor(
        c.via(lambda s: s.abilities, lambda s, rows: edits.with_abilities(c.doc.rules, s, rows)),
        trait_kinds.ABILITY,
        partial(linkable_rows, c),
        offers,
    )
    both = box(column(editor, shown_when(c.view(replaced), Label(c.view(replaced), "small", True))))
    both.setFocusProxy(editor)
    return both


def trait_offer(c: CharacterRef, trait: Trait) -> tuple[str, Trait]:
    needs = f" (needs {name})" if (name := link_name(c.shown.rules.abilities, trait.needs)) else ""
    return f"{trait.title}{needs}: {trait_effect(trait) or trait.text}", copy_of(trait)
