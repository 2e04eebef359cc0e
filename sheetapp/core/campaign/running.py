"""Starting a scene, revealing who is hidden, setting it aside, resuming it and ending it."""

from collections.abc import Collection, Sequence
from random import Random
from typing import Any

from sheetapp.core.campaign import passing_time, preparing, roster, saved_turn
from sheetapp.core.campaign.preparing import scene_with_id, with_scene
from sheetapp.core.document import AnyDocument, D, Outcome
from sheetapp.core.game import Game
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import new_id
from sheetapp.core.scene import Scene
from sheetapp.core.text import listed


def start(game: Game[D, Any], doc: D, scene_id: str, rng: Random) -> Outcome[D]:
    """Bring in the party and the members, or resume a scene that was set aside.

    Whatever is running is set aside first.
    """
    scene = scene_with_id(doc, scene_id)
    if scene.status == "running":
        raise Refused(f"{scene.title} is running already.")
    doc, lines = _made_room(game, doc, rng)
    begun = replace(scene, status="running", session=doc.session, saved_turn=None)
    if scene.saved_turn:
        doc = with_scene(saved_turn.restored(game, doc, scene.saved_turn), begun)
        return Outcome(doc, Entry(f"{scene.title} goes on", lines))
    doc = with_party(game, with_scene(doc, replace(begun, revealed=False, hidden=())))
    seen = []
    for member, sheet in preparing.members(doc, scene):
        if preparing.gives_copies(member, sheet):
            lot = [preparing.fresh_family(game, doc, sheet.id, rng) for _ in range(member.count)]
            doc = with_copies(game, doc, lot, rng, member.hidden)
        else:
            doc = with_arrivals(game, doc, [sheet.id], rng, member.hidden)
        if not member.hidden:
            seen.append(preparing.counted(member.count, sheet.title))
    met = (f"With {listed(seen)}.",) if seen else ()
    return Outcome(doc, Entry(f"{scene.title} begins", (*met, *lines)))


def set_aside(game: Game[D, Any], doc: D, rng: Random) -> Outcome[D]:
    """Keep the running scene as it stands, to resume. Nothing is paid, and the party stays."""
    if not has_scene(doc):
        raise Refused("No scene is running.")
    doc, scene = with_running_scene(doc, rng)
    doc, saved = saved_turn.put_away(game, doc)
    doc = with_scene(doc, replace(scene, status="aside", saved_turn=saved))
    return Outcome(doc, Entry(f"{scene.title} is set aside"))


def end(game: Game[D, Any], doc: D) -> Outcome[D]:
    """Pay for the scene, and clear away its copies. An improvised one with no words is not kept."""
    if not (scene := doc.running_scene):
        return passing_time.end_scene(game, doc)
    entry = Entry("The scene ends")
    if doc.cast:
        doc, entry = passing_time.end_scene(game, doc)
    doc = preparing.without_copies(game, doc, scene.id)
    if not (scene.name or scene.read_aloud or scene.gm_notes or scene.members):
        others = tuple(each for each in doc.scenes if each.id != scene.id)
        return Outcome(replace(doc, scenes=others), entry)
    played = replace(
        scene_with_id(doc, scene.id),
        status="played",
        session=doc.session,
        revealed=False,
        hidden=(),
    )
    return Outcome(with_scene(doc, played), replace(entry, title=f"{scene.title} ends"))


def go_on(game: Game[D, Any], doc: D, scene_id: str, rng: Random) -> Outcome[D]:
    """End the running scene and start another, as one action."""
    doc, ended = end(game, doc)
    doc, begun = start(game, doc, scene_id, rng)
    title, lines = f"{ended.title}, and {begun.title}", (*ended.lines, *begun.lines)
    return Outcome(doc, replace(ended, title=title, lines=lines))


def reveal(game: Game[D, Any], doc: D, sheet_ids: Collection[str]) -> Outcome[D]:
    """Bring hidden members into the scene, as newcomers."""
    scene = doc.running_scene
    found = [sheet for sheet in hidden(doc) if sheet.id in sheet_ids]
    if not scene or not found:
        raise Refused("Nobody is hidden.")
    doc = roster.set_present(game, doc, _with_helpers(doc, [s.id for s in found]), True)
    waiting = tuple(each for each in scene.hidden if each not in sheet_ids)
    doc = with_scene(doc, replace(scene, hidden=waiting))
    return Outcome(doc, Entry(f"Revealed: {roster.names(found)}"))


def hidden(doc: AnyDocument) -> list[Any]:
    """Those who wait to be revealed in the running scene."""
    scene = doc.running_scene
    found = roster.sheets_by_id(doc, scene.hidden) if scene and scene.hidden else ()
    return [sheet for sheet in found if not sheet.present]


def has_scene(doc: AnyDocument) -> bool:
    """Whether there is more going on than the party between scenes."""
    cast = doc.cast
    if doc.running_scene or any(sheet.role == "npc" and not sheet.owner for sheet in cast):
        return True
    return bool(cast) and not set(_party_ids(doc)).issuperset(sheet.id for sheet in cast)


def next_scene(doc: AnyDocument) -> Scene | None:
    """A scene that was set aside, or else the first prepared one after the running one."""
    at = doc.scenes.index(scene) if (scene := doc.running_scene) else 0
    aside = (each for each in reversed(doc.scenes) if each.status == "aside")
    prepared = (each for each in doc.scenes[at:] + doc.scenes[:at] if each.status == "prepared")
    return next(aside, None) or next(prepared, None)


def with_running_scene(doc: D, rng: Random) -> tuple[D, Scene]:
    """The running scene. An improvised one is stored only from when it has something to keep."""
    if scene := doc.running_scene:
        return doc, scene
    scene = Scene(id=new_id(rng), status="running", session=doc.session)
    return with_scene(doc, scene), scene


def with_party(game: Game[D, Any], doc: D) -> D:
    return roster.set_present(game, doc, _party_ids(doc), True)


def with_arrivals(
    game: Game[D, Any], doc: D, sheet_ids: Sequence[str], rng: Random, hide: bool = False
) -> D:
    """Bring sheets into the running scene with their helpers, or keep them out until revealed."""
    doc = roster.set_present(game, doc, _with_helpers(doc, sheet_ids), not hide)
    if not hide:
        return doc
    doc, scene = with_running_scene(doc, rng)
    return with_scene(doc, replace(scene, hidden=tuple(dict.fromkeys((*scene.hidden, *sheet_ids)))))


def with_copies(
    game: Game[D, Any], doc: D, lot: Sequence[Sequence[Any]], rng: Random, hide: bool = False
) -> D:
    """Add new NPCs, each with its helpers, to the running scene until it ends."""
    doc, scene = with_running_scene(doc, rng)
    marked = [[replace(first, copy_for=scene.id), *helpers] for first, *helpers in lot]
    doc = roster.with_families(doc, marked)
    return with_arrivals(game, doc, [family[0].id for family in lot], rng, hide)


def _made_room(game: Game[D, Any], doc: D, rng: Random) -> tuple[D, tuple[str, ...]]:
    if not has_scene(doc):
        return saved_turn.put_away(game, doc)[0], ()
    doc, entry = set_aside(game, doc, rng)
    return doc, (f"{entry.title}.",)


def _party_ids(doc: AnyDocument) -> list[str]:
    return _with_helpers(doc, [sheet.id for sheet in doc.party])


def _with_helpers(doc: AnyDocument, sheet_ids: Sequence[str]) -> list[str]:
    return [sheet.id for family in roster.families(doc, sheet_ids) for sheet in family]
