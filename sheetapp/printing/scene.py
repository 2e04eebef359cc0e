"""The head of a scene's printout: its words, and a line for each member."""

from collections.abc import Iterator
from typing import Any

from sheetapp.core.blocks import Block, Section, Text
from sheetapp.core.campaign import preparing
from sheetapp.core.document import AnyDocument
from sheetapp.core.game import AnyGame
from sheetapp.core.scene import Member, Scene
from sheetapp.printing.roster import Line, stat_table


def printed_members(doc: AnyDocument, scene: Scene) -> list[tuple[Member, Any]]:
    """Its members or, for an improvised scene, the NPCs who are present."""
    if scene.members or scene.status != "running":
        return preparing.members(doc, scene)
    return [(Member(sheet=sheet.id), sheet) for sheet in doc.cast if sheet.role == "npc"]


def scene_blocks(
    game: AnyGame, doc: AnyDocument, scene: Scene, gm_notes: bool, fresh: bool
) -> Iterator[Block]:
    if scene.read_aloud.strip():
        yield Section("Read aloud", (Text(scene.read_aloud.strip()),))
    if gm_notes and scene.gm_notes.strip():
        yield Section("GM notes", (Text(scene.gm_notes.strip()),))
    lines = [
        Line(
            preparing.counted(member.count, sheet.title) + (" (hidden)" if member.hidden else ""),
            game.stat_line(doc, game.rested(doc, sheet) if fresh else sheet),
            (),
        )
        for member, sheet in printed_members(doc, scene)
    ]
    if lines:
        yield Section("Members", (stat_table(lines),))
