"""Rearranging a list of powers, in which variants stay under their main power.

Each function gives the new list, and where the power that it was about now stands.
"""

from sheetapp.core.record import replace, with_item, without_item
from sheetapp.games.plasticine.model.power import Powers, PowerState
from sheetapp.games.plasticine.rules.costs import mains


def family(powers: Powers, index: int) -> range:
    """The positions of a power's main power and all its variants."""
    owners = mains(powers)
    return range(owners[index], owners[index] + owners.count(owners[index]))


def removed(powers: Powers, index: int) -> tuple[Powers, int]:
    """A main power's first variant takes its place."""
    group = family(powers, index)
    if index == group.start and len(group) > 1:
        powers = with_item(powers, index + 1, replace(powers[index + 1], variant=False))
    return without_item(powers, index), min(index, len(powers) - 2)


def copied(powers: Powers, index: int, variant: bool) -> tuple[Powers, int]:
    power, end = powers[index], family(powers, index).stop
    name = f"{power.title}, {'variant' if variant else 'copy'}"
    copy = replace(power, name=name, variant=variant, state=PowerState(in_use=False))
    return (*powers[:end], copy, *powers[end:]), end


def attached(powers: Powers, index: int, main: int | None) -> tuple[Powers, int]:
    """Make a power a variant of another, or with None a main power. Its variants go with it."""
    group = family(powers, index)
    moving = group if index == group.start else range(index, index + 1)
    end = family(powers, index if main is None else main).stop
    moved = [powers[i] for i in moving]
    moved[0] = replace(moved[0], variant=main is not None)
    if main is not None:
        moved = [replace(each, state=replace(each.state, in_use=False)) for each in moved]
    before = [each for i, each in enumerate(powers[:end]) if i not in moving]
    after = [each for i, each in enumerate(powers[end:], end) if i not in moving]
    return (*before, *moved, *after), len(before)


def moved(powers: Powers, index: int, step: int) -> tuple[Powers, int]:
    """One place up or down: a variant among its fellows, and a main power with its variants."""
    group = family(powers, index)
    if index != group.start:
        if (to := index + step) not in group[1:]:
            return powers, index
        return with_item(with_item(powers, index, powers[to]), to, powers[index]), to
    beside = group.start - 1 if step < 0 else group.stop
    if not 0 <= beside < len(powers):
        return powers, index
    other = family(powers, beside)
    upper, lower = (other, group) if step < 0 else (group, other)
    powers = with_item(powers, upper.start, replace(powers[upper.start], variant=False))
    order = (*range(upper.start), *lower, *upper, *range(lower.stop, len(powers)))
    return tuple(powers[i] for i in order), order.index(index)
