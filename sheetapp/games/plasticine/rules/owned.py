"""What a sheet has, bought or free, with its state in play and before any adjustment.

Rows of several lists meet here, so each gets an id that says which list it is from. Those are the
ids that rules take and links hold. A sheet's own powers keep theirs.
"""

from collections.abc import Sequence
from typing import Any

from sheetapp.core.last_answer import keeps_last_answer
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import find_row, with_row
from sheetapp.core.text import name_key
from sheetapp.games.plasticine.model.character import Adjustment, Character, RowState
from sheetapp.games.plasticine.model.document import Package, Plasticine
from sheetapp.games.plasticine.model.power import Part, Power, Powers, PowerState
from sheetapp.games.plasticine.model.traits import Extra, Problem, Skill
from sheetapp.games.plasticine.rules import variants
from sheetapp.games.plasticine.rules.parts import COMMON_STATISTICS

PACKAGE, SKILL, EXTRA, HELPER = "package:", "skill:", "extra:", "helper:"
_LONGEST_ID = 100
_NO_PACKAGE = Package()


def link(source: str, row_id: str) -> str:
    """The id of a row of that source, among all that a sheet has."""
    return f"{source}{row_id}"[:_LONGEST_ID]


def build_of(doc: Plasticine, sheet: Character) -> Character:
    """The sheet that says how this one is built: itself, or the first of several like helpers."""
    return (doc.find(sheet.owner) or sheet) if sheet.built_like_owner else sheet


def package_of(doc: Plasticine, sheet: Character) -> Package:
    return doc.rules.package if build_of(doc, sheet).has_package else _NO_PACKAGE


def problems(doc: Plasticine, sheet: Character) -> tuple[Problem, ...]:
    free = (replace(each, id=link(PACKAGE, each.id)) for each in package_of(doc, sheet).problems)
    return (*build_of(doc, sheet).problems, *free)


def skills(doc: Plasticine, sheet: Character) -> tuple[Skill, ...]:
    """The sheet's own skills, and then the package's under this character's names for them."""
    build = build_of(doc, sheet)
    found = [replace(skill, id=link(SKILL, skill.id)) for skill in build.skills]
    for skill in package_of(doc, sheet).skills:
        named = find_row(build.skill_names, skill.id)
        path = f"{skill.title}: {named.name}" if named and named.name.strip() else skill.path
        found.append(replace(skill, id=link(SKILL + PACKAGE, skill.id), path=path))
    return tuple(found)


@keeps_last_answer
def powers(doc: Plasticine, sheet: Character) -> Powers:
    """The sheet's own powers and then the package's.

    Ruling: of a power and its variants, and of pools, one is in use at a time.
    """
    every = _with_links(doc, sheet, _stored_powers(doc, sheet))
    taken: set[str] = set()
    in_use = set()
    pairs = zip(every, variants.mains(every), strict=True)
    for power, main in sorted(pairs, key=lambda pair: _precedence(*pair)):
        claims = {link("family:", main.id), "pool"} if power.pool else {link("family:", main.id)}
        if _switched_on(power) and not claims & taken:
            taken |= claims
            in_use.add(power.id)
    return tuple(_with_use(power, power.id in in_use) for power in every)


def extras(doc: Plasticine, sheet: Character) -> Powers:
    """Each limited attribute as a power of one part, since it is played as one."""
    every = (_as_power(sheet, each) for each in build_of(doc, sheet).extras)
    return tuple(_with_use(power, _switched_on(power)) for power in every)


@keeps_last_answer
def abilities(doc: Plasticine, sheet: Character) -> Powers:
    """All that can carry limitations. A skill is here as a power with no parts."""
    known = (Power(s.title, limitations=s.limitations, id=s.id) for s in skills(doc, sheet))
    return (*powers(doc, sheet), *extras(doc, sheet), *(_in_play(sheet, each) for each in known))


def ability(doc: Plasticine, sheet: Character, row_id: str) -> Power:
    if (found := find_row(abilities(doc, sheet), row_id)) is None:
        raise Refused("That is no longer on the sheet.")
    return found


def adjustments(doc: Plasticine, sheet: Character) -> tuple[Adjustment, ...]:
    """Each under the present name of its skill or power. One with only a name is linked by it."""
    if all(_is_common(each) for each in sheet.adjustments):
        return sheet.adjustments
    names = _names(doc, sheet)
    return tuple(_linked(each, names) for each in sheet.adjustments)


def linked(doc: Plasticine, sheet: Character) -> Character:
    """The sheet with every name of one of its rows stored as a link, ready for a renaming."""
    own = _with_links(doc, sheet, sheet.powers)
    return replace(sheet, powers=own, adjustments=adjustments(doc, sheet))


