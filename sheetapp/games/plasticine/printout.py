"""Plasticine on paper."""

from collections.abc import Sequence

from sheetapp.core.blocks import (
    Block,
    Card,
    Columns,
    Lines,
    Section,
    Stat,
    Stats,
    Table,
    Text,
    Track,
    Tracks,
)
from sheetapp.core.text import signed
from sheetapp.games.plasticine.model.character import FULL_BODY, Character
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.power import Power, Split
from sheetapp.games.plasticine.model.traits import Skill
from sheetapp.games.plasticine.model.units import ATTRIBUTES, BODY
from sheetapp.games.plasticine.rules import costs, derived, helpers, limits, owned, variants
from sheetapp.games.plasticine.rules.creation import budget, counts_points, helper_price
from sheetapp.games.plasticine.rules.derived import base_pips, body
from sheetapp.games.plasticine.rules.notation import dice_text
from sheetapp.games.plasticine.rules.problems import statuses
from sheetapp.games.plasticine.rules.wording import limitations_text, power_text
from sheetapp.games.plasticine.text import (
    SPECIFICITY,
    difficulty_guide,
    helper_text,
    limit_text,
    points_text,
    power_label,
    problem_text,
    split_text,
)


def stat_line(doc: Plasticine, sheet: Character) -> dict[str, str]:
    powers = owned.build_of(doc, sheet).powers or owned.package_of(doc, sheet).powers
    return {
        BODY: f"{body(sheet)} / {FULL_BODY}",
        **{a: dice_text(derived.rating(doc, sheet, a).pips) for a in ATTRIBUTES},
        "CP": points_text(doc, sheet),
        "Fate": str(sheet.fate_points) if _has_fate(doc, sheet) else "",
        "Powers": ", ".join(map(power_label, powers)),
    }


def blocks(doc: Plasticine, sheet: Character) -> list[Block]:
    priced = sheet.role == "player"
    page: list[Block] = [_top(doc, sheet)]
    if sheet.background.strip():
        page.append(Text(sheet.background, "Background."))
    if sheet.built_like_owner:
        return [*page, Text(f"Built as {owned.build_of(doc, sheet).title} is.", "Helper.")]
    if sheet.owner:
        price = helper_price(doc, sheet)
        page.append(Text(f"{helper_text(sheet)}. Its owner pays {price.working} CP.", "Helper."))
    if rows := _power_rows(doc, sheet):
        headers = ("Power", "What it does", "Working", "CP")[: 4 if priced else 2]
        widths = (3, 6, 4, 0)[: len(headers)]
        cells = tuple(row[: len(headers)] for row, _ in rows)
        table = Table(headers, cells, widths, details=tuple(detail for _, detail in rows))
        page.append(Section("Powers", (table,)))
    page += [*_styles(owned.powers(doc, sheet)), *_uses(doc, sheet)]
    sides = [side for side in (_skills(doc, sheet), _side_tables(doc, sheet)) if side]
    page += [Columns(tuple(sides))] if len(sides) > 1 else [b for side in sides for b in side]
    return page


def blank(doc: Plasticine) -> list[Block]:
    rules = doc.rules
    attributes = Stats(tuple(Stat(each) for each in ATTRIBUTES))
    points = Stats((Stat("total"), Stat("unspent", pencil=True)))
    fate = (Stat("fate", pencil=True),) if rules.fate_points else ()
    state = Stats((Stat("Body", str(FULL_BODY)), Stat("now", pencil=True), *fate))
    heads = (("Attributes", attributes), ("In play", state), ("CP", points))
    skills = Section("Skills", (Table(("Skill", "Dice", "CP"), (), (5, 1, 1), 6),))
    problems = Section("Problems", (Table(("Problem", "CP"), (), (6, 1), 3),))
    hired = Section("Helpers", (Table(("Helper", "CP"), (), (6, 1), 1),))
    headers = ("Power", "What it does", "Limitations", "Working", "CP")
    prices = (
        "A pip of an attribute, skill, pool, Detect or Signal is 1 CP; of Reduce, 5. "
        "Background skill 1 a die, Resist 5 a point, Move 1 for 5 m, Push 1 a class. "
        "Multiply by modifiers, and divide by 1 + limitations."
    ) + (" ACT is 3 a pip." if rules.later_prices else "")
    return [
        Columns(tuple((Section(t, (b,)),) for t, b in heads), (4, len(state.items), 2)),
        Section("Background", (Lines(2),)),
        Section("Powers", (Table(headers, (), (3, 5, 4, 3, 1), 6), Text(prices, quiet=True))),
        Columns(((skills,), (problems, hired))),
    ]


def summary(doc: Plasticine) -> list[Block]:
    rules = doc.rules
    lines = {
        "Skills.": f"Add all that apply. {difficulty_guide()} {SPECIFICITY}",
        "ACT.": "Each round, 13 or more acts, highest first; each failure adds +1 to the next try. "
        "Move, attack, or hold the action.",
        "Attack.": "ACC must beat DEF. −6 for a side that cannot perceive the other, +1d6 ACC from "
        "behind, DEF 0 if not resisting. The effect, less resistance, changes the statistic by "
        "that many CP, and heals a pip an hour. At 0 Body you are unconscious.",
    }
    if rules.fate_points:
        lines["Fate."] = "A point doubles the pips for one action. 3 pips are 1d6."
    if rules.wild_die:
        lines["Wild die."] = (
            "A 6 adds and rolls on. A 1 is dropped and the next roll subtracted; "
            "if that is a 1 too, the total is 0."
        )
    return [Section("Rolling", tuple(Text(text, lead, True) for lead, text in lines.items()))]


