"""The table of match-ups for a prepared scene. It is worked out a cell at a time, between keys."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QObject, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from sheetapp.core.campaign.sizing_up import Sides, match_up, sides_of
from sheetapp.core.match_ups import MatchUp, verdict
from sheetapp.core.scene import Scene
from sheetapp.state.ref import FileRef, Ref
from sheetapp.ui.controls.choice import Choice
from sheetapp.ui.idle import IdleWork
from sheetapp.ui.labels import Label, one_line, tip
from sheetapp.ui.layout import Card, add, set_shown
from sheetapp.ui.tables.models import ROOT, Index, Role
from sheetapp.ui.theme import colours, font, px

_PAUSE_MS = 200
_STATES = {False: "Party as it is now", True: "Party rested"}
_WAITING = MatchUp("…", "")
_ROW_HEIGHT, _NAME_WIDTH, _CELL_WIDTH = 42, 130, 140


class MatchUpsCard(Card):
    def __init__(self, file: FileRef[Any], scene: Ref[Scene]) -> None:
        super().__init__()
        self.setAccessibleName("Match-ups")
        self._file, self._scene, self._rules = file, scene, file.session.game.match_ups()
        self._known: dict[tuple[Any, ...], MatchUp] = {}
        self._rules_used: object = None
        self._sides: Sides | None = None
        self.work = IdleWork(self, _PAUSE_MS)
        self._rested = Choice("The party's state", _STATES)
        self._model = _Model(self)
        self._table = _Table(self._model)
        self._verdict = Label(look="strong", wrap=True)
        self._assumptions = Label(self._rules.assumptions, "small", wrap=True)
        heading = Label(f"MATCH-UPS: {self._rules.title.upper()}", "heading", wrap=True)
        add(self.head, (heading, 1), self._rested)
        add(self.body, self._table, self._verdict, self._assumptions)
        self._rested.edited.connect(self._follow)
        file.session.noted.connect(self.work.put_off)
        file.page.changed.connect(self.work.put_off)
        inputs = file.view(lambda doc: (doc.sheets, doc.rules, scene.get().members))
        inputs.watch(self, self._follow)

    def _follow(self, _: object) -> None:
        doc, game = self._file.get(), self._file.session.game
        sides = sides_of(game, doc, self._scene.get(), self._rested.value())
        if doc.rules is not self._rules_used:
            self._known, self._rules_used, self._sides = {}, doc.rules, None
        if sides == self._sides:
            return
        self._sides = sides
        self._model.arrange(
            [(each.title, self._rules.condition(each.sheet)) for each in sides.party],
            [each.title for each in sides.foes],
        )
        self._table.fit()
        ready = bool(sides.party and sides.foes)
        set_shown(self._table, ready)
        self._rested.setEnabled(ready)
        if not ready:
            missing = (
                "a foe in this scene" if sides.party else "a party, which the Party tab takes in"
            )
            self._verdict.setText(f"Match-ups show here once there is {missing}.")
        self._verdict.setEnabled(False)
        self.work.start(self._work_out(sides) if ready else iter(()))

    def _work_out(self, sides: Sides) -> Iterator[None]:
        doc = self._file.get().put(*(each.sheet for each in sides.party))
        used, rows, names = {}, [], []
        for i, (hero, heads) in enumerate(sides.party):
            found = list[MatchUp]()
            for j, (foe, count) in enumerate(sides.foes):
                if (key := (hero, foe, count)) not in self._known:
                    self._known[key] = match_up(self._rules, doc, hero, foe, count)
                used[key] = self._known[key]
                found.append(used[key])
                self._model.show_cell(i, j, used[key])
                yield
            rows += [found] * heads
            names += [hero.title] * heads
        self._known = used
        self._verdict.setText(text := verdict(rows, names) if self._rules.repeatable else "")
        self._verdict.setEnabled(True)
        set_shown(self._verdict, bool(text))


class _Cell(NamedTuple):
    match_up: MatchUp
    stale: bool = False


class _Model(QAbstractTableModel):
    """The first column names the party. Old figures stay, faint, until the new ones come."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.party: list[tuple[str, str]] = []
        self._foes: list[str] = []
        self._cells: dict[tuple[int, int], _Cell] = {}

    def arrange(self, party: list[tuple[str, str]], foes: list[str]) -> None:
        same = (len(party), len(foes)) == (len(self.party), len(self._foes))
        self.beginResetModel()
        self.party, self._foes = party, foes
        self._cells = {at: _Cell(c.match_up, True) for at, c in self._cells.items() if same}
        self.endResetModel()

    def show_cell(self, row: int, foe: int, found: MatchUp) -> None:
        self._cells[row, foe] = _Cell(found)
        self.dataChanged.emit(index := self.index(row, foe + 1), index)

    def cell(self, index: Index) -> _Cell:
        return self._cells.get((index.row(), index.column() - 1), _Cell(_WAITING, True))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.party)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else 1 + len(self._foes)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation != Qt.Orientation.Horizontal or not section:
            return None
        name = self._foes[section - 1]
        return {Role.DisplayRole: one_line(name).upper(), Role.ToolTipRole: tip(name)}.get(
            Role(role)
        )

    def data(self, index: Index, role: int = 0) -> Any:
        if role not in (Role.AccessibleTextRole, Role.ToolTipRole):
            return None
        found = self.cell(index).match_up
        lines = (found.ours, found.theirs) if index.column() else self.party[index.row()]
        if role == Role.ToolTipRole:
            return tip(found.working if index.column() else lines[0])
        return ", ".join(filter(None, lines))


