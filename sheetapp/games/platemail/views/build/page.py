"""The Build page: race, class and level, then gifts, abilities, arms, spells, gear and helpers."""

from collections.abc import Callable, Iterator
from functools import partial
from operator import not_
from typing import get_args

from PySide6.QtWidgets import QWidget

from sheetapp.core.record import MAX_NUMBER, replace
from sheetapp.core.rows import find_row
from sheetapp.core.text import listed, within
from sheetapp.games.platemail.model.character import Character, Hurt
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import (
    MAX_DAYS,
    MAX_LEVEL,
    Armour,
    R,
    Rules,
    Spell,
    Tier,
    Trait,
)
from sheetapp.games.platemail.rules import advancement, creation, edits
from sheetapp.games.platemail.rules.catalogue import as_in_table, copy_of, link_name, new_rows
from sheetapp.games.platemail.rules.damage import with_only_hurts
from sheetapp.games.platemail.rules.derived import FIGURES, Sum
from sheetapp.games.platemail.rules.edits import parse_conditions
from sheetapp.games.platemail.text import credit_text, trait_effect
from sheetapp.games.platemail.views.build.helpers import helper_fields
from sheetapp.games.platemail.views.shared import row_forms
from sheetapp.games.platemail.views.shared.panel import CharacterRef
from sheetapp.games.platemail.views.shared.row_editor import LEGEND, RowEditor
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.fields import (
    ParsedField,
    check_field,
    choice_field,
    notes_field,
    number_field,
    override_field,
    text_field,
)
from sheetapp.ui.controls.rolling import RollBar
from sheetapp.ui.labels import Derived, Elided, Label
from sheetapp.ui.layout import STRETCH, box, column, labelled, row, shown_when, stacked
from sheetapp.ui.pages.form import Form
from sheetapp.ui.tables.columns import Column, check_column, number_column, text_column
from sheetapp.ui.tables.list_editor import ListEditor
from sheetapp.ui.theme import px

_SHEETS_OWN = "own"


