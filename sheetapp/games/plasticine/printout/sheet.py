"""A sheet's page, the blank one, and the GM's lines."""

from sheetapp.core.blocks import (
    Block,
    Columns,
    Section,
    Table,
    Text,
    Track,
    Tracks,
)
from sheetapp.core.late import late_imports
from sheetapp.core.text import signed
from sheetapp.games.plasticine.model.character import FULL_BODY, Character
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.traits import Skill
from sheetapp.games.plasticine.model.units import ATTRIBUTES, BODY
from sheetapp.games.plasticine.printout.head import blank_head, has_fate, head
from sheetapp.games.plasticine.printout.powers import limits_text, power_blocks
from sheetapp.games.plasticine.printout.summary import prices_text
from sheetapp.games.plasticine.rules import costs, derived, helpers, owned
from sheetapp.games.plasticine.rules.creation import counts_points, helper_price
from sheetapp.games.plasticine.rules.derived import body
from sheetapp.games.plasticine.rules.notation import dice_text
from sheetapp.games.plasticine.rules.wording import limitations_text
from sheetapp.games.plasticine.text import (
    helper_text,
    points_text,
    power_label,
    problem_text,
)

with late_imports():
    from sheetapp.games.plasticine.rules.problems import statuses


def stat_line(doc: Plasticine, sheet: Character) -> dict[str, str]:
    powers = owned.build_of(doc, sheet).powers or owned.package_of(doc, sheet).powers
    return {
        BODY: f"{body(sheet)} / {FULL_BODY}",
        **{a: dice_text(derived.rating(doc, sheet, a).pips) for a in ATTRIBUTES},
        "CP": points_text(doc, sheet),
        "Fate": str(sheet.fate_points) if has_fate(doc, sheet) else "",
        "Powers": ", ".join(map(power_label, powers)),
    }


def blocks(doc: Plasticine, sheet: Character) -> list[Block]:
    if sheet.built_like_owner:
        built = Text(f"Built as {owned.build_of(doc, sheet).title} is.", "Helper.")
        story = (Text(sheet.background, "Background."),) if sheet.background.strip() else ()
        rest = (*story, *_adjustments(doc, sheet), *_belongings(sheet))
        return [Tracks((hit_track(sheet),)), built, *rest]
    page = head(doc, sheet)
    if sheet.owner:
        price = helper_price(doc, sheet)
        page.append(Text(f"{helper_text(sheet)}. Its owner pays {price.working} CP.", "Helper."))
    page += power_blocks(doc, sheet)
    sides = [side for side in (_skills(doc, sheet), _side_tables(doc, sheet)) if side]
    abreast = len(sides) > 1 and sheet.role == "player"
    page += [Columns(tuple(sides), (4, 5))] if abreast else [b for side in sides for b in side]
    return [*page, *_belongings(sheet)]


def hit_track(sheet: Character) -> Track:
    return Track(BODY, FULL_BODY, FULL_BODY - body(sheet))


def blank(doc: Plasticine) -> list[Block]:
    skills = Section("Skills", (Table(("Skill", "Dice", "CP"), (), (5, 1, 1), 5),))
    problems = Section("Problems and helpers", (Table(("Name", "CP"), (), (6, 1), 5),))
    headers = ("Power", "What it does", "Limitations", "Working", "CP")
    powers = (Table(headers, (), (3, 5, 4, 3, 1), 6), Text(prices_text(doc.rules), quiet=True))
    return [blank_head(doc), Section("Powers", powers), Columns(((skills,), (problems,)))]


def campaign_blocks(doc: Plasticine) -> list[Block]:
    rows = tuple((t.who, t.problem.title, problem_text(t.problem), t.when) for t in statuses(doc))
    table = Table(("Who", "Problem", "Kind", "When"), rows, (2, 5, 3, 0))
    return [Section("The party's problems", (table,), f"session {doc.session}")] if rows else []


def _belongings(sheet: Character) -> tuple[Block, ...]:
    return (Text(sheet.belongings, "Belongings."),) if sheet.belongings.strip() else ()


def _skills(doc: Plasticine, sheet: Character) -> tuple[Block, ...]:
    def row(skill: Skill, cost: str) -> tuple[str, ...]:
        return skill.title, dice_text(skill.pips), cost

    free = owned.skills(doc, sheet)[len(sheet.skills) :]
    rows = [row(skill, str(costs.skill_price(skill).points)) for skill in sheet.skills]
    rows += [row(skill, "free") for skill in free]
    if not rows:
        return ()
    details = tuple(
        " · ".join(
            filter(
                None,
                (
                    limitations_text(skill.limitations),
                    limits_text(doc, sheet, owned.ability(doc, sheet, skill.id)),
                ),
            )
        )
        if skill.limitations
        else ""
        for skill in owned.skills(doc, sheet)
    )
    if sheet.role != "player":
        told = (
            f"{title}\N{NO-BREAK SPACE}{dice}" + (f" ({detail})" if detail else "")
            for (title, dice, _), detail in zip(rows, details, strict=True)
        )
        return (Text(", ".join(told), "Skills."),)
    widths = (1, 0, 0) if counts_points(sheet) else ()
    table = Table(("Skill", "Dice", "CP"), tuple(rows), widths, int(counts_points(sheet)), details)
    return (Section("Skills", (table,)),)


def _side_tables(doc: Plasticine, sheet: Character) -> tuple[Block, ...]:
    """Problems, helpers and adjustments."""
    problems = [(p.title, problem_text(p), f"+{p.points}") for p in sheet.problems]
    problems += [(p.title, problem_text(p), "") for p in owned.package_of(doc, sheet).problems]
    hired = [
        (each.title, helper_text(each), str(helper_price(doc, each).points))
        for each in helpers.bought(doc, sheet.id)
    ]
    tables = (("Problems", "Problem", problems), ("Helpers", "Helper", hired))
    sections = (
        Section(title, (Table((first, "Kind", "CP"), tuple(rows), (1, 0, 0)),))
        for title, first, rows in tables
        if rows
    )
    return *sections, *_adjustments(doc, sheet)


def _adjustments(doc: Plasticine, sheet: Character) -> tuple[Block, ...]:
    rows = tuple(
        (each.statistic, each.source, signed(each.change), f"{each.hours_a_pip} h")
        for each in owned.adjustments(doc, sheet)
    )
    table = Table(("Statistic", "Source", "By", "A pip in"), rows, (2, 3, 0, 0))
    return (Section("Adjustments", (table,)),) if rows else ()
