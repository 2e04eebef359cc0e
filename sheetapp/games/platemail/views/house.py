"""The House rules page: every table, to play by as it is or to type the real rulebook's over."""

from typing import Any

from PySide6.QtWidgets import QWidget

from sheetapp.core.tables.forms import HouseTable
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import MAX_LEVEL, MAX_TARGET, Rules, Trait
from sheetapp.games.platemail.rules import catalogue
from sheetapp.games.platemail.rules.conditions import CONDITIONS
from sheetapp.games.platemail.tables.house import house_tables
from sheetapp.games.platemail.views.shared import row_kinds, trait_kinds
from sheetapp.games.platemail.views.shared.row_editor import LEGEND, RowEditor, RowKind
from sheetapp.state.ref import FileRef, Ref
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.fields import number_field
from sheetapp.ui.controls.inputs import Segments
from sheetapp.ui.labels import Label, house_badge
from sheetapp.ui.layout import STRETCH, Card, Scrolled, add, column, labelled, row, set_shown

_KINDS: dict[str, tuple[RowKind[Any], str]] = {
    "classes": (row_kinds.CLASS, "The last pool holds for all higher levels."),
    "races": (row_kinds.RACE, "A race can be born with gifts and curses from their table."),
    "abilities": (trait_kinds.ABILITY, "Select one to change its figures."),
    "gifts": (
        trait_kinds.GIFT,
        "36 rows are rolled on two d6, 1–1 to 6–6 from the top. Any other number takes one die.",
    ),
    "weapons": (row_kinds.WEAPON, "One modifier for skirmishes, and four for duels."),
    "armour": (
        row_kinds.ARMOUR,
        "A suit gives its AC, and a shield adds its own. Lessens comes off Consequences rolls.",
    ),
    "items": (trait_kinds.ITEM, "One of them may count in heroic combat."),
    "spells": (row_kinds.SPELL, "Type var for a casting level that is chosen each time."),
    "miracles": (row_kinds.MIRACLE, "Anyone devout may pray for any of these."),
    "consequences": (
        row_kinds.CONSEQUENCE,
        "A row is for a hit that leaves its Hits left or fewer, and the top band also for more. "
        "The highest Roll reached counts. Days to heal make it a wound.",
    ),
    "monsters": (row_kinds.MONSTER, "These are the GM's: no starter or hand-back has them."),
}
_TARGETS = {
    "parry": "Parry",
    "dodge": "Dodge",
    "break_lance": "Break a lance",
    "unhorse": "Unhorse (a ruling)",
    "joust_defence": "Defend in a joust (a ruling)",
    "heroic": "Heroic combat (a ruling)",
    "cast": "Casting (a ruling)",
}


def page(file: FileRef[Platemail]) -> QWidget:
    rules = file.via(lambda doc: doc.rules, catalogue.with_rules)
    tables = {each.name: each for each in house_tables(rules.get)}
    titles = {field: each.title for field, each in tables.items()}
    if file.get().kind == "character" and not rules.get().monsters:
        del titles["monsters"]
    tabs = Segments("Table", {**titles, "": "Targets and dice"})
    cards: dict[str, QWidget] = {}
    holder = column()

    def show(field: str) -> None:
        if field not in cards:
            cards[field] = _table(rules, tables[field]) if field else _settings(rules)
            add(holder, cards[field])
        for each, shown in cards.items():
            set_shown(shown, each == field)

    tabs.edited.connect(show)
    show(tabs.value())
    return Scrolled(column(tabs, holder, STRETCH, gap=8), steady=True)


def _table(rules: Ref[Rules], table: HouseTable[Any]) -> Card:
    (kind, about), rows = _KINDS[table.name], rules.via(*table.place)
    kind = kind._replace(form=lambda _: table.form)
    editor = RowEditor(rows, kind, rules.get, fit=7 if table.form.new is Trait else 12)
    editor.editor.offer_spreadsheets(table.title)
    card = Card(table.title, Label(about, "muted", wrap=True), editor)
    ours = table.place.get(catalogue.house_tables())
    add(
        card.head,
        Button("Empty it", lambda: rows.set((), "Empty a table"), "quiet"),
        Button("Restore ours", lambda: rows.set(ours, "Restore a table"), "quiet"),
        column(STRETCH, house_badge(), STRETCH),
    )
    add(
        card.body, Label(f"{LEGEND} Sheets that use a row follow your changes.", "small", wrap=True)
    )
    return card


def _settings(rules: Ref[Rules]) -> Card:
    def target(field: str, name: str) -> QWidget:
        ref = rules.at(lambda each: getattr(each.targets, field))
        return labelled(name, number_field(ref, f"Target: {name}", 2, MAX_TARGET))

    def setting(name: str, ref: Ref[int], least: int, most: int) -> QWidget:
        return labelled(name, number_field(ref, name, least, most))

    others = column(
        Label("Other numbers", "strong"),
        setting("Gifts and curses rolled", rules.at(lambda r: r.gifts_rolled), 0, 12),
        setting("Superheroic from level", rules.at(lambda r: r.superheroic_level), 1, MAX_LEVEL),
        setting("d6 for Consequences", rules.at(lambda r: r.consequence_dice), 1, 3),
        STRETCH,
    )
    targets = column(Label("Targets", "strong"), *(target(*pair) for pair in _TARGETS.items()))
    conditions = "\n".join(f"{name.capitalize()}: {each.text}" for name, each in CONDITIONS.items())
    return Card(
        "Targets and dice",
        row((targets, 1), (others, 1), gap=28),
        Label("Initiative and conditions", "strong"),
        Label(f"Initiative is a d6 plus reach and abilities.\n{conditions}", "muted", wrap=True),
        aside=house_badge(),
    )
