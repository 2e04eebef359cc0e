"""Ending a scene, and starting a session."""

from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused, replace
from sheetapp.core.text import plural
from sheetapp.games.masters.model import Masters
from sheetapp.games.masters.rules.derived import dead_dice, is_out
from sheetapp.games.masters.rules.rest import rest_everyone


def end_scene(doc: Masters) -> Outcome[Masters]:
    """The NPCs leave, and a speech that was never answered is forgotten."""
    npcs = [sheet for sheet in doc.cast if sheet.role == "npc"]
    unanswered = [sheet for sheet in doc.sheets if sheet.speech_heard]
    if not npcs and not unanswered:
        raise Refused("No NPC is in the scene.")
    doc = doc.put(*(replace(sheet, speech_heard=0) for sheet in unanswered))
    doc = doc.put(*(replace(doc.sheet(npc.id), present=False) for npc in npcs))
    broken = sum(is_out(npc) for npc in npcs)
    leave = plural(len(npcs), "NPC leaves", "NPCs leave")
    line = f"{leave}, {broken} broken." if broken else f"{leave}."
    return Outcome(doc, Entry("The scene ends", (line,)))


def new_session(doc: Masters) -> Outcome[Masters]:
    lines: tuple[str, ...] = ("House rule: everyone has rested. Conviction stays as it is.",)
    if any(map(dead_dice, doc.sheets)):
        doc, rested = rest_everyone(doc)
        lines += rested.lines
    return Outcome(doc, Entry("A new session", lines))
