"""Files as released versions wrote them. They are never edited: a new format gets a new folder."""

import json
import shutil
from pathlib import Path

import pytest

from sheetapp.cli.main import main
from sheetapp.core.campaign.take_back import as_own, is_hand_back
from sheetapp.games import GAMES
from sheetapp.storage.disk import read_document
from tests.player import settle

HERE = Path(__file__).parent
FROZEN = sorted(HERE.glob("format-*/*.json"))
each_file = pytest.mark.parametrize("path", FROZEN, ids=lambda p: f"{p.parent.name}/{p.name}")


def test_each_format_has_a_character_and_a_campaign(game):
    for number in range(1, game.info.format + 1):
        paths = HERE.glob(f"format-{number}/{game.info.id}.*")
        assert {read_document(path, GAMES).kind for path in paths} == {"character", "campaign"}


@each_file
def test_it_opens_on_every_page_and_is_saved_again_with_every_value(player, path, tmp_path):
    file = player.window.open_files.open(Path(shutil.copy(path, tmp_path)))
    view = player.window.view
    for tab in view.tabs(view.place):
        if tab != "print":
            view.open_tab(tab)
            settle()
    assert file.save_again()
    assert json.loads(file.path.read_bytes())["format"] == file.session.game.info.format
    doc = read_document(path, GAMES)
    assert read_document(file.path, GAMES) == (as_own(doc) if is_hand_back(doc) else doc)


@each_file
def test_it_shows_and_prints(path, tmp_path, capsys):
    assert main(["show", str(path)]) == 0
    assert "Zoë, Ζωή, Зоя" in capsys.readouterr().out
    assert main(["export", str(path), "-o", str(tmp_path / "out.pdf")]) == 0
