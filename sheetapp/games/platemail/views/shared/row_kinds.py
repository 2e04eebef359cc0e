"""The details of each kind of table row, which show under its list once it is selected."""

from collections.abc import Iterator

from sheetapp.games.platemail.model.tables import (
    Class,
    Monster,
    Spell,
    Weapon,
)
from sheetapp.games.platemail.rules.catalogue import link_names
from sheetapp.games.platemail.rules.parsing import (
    parse_names,
)
from sheetapp.games.platemail.tables import rows
from sheetapp.games.platemail.tables.columns import Tables
from sheetapp.games.platemail.views.shared.effect_fields import effect_fields
from sheetapp.games.platemail.views.shared.row_editor import RowKind
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.fields import ParsedField, check_field, number_field, text_field
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, Part, row


def _weapon_details(w: Ref[Weapon], _: Tables) -> Iterator[Part]:
    magic = check_field(w.at(lambda each: each.magic), "Magic: +1, and allows heroic combat")
    yield row(
        check_field(w.at(lambda each: each.missile), "Missile"),
        magic,
        (text_field(w.at(lambda each: each.kind), "Kind of weapon", "Kind, such as sword"), 1),
        gap=14,
    )


def _spell_details(s: Ref[Spell], _: Tables) -> Iterator[Part]:
    yield row(check_field(s.at(lambda each: each.priestly), "Priestly"), STRETCH)
    yield from effect_fields(s)


def _class_details(c: Ref[Class], tables: Tables) -> Iterator[Part]:
    free = ParsedField(
        c.at(lambda each: each.abilities),
        "Free abilities",
        parse_names,
        lambda links: link_names(tables().abilities, links),
    )
    yield row(Label("Free abilities"), (free, 1))


def _monster_details(m: Ref[Monster], _: Tables) -> Iterator[Part]:
    yield row(
        (text_field(m.at(lambda each: each.attack), "Attacks with", "Attacks with"), 1),
        Label("Heals each turn"),
        number_field(m.at(lambda each: each.regenerates), "Heals each turn", most=99),
        check_field(m.at(lambda each: each.important), "Important: rolls Consequences"),
    )


WEAPON = RowKind(lambda _: rows.WEAPON, _weapon_details)
ARMOUR = RowKind(lambda _: rows.ARMOUR)
SPELL = RowKind(lambda _: rows.SPELL, _spell_details)
CLASS = RowKind(rows.class_form, _class_details)
RACE = RowKind(rows.race_form)
MIRACLE = RowKind(lambda _: rows.MIRACLE, lambda miracle, _: effect_fields(miracle))
CONSEQUENCE = RowKind(lambda _: rows.CONSEQUENCE)
MONSTER = RowKind(lambda _: rows.MONSTER, _monster_details)
