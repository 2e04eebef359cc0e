"""What ends with a fight, heals with time, and comes back at a new session."""

from collections.abc import Callable, Collection

from sheetapp.core.campaign.passing_time import duration
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.late import late_imports
from sheetapp.core.record import Refused, replace
from sheetapp.core.text import name_key, plural
from sheetapp.games.plasticine.model.character import Adjustment, Character, Turn
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.power import PowerState
from sheetapp.games.plasticine.model.units import BODY
from sheetapp.games.plasticine.rules import helpers, owned, turns
from sheetapp.games.plasticine.rules.derived import body

with late_imports():
    from sheetapp.core.campaign.roster import sheets_by_id


def end_scene(doc: Plasticine, sheet_ids: Collection[str]) -> Outcome[Plasticine]:
    line = "ACT bonuses, held actions, cooldowns and whatever was prepared or activated go."
    return Outcome(_changed(doc, sheet_ids, out_of_fight), Entry("The fight ends", (line,)))


def end_fight(doc: Plasticine, sheet_id: str) -> Outcome[Plasticine]:
    """For one sheet that rolls its own rounds."""
    if turns.in_scene(doc, doc.sheet(sheet_id)):
        raise Refused("This fight is everyone's. End it in the Scene.")
    return end_scene(doc, [sheet_id])


def rest(doc: Plasticine, sheet_ids: Collection[str], hours: int) -> Outcome[Plasticine]:
    lines = []

    def rested_for(sheet: Character) -> Character:
        if not (sheet.wounds or sheet.adjustments):
            return out_of_fight(sheet)
        after = _healed(doc, out_of_fight(sheet), hours)
        left = f"; {plural(len(after.adjustments), 'adjustment')} left" if after.adjustments else ""
        lines.append(f"{sheet.title}: Body {body(sheet)} → {body(after)}{left}.")
        return after

    after = _changed(doc, sheet_ids, rested_for)
    return Outcome(after, Entry(f"A rest of {duration(hours)}", tuple(lines)))


def new_session(doc: Plasticine, sheet_ids: Collection[str]) -> Outcome[Plasticine]:
    line = "Every wound and adjustment has healed, and every use is back."
    return Outcome(_changed(doc, sheet_ids, rested), Entry("A new session", (line,)))


def out_of_fight(sheet: Character) -> Character:
    """The sheet with no turn, open attack, cooldown or anything that lasts only for a fight."""
    after = replace(
        _with_states(
            turns.without_gains(sheet),
            lambda state: replace(state, cooling=0, prepared=0, active=False),
        ),
        open_attack=None,
        turn=Turn(),
        struck=False,
        played_here=False,
    )
    return sheet if after == sheet else after


def rested(sheet: Character) -> Character:
    after = _with_states(out_of_fight(sheet), lambda state: replace(state, used=0))
    after = replace(after, wounds=0, adjustments=())
    return sheet if after == sheet else after


def on_cast_changed(doc: Plasticine, sheet_ids: Collection[str]) -> Plasticine:
    """A newcomer or a copy starts afresh. Whoever is back within the round has had their roll.

    Like helpers come in with the first of them.
    """
    changed = []
    for sheet in sheets_by_id(doc, sheet_ids):
        turn = sheet.turn
        stays = doc.round and turn.round == doc.round and (turn.away or not sheet.present)
        turn = replace(turn, away=not sheet.present) if stays else Turn()
        changed.append(replace(sheet, turn=turn, struck=False))
    return helpers.mustered(doc.put(*changed), [sheet.id for sheet in changed if sheet.present])


def _changed(
    doc: Plasticine, sheet_ids: Collection[str], change: Callable[[Character], Character]
) -> Plasticine:
    """Change these sheets. If the whole cast is among them, the rounds are over."""
    wanted = set(sheet_ids)
    doc = doc.put(*map(change, sheets_by_id(doc, wanted)))
    return replace(doc, round=0) if wanted.issuperset(sheet.id for sheet in doc.cast) else doc


def _with_states(sheet: Character, change: Callable[[PowerState], PowerState]) -> Character:
    return replace(
        sheet,
        powers=tuple(replace(power, state=change(power.state)) for power in sheet.powers),
        states=tuple(replace(row, state=change(row.state)) for row in sheet.states),
    )


def _healed(doc: Plasticine, sheet: Character, hours: int) -> Character:
    """Ruling: a statistic heals a pip an hour in all, oldest first. Slow ones keep their pace."""
    rows = list(owned.adjustments(doc, sheet))
    spare: dict[str, int] = {}
    for i in sorted(range(len(rows)), key=lambda i: (rows[i].sequence, rows[i].change)):
        row = rows[i]
        if row.hours_a_pip == 1:
            statistic = row.row or name_key(row.statistic)
            pips = min(abs(row.change), spare.setdefault(statistic, hours))
            spare[statistic] -= pips
            rows[i] = _lessened(row, pips)
        else:
            pips, waited = divmod(row.waited + hours, row.hours_a_pip)
            rows[i] = replace(_lessened(row, pips), waited=waited)
    wounds = max(0, sheet.wounds - spare.get(name_key(BODY), hours))
    return replace(sheet, wounds=wounds, adjustments=tuple(row for row in rows if row.change))


def _lessened(adjustment: Adjustment, pips: int) -> Adjustment:
    return replace(adjustment, change=adjustment.change - max(-pips, min(pips, adjustment.change)))
