"""A file edited by hand can lose a row that something else refers to. The link is then no link."""

import json

from sheetapp.cli.main import main
from sheetapp.core.resources import examples
from tests.app.walking import pages


def with_other_ids(node, kept):
    if isinstance(node, list):
        return [with_other_ids(each, kept) for each in node]
    if not isinstance(node, dict):
        return node
    changed = {key: with_other_ids(value, kept) for key, value in node.items()}
    if node.get("id") and node["id"] not in kept:
        changed["id"] = f"other-{node['id']}"
    return changed


def unlinked(path, folder):
    """Only sheets and scenes keep their ids."""
    raw = json.loads(path.read_bytes())
    kept = {each.get("id") for each in raw["sheets"] + raw.get("scenes", [])}
    (folder / path.name).write_text(json.dumps(with_other_ids(raw, kept)))
    return folder / path.name, raw["sheets"][0]["name"]


def test_a_file_whose_links_lead_nowhere_shows_and_opens(game, player, tmp_path, capsys):
    files = [unlinked(path, tmp_path) for path in examples(game.info.id)]
    for path, name in files:
        assert main(["show", str(path), "--gm-notes"]) == 0
        assert name in capsys.readouterr().out
        assert main(["check", str(path)]) in (0, 1)
    path, name = files[0]
    player.window.open_files.open(path)
    assert {"build", "play"} <= set(pages(player))
    assert player.sheet.name == name
