"""Typing an NPC's qualities, and choosing the element of one that is new."""

import re

from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import without_ids
from sheetapp.core.text import name_key
from sheetapp.games.masters.model import Die, Element, Master, Masters, Quality
from sheetapp.games.masters.rules.catalogue import find_quality
from sheetapp.games.masters.rules.creation import with_own_conviction
from sheetapp.games.masters.rules.derived import QUALITY_DAMAGE


def with_typed_qualities(doc: Masters, npc: Master, text: str) -> Master:
    """Read names with commas between them. One that is new waits for its element."""
    qualities: list[Quality] = []
    new = []
    for name in filter(None, (" ".join(each.split()) for each in re.split("[,;]", text))):
        unused = [each for each in npc.qualities if each not in qualities]
        if found := find_quality(doc, name, *unused):
            qualities.append(found if found in unused else without_ids(found))
        else:
            new.append(name)
    return replace(npc, qualities=tuple(qualities), new_qualities=tuple(new))


def with_quality_name(doc: Masters, quality: Quality, name: str) -> Quality:
    """Name a row. An empty one that is given a known name takes that name's element too."""
    known = None if quality.name or not name.strip() else find_quality(doc, name)
    return replace(quality, name=name, element=(known or quality).element)


def add_quality(doc: Masters, name: str, element: Element, roll: bool) -> Outcome[Masters]:
    """Put a new quality in the GM's list, and on every sheet that waits for it.

    With `roll`, an NPC that this completes gets its conviction.
    """
    waiting = [
        sheet for sheet in doc.sheets if name_key(name) in map(name_key, sheet.new_qualities)
    ]
    if not waiting:
        raise Refused(f"Nobody is waiting for the element of “{name}”.")
    quality = Quality(name, element)
    if all(name_key(each.name) != name_key(name) for each in doc.rules.qualities):
        doc = replace(doc, rules=replace(doc.rules, qualities=(*doc.rules.qualities, quality)))
    for sheet in waiting:
        left = tuple(each for each in sheet.new_qualities if name_key(each) != name_key(name))
        added = (quality,) * (len(sheet.new_qualities) - len(left))
        after = replace(sheet, qualities=sheet.qualities + added, new_qualities=left)
        doc = doc.put(with_own_conviction(after) if roll else after)
    line = f"{Die(element).name}, {QUALITY_DAMAGE[element]} damage."
    return Outcome(doc, Entry(f"New quality: {name}", (line,)))
