"""Making and changing a campaign's scenes, and the members that each brings in."""

from collections.abc import Collection, Sequence
from random import Random
from typing import Any

from sheetapp.core.campaign import roster
from sheetapp.core.document import AnyDocument, D
from sheetapp.core.game import Game
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import find_row, new_id, with_row
from sheetapp.core.scene import MAX_HEADS, MAX_MEMBERS, Member, Scene


def scene_with_id(doc: AnyDocument, scene_id: str) -> Scene:
    if scene := find_row(doc.scenes, scene_id):
        return scene
    raise Refused("That scene is no longer in this campaign.")


def with_scene(doc: D, scene: Scene) -> D:
    """The scene takes the place of the one with its id, or goes at the end."""
    known = find_row(doc.scenes, scene.id)
    return replace(doc, scenes=with_row(doc.scenes, scene) if known else (*doc.scenes, scene))


def members(doc: AnyDocument, scene: Scene) -> list[tuple[Member, Any]]:
    """Each member with its sheet."""
    sheets = {s.id: s for s in roster.sheets_by_id(doc, (each.sheet for each in scene.members))}
    return [(each, sheets[each.sheet]) for each in scene.members if each.sheet in sheets]


def gives_copies(member: Member, sheet: Any) -> bool:
    return bool(sheet.pattern) or member.count > 1


def counted(count: int, name: str) -> str:
    """`6 × Bowman`, or just `Captain`."""
    return f"{count} × {name}" if count > 1 else name


def duplicated(doc: D, scene_id: str, copy_id: str, rng: Random) -> D:
    """Add an unplayed copy after the scene, with patterns of its own."""
    scene = scene_with_id(doc, scene_id)
    patterns = [s for family in roster.families(doc, _pattern_ids(doc, scene)) for s in family]
    ids = {sheet.id: new_id(rng) for sheet in patterns}
    copy = Scene(
        id=copy_id,
        name=f"{scene.title} (copy)",
        read_aloud=scene.read_aloud,
        gm_notes=scene.gm_notes,
        members=tuple(replace(m, sheet=ids.get(m.sheet, m.sheet)) for m in scene.members),
    )
    after = doc.scenes.index(scene) + 1
    scenes = (*doc.scenes[:after], copy, *doc.scenes[after:])
    return replace(doc.put(*roster.with_changed_ids(patterns, ids)), scenes=scenes)


def moved(doc: D, scene_id: str, to_id: str) -> D:
    """Put a scene in the place of another, which moves up or down to make room."""
    scene, scenes = scene_with_id(doc, scene_id), list(doc.scenes)
    place = scenes.index(scene_with_id(doc, to_id))
    scenes.remove(scene)
    scenes.insert(place, scene)
    return replace(doc, scenes=tuple(scenes))


def without_scene(game: Game[D, Any], doc: D, scene_id: str) -> D:
    """Delete a scene with its patterns, and any copies that it has made."""
    scene = scene_with_id(doc, scene_id)
    if scene.status == "running":
        raise Refused("This scene is running. End it first.")
    doc = without_members(game, doc, scene_id, {member.id for member in scene.members})
    doc = without_copies(game, doc, scene_id)
    return replace(doc, scenes=tuple(each for each in doc.scenes if each.id != scene_id))


def without_copies(game: Game[D, Any], doc: D, scene_id: str) -> D:
    going = [sheet.id for sheet in copies_of(doc, scene_id)]
    return roster.without_sheets(game, doc, going) if going else doc


def copies_of(doc: AnyDocument, scene_id: str) -> list[Any]:
    """Those who go when the scene ends. One who has since become a player's stays."""
    return [s for s in doc.sheets if s.copy_for == scene_id and s.role == "npc"]


def with_member(doc: D, scene_id: str, member: Member) -> D:
    """Add a member. More of one who is there already add to its count."""
    scene = scene_with_id(doc, scene_id)
    alike = (m for m in scene.members if (m.sheet, m.hidden) == (member.sheet, member.hidden))
    if known := next(alike, None):
        member = replace(known, count=known.count + member.count)
    elif len(scene.members) >= MAX_MEMBERS:
        raise Refused(f"A scene lists {MAX_MEMBERS} members at most.")
    check_heads(member.count)
    listed = with_row(scene.members, member) if known else (*scene.members, member)
    return with_scene(doc, replace(scene, members=listed))


def with_pattern(doc: D, scene_id: str, family: Sequence[Any], member: Member) -> D:
    """Add sheets that are new to the file as a member's pattern."""
    first, *helpers = family
    doc = doc.put(replace(first, pattern=True), *helpers)
    return with_member(doc, scene_id, replace(member, sheet=first.id))


def without_members(game: Game[D, Any], doc: D, scene_id: str, ids: Collection[str]) -> D:
    """Take members out of a scene. A pattern that no scene uses any more is deleted."""
    scene = scene_with_id(doc, scene_id)
    patterns = _pattern_ids(doc, scene)
    kept = tuple(member for member in scene.members if member.id not in ids)
    doc = with_scene(doc, replace(scene, members=kept))
    unused = set(patterns) - {member.sheet for each in doc.scenes for member in each.members}
    return roster.without_sheets(game, doc, unused) if unused else doc


def as_pattern(game: Game[D, Any], doc: D, scene_id: str, member: Member, rng: Random) -> D:
    """Let a member from the roster be a pattern that is made from them."""
    first, *helpers = fresh_family(game, doc, member.sheet, rng)
    scene = scene_with_id(doc, scene_id)
    listed = with_row(scene.members, replace(member, sheet=first.id, source=""))
    doc = doc.put(replace(first, pattern=True), *helpers)
    return with_scene(doc, replace(scene, members=listed))


def in_roster(doc: D, sheet_id: str) -> D:
    """Make a pattern or a copy somebody in the roster."""
    sheet = doc.sheet(sheet_id)
    name = roster.free_name(doc, sheet.title) if sheet.pattern else sheet.name
    return doc.put(replace(sheet, name=name, pattern=False, copy_for=""))


def fresh_family(game: Game[D, Any], doc: D, sheet_id: str, rng: Random) -> list[Any]:
    """New NPCs like a sheet and its helpers: a pattern as it is, and anybody else unhurt."""
    family = doc.family(sheet_id)
    if not family[0].pattern:
        family = tuple(game.rested(doc, sheet) for sheet in family)
    unplaced = [replace(s, role="npc", present=False, pattern=False, copy_for="") for s in family]
    first, *helpers = roster.with_new_ids(unplaced, rng)
    return [replace(first, owner=""), *helpers]


def check_heads(count: int) -> None:
    if not 1 <= count <= MAX_HEADS:
        raise Refused(f"A head count is from 1 to {MAX_HEADS}.")


def _pattern_ids(doc: AnyDocument, scene: Scene) -> list[str]:
    return [sheet.id for _, sheet in members(doc, scene) if sheet.pattern]
