"""The Build page: race, class and level, then gifts, abilities, arms, spells, gear and helpers."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.core.record import MAX_NUMBER
from sheetapp.core.tables.columns import Column, check_column, number_column, text_column
from sheetapp.core.tables.forms import RowForm
from sheetapp.core.text import parse_within
from sheetapp.games.platemail.model.character import Character, Hurt
from sheetapp.games.platemail.model.tables import (
    MAX_DAYS,
    Armour,
    R,
    Spell,
)
from sheetapp.games.platemail.rules import creation, edits
from sheetapp.games.platemail.rules.catalogue import copy_of, new_rows
from sheetapp.games.platemail.rules.damage import with_only_hurts
from sheetapp.games.platemail.rules.derived import FIGURES, Sum
from sheetapp.games.platemail.rules.parsing import parse_conditions
from sheetapp.games.platemail.views.build.helpers import helper_fields
from sheetapp.games.platemail.views.build.race_and_class import race_and_class_fields
from sheetapp.games.platemail.views.build.traits import (
    ability_fields,
    gift_fields,
    linkable_rows,
    trait_offer,
)
from sheetapp.games.platemail.views.shared import row_kinds, trait_kinds
from sheetapp.games.platemail.views.shared.panel import CharacterRef
from sheetapp.games.platemail.views.shared.row_editor import LEGEND, RowEditor
from sheetapp.ui.controls.fields import (
    ParsedField,
    notes_field,
    number_field,
    override_field,
    text_field,
)
from sheetapp.ui.labels import Derived, Elided, Label
from sheetapp.ui.layout import box, labelled, row, shown_when, stacked
from sheetapp.ui.pages.form import Form
from sheetapp.ui.tables.list_editor import ListEditor
from sheetapp.ui.theme import px


def page(c: CharacterRef) -> QWidget:
    form = Form(c, "Such as Godric the Damp")
    form.step(
        "Race, class and level",
        "There are no attributes. Your level is your hits, and your dice for most things.",
        *race_and_class_fields(form, c),
        house=True,
    )
    form.step(
        "Gifts and curses",
        f"Roll them, and live with it. Select a row to change it. {LEGEND}",
        *gift_fields(form, c),
        house=True,
    )
    form.step(
        "Abilities",
        "Choose two or three at first, besides those of your class, and up to a dozen in time.",
        form.anchor("abilities", ability_fields(c)),
        house=True,
    )
    worn: Column[Armour] = check_column("Worn", lambda a: a.worn, 54)
    form.step(
        "Weapons and armour",
        "Skirmishes use one modifier, and duels the other four. A shield adds to a suit's AC.",
        form.anchor(
            "weapons",
            RowEditor(
                c.via(lambda s: s.weapons, edits.with_weapons),
                row_kinds.WEAPON,
                partial(linkable_rows, c),
                lambda: _plain(c.shown.rules.weapons),
            ),
        ),
        form.anchor(
            "armour",
            RowEditor(
                c.at(lambda s: s.armour),
                row_kinds.ARMOUR,
                partial(linkable_rows, c),
                lambda: _plain(c.shown.rules.armour),
                [worn],
            ),
        ),
        house=True,
    )
    form.step(
        "Spells",
        "A magician may learn any spell, whatever its casting level. Priestly ones need a Priest.",
        form.anchor(
            "spells",
            RowEditor(
                c.at(lambda s: s.spells),
                row_kinds.SPELL,
                partial(linkable_rows, c),
                partial(_spells, c),
            ),
        ),
        house=True,
    )
    form.step("Gear", "Carry what you like, within the GM's patience.", *_gear(c))
    form.step(
        "Company",
        "A sidekick or a familiar has a sheet of its own, in this file.",
        *helper_fields(c),
    )
    form.step(
        "Figures",
        "Worked out for you. Type over any that your table or your rulebook has otherwise.",
        *(_override(c, field) for field in FIGURES),
    )
    form.step("Hurts and faith", "Play keeps these up. Here they can be set by hand.", *_state(c))
    form.totals(
        "So far",
        *(_total(c, *figure) for figure in FIGURES.values()),
        labelled("Abilities", Label(c.view(_ability_count), "strong")),
    )
    return form


def _total(c: CharacterRef, name: str, figure: Callable[[Character], Sum]) -> QWidget:
    return labelled(name, Derived(c.view(lambda s: figure(s).shown), name))


def _ability_count(c: Character) -> str:
    return f"{creation.chosen_abilities(c)} of {creation.most_abilities(c.level)}"


def _plain(table: tuple[R, ...]) -> Iterator[tuple[str, R]]:
    return ((each.title, copy_of(each)) for each in table)


def _spells(c: CharacterRef) -> Iterator[tuple[str, Spell] | str]:
    new = new_rows(c.shown.rules.spells, c.get().spells)
    for heading, priestly in (("Arcane", False), ("Priestly", True)):
        yield heading
        yield from (
            (f"{s.title} (CL {s.cl_text})", copy_of(s)) for s in new if s.priestly == priestly
        )


def _gear(c: CharacterRef) -> Iterator[QWidget]:
    yield notes_field(c.at(lambda s: s.gear), "Gear", "Rope, a lantern, a hard cheese…", 2)
    skills = text_field(c.at(lambda s: s.minor_skills), "Minor skills", "Any that you care to note")
    shillings = number_field(c.at(lambda s: s.shillings), "Shillings")
    yield box(row((stacked("Minor skills", skills), 1), stacked("Shillings", shillings)))
    purse = c.view(_purse_text)
    yield shown_when(purse, Label(purse, "small", wrap=True))
    yield RowEditor(
        c.at(lambda s: s.items),
        trait_kinds.ITEM,
        partial(linkable_rows, c),
        lambda: map(partial(trait_offer, c), c.shown.rules.items),
    )


def _purse_text(c: Character) -> str:
    dice, times = creation.usual_purse(c)
    rich = f" × {times}" if times > 1 else ""
    return "" if c.shillings or c.monster else f"House rule: start with {dice}d6{rich} shillings."


def _override(c: CharacterRef, field: str) -> QWidget:
    name, figure = FIGURES[field]
    limits = figure(c.get())
    derived = c.view(lambda s: (figure(s).by_the_rules, figure(s).working))
    ref = c.at(lambda s: getattr(s.overrides, field))
    label = Label(name)
    label.setMinimumWidth(px(96))
    stepper = override_field(ref, derived, name, limits.least, limits.most)
    return box(row(label, stepper, (Elided(derived.view(lambda d: d[1]), "small"), 1), gap=8))


def _state(c: CharacterRef) -> Iterator[QWidget]:
    def days(text: str) -> int | None:
        return parse_within(text, 0, MAX_NUMBER) if text.strip() else None

    columns: list[Column[Hurt]] = [
        text_column("Hurt", lambda h: h.text),
        number_column("Days, if a wound", lambda h: h.days, most=MAX_DAYS, width=130),
        number_column("Penalty dice", lambda h: h.penalty, most=20, width=100),
    ]
    yield ListEditor(c.via(lambda s: s.hurts, with_only_hurts), RowForm("hurt", Hurt, columns))
    conditions = ParsedField(
        c.via(lambda s: s.conditions, edits.with_only_conditions),
        "Conditions",
        parse_conditions,
        ", ".join,
    )
    since = "Days since praying for forgiveness"
    prayer = ParsedField(
        c.at(lambda s: s.days_since_prayer), since, days, lambda n: "" if n is None else str(n)
    )
    prayer.setPlaceholderText("Never prayed")
    yield box(
        row((stacked("Conditions, with commas between", conditions), 1), stacked(since, prayer))
    )
