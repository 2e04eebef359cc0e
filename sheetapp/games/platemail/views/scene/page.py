"""The Scene page: a skirmish of sides, and any roll for whoever is selected."""

from functools import partial

from sheetapp.core.tables.columns import Column
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.views import columns
from sheetapp.games.platemail.views.scene.panel import panel
from sheetapp.games.platemail.views.scene.round import ONE_BY_ONE, RoundLine
from sheetapp.state.ref import FileRef
from sheetapp.ui.pages.scene import SceneFrame

_QUESTIONS = ("blows", "singled_out", "morale_due")


def page(file: FileRef[Platemail]) -> SceneFrame[Platemail, Character]:
    line = RoundLine(file)
    shown = [columns.SIDE, *columns.columns(file), Column("State", _state)]
    scene: SceneFrame[Platemail, Character] = SceneFrame(file, shown, partial(panel, line))
    scene.tools((line, 1))
    asked: set[tuple[str, str]] = set()

    def follow_questions(waiting: list[tuple[str, str]]) -> None:
        """Select whoever has just been struck at, singled out or left leaderless."""
        new = [each for each in waiting if each not in asked]
        asked.clear()
        asked.update(waiting)
        if new:
            if new[0][1] == "blows":
                line.mode.buttons[ONE_BY_ONE].click()
            scene.select(new[0][0])

    file.view(_waiting).watch(scene, follow_questions)
    return scene


def _waiting(doc: Platemail) -> list[tuple[str, str]]:
    """Each sheet's id beside each thing that it has yet to answer."""
    return [(c.id, what) for what in _QUESTIONS for c in doc.cast if getattr(c, what)]


def _state(c: Character) -> str:
    marks = {
        "singled out": c.singled_out,
        "morale due": c.morale_due,
        "blow coming": c.blows,
        "casting": c.casting,
        "duelling": c.duelling,
        f"initiative {c.initiative}": c.initiative is not None,
        "leader": c.leader,
        "important": c.important and c.role == "npc",
    }
    last = "last throw" if c.reply and derived.out_of_action(c) else ""
    words = (last, derived.status(c), *(text for text, on in marks.items() if on))
    return ", ".join(filter(None, words))
