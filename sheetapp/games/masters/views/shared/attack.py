"""An NPC's attack."""

from PySide6.QtWidgets import QWidget

from sheetapp.games.masters.model import Master, Masters
from sheetapp.games.masters.rules.attacks import Target, attack
from sheetapp.games.masters.rules.derived import damage_dealt
from sheetapp.games.masters.text import targets
from sheetapp.games.masters.views.shared.refs import MasterRef
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.choice import Choice
from sheetapp.ui.layout import STRETCH, box, row


def target_choice(npc: MasterRef) -> Choice[tuple[Target, ...]]:
    whom: Choice[tuple[Target, ...]] = Choice("Attack whom", {})
    npc.with_doc(_options).watch(whom, whom.set_options)
    return whom


def attack_row(rival: MasterRef) -> QWidget:
    """For a rival Master with qualities, whose Roll is for the dice."""
    whom = target_choice(rival)
    button = Button("", lambda: rival.act(attack, whom.value()))
    rival.view(damage_dealt).watch(button, lambda damage: button.setText(f"Attack for {damage}"))
    return box(row(button, whom, STRETCH))


def _options(doc: Masters, npc: Master) -> dict[tuple[Target, ...], str]:
    named = targets(doc, npc)
    options: dict[tuple[Target, ...], str] = {(target,): name for target, name in named.items()}
    party = tuple(target for master in doc.party if (target := Target(master.id)) in named)
    if len(party) > 1:
        options[party] = "Each of the party"
    return options | {(): "Someone else"}
