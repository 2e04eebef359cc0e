import pytest
from PySide6.QtGui import QColor

from sheetapp.games import INFOS
from sheetapp.games.masters.views.shared.die_button import FILLS
from sheetapp.ui.theme import theme_for


def contrast(a, b):
    """The ratio as WCAG 2 defines it."""

    def luminance(colour):
        parts = QColor(colour).getRgbF()[:3]
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))


@pytest.mark.parametrize("dark", [False, True])
@pytest.mark.parametrize("game_id", INFOS)
def test_every_ink_can_be_read_on_every_ground(game_id, dark):
    c = theme_for(INFOS[game_id], dark).colours
    for ink in (c.text, c.muted, c.accent, c.good, c.bad):
        for ground in (c.window, c.side, c.card, c.tint):
            assert contrast(ink, ground) >= 4.5, (ink, ground)
    assert contrast(c.on_accent, c.accent) >= 4.5


def test_the_number_on_a_die_can_be_read():
    assert min(contrast("white", fill) for fill in FILLS.values()) >= 4.5
