import os

import pytest
from hypothesis import HealthCheck, settings

from sheetapp.core.resources import examples
from sheetapp.games import GAMES
from sheetapp.storage.disk import read_document

os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real library, settings or history."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SHEETAPP_HOME", str(folder))
    return folder


@pytest.fixture
def player(qtbot, home):
    """The real window, on its start page."""
    from tests.player import Player, settle

    player = Player()
    yield player
    player.window.hide()
    player.window.deleteLater()
    settle()


@pytest.fixture(params=list(GAMES))
def game(request):
    """Each game in turn."""
    return GAMES[request.param]


@pytest.fixture(params=[0, -1], ids=["character", "campaign"])
def doc(request, game):
    """An example character and an example campaign of each game."""
    return read_document(examples(game.info.id)[request.param], GAMES)


@pytest.fixture
def session(qapp, tmp_path):
    """A session on one Master, which keeps its refusals in `refusals`."""
    from sheetapp.state.preferences import Preferences
    from sheetapp.state.session import Session
    from tests.games.masters.builders import master

    session = Session(GAMES["masters"], master(4, 6, 8), Preferences(tmp_path / "settings.ini"))
    session.refusals = []
    session.refused.connect(session.refusals.append)
    return session


@pytest.fixture(params=["gm first", "player first", "crossing"])
def order(request):
    """Whose file arrives first in an exchange between a GM and a player."""
    return request.param
