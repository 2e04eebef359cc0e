"""A scene's page: its words, and a panel for each member."""

from collections.abc import Iterator, Sequence
from typing import Any

from sheetapp.core.blocks import Block, Card, Panels, Section, Text, Track, Tracks
from sheetapp.core.campaign import preparing
from sheetapp.core.document import AnyDocument
from sheetapp.core.scene import Member, Scene

_ROOMY = 4  # panels, above which three share a line
_SHORT = 3  # boxes, of which several rows share a line


def printed_members(doc: AnyDocument, scene: Scene) -> list[tuple[Member, Any]]:
    """Its members or, for an improvised scene, the NPCs who are present."""
    if scene.members or scene.status != "running":
        return preparing.members(doc, scene)
    return [(Member(sheet=sheet.id), sheet) for sheet in doc.cast if sheet.role == "npc"]


def scene_blocks(scene: Scene, gm_notes: bool, panels: Sequence[Card]) -> Iterator[Block]:
    if scene.read_aloud.strip():
        yield Section("Read aloud", (Text(scene.read_aloud.strip(), aloud=True),))
    if gm_notes and scene.gm_notes.strip():
        yield Section("GM notes", (Text(scene.gm_notes.strip()),))
    if panels:
        yield Panels(tuple(panels), 3 if len(panels) > _ROOMY else 2)


def member_panel(card: Card, member: Member) -> Card:
    """A member's card, with a row of boxes for the hits of each head."""
    blocks = list(card.blocks)
    at = next((i for i, block in enumerate(blocks) if isinstance(block, Tracks)), len(blocks))
    if member.count > 1 and (hits := next((b for b in blocks if isinstance(b, Tracks)), None)):
        size, spare = (sum(getattr(t, name) for t in hits.items) for name in ("size", "spare"))
        heads = tuple(Track(str(n + 1), size, spare=spare) for n in range(member.count))
        rows = Tracks(heads, 3 if size + spare <= _SHORT else 1)
        if len(hits.items) > 1:  # each head has all of these, and marks its total
            blocks[at : at + 1] = Text(", ".join(track.label for track in hits.items)), rows
        else:
            blocks[at] = rows
    about = " · ".join(filter(None, (card.subtitle, "hidden" if member.hidden else "")))
    return Card(preparing.counted(member.count, card.title), tuple(blocks), about)
