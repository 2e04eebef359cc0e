"""An NPC's attack."""

from PySide6.QtWidgets import QWidget

from sheetapp.games.masters.model import Master, Masters
from sheetapp.games.masters.rules.attacks import Target, attack
from sheetapp.games.masters.rules.derived import damage_dealt
from sheetapp.games.masters.text import targets
from sheetapp.games.masters.views.shared.refs import MasterRef
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.choice import Choice
from sheetapp.ui.keys import ROLL, keyed
from sheetapp.ui.layout import STRETCH, box, row, shown_when


def attack_row(npc: MasterRef, main: bool = True) -> QWidget:
    """A target and one button, once the NPC has its conviction and while it stands.

    It is not the `main` one for a rival Master with qualities, whose Roll key is for the dice.
    """
    whom: Choice[tuple[Target, ...]] = Choice("Attack whom", {})
    button = Button("", lambda: npc.act(attack, whom.value()), "primary" if main else "")
    if main:
        keyed(ROLL, button)
    npc.with_doc(_options).watch(whom, whom.set_options)
    npc.view(damage_dealt).watch(button, lambda damage: button.setText(f"Attack for {damage}"))
    ready = npc.view(lambda m: bool(m.conviction and damage_dealt(m)))
    return shown_when(ready, box(row(button, whom, STRETCH)))


def _options(doc: Masters, npc: Master) -> dict[tuple[Target, ...], str]:
    named = targets(doc, npc)
    options: dict[tuple[Target, ...], str] = {(target,): name for target, name in named.items()}
    party = tuple(target for master in doc.party if (target := Target(master.id)) in named)
    if len(party) > 1:
        options[party] = "Each of the party"
    return options | {(): "Someone else"}
