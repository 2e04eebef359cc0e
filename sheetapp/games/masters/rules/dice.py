"""What is declared before a roll, and which dice die of it."""

from typing import Literal, NamedTuple

from sheetapp.games.masters.model import Bendable
from sheetapp.games.masters.rules.attacks import Target

Action = Literal["strike", "build", "defend", "avoid", "heal", "speak", "tools", "look", "bend"]


class Attempt(NamedTuple):
    """All that is declared before a roll.

    `dice` are ids. `target` is whoever is struck, spoken to, defended or healed, and None for
    someone who is not in this file. `answers` is the id of the waiting attack that `incoming`
    comes from. `subject` is what is built, the task, the thing looked for, or the name of someone
    struck who is not in this file.
    """

    action: Action
    dice: tuple[str, ...]
    obstacles: int = 0
    regret: bool = False
    incoming: int = 0
    answers: str = ""
    target: Target | None = None
    witnessed: bool = False
    subject: str = ""
    element: Bendable = "fire"
    impure: bool = False
    to_strike: bool = False
    drowning: bool = False

    @property
    def against(self) -> int:
        """The obstacles in all."""
        return self.obstacles + self.regret + (self.impure and self.action == "bend")


def dies(attempt: Attempt, face: int) -> bool:
    match attempt.action:
        case "strike":
            return face + attempt.against >= 4
        case "build" | "defend" | "avoid":
            return face - attempt.against <= 3
        case "speak" | "tools" | "look":
            return face - attempt.against <= 1
        case "heal" | "bend":
            return True
