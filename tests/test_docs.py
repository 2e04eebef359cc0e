import re
from pathlib import Path

import pytest

from docs.make import FOLDER, game_page

ROOT = Path(__file__).parents[1]


def test_a_games_page_is_in_step_with_its_f1_text(game):
    page = (FOLDER / "games" / f"{game.info.id}.md").read_text(encoding="utf-8")
    assert page == game_page(game.info.id), "Run: python -m docs.make"


@pytest.mark.parametrize("page", [*ROOT.glob("*.md"), *FOLDER.rglob("*.md")], ids=lambda p: p.name)
def test_every_link_leads_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [each.lower().replace(" ", "-") for each in headings], anchor
