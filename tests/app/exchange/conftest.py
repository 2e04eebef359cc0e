import pytest

from sheetapp.app.exchange import folder_link
from sheetapp.app.files import open_file
from sheetapp.storage import table_folder_thread
from tests.player import Player, settle


@pytest.fixture
def gm(qtbot, tmp_path, monkeypatch, player):
    """A second window with a home of its own. Both look at their folders more often."""
    monkeypatch.setenv("SHEETAPP_HOME", str(tmp_path / "gm"))
    monkeypatch.setattr(table_folder_thread, "LOOK_SECONDS", 0.02)
    monkeypatch.setattr(open_file, "SAVE_DELAY_MS", 20)
    monkeypatch.setattr(folder_link, "QUIET_SECONDS", 0.05)
    gm = Player()
    yield gm
    gm.window.hide()
    gm.window.deleteLater()
    settle()


@pytest.fixture
def folder(tmp_path):
    (path := tmp_path / "Crowmarsh").mkdir()
    return path
