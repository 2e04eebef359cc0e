"""What a scene remembers of the GM's choices, since its panel is made afresh at each turn."""

from sheetapp.games.plasticine.rules.attacks import Defense
from sheetapp.games.plasticine.rules.checks import Check
from sheetapp.games.plasticine.rules.damage import Effect

Foe = tuple[str, Defense]
"""A sheet's id, or nothing for someone on another laptop, and how their DEF is known."""


class Habits:
    """`subjects` and `aims` are by sheet. `awaited` is the effect of the last called attack."""

    def __init__(self) -> None:
        self.subjects: dict[str, Check] = {}
        self.aims: dict[str, Foe] = {}
        self.awaited = Effect()
        self.players_call_defense = False
