"""What a scene remembers of the GM's choices, since its panel is made afresh at each turn."""

from dataclasses import dataclass, field

from sheetapp.games.plasticine.rules.attacks import Defense
from sheetapp.games.plasticine.rules.checks import Check
from sheetapp.games.plasticine.rules.damage import Effect

Foe = tuple[str, Defense]
"""A sheet's id, or nothing for someone on another laptop, and how their DEF is known."""


@dataclass
class Habits:
    """`subjects` and `aims` are by sheet. `awaited` is the effect of the last called attack."""

    subjects: dict[str, Check] = field(default_factory=dict)
    aims: dict[str, Foe] = field(default_factory=dict)
    awaited: Effect = field(default_factory=Effect)
    players_call_defense: bool = False
