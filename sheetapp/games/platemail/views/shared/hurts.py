"""The box for hits taken and healed, with its preview, for Play and the scene."""

from typing import get_args

from sheetapp.core.odds import percent
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Combat, Platemail
from sheetapp.games.platemail.model.tables import Rules
from sheetapp.games.platemail.odds.rolls import TooLarge
from sheetapp.games.platemail.rules import derived, recovery
from sheetapp.games.platemail.rules.damage import Blow, deal_hits, usual_combat
from sheetapp.games.platemail.views.shared.panel import CharacterRef, modifier
from sheetapp.ui.controls.choice import Choice
from sheetapp.ui.controls.damage import Damage
from sheetapp.ui.labels import Label, set_tip
from sheetapp.ui.layout import box, row, set_shown
from sheetapp.ui.theme import px


def hits_box(c: CharacterRef, ask_combat: bool) -> Damage[Platemail]:
    """The kind of combat starts as the one last fought. It is shown only with `ask_combat`."""

    def blow() -> Blow:
        return Blow(combat.value(), damage.value())

    kinds = {each: each.capitalize() for each in get_args(Combat)}
    combat: Choice[Combat] = Choice("Hits come from", kinds)
    combat.setFixedWidth(px(90))
    damage = modifier("Damage modifier of the hit")
    set_tip(combat, "The kind of combat that the hits come from.")
    set_tip(damage.spin, "The weapon's damage modifier, for the Consequences roll.")
    set_shown(combat, ask_combat)
    c.with_doc(usual_combat).watch(combat, combat.set_value)
    return Damage(
        c,
        lambda doc, each, count, dice: deal_hits(doc, each, count, blow(), dice),
        box(row(Label("Dmg", "small"), damage, gap=3, wraps=False)),
        combat,
        heal=lambda doc, each, count, _: recovery.heal(doc, each, count),
        name="Hits",
        labelled=False,
        foresee=lambda doc, each, count: _preview(doc.rules, doc.sheet(each), count, blow()),
    )


def _preview(rules: Rules, c: Character, count: int, blow: Blow) -> str:
    """What these hits would do, before their Consequences are rolled."""
    from sheetapp.games.platemail.odds.consequences import wound_chance

    left = derived.hits_left(c)
    fall = f", {'slain' if c.lesser else 'down'}" if count >= left else ""
    change = f"Hits {left} → {max(0, left - count)}{fall}."
    try:
        return f"{change} Chance of a wound: {percent(wound_chance(rules, c, count, blow))}."
    except TooLarge:
        return change
