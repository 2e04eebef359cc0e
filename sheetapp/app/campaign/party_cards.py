"""The party's cards, side by side."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from sheetapp.app.campaign.hand_out import share_copy
from sheetapp.app.campaign.selection import delete, hint_lines
from sheetapp.app.exchange.panels import Following, Since, question_boxes, questions_of
from sheetapp.app.exchange.standing import gms_standing
from sheetapp.app.game_views import views_of
from sheetapp.core.campaign import roster
from sheetapp.core.document import AnyDocument
from sheetapp.core.text import clipped
from sheetapp.state.ref import FileRef, SheetRef
from sheetapp.ui.controls.buttons import Button, MenuButton, MenuItem
from sheetapp.ui.controls.fields import check_field
from sheetapp.ui.controls.portrait import Portrait
from sheetapp.ui.labels import Elided, Label
from sheetapp.ui.layout import STRETCH, Card, add, box, column, discard, row, set_shown, shown_when
from sheetapp.ui.pages.secrets import gm_notes
from sheetapp.ui.reflow import Grid
from sheetapp.ui.tables.sheets import only_gm_notes_differ

MOST_CARDS = 24
_MOST_FACTS = 20
_EMPTY = (
    "Nobody has joined yet. With a table folder, each player chooses File › Join a table. Without "
    "one, they choose File › Share a copy, and you drop the files on this window."
)


class PartyCards(QWidget):
    def __init__(self, file: FileRef[Any]) -> None:
        super().__init__()
        self._file = file
        self._doc: AnyDocument | None = None
        self._cards: dict[str, _PartyCard] = {}
        self._about = Label(look="muted", wrap=True)
        self._grid = Grid(least=260, gap=10)
        self.setLayout(column(self._about, self._grid))
        file.view(lambda doc: doc).watch(self, self._follow)

    def _follow(self, doc: AnyDocument) -> None:
        before, self._doc = self._doc, doc
        if before and only_gm_notes_differ(before, doc):
            return
        ids = [sheet.id for sheet in doc.party]
        many = f"The first {MOST_CARDS} of {len(ids):,} are shown. The roster has them all."
        self._about.setText(many if ids else _EMPTY)
        set_shown(self._about, not 0 < len(ids) <= MOST_CARDS)
        if ids[:MOST_CARDS] != list(self._cards):
            self._lay_out(ids[:MOST_CARDS])
        for family in roster.families(doc, self._cards):
            self._cards[family[0].id].show_family(doc, family)

    def _lay_out(self, ids: Sequence[str]) -> None:
        old = self._cards
        for card in old.values():
            self._grid.removeWidget(card)
        self._cards = {i: old.pop(i) if i in old else _PartyCard(self._file.sheet(i)) for i in ids}
        for card in old.values():
            discard(card)
        add(self._grid, *self._cards.values())


class _PartyCard(Card):
    def __init__(self, sheet: SheetRef[Any, Any]) -> None:
        super().__init__()
        self._session = session = sheet.session
        self._id = sheet.id
        self._shown: list[tuple[str, str]] = []
        self._facts: list[QWidget] = []
        self._list = column(gap=4)
        self._hints = Label(wrap=True)
        self._notice = box(column(self._hints), "notice")
        self._fits = Label("✓ Fits the campaign's rules", "small", wrap=True)
        picture = sheet.at(lambda s: s.portrait)
        name = Elided(sheet.view(lambda s: s.title), "subtitle")
        add(self.head, shown_when(picture, Portrait(picture, 32)), (name, 1))
        present = sheet.file.via(
            lambda _: sheet.get().present,
            lambda doc, here: roster.set_present(session.game, doc, [sheet.id], here),
        )
        play = Button("Play", lambda: session.jump(sheet.id, "play"))
        standing = Following(sheet.page, self._standing, lambda found: [Since(*found)])
        asked = partial(questions_of, session, sheet.id)
        questions = Following(sheet.page, asked, partial(question_boxes, session, sheet.id))
        # The controls come first, so that an arrival moves none of them.
        buttons = row(
            check_field(present, "In the scene"), STRETCH, play, MenuButton("More", self._more)
        )
        add(self.body, standing, buttons, gm_notes(sheet, 2), questions)
        add(self.body, self._list, STRETCH, self._notice, self._fits)

    def show_family(self, doc: AnyDocument, family: Sequence[Any]) -> None:
        game, (sheet, *helpers) = self._session.game, family
        story = views_of(doc.game).story(sheet)
        facts = [*game.stat_line(doc, sheet).items(), *story, ("With", roster.names(helpers))]
        facts = [(label, clipped(text, 400)) for label, text in facts if text][:_MOST_FACTS]
        if facts != self._shown:
            for old in self._facts:
                discard(old)
            self._shown, self._facts = facts, [_fact(*each) for each in facts]
            add(self._list, *self._facts)
        hints = hint_lines(game, doc, family, 6)
        self._hints.setText(hints)
        self._notice.setVisible(bool(hints))
        self._fits.setVisible(not hints)

    def _standing(self) -> tuple[str, int]:
        doc = self._session.doc
        return gms_standing(self._session.game, doc, self._id) if doc.find(self._id) else ("", 0)

    def _more(self) -> Iterator[MenuItem]:
        session = self._session
        yield "Open in Build", lambda: session.jump(self._id, "build")
        yield "Hand back as a file…", lambda: share_copy(self.window(), session, self._id)
        yield "Delete", lambda: delete(self.window(), session, [self._id])


def _fact(label: str, text: str) -> QWidget:
    """A label with its text: beside it if that is short, and otherwise under it."""
    if len(label + text) <= 26:
        return box(row(Elided(label, "small"), STRETCH, Elided(text, "strong")))
    return box(column(Elided(label, "small"), Label(text, wrap=True), gap=0))
