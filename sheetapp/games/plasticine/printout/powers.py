"""A sheet's powers, with their styles and uses."""

from collections.abc import Sequence

from sheetapp.core.blocks import (
    Block,
    Figure,
    Section,
    Table,
    Track,
    Tracks,
)
from sheetapp.games.plasticine.model.character import Character
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.power import Power, Split
from sheetapp.games.plasticine.rules import costs, limits, owned, variants
from sheetapp.games.plasticine.rules.notation import dice_text
from sheetapp.games.plasticine.rules.wording import limitations_text, power_text
from sheetapp.games.plasticine.text import (
    limit_text,
    split_text,
)


def power_blocks(doc: Plasticine, sheet: Character) -> list[Block]:
    """Each power is one entry on paper, with all that goes with it."""
    priced = sheet.role == "player"
    rows, uses = _power_rows(doc, sheet), use_tracks(doc, sheet)
    every = (*owned.powers(doc, sheet), *owned.extras(doc, sheet))
    page: list[Block] = []
    if rows:
        headers = ("Power", "What it does", "Working", "CP")[: 4 if priced else 2]
        cells = tuple(row[: len(headers)] for row, _ in rows)
        details = tuple(detail for _, detail in rows)
        table = Table(headers, cells, (3, 6, 4, 0)[: len(headers)], details=details)
        entries = [
            {
                "name": name,
                "does": does,
                "details": detail,
                "working": working.removesuffix(points).strip() if points != "free" else "",
                "points": points,
                "styles": [
                    (each.name or "Style", split_text(each.split), each.split == power.state.split)
                    for each in power.styles
                ],
                "uses": uses.get(power.id),
            }
            for power, ((name, does, working, points), detail) in zip(every, rows, strict=True)
        ]
        own = (uses.pop(power.id) for power in every if power.id in uses)
        plain = (table, *_styles(every), *_uses_section(tuple(own)))
        figure = Figure("powers", plain, {"priced": priced, "powers": entries})
        page.append(Section("Powers", (figure,), "cost in CP" if priced else ""))
    return [*page, *_uses_section(tuple(uses.values()))]


def use_tracks(doc: Plasticine, sheet: Character) -> dict[str, Track]:
    """A track for each count of uses, by id. Variants share that of a main power which has one."""
    every, tracks = owned.abilities(doc, sheet), {}
    for ability, main in zip(every, variants.mains(every), strict=True):
        now = limits.readiness(every, ability.id)
        if now.uses and (main is ability or not limits.readiness(every, main.id).uses):
            tracks[ability.id] = Track(ability.title, now.uses, now.uses - now.uses_left)
    return tracks


def limits_text(doc: Plasticine, sheet: Character, ability: Power) -> str:
    """The counts and rolls that its limitations ask for, and how it stands now."""
    now, split = limits.readiness_of(doc, sheet, ability.id), ability.state.split
    named = [each.split for each in ability.styles]
    words = (
        limit_text(doc, sheet, ability),
        f"Cooling for {now.cooling}" if now.cooling else "",
        f"Prepared for {now.prepared}" if now.prepared else "",
        f"Now {split_text(split)}" if split.pips and split not in named else "",
    )
    return " · ".join(filter(None, words))


def _uses_section(tracks: tuple[Track, ...]) -> tuple[Block, ...]:
    return (Section("Uses a session", (Tracks(tracks, 2),)),) if tracks else ()


def _power_rows(doc: Plasticine, sheet: Character) -> list[tuple[tuple[str, ...], str]]:
    later, build = doc.rules.later_prices, owned.build_of(doc, sheet)
    prices = dict(
        zip((p.id for p in build.powers), costs.power_prices(build.powers, later), strict=True)
    )
    prices |= {owned.link(owned.EXTRA, e.id): costs.extra_price(e, later) for e in build.extras}
    every = (*owned.powers(doc, sheet), *owned.extras(doc, sheet))
    rows: list[tuple[tuple[str, ...], str]] = []
    for power, main in zip(every, variants.mains(every), strict=True):
        price = prices.get(power.id)
        cost = (price.working, str(price.points)) if price else ("base package", "free")
        details = (
            "" if main is power else f"A variant of {main.title}",
            power.special_effect,
            limitations_text(power.limitations),
            limits_text(doc, sheet, power),
        )
        rows.append(
            ((power.full_title, power_text(power), *cost), " · ".join(filter(None, details)))
        )
    return rows


def _styles(powers: Sequence[Power]) -> tuple[Block, ...]:
    rows = tuple(
        (
            style.name or "Style",
            power.title,
            *(f"+{dice_text(n)}" if n else "" for n in style.split.shares.values()),
        )
        for power in powers
        for style in power.styles
    )
    table = Table(("Style", "Of", *Split().shares), rows, (2, 3, 1, 1, 1))
    return (Section("Styles", (table,)),) if rows else ()
