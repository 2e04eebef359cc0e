"""A listing, set out to be read."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from sheetapp.games.plasmic.listings import SOURCES, magnitude_name, price_lines
from sheetapp.games.plasmic.model import Spell
from sheetapp.games.plasmic.views.plasmid import Plasmid
from sheetapp.widgets.layout import STRETCH, box, column, row, set_shown
from sheetapp.widgets.text import Elided, Label, house_badge
from sheetapp.widgets.theme import px


class Reading(QWidget):
    """A `brief` one has only the effect, for where the name is on view already."""

    def __init__(self, brief: bool = False) -> None:
        super().__init__()
        self._brief = brief
        self._plasmid, self._badge = Plasmid(40), house_badge()
        self._badge.setText("House spell")
        self._title, self._about = Label(look="subtitle", wrap=True), Elided(look="small")
        self._effect = Label(wrap=True)
        self._grid = QGridLayout()
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(px(3))
        self._grid.setColumnStretch(1, 1)
        self._lines: list[tuple[Label, Label]] = []
        words = column(self._title, row(self._about, self._badge, STRETCH), gap=0)
        head = box(row(self._plasmid, (words, 1), gap=8))
        set_shown(head, not brief)
        self.setLayout(column(head, self._effect, self._grid))

    def show_spell(self, spell: Spell | None) -> None:
        set_shown(self, spell is not None)
        if spell is None:
            return
        listing = spell.listing
        self._plasmid.show_spell(spell)
        self._title.setText(spell.title)
        tag = "" if spell.tag == "none" else spell.tag
        source = "" if listing.source == "house" else SOURCES[listing.source]
        self._about.setText(" · ".join(filter(None, (magnitude_name(listing), tag, source))))
        set_shown(self._badge, listing.source == "house")
        self._effect.setText(listing.effect)
        notes = (("Wrinkle", listing.wrinkle), ("Temperament", listing.temperament))
        lines = [note for note in notes if note[1].strip()]
        self._show_lines(lines if self._brief else price_lines(listing) + lines)

    def _show_lines(self, lines: list[tuple[str, str]]) -> None:
        while (i := len(self._lines)) < len(lines):
            name, text = Elided(look="heading"), Label(look="small", wrap=True)
            name.setFixedWidth(px(92))
            text.setAlignment(Qt.AlignmentFlag.AlignTop)
            self._grid.addWidget(name, i, 0, Qt.AlignmentFlag.AlignTop)
            self._grid.addWidget(text, i, 1)
            self._lines.append((name, text))
        for i, (label, words) in enumerate(self._lines):
            set_shown(label, i < len(lines))
            set_shown(words, i < len(lines))
            if i < len(lines):
                label.setText(lines[i][0].upper())
                words.setText(lines[i][1])
