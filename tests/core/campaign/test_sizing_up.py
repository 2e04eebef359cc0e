from sheetapp.core.campaign import preparing
from sheetapp.core.campaign.sizing_up import sides_of
from sheetapp.core.record import replace
from sheetapp.games import GAMES
from tests.core.campaign.scene_builders import with_ambush


def titles(game, doc):
    return [[each.title for each in side] for side in sides_of(game, doc, doc.scenes[0], False)]


def test_helpers_fight_beside_their_owners_and_allies_beside_the_party(game):
    doc = with_ambush(game)
    scene, ruffians = doc.scenes[0], doc.scenes[0].members[1]
    doc = doc.put(replace(doc.sheet("mule"), id="dog", name="Dog", owner=ruffians.sheet))
    gang = ["3 × Ruffian", "3 × Dog"]
    assert titles(game, doc) == [["Ilse", "Mule"], ["Guard", *gang, "2 × Lurker"]]
    if game.match_ups().side:
        doc = doc.put(replace(doc.sheet(ruffians.sheet), side="Party"))
    else:
        members = (replace(each, ally=each is ruffians) for each in scene.members)
        doc = preparing.with_scene(doc, replace(scene, members=tuple(members)))
    assert titles(game, doc) == [["Ilse", "Mule", *gang], ["Guard", "2 × Lurker"]]


def test_like_helpers_are_one_row_and_a_vehicle_is_none():
    game = GAMES["plasticine"]
    doc = with_ambush(game)
    mule = replace(doc.sheet("mule"), helper_count=2)
    second = replace(mule, id="second", owner="mule", like_number=2)
    doc = doc.put(mule, second, replace(mule, id="cart", helper_kind="vehicle"))
    assert titles(game, doc)[0] == ["Ilse", "2 × Mule"]
