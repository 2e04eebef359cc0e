"""Files as released versions wrote them. They are never edited: a new format gets a new folder."""

import json
import shutil
from pathlib import Path

import pytest

from sheetapp.cli.main import main
from sheetapp.core.document import FORMAT
from sheetapp.games import GAMES
from sheetapp.storage.disk import read_document
from tests.player import settle

HERE = Path(__file__).parent
FROZEN = sorted(HERE.glob("format-*/*.json"))
each_file = pytest.mark.parametrize("path", FROZEN, ids=lambda p: f"{p.parent.name}/{p.name}")


def values(node, place="$"):
    """Every value in some JSON, with its place."""
    if isinstance(node, dict):
        return {each for key, value in node.items() for each in values(value, f"{place}.{key}")}
    if isinstance(node, list):
        inner = {each for i, value in enumerate(node) for each in values(value, f"{place}[{i}]")}
        return {(place, len(node)), *inner}
    return {(place, node)}


def test_the_present_format_has_a_character_and_a_campaign_of_each_game(game):
    paths = (HERE / f"format-{FORMAT}").glob(f"{game.info.id}.*")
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
    stored, saved = (json.loads(each.read_bytes()) for each in (path, file.path))
    assert values(stored) - values(saved) == set()


@each_file
def test_it_shows_and_prints(path, tmp_path, capsys):
    assert main(["show", str(path)]) == 0
    assert "Zoë, Ζωή, Зоя" in capsys.readouterr().out
    assert main(["export", str(path), "-o", str(tmp_path / "out.pdf")]) == 0
