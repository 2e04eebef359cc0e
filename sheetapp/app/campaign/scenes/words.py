"""The boxes for a scene's own words, prepared or running."""

from PySide6.QtWidgets import QFrame, QWidget

from sheetapp.core.scene import Scene
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.fields import notes_field, text_field
from sheetapp.ui.controls.inputs import Line
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, box, column, row, wants
from sheetapp.ui.theme import px


def name_field(scene: Ref[Scene], placeholder: str) -> Line:
    field = text_field(scene.at(lambda s: s.name), "Scene name", placeholder)
    field.setProperty("look", "subtitle")
    field.setMinimumWidth(px(90))
    return wants(170, field)


def read_aloud_box(scene: Ref[Scene], *aside: QWidget) -> QFrame:
    hint = "What the players see and hear as it opens."
    field = notes_field(scene.at(lambda s: s.read_aloud), "Read aloud", hint, 2)
    field.setProperty("look", "spoken")
    return _headed("READ ALOUD", field, *aside)


def gm_notes_box(scene: Ref[Scene]) -> QFrame:
    hint = "What they want, and what happens if nobody stops them."
    return _headed("GM ONLY", notes_field(scene.at(lambda s: s.gm_notes), "Scene notes", hint, 2))


def _headed(heading: str, field: QWidget, *aside: QWidget) -> QFrame:
    label = Label(heading, "heading")
    label.setMinimumHeight(px(20))
    made = box(column(row(label, STRETCH, *aside), field, STRETCH, gap=1))
    made.setFocusProxy(field)
    return made
