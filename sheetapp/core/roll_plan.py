"""What a game hands to the window for the roll that is being declared."""

from collections.abc import Callable
from typing import Generic, NamedTuple

from sheetapp.core.dice import Dice
from sheetapp.core.document import D, Outcome
from sheetapp.core.odds import Odds


class RollPlan(NamedTuple, Generic[D]):
    """`caption` goes on the Roll button. `odds` is called only while they are on view.

    Whatever makes a plan raises `Refused` with the reason if the rules forbid the roll. `odds` may
    raise it too, for odds that cannot be worked out, which does not stop the roll.
    """

    caption: str
    run: Callable[[D, Dice], Outcome[D]]
    odds: Callable[[], Odds] = Odds
