"""The Scene page: institutions, those present, and the one who is selected."""

from sheetapp.core.record import Refused
from sheetapp.core.tables.columns import Column
from sheetapp.games.masters.model import Master, Masters
from sheetapp.games.masters.rules.derived import is_master
from sheetapp.games.masters.text import live_dice_text, qualities_text
from sheetapp.games.masters.views.columns import columns
from sheetapp.games.masters.views.scene.institutions import Institutions
from sheetapp.games.masters.views.scene.panel import panel
from sheetapp.state.ref import FileRef
from sheetapp.ui.pages.scene import SceneFrame


def page(file: FileRef[Masters]) -> SceneFrame[Masters, Master]:
    qualities, *numbers = columns(file)

    def put_nature(master: Master, text: str) -> Master:
        assert qualities.put
        if is_master(master):
            raise Refused("A Master's dice are chosen in Build, and set in the panel below.")
        return qualities.put(master, text)

    shown = [Column("Qualities or dice", _nature, put=put_nature), *numbers]
    scene: SceneFrame[Masters, Master] = SceneFrame(file, shown, panel, panel_height=356)
    asked: list[tuple[str, str]] = []

    def follow_questions(waiting: list[tuple[str, str]]) -> None:
        """Select whoever has just been attacked or spoken to, or is next to answer."""
        new = [each for each in waiting if each not in asked]
        asked[:] = waiting
        if waiting:
            scene.select((new or waiting)[0][0])

    file.view(_waiting).watch(scene, follow_questions)
    lines = Institutions(file)
    scene.top(lines)
    scene.everyone("Add an institution", lines.add)
    return scene


def _nature(sheet: Master) -> str:
    if not sheet.dice:
        return qualities_text(sheet)
    dice = live_dice_text(sheet) or "exhausted"
    return f"{dice} · attacked" if sheet.attacks else dice


def _waiting(doc: Masters) -> list[tuple[str, str]]:
    """Each sheet's id beside each thing that it has yet to answer."""
    attacks = [(sheet.id, attack.id) for sheet in doc.cast for attack in sheet.attacks]
    return attacks + [(sheet.id, "speech") for sheet in doc.cast if sheet.speech_heard]
