"""Main powers and their variants, and rearranging a list so that they stay together.

Each change gives the new list, and where the power that it was about now stands.
"""

from collections.abc import Sequence

from sheetapp.core.record import replace
from sheetapp.core.rows import without_ids
from sheetapp.games.plasticine.model.power import Power, Powers, PowerState


def mains(powers: Sequence[Power]) -> list[Power]:
    """Each power's main power. That is itself, unless it links to one that is no variant."""
    ids = {power.id for power in powers if power.id}
    heads = {power.id: power for power in powers if power.id and power.variant_of not in ids}
    return [heads.get(power.variant_of, power) for power in powers]


def family(powers: Sequence[Power], power_id: str) -> list[Power]:
    """A power's main power and then all its variants, or nothing if it is not in the list."""
    return next((each for each in _families(powers) if power_id in (p.id for p in each)), [])


def grouped(powers: Sequence[Power]) -> Powers:
    """The list with each variant under its main power, and no link that leads to nothing."""
    listed: list[Power] = []
    for main, *rest in _families(powers):
        listed += [replace(main, variant_of="") if main.variant_of else main, *rest]
    return tuple(listed)


def added(powers: Powers, new: Powers) -> tuple[Powers, int]:
    """New rows at the end. A style pool that is in use stays so, and a new one is put away."""
    rows = [replace(without_ids(each), variant_of="") for each in new]
    if any(each.pool and each.state.in_use for each in powers):
        rows = [_put_away(each) if each.pool else each for each in rows]
    return (*powers, *rows), len(powers)


def removed(powers: Powers, power_id: str) -> tuple[Powers, int]:
    """A main power's first variant takes its place."""
    families, at, place = _find(powers, power_id)
    gone = families[at].pop(place)
    if not place and families[at]:
        heir, *rest = families[at]
        families[at] = [replace(heir, variant_of=""), *_variants_of(heir, rest)]
    return _joined(families), min(grouped(powers).index(gone), len(powers) - 2)


def copied(powers: Powers, power_id: str, variant: bool) -> tuple[Powers, int]:
    families, at, place = _find(powers, power_id)
    power = families[at][place]
    copy = replace(
        without_ids(power),
        name=f"{power.title}, {'variant' if variant else 'copy'}",
        variant_of=families[at][0].id if variant else "",
        state=PowerState(in_use=False),
    )
    families[at].append(copy)
    return _placed(families, copy)


def attached(powers: Powers, power_id: str, main_id: str) -> tuple[Powers, int]:
    """Make a power a variant of another, with its own variants, or with no id a main power."""
    families, at, place = _find(powers, power_id)
    if place:
        moving = [families[at].pop(place)]
    else:
        moving, families[at] = families[at], []
    if joined := next((each for each in families if each and each[0].id == main_id), None):
        moving = _variants_of(joined[0], [_put_away(each) for each in moving])
        joined += moving
    else:
        moving[0] = replace(moving[0], variant_of="")
        families[at] += moving
    return _placed(families, moving[0])


def moved(powers: Powers, power_id: str, step: int) -> tuple[Powers, int]:
    """One place up or down: a variant among its fellows, and a main power with its variants."""
    families, at, place = _find(powers, power_id)
    power = families[at][place]
    if place:
        families[at].insert(max(1, place + step), families[at].pop(place))
    else:
        families.insert(max(0, at + step), families.pop(at))
    return _placed(families, power)


def _families(powers: Sequence[Power]) -> list[list[Power]]:
    pairs = list(zip(powers, mains(powers), strict=True))
    families = {id(power): [power] for power, main in pairs if power is main}
    for power, main in pairs:
        if power is not main:
            families[id(main)].append(power)
    return list(families.values())


def _find(powers: Powers, power_id: str) -> tuple[list[list[Power]], int, int]:
    """The families, which of them has a power, and its place in that."""
    families = _families(grouped(powers))
    places = ((i, j, p) for i, each in enumerate(families) for j, p in enumerate(each))
    return next((families, i, j) for i, j, power in places if power.id == power_id)


def _joined(families: list[list[Power]]) -> Powers:
    return tuple(power for each in families for power in each)


def _placed(families: list[list[Power]], power: Power) -> tuple[Powers, int]:
    powers = _joined(families)
    return powers, powers.index(power)


def _variants_of(main: Power, powers: list[Power]) -> list[Power]:
    return [replace(each, variant_of=main.id) for each in powers]


def _put_away(power: Power) -> Power:
    return replace(power, state=replace(power.state, in_use=False))
