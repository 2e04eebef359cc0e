"""The box for hits taken and healed, with its preview, for Play and the scene."""

from typing import get_args

from sheetapp.core.late import late_imports
from sheetapp.core.odds import percent
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Combat, Platemail
from sheetapp.games.platemail.model.tables import Rules
from sheetapp.games.platemail.odds.rolls import TooLarge
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.damage import Blow, deal_hits, usual_combat
from sheetapp.games.platemail.views.shared.panel import CharacterRef, modifier
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.choice import Choice
from sheetapp.ui.controls.damage import Damage
from sheetapp.ui.labels import Label, set_tip
from sheetapp.ui.layout import box, row
from sheetapp.ui.theme import px

with late_imports():
    from sheetapp.games.platemail.rules import recovery


def hits_box(c: CharacterRef, ask_combat: bool) -> Damage[Platemail]:
    """The kind of combat starts as the one last fought. It is shown only with `ask_combat`."""

    def blow() -> Blow:
        return Blow(asked[0].value() if asked else usual.get(), damage.value())

    usual = c.with_doc(usual_combat)
    asked = [_combat_choice(usual)] if ask_combat else []
    damage = modifier("Damage modifier of the hit")
    set_tip(damage.spin, "The weapon's damage modifier, for the Consequences roll.")
    return Damage(
        c,
        lambda doc, each, count, dice: deal_hits(doc, each, count, blow(), dice),
        box(row(Label("Dmg", "small"), damage, gap=3, wraps=False)),
        *asked,
        heal=lambda doc, each, count, _: recovery.heal(doc, each, count),
        name="Hits",
        labelled=False,
        foresee=lambda doc, each, count: _preview(doc.rules, doc.sheet(each), count, blow()),
    )


def _combat_choice(usual: Ref[Combat]) -> Choice[Combat]:
    kinds = {each: each.capitalize() for each in get_args(Combat)}
    choice: Choice[Combat] = Choice("Hits come from", kinds)
    choice.setFixedWidth(px(90))
    set_tip(choice, "The kind of combat that the hits come from.")
    usual.watch(choice, choice.set_value)
    return choice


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
