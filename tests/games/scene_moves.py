"""What a GM does with scenes in any game, and what must hold afterwards."""

from sheetapp.core.campaign import bestiary, preparing, roster, running
from sheetapp.core.campaign.adding import Adder
from sheetapp.core.campaign.saved_turn import saved_turn_errors
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused
from sheetapp.core.rows import new_id
from sheetapp.storage.codec import sheet_link_errors

_MOST_SHEETS = 40


def _any(items, rng):
    if not (items := list(items)):
        raise Refused("There is none.")
    return rng.choice(items)


def _edit(change):
    return lambda game, doc, rng: Outcome(change(game, doc, rng), Entry(change.__name__))


def start(game, doc, rng):
    if len(doc.sheets) > _MOST_SHEETS:
        return running.end(game, doc)
    return rng.choice([running.start, running.go_on])(game, doc, _any(doc.scenes, rng).id, rng)


def reveal(game, doc, rng):
    return running.reveal(game, doc, [_any(running.hidden(doc), rng).id])


@_edit
def hide(game, doc, rng):
    npc = _any((sheet for sheet in doc.cast if sheet.role == "npc"), rng)
    return running.with_arrivals(game, doc, [npc.id], rng, hide=True)


@_edit
def add(game, doc, rng):
    scene_id = rng.choice(["", _any(doc.scenes, rng).id])
    offered = bestiary.in_campaign(game, doc, scene_id, party=not scene_id)
    request = bestiary.Request("", rng.randint(1, 2), rng.random() < 0.3)
    return Adder(game, rng, scene_id, not scene_id).add(doc, rng.choice(offered), request)


@_edit
def keep(game, doc, rng):
    return preparing.in_roster(
        doc, _any((s for s in doc.sheets if s.copy_for or s.pattern), rng).id
    )


@_edit
def duplicate_or_delete(game, doc, rng):
    scene_id = _any(doc.scenes, rng).id
    if len(doc.scenes) < 5:
        return preparing.duplicated(doc, scene_id, new_id(rng), rng)
    return preparing.without_scene(game, doc, scene_id)


def delete_someone(game, doc, rng):
    return roster.delete(game, doc, [_any((s for s in doc.roster if s.role == "npc"), rng).id])


def end(game, doc, rng):
    return running.end(game, doc)


SCENE_MOVES = [start, start, running.set_aside, end, reveal, hide, add, keep]
SCENE_MOVES += [duplicate_or_delete, delete_someone]


def check_scenes(game, doc):
    """The file would reopen, and no pattern or copy is left without its scene."""
    assert not [*sheet_link_errors(doc), *saved_turn_errors(game, doc)]
    used = {member.sheet for scene in doc.scenes for member in scene.members}
    assert {sheet.id for sheet in doc.sheets if sheet.pattern} <= used
    under_way = {scene.id for scene in doc.scenes if scene.under_way}
    assert {sheet.copy_for for sheet in doc.sheets} <= {"", *under_way}
    assert {sheet.id for sheet in doc.cast} <= {sheet.id for sheet in doc.roster}
    assert all((scene.status == "aside") == bool(scene.saved_turn) for scene in doc.scenes)
