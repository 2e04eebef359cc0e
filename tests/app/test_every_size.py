"""Every page of every game fits a window beside a video call, and a large screen."""

import pytest

from tests.app.fitting import misfits, resize
from tests.app.walking import pages

SIZES = [(560, 680), (683, 768), (1280, 720), (1920, 1080)]


@pytest.mark.parametrize("text_size", ["normal", "largest"])
def test_nothing_is_clipped_and_no_page_scrolls_sideways(player, doc, text_size):
    player.window.preferences.set("text_size", text_size)
    player.open(doc)
    found = []
    for page in pages(player):
        for size in SIZES:
            resize(player, size)
            found += [f"{page} at {size}: {each}" for each in misfits(player.window.view)]
    assert not found, "\n".join(found)
