"""The Build page, in the book's order: stats, starting spells, spellbook, items."""

from PySide6.QtWidgets import QWidget

from sheetapp.core.lens import Lens
from sheetapp.core.tables.columns import Column, text_column
from sheetapp.core.tables.forms import RowForm
from sheetapp.games.plasmic.model import (
    MAX_CAPACITY,
    MAX_RATING,
    STATS,
    Item,
    Plasmic,
    Stat,
    Wizard,
)
from sheetapp.games.plasmic.rules.derived import book_capacity, in_mind, named_items, stat_points
from sheetapp.games.plasmic.rules.edits import with_housed, with_items
from sheetapp.games.plasmic.text import STAT_NAMES, capacity_working, room_in_mind
from sheetapp.games.plasmic.views.build.catalogue import Catalogue
from sheetapp.games.plasmic.views.shared.file_drops import drops_to_spellbook
from sheetapp.games.plasmic.views.shared.refs import WizardRef
from sheetapp.games.plasmic.views.shared.spellbook import spellbook
from sheetapp.ui.controls.fields import number_field, override_field
from sheetapp.ui.labels import Derived, Elided, Label, house_badge
from sheetapp.ui.layout import STRETCH, Repeated, box, column, labelled, row
from sheetapp.ui.pages.form import Form
from sheetapp.ui.tables.list_editor import ListEditor

_USES: dict[Stat, str] = {
    "determination": "Learns spells from texts, and discovers new ones.",
    "flexibility": "Makes room for 3, 5 or 7 spells, and races to steal or catch one.",
    "discipline": "Outstares a spell when you cast it.",
}


def page(wizard: WizardRef) -> QWidget:
    form = Form(wizard, "Such as Ilse the Unpunctual")
    room = override_field(
        wizard.at(lambda w: w.capacity_override),
        wizard.view(lambda w: (book_capacity(w), capacity_working(w))),
        "Room for spells",
        most=MAX_CAPACITY,
    )
    form.step(
        "Stats",
        "",
        row(house_badge(), (Label(wizard.with_doc(_budget), "muted", wrap=True), 1)),
        *(_stat(form, wizard, stat) for stat in STATS),
        labelled("Room for spells", room),
    )
    form.step(
        "Starting spells",
        "Each spell is a small creature that lodges in your mind. You start with every slot full.",
        form.anchor("catalogue", Catalogue(wizard)),
    )
    form.step(
        "Spellbook",
        "Every listing that you have, wherever the spell now is. Select one to edit or send it.",
        form.anchor("spellbook", spellbook(wizard)),
    )
    form.step(
        "Belongings",
        "A wand, amulet or pair of spectacles can house a spell. The book gives no rules for them.",
        ListEditor(
            wizard.via(named_items, with_items), RowForm("item", Item, _item_columns(wizard))
        ),
    )
    names = wizard.view(lambda w: tuple(spell.title for spell in in_mind(w)[:9]))
    form.totals(
        "So far",
        labelled("Stat points", Label(wizard.with_doc(_points), "strong")),
        labelled("Spells", Derived(wizard.view(room_in_mind), "Spells in the mind")),
        Repeated(names, lambda name, _: Elided(name, "small"), column(gap=2)),
    )
    drops_to_spellbook(wizard)
    return form


def _item_columns(wizard: WizardRef) -> list[Column[Item]]:
    housed: Lens[Item, str] = Lens(
        lambda item: item.spell, lambda item, name: with_housed(wizard.get(), item, name)
    )
    return [
        text_column("Item", lambda item: item.name),
        text_column("The spell that it houses", housed),
    ]


def _stat(form: Form, wizard: WizardRef, stat: Stat) -> QWidget:
    field = number_field(wizard.at(lambda w: getattr(w, stat)), stat.title(), most=MAX_RATING)
    words = column(Label(STAT_NAMES[stat], "strong"), Label(_USES[stat], "small", wrap=True), gap=0)
    return box(row((words, 1), column(STRETCH, form.anchor(stat, field), STRETCH, gap=0)))


def _budget(doc: Plasmic, wizard: Wizard) -> str:
    if wizard.role == "npc":
        return "An NPC takes any numbers that suit."
    return f"Share out {doc.rules.stat_points} points, 0 to {doc.rules.highest_stat} each."


def _points(doc: Plasmic, wizard: Wizard) -> str:
    spent = stat_points(wizard)
    return f"{spent} of {doc.rules.stat_points}" if wizard.role == "player" else str(spent)
