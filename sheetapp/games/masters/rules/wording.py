"""The words that the rules write in the journal and beside a roll."""

from sheetapp.core.text import listed, plural
from sheetapp.games.masters.rules.dice import Action, Attempt, dies

ACTION_RULES: dict[Action, str] = {
    "strike": "Each die at 3 or less deals 5 damage.",
    "build": "The sum is the damage that it withstands.",
    "defend": "The sum blocks damage.",
    "avoid": "Beat the damage to take none; otherwise half.",
    "heal": "Add the dice at 4 or more after obstacles.",
    "speak": "Add the dice at 2 or more after obstacles. They yield, or take it as damage.",
    "tools": "Beat half your conviction to do the task.",
    "look": "Beat half your conviction to see or know.",
    "bend": "A measure for each die at 3 or more after obstacles.",
}


def death_rule(attempt: Attempt) -> str:
    """When a die dies, in terms of the face that it shows."""
    deadly = [face for face in range(1, 21) if dies(attempt, face)]
    if len(deadly) == 20:
        return "Every die rolled dies."
    if attempt.action == "strike":
        return f"A die dies on {deadly[0]} or more."
    return "A die dies on 1." if deadly == [1] else f"A die dies on {deadly[-1]} or less."


def sum_text(faces: tuple[int, ...]) -> str:
    return f"{' + '.join(map(str, faces))} = {sum(faces)}" if len(faces) > 1 else str(faces[0])


def deaths_line(attempt: Attempt, names: list[str]) -> str:
    regret = ", a regret included" if attempt.regret else ""
    obstacles = f"{plural(attempt.against, 'obstacle')}{regret}. " if attempt.against else ""
    if not names:
        return f"{obstacles}No die dies."
    return f"{obstacles}{death_rule(attempt)} Dead: {listed(names)}."
