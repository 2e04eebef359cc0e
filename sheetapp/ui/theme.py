"""Colours, fonts and sizes: light or dark, with the open game's accent."""

import re
from functools import cache
from typing import NamedTuple

from msgspec import Struct
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication, QPainter, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from sheetapp.core.game import Info
from sheetapp.core.journal import Tone
from sheetapp.core.resources import resource
from sheetapp.state.preferences import Preferences

TEXT_SIZES = {"small": 0.92, "normal": 1.0, "large": 1.2, "largest": 1.5}


class Colours(NamedTuple):
    window: str
    side: str
    card: str
    line: str
    edge: str
    text: str
    muted: str
    faint: str  # only for what is disabled
    good: str
    bad: str
    on_accent: str
    accent: str = ""
    tint: str = ""

    def of(self, tone: Tone) -> str:
        return {"plain": self.text, "good": self.good, "bad": self.bad}[tone]


LIGHT = Colours(
    window="#f7f3ec",
    side="#eee7db",
    card="#ffffff",
    line="#e2dacc",
    edge="#c9bfae",
    text="#25211c",
    muted="#665f54",
    faint="#9a9285",
    good="#1f62a3",
    bad="#a3301b",
    on_accent="#ffffff",
)
DARK = Colours(
    window="#1c1a17",
    side="#151311",
    card="#282521",
    line="#3b3731",
    edge="#59534a",
    text="#f0ebe2",
    muted="#b8b0a2",
    faint="#7a7367",
    good="#86b9f0",
    bad="#f79a86",
    on_accent="#1c1a17",
)


class Theme(Struct, frozen=True):
    colours: Colours
    dark: bool
    scale: float


def theme_for(info: Info, dark: bool, scale: float = 1.0) -> Theme:
    base, accent = (DARK, info.dark_accent) if dark else (LIGHT, info.accent)
    tint = mix(base.card, accent, 0.14 if dark else 0.09)
    return Theme(base._replace(accent=accent, tint=tint), dark, scale)


_current = Theme(LIGHT, False, 1.0)


def current() -> Theme:
    return _current


def colours() -> Colours:
    """The current colours. Ask in `paintEvent`, so that a change of theme shows."""
    return _current.colours


def px(length: float) -> int:
    """A length at the user's text size."""
    return round(length * _current.scale)


def font(size: int = 13, bold: bool = False, serif: bool = False) -> QFont:
    made = QFont("Linux Libertine O" if serif else "Inter")
    made.setPixelSize(px(size))
    if bold or serif:
        made.setWeight(QFont.Weight.Bold if serif else QFont.Weight.DemiBold)
    return made


def fill(painter: QPainter, area: QRectF, colour: str) -> None:
    """As `fillRect`, for whose overloads PySide would build the enums of gradients and images."""
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRect(area)
    painter.restore()


def mix(base: str, other: str, share: float) -> str:
    a, b = QColor(base), QColor(other)
    pairs = ((a.red(), b.red()), (a.green(), b.green()), (a.blue(), b.blue()))
    return "#" + "".join(f"{round(x + (y - x) * share):02x}" for x, y in pairs)


def apply_theme(window: QWidget, preferences: Preferences, info: Info) -> None:
    """Style the window for the preferences and the game.

    A style sheet on the whole app would restyle a page each time that a part of it gets a parent.
    """
    if choose_theme(preferences, info) or not window.styleSheet():
        window.setStyleSheet(_style_sheet(_current))


def choose_theme(preferences: Preferences, info: Info) -> bool:
    """Take up its sizes, font and palette, but not its style sheet. False if it is in use."""
    global _current
    system_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    dark = {"light": False, "dark": True}.get(preferences.scheme, system_dark)
    theme = theme_for(info, dark, TEXT_SIZES.get(preferences.text_size, 1.0))
    if theme == _current:
        return False
    _current = theme
    _load_fonts()
    QApplication.setFont(font())
    QApplication.setPalette(_palette(theme.colours))
    return True


@cache
def _load_fonts() -> None:
    for path in resource("fonts").glob("*.otf"):
        QFontDatabase.addApplicationFont(str(path))


def _style_sheet(theme: Theme) -> str:
    text = resource("style.qss").read_text(encoding="utf-8")
    text = re.sub(r"(\d+)px", lambda m: f"{px(int(m[1])) if int(m[1]) > 10 else m[1]}px", text)
    names = {name.upper(): colour for name, colour in theme.colours._asdict().items()}
    names |= {"ICONS": resource("icons").as_posix(), "SCHEME": "dark" if theme.dark else "light"}
    return re.sub(r"\$(\w+)", lambda m: names[m[1]], text)


def _palette(c: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(c.card), QColor(c.window))
    for roles, colour in (
        ((role.Base, role.ToolTipBase), c.card),
        ((role.AlternateBase,), c.window),
        ((role.Text, role.WindowText, role.ButtonText, role.ToolTipText), c.text),
        ((role.PlaceholderText,), c.muted),
        ((role.Highlight, role.Link, role.Accent), c.accent),
        ((role.HighlightedText,), c.on_accent),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    return palette
