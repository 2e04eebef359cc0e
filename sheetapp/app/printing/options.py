"""The choices of what to print."""

from typing import Any, get_args

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QWidget

from sheetapp.core.campaign.sessions import spans
from sheetapp.core.document import AnyDocument
from sheetapp.core.notes import notes
from sheetapp.core.rows import find_row
from sheetapp.printing.job import WITHOUT_SHEETS, Group, Layout, Options, Paper, State, paper_for
from sheetapp.state.ref import FileRef
from sheetapp.ui.controls.choice import Choice
from sheetapp.ui.controls.inputs import Check, Segments
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import column, set_shown, stacked

_GROUPS: dict[Group, str] = {
    "everyone": "Everyone",
    "party": "The party",
    "npcs": "The NPCs",
    "scene": "Those in the scene",
}
_STATES: dict[State, str] = {"current": "As now", "fresh": "Fresh", "blank": "Blank"}
_PAPERS: dict[Paper, str] = {"a4": "A4", "letter": "Letter"}
_HIDDEN = "The GM's view is hidden, so only the party can be printed. F9 shows it."


class OptionsPanel(QWidget):
    """The print options. With the GM's view hidden, it offers only what a player may be handed."""

    changed = Signal()

    def __init__(self, file: FileRef[Any]) -> None:
        super().__init__()
        self._file = file
        self._asked_for = ""
        self._preferences = file.session.preferences
        self._campaign = file.get().kind == "campaign"
        self._layout: Choice[Layout] = Choice("What to print", {})
        self._who: Choice[tuple[Group, str]] = Choice("Whose", {})
        self._which: Choice[str] = Choice("Which", {})
        self._which_box = stacked("Which", self._which)
        self._state = Segments("State", _STATES)
        self._paper = Segments("Paper", _PAPERS)
        self._notes = Check("Notes on the sheet", True)
        self._summary = Check("Rules summary", True)
        self._gm_notes = Check("GM notes and tags")
        self._hidden = Label(_HIDDEN, "small", wrap=True)

        stored = self._preferences.store.value("paper")
        usual = paper_for(QLocale.system().name())
        self._paper.set_value(next((p for p in get_args(Paper) if p == stored), usual))
        whose = stacked("Whose", self._who)
        set_shown(whose, self._campaign)
        self.setLayout(
            column(
                stacked("What to print", self._layout),
                whose,
                self._which_box,
                stacked("State", self._state),
                stacked("Paper", self._paper),
                column(self._notes, self._summary, self._gm_notes, self._hidden, gap=4),
                gap=10,
            )
        )
        for control in (self._layout, self._who, self._which, self._state, self._paper):
            control.edited.connect(self._edited)
        for check in (self._notes, self._summary, self._gm_notes):
            check.edited.connect(self._edited)
        self._paper.edited.connect(self._store_paper)
        on_offer = file.view(
            lambda doc: (
                _printable_sheets(doc),
                doc.scenes,
                doc.find(self._asked_for),
                doc.pages,
                doc.session,
            )
        )
        on_offer.watch(self, lambda _: self.refresh())
        file.page.field_wanted.connect(self._choose)

    @property
    def hiding(self) -> bool:
        return self._campaign and self._file.session.gate.closed

    def value(self) -> Options:
        group, sheet_id = self._who.value()
        layout, which = self._layout.value(), self._which.value()
        if layout in WITHOUT_SHEETS:
            group, sheet_id = "everyone", ""
        scene_id = ""
        if group == "scene" and sheet_id:
            group, sheet_id, scene_id = "everyone", "", sheet_id
        return Options(
            paper=self._paper.value(),
            layout=layout,
            state=self._state.value(),
            group=group,
            sheet_id=sheet_id,
            scene_id=scene_id,
            note_key=which if layout == "notes" else "",
            session=int(which) if layout == "recaps" and which else None,
            notes=self._notes.value(),
            summary=self._summary.value(),
            gm_notes=self._gm_notes.value(),
        )

    def refresh(self) -> None:
        """Bring the choices into line with the file, and with the hiding of the GM's view."""
        layouts: dict[Layout, str] = {"sheets": "Sheets", "cards": "Cards", "journal": "Journal"}
        layouts |= {"recaps": "Recaps", "notes": "Pages of notes"}
        groups = _GROUPS
        if self.hiding:
            del layouts["journal"], layouts["recaps"], layouts["notes"]
            groups = {"party": _GROUPS["party"]}
            self._gm_notes.set_value(False)
        elif self._campaign:
            layouts = {"roster": "GM roster", **layouts}
        self._layout.set_options(layouts | {"rules": "Rules reference", "tables": "House tables"})
        who = {(group, ""): text for group, text in groups.items()}
        doc = self._file.session.gate.doc
        for scene in () if self.hiding else doc.scenes:
            who["scene", scene.id] = f"Scene: {scene.title}"
        for sheet_id, title, role in _printable_sheets(doc):
            if role == "player" or not self.hiding:
                who["everyone", sheet_id] = title
        if sheet := doc.find(self._asked_for):
            who["everyone", sheet.id] = sheet.title
        self._who.set_options(who)
        set_shown(self._gm_notes, self._campaign and not self.hiding)
        set_shown(self._hidden, self.hiding)
        self._enable()

    def choose_sheet(self, sheet_id: str) -> None:
        """Of a campaign, choose this sheet alone. A helper is on offer only once asked for."""
        if self._campaign:
            self._asked_for = sheet_id
            self.refresh()
            self._layout.set_value("sheets")
            self._who.set_value(("everyone", sheet_id))
            self._gm_notes.set_value(False)
            if self._state.value() == "blank":
                self._state.set_value("current")
            self._edited()

    def _choose(self, what: str) -> None:
        """Choose a page of notes by its key, `recap:NUMBER:own` or `:players`, or a scene."""
        if find_row(self._file.get().scenes, what):
            self.choose_scene(what)
            return
        recap = what.split(":")[1:] if what.startswith("recap:") else None
        self._layout.set_value("recaps" if recap else "notes")
        self._state.set_value("current")
        self._offer_parts()
        self._which.set_value(recap[0] if recap else what)
        self._gm_notes.set_value(bool(self._campaign and recap and recap[1] == "own"))
        self._edited()

    def choose_scene(self, scene_id: str) -> None:
        """Choose a scene with its members, as the GM would run it from paper."""
        self._layout.set_value("sheets")
        self._who.set_value(("scene", scene_id))
        self._gm_notes.set_value(True)
        if self._state.value() == "blank":
            self._state.set_value("current")
        self._edited()

    def _offer_parts(self) -> None:
        doc, layout, parts = self._file.session.gate.doc, self._layout.value(), {}
        if layout == "notes":
            parts = {note.key: note.title for note in notes(doc)}
        elif layout == "recaps":
            parts = {str(span.number): span.title for span in reversed(spans(doc))}
        self._which.set_options({"": "All", **parts})
        set_shown(self._which_box, bool(parts))

    def _enable(self) -> None:
        self._offer_parts()
        blank, layout = self._state.value() == "blank", self._layout.value()
        self._layout.setEnabled(not blank)
        self._summary.setEnabled(blank or layout == "sheets")
        of_sheets = layout not in WITHOUT_SHEETS
        self._state.setEnabled(of_sheets)
        self._gm_notes.setEnabled(not blank and layout not in ("journal", "notes"))
        for control in (self._who, self._notes):
            control.setEnabled(not blank and of_sheets)

    def _edited(self) -> None:
        self._enable()
        self.changed.emit()

    def _store_paper(self, paper: Paper) -> None:
        self._preferences.store.setValue("paper", paper)


def _printable_sheets(doc: AnyDocument) -> list[tuple[str, str, str]]:
    """The sheets that can be printed alone: the party first."""
    sheets = [(s.id, s.title, s.role) for s in doc.roster if not s.owner]
    return sorted(sheets, key=lambda sheet: sheet[2] != "player")
