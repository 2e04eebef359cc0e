"""What ends with a fight, heals with time, and comes back at a new session."""

from collections.abc import Collection, Sequence

from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import MAX_NUMBER, Refused, replace
from sheetapp.core.text import plural
from sheetapp.games.plasticine.model.character import Character, Turn
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.power import PowerState
from sheetapp.games.plasticine.rules import damage
from sheetapp.games.plasticine.rules.derived import body
from sheetapp.games.plasticine.rules.turns import in_scene


def rest(doc: Plasticine, sheet_ids: Sequence[str], hours: int) -> Outcome[Plasticine]:
    """Ruling: each adjustment heals by itself, a pip an hour."""
    wanted = set(sheet_ids)
    lines, changed = [], []
    for sheet in (each for each in doc.sheets if each.id in wanted):
        left = tuple(
            filter(lambda a: a.change, (damage.after_hours(a, hours) for a in sheet.adjustments))
        )
        after = replace(out_of_fight(sheet), adjustments=left)
        if after != sheet:
            changed.append(after)
        if sheet.adjustments:
            state = f"{plural(len(left), 'adjustment')} left" if left else "all healed"
            lines.append(f"{sheet.title}: Body {body(sheet)} → {body(after)}; {state}.")
    title = "An hour passes" if hours == 1 else f"{hours} hours pass"
    doc = doc.put(*changed)
    if all(sheet.id in wanted for sheet in doc.cast):
        doc = replace(doc, round=0)
    return Outcome(doc, Entry(title, tuple(lines[:50])))


def new_session(doc: Plasticine, sheet_ids: Sequence[str]) -> Outcome[Plasticine]:
    wanted = set(sheet_ids)
    sheets = tuple(rested(each) if each.id in wanted else each for each in doc.sheets)
    doc, title = replace(doc, sheets=sheets), "A new session"
    if doc.kind == "campaign" and len(wanted) == len(sheets):
        doc = replace(doc, session=min(MAX_NUMBER, doc.session + 1), round=0)
        title = f"Session {doc.session} begins"
    return Outcome(doc, Entry(title, ("Every adjustment has healed, and every use is back.",)))


def out_of_fight(sheet: Character, uses_back: bool = False) -> Character:
    """The sheet out of the fight: no turn, open attack or cooldown."""

    def calm(state: PowerState) -> PowerState:
        return replace(state, cooling=0, used=0 if uses_back else state.used)

    after = replace(
        sheet,
        powers=tuple(replace(power, state=calm(power.state)) for power in sheet.powers),
        package_states=tuple(map(calm, sheet.package_states)),
        open_attack=None,
        turn=Turn(),
    )
    return sheet if after == sheet else after


def rested(sheet: Character) -> Character:
    return out_of_fight(
        replace(sheet, adjustments=()) if sheet.adjustments else sheet, uses_back=True
    )


def end_fight(doc: Plasticine, sheet_id: str | None = None) -> Outcome[Plasticine]:
    """For one sheet, or for everyone."""
    if sheet_id is None:
        doc = replace(doc, sheets=tuple(map(out_of_fight, doc.sheets)), round=0)
    elif in_scene(doc, doc.sheet(sheet_id)):
        raise Refused("This fight is everyone's. End it in the Scene.")
    else:
        doc = doc.put(out_of_fight(doc.sheet(sheet_id)))
    return Outcome(doc, Entry("The fight ends", ("ACT bonuses, held actions and cooldowns go.",)))


def on_cast_changed(doc: Plasticine, sheet_ids: Collection[str]) -> Plasticine:
    """A newcomer or a copy starts afresh. Whoever is back within the round has had their roll."""
    wanted, changed = set(sheet_ids), []
    for sheet in (each for each in doc.sheets if each.id in wanted):
        turn = sheet.turn
        stays = doc.round and turn.round == doc.round and (turn.away or not sheet.present)
        changed.append(
            replace(sheet, turn=replace(turn, away=not sheet.present) if stays else Turn())
        )
    return doc.put(*changed)
