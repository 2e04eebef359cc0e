"""The top of a sheet: attributes, Body, fate and points."""

from sheetapp.core.blocks import (
    Block,
    Columns,
    Figure,
    Section,
    Stat,
    Stats,
    Text,
    Track,
)
from sheetapp.games.plasticine.model.character import ACTS_ON, FULL_BODY, Character
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.units import ATTRIBUTES, BODY
from sheetapp.games.plasticine.rules import costs
from sheetapp.games.plasticine.rules.creation import budget, counts_points
from sheetapp.games.plasticine.rules.derived import base_pips, body
from sheetapp.games.plasticine.rules.notation import dice_text

_NOTES = {"ACT": f"{ACTS_ON}+ acts", "ACC": "to hit", "DEF": "to be missed", "PER": "to notice"}
_STARS = 6


def head(doc: Plasticine, sheet: Character) -> list[Block]:
    """A hero's is drawn as a comic's cover."""
    top = _top(doc, sheet)
    story = (Text(sheet.background, "Background."),) if sheet.background.strip() else ()
    attributes = [
        (each.label, each.value, " · ".join(filter(None, (_NOTES[each.label], each.detail))))
        for each in _attributes(doc, sheet)
    ]
    fate = sheet.fate_points if has_fate(doc, sheet) else None
    vitals = _state(body(sheet), fate) | {"attributes": attributes}
    if not counts_points(sheet):
        return [Figure("vitals", (top,), vitals), *story]
    points = budget(doc, sheet)
    drawn = {
        "background": sheet.background.strip(),
        "points": (("total CP", str(points.total), True), ("unspent", str(points.unspent), False)),
    }
    return [Figure("head", (top, *story), drawn | vitals)]


def blank_head(doc: Plasticine) -> Figure:
    drawn = {
        "background": "",
        "points": (("total CP", "", True), ("unspent", "", False)),
        "attributes": [(each, "", _NOTES[each]) for each in ATTRIBUTES],
    }
    return Figure("head", (), drawn | _state(FULL_BODY, 0 if doc.rules.fate_points else None))


def body_boxes(sheet: Character) -> list[Stat]:
    now = str(body(sheet)) if body(sheet) < FULL_BODY else ""
    return [Stat(BODY, str(FULL_BODY)), Stat("now", now, pencil=True)]


def has_fate(doc: Plasticine, sheet: Character) -> bool:
    return doc.rules.fate_points and bool(counts_points(sheet) or sheet.fate_points)


def _state(now: int, fate: int | None) -> dict[str, object]:
    stars = None if fate is None else Track("Fate", fate, spare=max(0, _STARS - fate))
    return {"body": now, "full": FULL_BODY, "fate": stars}


def _attributes(doc: Plasticine, sheet: Character) -> list[Stat]:
    attributes = []
    for each in ATTRIBUTES:
        bought = sheet.attributes.of(each) * costs.pip_price(each, doc.rules.later_prices)
        detail = f"{bought} CP" if sheet.role == "player" and not sheet.built_like_owner else ""
        attributes.append(Stat(each, dice_text(base_pips(doc, sheet, each)), detail=detail))
    return attributes


def _top(doc: Plasticine, sheet: Character) -> Block:
    state = body_boxes(sheet)
    if has_fate(doc, sheet):
        state.append(Stat("fate", str(sheet.fate_points), pencil=True))
    if not counts_points(sheet):
        return Stats((*_attributes(doc, sheet), *state))
    points = budget(doc, sheet)
    unspent = Stat("unspent", str(points.unspent), pencil=True)
    groups = {
        "Attributes": _attributes(doc, sheet),
        "In play": state,
        "CP": [Stat("total", str(points.total)), unspent],
    }
    parts = tuple((Section(title, (Stats(tuple(items)),)),) for title, items in groups.items())
    return Columns(parts, tuple(map(len, groups.values())))