def card(doc: Plasticine, sheet: Character) -> Card:
    build = owned.build_of(doc, sheet)
    ratings = [Stat(a, dice_text(base_pips(doc, sheet, a))) for a in ATTRIBUTES]
    lines = [Text(_card_text(power), f"{power.title}.") for power in owned.powers(doc, sheet)]
    lines += [
        Text(f"+{dice_text(e.pips)}. {limitations_text(e.limitations, False)}", e.attribute)
        for e in build.extras
    ]
    if skills := ", ".join(f"{s.title} {dice_text(s.pips)}" for s in build.skills):
        lines.append(Text(skills, "Skills."))
    boxes = (Stats(tuple(ratings[:3])), Stats((ratings[3], *_body(sheet))))
    return Card(sheet.title, (*boxes, *lines), "" if body(sheet) else "unconscious")


def campaign_blocks(doc: Plasticine) -> list[Block]:
    rows = tuple((t.who, t.problem.title, problem_text(t.problem), t.when) for t in statuses(doc))
    table = Table(("Who", "Problem", "Kind", "When"), rows, (2, 5, 3, 0))
    return [Section("The party's problems", (table,), f"session {doc.session}")] if rows else []


def _body(sheet: Character) -> list[Stat]:
    now = str(body(sheet)) if body(sheet) < FULL_BODY else ""
    return [Stat(BODY, str(FULL_BODY)), Stat("now", now, pencil=True)]


def _top(doc: Plasticine, sheet: Character) -> Columns:
    rules = doc.rules
    attributes = []
    for each in ATTRIBUTES:
        bought = sheet.attributes.of(each) * costs.pip_price(each, rules.later_prices)
        detail = f"{bought} CP" if sheet.role == "player" and not sheet.built_like_owner else ""
        attributes.append(Stat(each, dice_text(base_pips(doc, sheet, each)), detail=detail))
    state = _body(sheet)
    if _has_fate(doc, sheet):
        state.append(Stat("fate", str(sheet.fate_points), pencil=True))
    groups = {"Attributes": attributes, "In play": state}
    if counts_points(sheet):
        points = budget(doc, sheet)
        unspent = Stat("unspent", str(points.unspent), pencil=True)
        groups["CP"] = [Stat("total", str(points.total)), unspent]
    parts = tuple((Section(title, (Stats(tuple(items)),)),) for title, items in groups.items())
    return Columns(parts, tuple(map(len, groups.values())))


def _has_fate(doc: Plasticine, sheet: Character) -> bool:
    return doc.rules.fate_points and bool(counts_points(sheet) or sheet.fate_points)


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
            limit_text(doc, sheet, power),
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


def _uses(doc: Plasticine, sheet: Character) -> tuple[Block, ...]:
    """A track for each count of uses. Variants share that of a main power which has one."""
    every, tracks = owned.abilities(doc, sheet), []
    for ability, main in zip(every, variants.mains(every), strict=True):
        now = limits.readiness(every, ability.id)
        if now.uses and (main is ability or not limits.readiness(every, main.id).uses):
            tracks.append(Track(ability.title, now.uses, now.uses - now.uses_left))
    return (Section("Uses a session", (Tracks(tuple(tracks), 2),)),) if tracks else ()


def _card_text(power: Power) -> str:
    split = f"Now {split_text(power.state.split)}" if power.state.split.pips else ""
    limits = limitations_text(power.limitations, values=False)
    return ". ".join(filter(None, (power_text(power), limits, split)))


def _skills(doc: Plasticine, sheet: Character) -> tuple[Block, ...]:
    def row(skill: Skill, cost: str) -> tuple[str, ...]:
        return (skill.title, dice_text(skill.pips), cost)[: 3 if sheet.role == "player" else 2]

    free = owned.skills(doc, sheet)[len(sheet.skills) :]
    rows = [row(skill, str(costs.skill_price(skill).points)) for skill in sheet.skills]
    rows += [row(skill, "free") for skill in free]
    if not rows:
        return ()
    details = tuple(limitations_text(skill.limitations) for skill in sheet.skills + free)
    across = len(rows[0])
    table = Table(
        ("Skill", "Dice", "CP")[:across],
        tuple(rows),
        (1, 0, 0)[:across],
        spare=int(counts_points(sheet)),
        details=details,
    )
    return (Section("Skills", (table,)),)


def _side_tables(doc: Plasticine, sheet: Character) -> tuple[Block, ...]:
    """Problems, helpers and adjustments."""
    problems = [(p.title, problem_text(p), f"+{p.points}") for p in sheet.problems]
    problems += [(p.title, problem_text(p), "") for p in owned.package_of(doc, sheet).problems]
    hired = [
        (each.title, helper_text(each), str(helper_price(doc, each).points))
        for each in helpers.bought(doc, sheet.id)
    ]
    adjustments = [
        (each.statistic, each.source, signed(each.change), f"{each.hours_a_pip} h")
        for each in owned.adjustments(doc, sheet)
    ]
    tables = (
        ("Problems", ("Problem", "Kind", "CP"), problems, (3, 2, 0)),
        ("Helpers", ("Helper", "Kind", "CP"), hired, (3, 2, 0)),
        ("Adjustments", ("Statistic", "Source", "By", "A pip in"), adjustments, (2, 3, 0, 0)),
    )
    return tuple(
        Section(title, (Table(headers, tuple(rows), widths),))
        for title, headers, rows, widths in tables
        if rows
    )
