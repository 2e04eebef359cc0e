import os

import pytest
from hypothesis import HealthCheck, settings

from sheetapp.games import GAMES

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
