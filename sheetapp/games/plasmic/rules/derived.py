"""What follows from a wizard's stored fields."""

from sheetapp.games.plasmic.model import STATS, Spending, Wizard

_CAPACITIES = (1, 3, 5, 7)


def stat_points(wizard: Wizard) -> int:
    return sum(map(wizard.rating, STATS))


def book_capacity(wizard: Wizard) -> int:
    return _CAPACITIES[min(wizard.flexibility, 3)]


def capacity(wizard: Wizard) -> int:
    return book_capacity(wizard) if wizard.capacity_override is None else wizard.capacity_override


def is_rigid(wizard: Wizard) -> bool:
    """Whether the mind has no Flexibility, so that it starts empty and takes only Magnitude 1."""
    return wizard.flexibility == 0 and wizard.capacity_override is None


def in_mind(wizard: Wizard) -> tuple[int, ...]:
    return tuple(i for i, spell in enumerate(wizard.spells) if spell.place == "mind")


def being_cast(wizard: Wizard) -> int | None:
    """The position of the spell that is being cast."""
    return next((i for i in in_mind(wizard) if wizard.spells[i].casting), None)


def open_spending(wizard: Wizard) -> Spending | None:
    """The motivity still to spend, if a casting has come so far."""
    stage = None if (index := being_cast(wizard)) is None else wizard.spells[index].casting
    return stage if isinstance(stage, Spending) else None
