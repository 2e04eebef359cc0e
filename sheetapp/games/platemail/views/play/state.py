"""The two cards at the top of Play: hits and conditions, and arms. Neither changes its height."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from sheetapp.core.late import late_imports
from sheetapp.core.record import replace
from sheetapp.core.text import signed
from sheetapp.games.platemail.model.character import EMPTY_HANDED, Character
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.derived import FIGURES
from sheetapp.games.platemail.text import kind_text
from sheetapp.games.platemail.views.play.heraldry import (
    CombatPool,
    HitCount,
    HitTrack,
    PoolDice,
    Shield,
)
from sheetapp.games.platemail.views.shared.conditions import Affliction, afflictions, condition_menu
from sheetapp.games.platemail.views.shared.hurts import hits_box
from sheetapp.games.platemail.views.shared.panel import CharacterRef
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.fields import choice_field
from sheetapp.ui.keys import TURN, keyed
from sheetapp.ui.labels import Derived, Elided, Label, caption, set_look, set_tip
from sheetapp.ui.layout import (
    STRETCH,
    Card,
    add,
    box,
    column,
    row,
    set_shown,
    shown_when,
    wants,
)
from sheetapp.ui.theme import px

with late_imports():
    from sheetapp.games.platemail.rules import recovery, turns

_MOST_CHIPS = 6


class HitsCard(Card):
    def __init__(self, c: CharacterRef) -> None:
        super().__init__("Hits")
        self._c, hits = c, c.view(_hit_count)
        self._left = Label(hits.view(lambda h: str(h.left)), "number")
        full = Label(c.view(_full_hits), "muted")
        rest = Button("Rest", self._rest)
        gauge = box(row(self._left, full, (HitTrack(hits), 1), rest, gap=8, wraps=False))
        gauge.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        add(
            self.body,
            row((wants(200, gauge), 1), hits_box(c, c.get().role == "npc"), gap=4),
            row(condition_menu(c, ""), (_Chips(c), 1), gap=4, wraps=False),
        )
        self.body.setSpacing(4)
        wants(350, self)

    def set_compact(self, compact: bool) -> None:
        super().set_compact(compact)
        set_look(self._left, "title" if compact else "number")

    def _rest(self) -> None:
        from sheetapp.ui.pages.rest_dialog import RestDialog

        RestDialog(self, lambda hours: self._c.act(recovery.rest_with_helpers, hours))


def _hit_count(c: Character) -> HitCount:
    left, full = derived.hits_left(c), derived.hits(c).total
    return HitCount(left, full, min(full - left, sum(each.days > 0 for each in c.hurts)))


def _full_hits(c: Character) -> str:
    return f"/ {derived.hits(c).total} {derived.out_of_action(c)}".strip()


class _Chips(QWidget):
    """A button that ends each condition, for as many as fit on a line. The rest are counted."""

    def __init__(self, c: CharacterRef) -> None:
        super().__init__()
        self._c, self._held = c, c.view(afflictions)
        self._chips: list[Button] = []
        self._more = Label(look="strong")
        self._line = row(self._more, STRETCH, gap=4, wraps=False)
        self.setLayout(self._line)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._held.watch(self, self._show)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._held.show_now(self._show)

    def _show(self, held: tuple[Affliction, ...]) -> None:
        while (i := len(self._chips)) < min(len(held), _MOST_CHIPS):
            self._chips.append(Button("", partial(self._end, i), "segment"))
            self._line.insert(i, self._chips[i])
        room, shown = self.width() - px(18), 0
        for chip, each in zip(self._chips, held, strict=False):
            chip.setText(f"{caption(each.name[:1].upper() + each.name[1:], 16)} ✕")
            chip.setAccessibleName(each.ending)
            set_tip(chip, each.tip)
            room -= chip.sizeHint().width() + 4
            shown += room >= 0
        for i, chip in enumerate(self._chips):
            set_shown(chip, i < shown)
        self._more.setText(f"+{len(held) - shown}" if held[shown:] else "")
        set_tip(self._more, ", ".join(each.name for each in held[shown:]))

    def _end(self, position: int) -> None:
        self._c.set(self._held.get()[position].ended(self._c.get()), "End a condition")


class ArmsCard(Card):
    def __init__(self, c: CharacterRef) -> None:
        super().__init__("Arms", aside=Elided(c.view(kind_text), "small"))
        self._shield = Shield(c.view(lambda s: derived.ac(s).shown))
        self._pool = PoolDice(c.view(_combat_pool))
        self._duel = Elided(c.view(_duel_figures), "small")

        def end_turn() -> None:
            c.session.roll(lambda doc, dice: turns.next_turn(doc, c.id, dice))

        turn = Button("End turn", end_turn)
        set_tip(turn, "The pool fills, and what lasts a turn ends.")
        alone = c.view(lambda s: not s.present)  # in a scene, Next round ends everyone's turn
        pool = row(
            Label("Pool", "small"),
            (self._pool, 1),
            shown_when(alone, keyed(TURN, turn)),
            wraps=False,
        )
        figures = row(*(_figure(c, *each) for each in _FIGURES.items()), gap=10, wraps=False)
        weapon = row((_weapon_choice(c), 1), (wants(230, box(figures)), 0), gap=10)
        beside = column(pool, weapon, self._duel, gap=4)
        add(self.body, row(column(self._shield, STRETCH), (beside, 1), gap=12, wraps=False))

    def set_compact(self, compact: bool) -> None:
        super().set_compact(compact)
        self._shield.set_compact(compact)
        self._pool.set_compact(compact)
        set_shown(self._duel, not compact)


_FIGURES = {"movement": "Move", "morale": "Morale", "reaction": "React"}


def _figure(c: CharacterRef, field: str, short: str) -> QWidget:
    name, figure = FIGURES[field]
    number = Derived(c.view(lambda s: figure(s).shown), name)
    return box(row(Label(short, "small"), number, STRETCH, gap=4, wraps=False))


def _combat_pool(c: Character) -> CombatPool:
    dice, pool = derived.combat_dice(c), derived.pool(c)
    penalty = f", penalty dice −{c.penalty_dice}" if c.penalty_dice else ""
    working = f"The combat pool. {pool.shown[1]}{penalty}"
    return CombatPool(derived.duel_dice_left(c), dice, pool.total - dice, working)


def _duel_figures(c: Character) -> str:
    held = derived.weapon(c)
    figures = {
        "Attack": held.attack,
        "parry": held.parry,
        "damage": held.damage,
        "reach": held.reach,
    }
    return ", ".join(f"{name} {signed(number)}" for name, number in figures.items())


def _weapon_choice(c: CharacterRef) -> QWidget:
    def options(s: Character) -> dict[str, str]:
        names = {each.id: f"{each.title} {signed(each.skirmish)}" for each in s.weapons}
        return {**names, EMPTY_HANDED: "No weapon"}

    def in_hand(s: Character) -> str:
        return held.id if (held := derived.weapon_in_hand(s)) else EMPTY_HANDED

    chosen = c.via(in_hand, lambda s, weapon_id: replace(s, in_hand=weapon_id))
    return choice_field(chosen, "Weapon in hand", c.view(options))