class _Table(QTableView):
    def __init__(self, model: _Model) -> None:
        super().__init__()
        self._model = model
        self.setAccessibleName("Match-ups table")
        self.setModel(model)
        self.setItemDelegate(_Delegate(self, model))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(px(_ROW_HEIGHT))
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setTextElideMode(Qt.TextElideMode.ElideRight)

    def fit(self) -> None:
        foes = max(1, self._model.columnCount() - 1)
        share = (self.width() - px(_NAME_WIDTH)) // foes
        self.horizontalHeader().setDefaultSectionSize(max(px(_CELL_WIDTH), share))
        self.setColumnWidth(0, px(_NAME_WIDTH))
        self.updateGeometry()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()

    def sizeHint(self) -> QSize:
        scrolls = self.horizontalHeader().length() > self.width()
        bar = self.horizontalScrollBar().sizeHint().height() if scrolls else 0
        rows = self._model.rowCount() * px(_ROW_HEIGHT)
        return QSize(px(200), self.horizontalHeader().sizeHint().height() + rows + bar + 2)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class _Delegate(QStyledItemDelegate):
    def __init__(self, parent: QObject, model: _Model) -> None:
        super().__init__(parent)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        c, (found, stale) = colours(), self._model.cell(index)
        name, condition = self._model.party[index.row()]
        lines = [(name, c.text, True), (condition, c.muted, False)]
        if index.column():
            ours, theirs = (c.faint,) * 2 if stale else (c.good, c.bad if found.grave else c.muted)
            lines = [(found.ours, ours, False), (found.theirs, theirs, found.grave)]
        painter.save()
        for i, (text, ink, bold) in enumerate(lines):
            left, top = option.rect.x() + 7, option.rect.y() + px(3 + 17 * i)
            room, lettering = QRect(left, top, option.rect.width() - 9, px(18)), font(12, bold)
            painter.setFont(lettering)
            painter.setPen(QColor(ink))
            mode = Qt.TextElideMode.ElideRight
            line = QFontMetrics(lettering).elidedText(one_line(text), mode, room.width())
            painter.drawText(
                room, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignAbsolute, line
            )
        painter.restore()
