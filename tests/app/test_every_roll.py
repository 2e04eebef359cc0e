"""On Play and in the scene of every game, a roll's result is in view and moves nothing."""

import pytest
from PySide6.QtWidgets import QAbstractItemView
from shiboken6 import Shiboken

from sheetapp.core.resources import examples
from sheetapp.games import GAMES
from sheetapp.storage.disk import read_document
from sheetapp.ui.controls.inputs import Segments
from sheetapp.ui.controls.last_roll import LastRoll
from sheetapp.ui.keys import DAMAGE, ROLL, controls_for
from tests.app.fitting import CONTROLS, is_in_view, misfits, name_of, place_of, resize, scrolls
from tests.app.walking import visible
from tests.player import ready_to_roll, settle

WINDOWS = [(560, 680), (683, 768), (1280, 720)]


def characters(game):
    paths = (path for path in examples(game.info.id) if ".sheet." in path.name)
    return [read_document(path, GAMES) for path in paths]


def campaign(game):
    return read_document(next(p for p in examples(game.info.id) if ".campaign." in p.name), GAMES)


def show(player, doc, size):
    player.open(doc)
    player.session.rng.seed(1)
    resize(player, size)


def places(player, *roots):
    """Where each control on view is, apart from what is asked in Last roll."""
    settle()
    result = player.find("Last roll", LastRoll)
    controls = (each for root in roots for each in visible(root, *CONTROLS))
    kept = (w for w in controls if not result.isAncestorOf(w) and not w.visibleRegion().isEmpty())
    return {each: place_of(each).topLeft() for each in kept} | {result: place_of(result)}


def moved(player, before):
    resize(player, player.window.size().toTuple())
    now = places(player, player.window.view.view)
    still_here = (each for each in before if Shiboken.isValid(each) and each in now)
    return [name_of(each) for each in still_here if now[each] != before[each]]


def roll_button(player):
    return controls_for(player.window.view.view, ROLL)[-1]


def roll(player):
    ready_to_roll(player)
    before = len(player.doc.journal)
    player.press(ROLL)
    assert len(player.doc.journal) > before, player.notice


@pytest.mark.parametrize("size", WINDOWS, ids=str)
def test_on_play_the_state_roll_and_result_are_in_view_and_nothing_moves(player, game, size):
    for doc in characters(game):
        show(player, doc, size)
        page, result = player.window.view.view, player.find("Last roll", LastRoll)
        together = player.find("State"), roll_button(player), player.find("Odds"), result
        assert [name_of(each) for each in together if not is_in_view(each)] == [], doc.title
        assert result.height() >= 150

        before = places(player, player.find("State"), player.find("Action"))
        roll(player)
        assert moved(player, before) == [], doc.title
        assert player.last_roll == player.doc.journal[-1]
        assert player.last_roll.action and 0 < len(player.last_roll.result) <= 30
        assert not misfits(page)

        for box in controls_for(page, DAMAGE)[:1]:
            player.retype(box, "1", enter=True)
            assert moved(player, before) == [], doc.title


def test_at_the_largest_text_size_a_laptop_shows_roll_and_the_whole_result(player, game):
    player.window.preferences.set("text_size", "largest")
    show(player, characters(game)[0], WINDOWS[-1])
    assert is_in_view(roll_button(player)) and is_in_view(player.find("Last roll", LastRoll))


def test_at_the_usual_size_no_choices_need_scrolling(player, game):
    show(player, characters(game)[0], WINDOWS[-1])
    action = player.find("Action")
    for kind in [None, *(b for row in visible(action, Segments)[:1] for b in row.buttons.values())]:
        if kind and kind.isVisible():
            kind.click()
        resize(player, WINDOWS[-1])
        assert not scrolls(action), kind and kind.text()
    show(player, campaign(game), WINDOWS[-1])
    for row in range(len(player.doc.cast)):
        player.click_cell("Cast", row)
        resize(player, WINDOWS[-1])
        assert not scrolls(player.find("Selected")), row


def test_notes_can_be_written_on_play(player, game):
    show(player, characters(game)[0], WINDOWS[0])
    player.type("Text of the page", "Owes us a boat.")
    assert player.sheet.notes == "Owes us a boat."


@pytest.mark.parametrize("size", WINDOWS, ids=str)
def test_in_the_scene_the_cast_roll_and_result_keep_their_places(player, game, size):
    show(player, campaign(game), size)
    cast, result = player.find("Cast", QAbstractItemView), player.find("Last roll", LastRoll)
    before = place_of(cast), place_of(result)
    for row in reversed(range(cast.model().rowCount())):
        player.click_cell("Cast", row)
        resize(player, size)
        assert (place_of(cast), place_of(result)) == before, row
        together = cast, roll_button(player), result
        assert [name_of(each) for each in together if not is_in_view(each)] == [], row
        assert not misfits(player.window.view)
    roll(player)
    resize(player, size)
    assert (place_of(cast), place_of(result)) == before
    assert player.last_roll == player.doc.journal[-1]


def test_a_narrow_scene_has_its_text_and_its_ending_in_the_menu(player):
    show(player, campaign(GAMES["masters"]), WINDOWS[0])
    assert (
        place_of(player.find("More for the scene")).top() < place_of(player.find("List")).bottom()
    )
    player.pick("More for the scene", "Text and notes")
    assert is_in_view(player.find("Players see this"))
    first = player.doc.running_scene.id
    player.pick("More for the scene", "Next scene: *")
    assert player.doc.running_scene.id != first
    player.pick("More for the scene", "End scene")
    assert player.doc.running_scene is None
