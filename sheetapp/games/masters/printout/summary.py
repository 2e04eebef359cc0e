"""The actions, to print under a sheet, and the GM's page of rules."""

from sheetapp.core.blocks import (
    Block,
    Columns,
    Figure,
    Section,
    Table,
    Text,
    entries,
)
from sheetapp.games.masters.model import SIDES, Die, Masters
from sheetapp.games.masters.rules.actions import BENT_DAMAGE, DROWNING_DAMAGE
from sheetapp.games.masters.rules.bending import MEASURES
from sheetapp.games.masters.rules.catalogue import suggestions
from sheetapp.games.masters.rules.derived import QUALITY_DAMAGE
from sheetapp.games.masters.rules.dice import Action, Attempt, dies

_OBSTACLES = range(4)
_ACTIONS: tuple[tuple[Action, str, str], ...] = (
    ("strike", "Strike", "5 damage for each die at 3 or less"),
    ("build", "Build", "The sum is the damage that it withstands"),
    ("defend", "Defend", "The sum is damage blocked, for you or another"),
    ("avoid", "Avoid", "A sum over the damage: take none. Otherwise take half"),
    (
        "speak",
        "Speak",
        "Less obstacles, add the dice at 2 or more. They yield, or take that damage",
    ),
    ("tools", "Tools, Look", "A sum over half your current conviction succeeds"),
    ("heal", "Heal", "Less obstacles, add the dice at 4 or more. That much conviction returns"),
    ("bend", "Bend", "Less obstacles, each die at 3 or more gives one measure"),
)


def summary() -> list[Block]:
    rows = tuple(
        (name, result, *(_deadly_faces(action, n) for n in _OBSTACLES))
        for action, name, result in _ACTIONS
    )
    obstacles = tuple(map(str, _OBSTACLES))
    plain = Table(("", "Result", *(f"A die dies on, with {n}" for n in obstacles)), rows)
    bonuses = ", ".join(f"{element} +{bonus}" for element, bonus in BENT_DAMAGE.items())
    parts = (
        Figure("actions", (plain,), {"obstacles": obstacles, "rows": rows}),
        Text(f"{'; '.join(MEASURES).capitalize()}. Impure: one more obstacle.", "Measures.", True),
        Text(
            f"Bend, then Strike with other dice: {bonuses}, drowning +{DROWNING_DAMAGE} a hit.",
            "Bend to strike.",
            True,
        ),
    )
    return [Section("Actions", parts, "roll as many live dice as you dare")]


def reference(doc: Masters) -> list[Block]:
    book = suggestions().qualities
    rows = tuple(
        (
            Die(element).name,
            str(damage),
            *(
                ", ".join(q.name for q in each if q.element == element)
                for each in (book, doc.rules.qualities)
            ),
        )
        for element, damage in QUALITY_DAMAGE.items()
    )
    qualities = Table(
        ("Die", "Damage", "The book's qualities", "House qualities"), rows, (0, 0, 1, 1)
    )
    making = "each quality adds its die to the conviction roll, and its damage to each attack"
    masters = {
        "Obstacles.": "Name them with the action. A regret that is not set right may be one more.",
        "No live die.": "Exhausted: no actions. Each hour of rest brings back one dead die.",
        "No conviction.": "The Master retires.",
        "A regret set right.": "All conviction returns, and one die is given up for good.",
    }
    institutions = {
        "Power.": "One stands against each calling, at 200 to 1,000, and about 500 on average. At "
        "0 it is broken.",
        "Champions.": "When one loses conviction before witnesses, the institution loses as much "
        "power.",
        "A calling fulfilled.": "Its institution loses half its power, and the player writes a "
        "new calling.",
    }
    rulings = {
        "Dice.": "Any live die serves any action. Heal restores conviction, up to full.",
        "Halves.": "Half damage, and an institution's loss, round down.",
        "An NPC's attack.": "It needs no roll. A Master answers with Defend or Avoid, or takes it "
        "all.",
        "Bending.": "Only the two doublings can be chosen twice. To strike, win a measure and "
        "keep a die back.",
    }
    return [
        *summary(),
        Columns(
            (
                (Section("Masters", entries(masters)),),
                (Section("Institutions", entries(institutions)),),
            )
        ),
        Section("NPCs and engines", (qualities,), making),
        Section("Rulings", entries(rulings), "where the book is unclear"),
    ]


def _deadly_faces(action: Action, obstacles: int) -> str:
    faces = range(1, max(SIDES.values()) + 1)
    deadly = [face for face in faces if dies(Attempt(action, (), obstacles), face)]
    if len(deadly) == len(faces):
        return "any"
    if deadly[-1] == faces[-1]:
        return f"{deadly[0]}+"
    return f"1–{deadly[-1]}" if len(deadly) > 1 else "1"
