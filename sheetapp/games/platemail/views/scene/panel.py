"""What the selected one suffers, and the roll of that one or of a whole side."""

from collections.abc import Iterator
from functools import partial

from sheetapp.core.record import replace
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.views.scene.round import ONE_BY_ONE, THROW, RoundLine
from sheetapp.games.platemail.views.scene.side_attack import MoralePanel, SidePanel
from sheetapp.games.platemail.views.shared.conditions import (
    afflictions,
    change_selected,
    condition_menu,
)
from sheetapp.games.platemail.views.shared.hurts import hits_box
from sheetapp.games.platemail.views.shared.panel import CharacterRef, Panel
from sheetapp.games.platemail.views.shared.rolls import KINDS, Rolls
from sheetapp.ui.controls.buttons import MenuItem
from sheetapp.ui.labels import caption
from sheetapp.ui.layout import set_shown
from sheetapp.ui.pages.selected import SheetPanel

_FLAGS = {
    "duelling": ("In a duel", "No longer in a duel"),
    "leader": ("Leader", "No longer the leader"),
    "important": ("Important: rolls Consequences", "No longer important"),
}


def panel(line: RoundLine, c: CharacterRef) -> SheetPanel:
    menu = condition_menu(c, "quiet", partial(_flags, c))
    c.view(_conditions_text).watch(menu, menu.setText)
    rolls = _SceneRolls(c, line)
    return SheetPanel(hits_box(c, True), roll=rolls.parts, aside=menu)


class _SceneRolls(Rolls):
    def __init__(self, c: CharacterRef, line: RoundLine) -> None:
        super().__init__(c, line.memory.kind, line.memory.foes, room=90)
        self._line = line
        self.needs.hide()
        self.kind.edited.connect(self._remember)
        line.mode.edited.connect(self._follow_mode)
        set_shown(self.kind, line.mode.value() == ONE_BY_ONE)
        self.start()
        self.controller.follow(c.selected)

    def chosen(self) -> str:
        mode = self._line.mode.value()
        return self.kind.value() if mode == ONE_BY_ONE else mode

    def make_panel(self, name: str) -> Panel:
        if name in KINDS:
            return super().make_panel(name)
        return SidePanel(self._c, self._line.memory) if name == THROW else MoralePanel(self._c)

    def _follow_mode(self, mode: str) -> None:
        set_shown(self.kind, mode == ONE_BY_ONE)
        self.controller.refresh()

    def _remember(self, kind: str) -> None:
        self._line.memory.kind = kind


def _flags(c: CharacterRef) -> Iterator[MenuItem]:
    def put(field: str, on: bool) -> None:
        change_selected(c, lambda s: replace(s, **{field: on}), "Mark")

    for field, (setting, ending) in _FLAGS.items():
        if field != "important" or c.get().role == "npc":
            on = getattr(c.get(), field)
            yield ending if on else setting, partial(put, field, not on)


def _conditions_text(c: Character) -> str:
    if not (held := afflictions(c)):
        return "Condition"
    more = f" +{len(held) - 1}" if held[1:] else ""
    return f"{caption(held[0].name.capitalize(), 12)}{more}"