def page(c: CharacterRef) -> QWidget:
    form = Form(c, "Such as Godric the Damp")
    form.step(
        "Race, class and level",
        "There are no attributes. Your level is your hits, and your dice for most things.",
        *_race_and_class(form, c),
        house=True,
    )
    form.step(
        "Gifts and curses",
        f"Roll them, and live with it. Select a row to change it. {LEGEND}",
        *_gifts(form, c),
        house=True,
    )
    form.step(
        "Abilities",
        "Choose two or three at first, besides those of your class, and up to a dozen in time.",
        form.anchor("abilities", _abilities(c)),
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
                row_forms.WEAPON,
                partial(_tables, c),
                lambda: _plain(c.doc.rules.weapons),
            ),
        ),
        form.anchor(
            "armour",
            RowEditor(
                c.at(lambda s: s.armour),
                row_forms.ARMOUR,
                partial(_tables, c),
                lambda: _plain(c.doc.rules.armour),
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
                c.at(lambda s: s.spells), row_forms.SPELL, partial(_tables, c), partial(_spells, c)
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


def _one_of(
    c: CharacterRef,
    name: str,
    table: Callable[[Rules], tuple[R, ...]],
    own: Callable[[Character], R | None],
    take: Callable[[Rules, Character, R | None], Character],
) -> QWidget:
    """A row of a table. The sheet's own is on offer too, when the table has none like it."""

    def value(s: Character) -> str:
        held = own(s)
        row = held and find_row(table(c.doc.rules), held.table_id)
        if not held:
            return ""
        return row.id if row and as_in_table(row) == as_in_table(held) else _SHEETS_OWN

    def options(doc: Platemail, s: Character) -> dict[str, str]:
        offered = {"": "", **{each.id: each.title for each in table(doc.rules)}}
        if (held := own(s)) and value(s) == _SHEETS_OWN:
            offered[_SHEETS_OWN] = f"{held.title} (this sheet's)"
        return offered

    def put(s: Character, row_id: str) -> Character:
        row = find_row(table(c.doc.rules), row_id)
        return s if row_id == _SHEETS_OWN else take(c.doc.rules, s, row and copy_of(row))

    return choice_field(c.via(value, put), name, c.with_doc(options))


def _tables(c: CharacterRef) -> Rules:
    """The tables, with the sheet's own abilities among those that a link can lead to."""
    return replace(c.doc.rules, abilities=(*c.get().abilities, *c.doc.rules.abilities))


def _race_and_class(form: Form, c: CharacterRef) -> Iterator[QWidget]:
    def about(s: Character) -> str:
        if s.monster:
            return "With no class this is a monster, and its level is its hit dice."
        rows = (each for each in (s.race, s.character_class) if each)
        return "\n".join(f"{each.title}: {each.text} {credit_text(each)}" for each in rows)

    race = _one_of(c, "Race", lambda r: r.races, lambda s: s.race, creation.with_race)
    own = _one_of(c, "Class", lambda r: r.classes, lambda s: s.character_class, creation.with_class)
    yield box(
        row(
            (stacked("Race", form.anchor("race", race)), 1),
            (stacked("Class", form.anchor("class", own)), 1),
            stacked("Level", number_field(c.at(lambda s: s.level), "Level", 1, MAX_LEVEL)),
            stacked("Experience", number_field(c.at(lambda s: s.experience), "Experience")),
            column(STRETCH, Button("Level up", lambda: c.act(advancement.level_up))),
        )
    )
    yield shown_when(c.view(about), Label(c.view(about), "small", wrap=True))
    important = check_field(c.at(lambda s: s.important), "Important: rolls Consequences")
    yield shown_when(c.view(lambda s: s.role == "npc"), important)


def _gifts(form: Form, c: CharacterRef) -> Iterator[QWidget]:
    def roll() -> None:
        c.session.roll(lambda doc, dice: creation.roll_gifts(doc, c.id, dice))

    def offers() -> Iterator[tuple[str, Trait]]:
        return (_trait_offer(c, each) for each in new_rows(c.doc.rules.gifts, c.get().gifts))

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
    yield RowEditor(c.at(lambda s: s.gifts), row_forms.GIFT, partial(_tables, c), offers, [detail])


def _abilities(c: CharacterRef) -> QWidget:
    def offers() -> Iterator[tuple[str, Trait] | str]:
        rules, s = c.doc.rules, c.get()
        for tier in get_args(Tier):
            yield f"{tier.capitalize()}, from level {creation.tier_level(rules, tier)}"
            for each in new_rows(rules.abilities, s.abilities):
                if each.tier == tier:
                    yield _trait_offer(c, each)

    def replaced(s: Character) -> str:
        gone = [each.title for each in s.abilities if each not in s.live_abilities]
        return f"Replaced by better, and no longer counted: {listed(gone)}." if gone else ""

    editor = RowEditor(
        c.via(lambda s: s.abilities, lambda s, rows: edits.with_abilities(c.doc.rules, s, rows)),
        row_forms.ABILITY,
        partial(_tables, c),
        offers,
    )
    both = box(column(editor, shown_when(c.view(replaced), Label(c.view(replaced), "small", True))))
    both.setFocusProxy(editor)
    return both


def _trait_offer(c: CharacterRef, trait: Trait) -> tuple[str, Trait]:
    needs = f" (needs {name})" if (name := link_name(c.doc.rules.abilities, trait.needs)) else ""
    return f"{trait.title}{needs}: {trait_effect(trait) or trait.text}", copy_of(trait)


def _plain(table: tuple[R, ...]) -> Iterator[tuple[str, R]]:
    return ((each.title, copy_of(each)) for each in table)


def _spells(c: CharacterRef) -> Iterator[tuple[str, Spell] | str]:
    new = new_rows(c.doc.rules.spells, c.get().spells)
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
        row_forms.ITEM,
        partial(_tables, c),
        lambda: map(partial(_trait_offer, c), c.doc.rules.items),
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
        return within(text, 0, MAX_NUMBER) if text.strip() else None

    columns: list[Column[Hurt]] = [
        text_column("Hurt", lambda h: h.text),
        number_column("Days, if a wound", lambda h: h.days, most=MAX_DAYS, width=130),
        number_column("Penalty dice", lambda h: h.penalty, most=20, width=100),
    ]
    yield ListEditor(c.via(lambda s: s.hurts, with_only_hurts), columns, "hurt", Hurt)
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
