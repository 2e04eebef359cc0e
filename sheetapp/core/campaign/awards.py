"""Awards to the party, in the game's own currencies."""

from collections.abc import Collection, Mapping
from typing import Any

from sheetapp.core.campaign import roster
from sheetapp.core.document import D, Outcome
from sheetapp.core.game import Game
from sheetapp.core.journal import Entry
from sheetapp.core.record import MAX_NUMBER, Refused
from sheetapp.core.text import listed, shortened


def award(
    game: Game[D, Any], doc: D, sheet_ids: Collection[str], amounts: Mapping[str, int]
) -> Outcome[D]:
    """Give each of these players' characters so much of each currency, by its name."""
    chosen = [sheet for sheet in doc.party if sheet.id in sheet_ids]
    given = [(c, n) for c in game.standing().currencies(doc) if (n := amounts.get(c.name, 0)) > 0]
    if not chosen:
        raise Refused("Tick someone first." if doc.party else "Only players' characters earn this.")
    if not given:
        raise Refused("Type how much to award.")
    lines = []
    for sheet in chosen:
        changes = []
        for currency, amount in given:
            held = currency.held(doc, sheet)
            if held + amount > currency.most:
                raise Refused(f"{sheet.title} can hold {currency.most:,} {currency.name} at most.")
            sheet = currency.given(doc, sheet, amount)
            changes.append(f"{currency.name} {held} → {held + amount}")
        doc = doc.put(sheet)
        lines.append(f"{sheet.title}: {', '.join(changes)}.")
    what = listed(f"{amount} {currency.name}" for currency, amount in given)
    whom = "the party" if len(chosen) == len(doc.party) > 1 else roster.names(chosen)
    title = f"{what} each to {whom}" if chosen[1:] else f"{what} to {whom}"
    points = min(MAX_NUMBER, amounts.get(game.info.points, 0) * len(chosen))
    say = f"Take {what} each." if chosen[1:] else ""
    return Outcome(doc, Entry(title, tuple(shortened(lines)), say=say, points=points))
