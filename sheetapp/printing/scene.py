"""A scene's page: its words, and a stat line for each member."""

from collections.abc import Iterator, Sequence
from typing import Any

from sheetapp.core.blocks import Block, Card, Figure, Section, Stats, Text, Track, Tracks
from sheetapp.core.campaign import preparing
from sheetapp.core.document import AnyDocument
from sheetapp.core.scene import Member, Scene

_SHORT = 8  # boxes, above which a scene's tracks get a wider column


def printed_members(doc: AnyDocument, scene: Scene) -> list[tuple[Member, Any]]:
    """Its members or, for an improvised scene, the NPCs who are present."""
    if scene.members or scene.status != "running":
        return preparing.members(doc, scene)
    return [(Member(sheet=sheet.id), sheet) for sheet in doc.cast if sheet.role == "npc"]


def scene_blocks(
    scene: Scene, gm_notes: bool, cast: Sequence[tuple[Member, Card]]
) -> Iterator[Block]:
    if scene.read_aloud.strip():
        yield Section("Read aloud", (Text(scene.read_aloud.strip(), aloud=True),))
    if gm_notes and scene.gm_notes.strip():
        yield Section("GM notes", (Text(scene.gm_notes.strip()),))
    if cast:
        long = any(t.size + t.spare > _SHORT for _, card in cast for t in _hits(card))
        lines = (_stat_line(*each, not i, long) for i, each in enumerate(cast))
        keys = dict.fromkeys(b for _, card in cast for b in card.blocks if _is_key(b))
        yield Section("Who is here", (*lines, *keys))


def _stat_line(member: Member, card: Card, first: bool, long_tracks: bool) -> Figure:
    """A card across the page, with its boxed numbers in a line, and its hits for each head."""
    hits = _hits(card)
    stats = (stat for block in card.blocks if isinstance(block, Stats) for stat in block.items)
    rest = (b for b in card.blocks if not (isinstance(b, Stats) or _is_key(b)))
    drawn = {
        "title": preparing.counted(member.count, card.title),
        "about": " · ".join(filter(None, (card.subtitle, "hidden" if member.hidden else ""))),
        "stats": [(stat.label, stat.value) for stat in stats if stat.value],
        "tracks": hits,
        "count": member.count,
        "blocks": [block for block in rest if block != Tracks(hits)],
        "first": first,
        "long_tracks": long_tracks,
    }
    return Figure("member", (), drawn)


def _hits(card: Card) -> tuple[Track, ...]:
    return next((block.items for block in card.blocks if isinstance(block, Tracks)), ())


def _is_key(block: Block) -> bool:
    """Whether it only says what a mark means, which a page needs once."""
    return isinstance(block, Text) and block.quiet and not block.lead