def with_state(doc: Plasticine, sheet: Character, row_id: str, **changes: Any) -> Character:
    """Change fields of an ability's state in play, wherever that is stored."""
    in_place = not sheet.built_like_owner
    if in_place and (power := find_row(sheet.powers, row_id)):
        changed = replace(power, state=replace(power.state, **changes))
        return sheet if changed == power else replace(sheet, powers=with_row(sheet.powers, changed))
    extra = next((each for each in sheet.extras if link(EXTRA, each.id) == row_id), None)
    if in_place and extra and "in_use" in changes:
        extra = replace(extra, in_use=changes.pop("in_use"))
        sheet = replace(sheet, extras=with_row(sheet.extras, extra))
    stored = (*_stored_powers(doc, sheet), *extras(doc, sheet), *abilities(doc, sheet))
    known = find_row(sheet.states, row_id)
    if not (before := known or find_row(stored, row_id)):
        return sheet
    if (state := replace(before.state, **changes)) == before.state:
        return sheet
    row = RowState(state, id=row_id)
    return replace(sheet, states=with_row(sheet.states, row) if known else (*sheet.states, row))


def put_in_use(doc: Plasticine, sheet: Character, row_id: str, in_use: bool = True) -> Character:
    """Put an ability in use or away. Those that cannot count beside it are put away either way.

    One that needs activating only displaces them, so that they are back when it ends.
    """
    every, chosen = powers(doc, sheet), ability(doc, sheet, row_id)
    rivals = [*variants.family(every, row_id), *(p for p in every if p.pool and chosen.pool)]
    for rival in rivals:
        if rival.needs_activating:
            sheet = with_state(doc, sheet, rival.id, active=False)
        elif not chosen.needs_activating and rival.id != row_id:
            sheet = with_state(doc, sheet, rival.id, in_use=False)
    if chosen.needs_activating:
        return with_state(doc, sheet, row_id, active=in_use)
    return with_state(doc, sheet, row_id, in_use=in_use)


def _stored_powers(doc: Plasticine, sheet: Character) -> Powers:
    build = build_of(doc, sheet)
    own = variants.grouped(build.powers)
    free = (
        replace(p, id=link(PACKAGE, p.id), variant_of=p.variant_of and link(PACKAGE, p.variant_of))
        for p in variants.grouped(package_of(doc, sheet).powers)
    )
    if build is not sheet:
        return tuple(_in_play(sheet, power) for power in (*own, *free))
    return (*own, *(_in_play(sheet, power) for power in free))


def _in_play(sheet: Character, power: Power) -> Power:
    """A power that is not in the sheet's own list, with this sheet's state for it."""
    known = find_row(sheet.states, power.id)
    state = known.state if known else PowerState(power.state.in_use, power.state.split)
    return replace(power, state=state)


def _as_power(sheet: Character, extra: Extra) -> Power:
    power = Power(
        f"Limited {extra.attribute}",
        parts=(Part("attribute", extra.pips, extra.attribute),),
        limitations=extra.limitations,
        state=PowerState(extra.in_use),
        id=link(EXTRA, extra.id),
    )
    power = _in_play(sheet, power)
    return power if sheet.built_like_owner else _with_use(power, extra.in_use)


def _switched_on(power: Power) -> bool:
    return power.state.active if power.needs_activating else power.state.in_use


def _precedence(power: Power, main: Power) -> tuple[bool, bool, str]:
    """What has just been activated comes first, and then a main power. Order plays no part."""
    return not power.needs_activating, power is not main, power.id


def _with_use(power: Power, in_use: bool) -> Power:
    if power.state.in_use is in_use:
        return power
    return replace(power, state=replace(power.state, in_use=in_use))


def _names(doc: Plasticine, sheet: Character) -> dict[str, str]:
    """The name of each skill and power, by its id."""
    rows: Sequence[Skill | Power] = (*skills(doc, sheet), *_stored_powers(doc, sheet))
    return {row.id: row.title for row in rows}


def _is_common(thing: Part | Adjustment) -> bool:
    return not thing.row and name_key(thing.statistic) in COMMON_STATISTICS


def _named(names: dict[str, str], name: str) -> str:
    return next((row for row, title in names.items() if name_key(title) == name_key(name)), "")


def _linked(adjustment: Adjustment, names: dict[str, str]) -> Adjustment:
    if _is_common(adjustment):
        return adjustment
    row = adjustment.row or _named(names, adjustment.statistic)
    return replace(adjustment, row=row, statistic=names.get(row, adjustment.statistic))


def _with_links(doc: Plasticine, sheet: Character, listed: Powers) -> Powers:
    """Link each Resist and Improve to the row that it means, and give it that row's name."""

    def can_link(part: Part) -> bool:
        return part.kind in ("resist", "improve") and not _is_common(part)

    def relinked(part: Part) -> Part:
        if not can_link(part):
            return part
        if part.row in names:
            return replace(part, statistic=names[part.row])
        return replace(part, row=_named(names, part.statistic))

    if not any(can_link(part) for power in listed for part in power.parts):
        return listed
    names = _names(doc, sheet)
    return tuple(replace(power, parts=tuple(map(relinked, power.parts))) for power in listed)
