"""The choices that come with damage, in Play and in the scene alike."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from sheetapp.core.document import Outcome
from sheetapp.games.masters.model import Master, Masters
from sheetapp.games.masters.rules import attacks, damage
from sheetapp.games.masters.rules.derived import can_act
from sheetapp.games.masters.text import attack_text
from sheetapp.games.masters.views.shared.new_quality import new_quality
from sheetapp.games.masters.views.shared.refs import MasterRef
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.inputs import Check
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import box, built_when, column, row, shown_when, wants
from sheetapp.ui.reflow import Flow


def witnesses(victim: MasterRef) -> Check:
    """Whether a champion's loss reaches the institution. Out of view, it is not ticked."""
    champion = victim.selected.view(lambda selected: any(m.champion_of for m in selected))
    tick = Check("Before witnesses")
    champion.watch(tick, tick.set_value)
    return shown_when(champion, tick)


def questions(sheet: MasterRef) -> QWidget:
    """Whatever this sheet has yet to answer. Each part is made when it is first wanted."""
    return built_when(
        sheet.view(lambda m: bool(m.new_qualities or m.attacks or m.speech_heard)),
        lambda: box(column(new_quality(sheet), _attack(sheet), _speech(sheet))),
    )


def _speech(listener: MasterRef) -> QWidget:
    witnessed = witnesses(listener)

    def answer(yields: bool) -> None:
        listener.act(damage.answer_speech, yields, witnessed.value())

    parts = Flow(
        Label(listener.view(lambda m: f"Spoken to, for {m.speech_heard}."), "strong"),
        Button("Change their mind", lambda: answer(True)),
        Button("Take the damage", lambda: answer(False)),
        witnessed,
        gap=8,
    )
    return shown_when(listener.at(lambda m: m.speech_heard), box(parts, "notice"))


def _attack(victim: MasterRef) -> QWidget:
    def answer(rule: Callable[[Masters, str, str], Outcome[Masters]]) -> None:
        victim.act(rule, victim.get().attacks[0].id)

    def words(doc: Masters, sheet: Master) -> str:
        ways = "Roll Defend or Avoid." if can_act(sheet) else "A Master can Defend them."
        return f"{attack_text(doc, sheet)} {ways}"

    answers = Flow(
        Button("Take it all", lambda: answer(attacks.take_attack)),
        Button("Dismiss", lambda: answer(attacks.dismiss_attack), "quiet", "Dismiss the attack"),
    )
    parts = row((wants(150, Label(victim.with_doc(words), "strong", wrap=True)), 1), answers)
    return shown_when(victim.view(lambda m: bool(m.attacks)), box(parts, "notice"))
