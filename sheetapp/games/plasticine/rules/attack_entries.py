"""What an attack writes in the journal, for each way in which it can end.

What changed comes before the arithmetic, since a small panel shows only the first lines.
"""

from collections.abc import Sequence
from typing import NamedTuple

from sheetapp.core.journal import Entry
from sheetapp.core.late import late_imports
from sheetapp.games.plasticine.model.character import Character
from sheetapp.games.plasticine.rules import damage
from sheetapp.games.plasticine.rules.defense import Defended, defense_steps
from sheetapp.games.plasticine.rules.dice import Rolled, throws
from sheetapp.games.plasticine.rules.effects import Landed

with late_imports():
    from sheetapp.core.campaign.roster import names


class AttackStory(NamedTuple):
    """Who uses which power, on `targets` in this file or else on `whom`, who may be unnamed.

    `rolls` and `lines` are of all that came before the defenses and the effect.
    """

    who: str
    power: str
    targets: Sequence[Character] = ()
    whom: str = ""
    rolls: Sequence[Rolled] = ()
    lines: Sequence[str] = ()

    @property
    def target_names(self) -> str:
        return names(self.targets) or self.whom

    def aimed(self, aim: Rolled) -> "AttackStory":
        return self._replace(rolls=(*self.rolls, aim), lines=(*self.lines, aim.line))

    def asked(self, accuracy: int) -> Entry:
        say = f"{self.power}: ACC {accuracy}. Does it beat your DEF?"
        return self._entry(f"{self._does('attacks')}: ACC {accuracy}", f"ACC {accuracy}", say)

    def called(self, accuracy: int, landed: Landed, plain: bool) -> Entry:
        """A `plain` attack is ordinary damage, which needs no saying."""
        result = f"ACC {accuracy}, {landed.effect}"
        say = f"{self.power}: {result}." if plain else f"{self.power}: {result}. {landed.say}"
        return self._entry(f"{self._does('attacks')}: {result}", result, say, landed=landed)

    def missed(self, accuracy: int, defenses: Sequence[Defended] = ()) -> Entry:
        say = f"{self.power}: ACC {accuracy} misses." if defenses else ""
        return self._entry(self._does("misses"), "Miss", say, defenses)

    def hit(self, accuracy: int, landed: Landed, defenses: Sequence[Defended] = ()) -> Entry:
        struck = [each for each, met in zip(self.targets, defenses, strict=False) if met.hit]
        if self.targets[1:]:
            result = f"{len(struck)} of {len(self.targets)} hit, {landed.effect}"
        else:
            stopped = struck and landed.only_wounds
            unhurt = "Hit, but no damage" if stopped else f"Hit, {landed.effect}"
            result = damage.body_result(struck, landed.doc) or unhurt
        say = f"{self.power}: ACC {accuracy} hits. {landed.say}" if defenses else landed.say
        title = f"{self._replace(targets=struck)._does('hits')}: {landed.effect}"
        return self._entry(title, result, say, defenses, landed)

    def used(self, verb: str, landed: Landed) -> Entry:
        """For an effect that needs no attack roll."""
        action = f"{self.who} {verb} {self.power}"
        action += f" on {self.target_names}" if self.target_names else ""
        result = damage.body_result(self.targets, landed.doc) or landed.effect
        say = f"{self.power}: {landed.say}"
        return self._entry(f"{action}: {landed.effect}", result, say, (), landed, action)

    def _does(self, verb: str) -> str:
        return " ".join(filter(None, (self.who, verb, self.target_names, "with", self.power)))

    def _entry(
        self,
        title: str,
        result: str,
        say: str,
        defenses: Sequence[Defended] = (),
        landed: Landed | None = None,
        action: str = "",
    ) -> Entry:
        changes, effects = (landed.changes, landed.rolls) if landed else ([], [])
        met = (line for each in defenses for line in each.lines)
        lines = (*changes, *self.lines, *met, *(each.line for each in effects))
        thrown = throws(*self.rolls, *(r for each in defenses for r in each.rolls), *effects)
        steps = defense_steps(self.targets, defenses, landed.doc if landed else None)
        action = action or self._does("attacks")
        return Entry(title, lines, thrown, say, action=action, result=result, steps=steps)
