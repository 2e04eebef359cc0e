"""A campaign with a prepared scene."""

from random import Random

from sheetapp.core.campaign import bestiary, preparing, running
from sheetapp.core.campaign.adding import Adder
from sheetapp.core.record import replace
from sheetapp.core.scene import Scene
from tests.app.campaign.builders import campaign


def typed(game, doc, *texts, scene_id="", present=False, seed=0):
    """The campaign after each text and Enter in the add box."""
    adder = Adder(game, Random(f"{seed} {texts} {len(doc.sheets)}"), scene_id, present)
    for text in texts:
        listed = bestiary.in_campaign(game, doc, scene_id, present)
        listed += bestiary.random_npcs(game, doc)
        request = bestiary.read_request(text, listed)
        doc = adder.add(doc, bestiary.search(game, listed, request.name)[0], request)
    return doc


def with_ambush(game):
    """Nobody but Ilse is present. The ambush has the guard, 3 ruffians, and 2 hidden lurkers."""
    doc = campaign(game)
    doc = doc.put(replace(doc.sheet("guard"), present=False))
    doc = preparing.with_scene(doc, Scene(id="ambush", name="Ambush", read_aloud="Reeds."))
    doc = preparing.with_scene(doc, Scene(id="market", name="Market"))
    doc = typed(game, doc, "guard", "3 Ruffian", "2 Lurker hidden", scene_id="ambush")
    made = (
        replace(game.random_npc(doc, Random(i)), id=each.id, name=each.name, pattern=True)
        for i, each in enumerate(doc.sheets)
        if each.pattern
    )
    return doc.put(*made)


def started(game, doc, scene_id="ambush"):
    return running.start(game, doc, scene_id, Random(f"{scene_id} {len(doc.sheets)}")).doc


def names(sheets):
    return [sheet.name for sheet in sheets]
