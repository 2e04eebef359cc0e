import re
import subprocess
import sys
from pathlib import Path

import PySide6
import pytest

from sheetapp.cli import qt_check

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Qt brings its own elsewhere")
RUNTIME = ("libdl.so.2", "libgcc_s.so.1", "libm.so.6", "libpthread.so.0", "libstdc++.so.6")
ABSENT = {"libsheetapp-absent.so.0": "libabsent0"}


@pytest.fixture
def desktop(monkeypatch):
    """Sets the variables of a desktop whose X11 libraries are incomplete."""
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(qt_check, "X11", {"libc.so.6": "libc6", **ABSENT})
    monkeypatch.setattr(qt_check, "WAYLAND", {})
    return monkeypatch.setenv


def test_a_missing_library_is_named_with_its_package(desktop):
    desktop("DISPLAY", ":0")
    message = qt_check.startup_problem()
    assert "libsheetapp-absent.so.0" in message
    assert "libabsent0" in message
    assert "libc6" not in message


def test_wayland_needs_none_of_the_x11_libraries(desktop):
    desktop("DISPLAY", ":0")
    desktop("WAYLAND_DISPLAY", "wayland-0")
    assert qt_check.startup_problem() == ""
    desktop("QT_QPA_PLATFORM", "xcb")
    assert qt_check.missing_for_window() == ABSENT


def test_no_display_is_named_unless_none_is_wanted(desktop):
    assert "no display" in qt_check.startup_problem()
    desktop("QT_QPA_PLATFORM", "offscreen")
    assert qt_check.startup_problem() == ""


@pytest.mark.parametrize(
    ("binary", "listed"),
    [
        ("lib/libQt6PdfWidgets.so.6", qt_check.ALWAYS),
        ("plugins/platforms/libqxcb.so", qt_check.ALWAYS | qt_check.X11),
        ("plugins/platforms/libqwayland.so", qt_check.ALWAYS | qt_check.WAYLAND),
    ],
)
def test_the_lists_cover_what_qt_links_to(binary, listed):
    if qt_check.missing(listed):
        pytest.skip("this system lacks that platform")
    qt = Path(PySide6.__file__).parent / "Qt"
    system = _linked(qt / binary)
    covered = {*listed, *RUNTIME, "libgthread-2.0.so.0"}  # the last is part of GLib
    covered.update(name for each in listed if each in system for name in _linked(system[each]))
    assert {name for name, path in system.items() if "PySide6" not in path} <= covered


def _linked(binary):
    return dict(
        re.findall(r"(\S+) => (.+) \(", subprocess.check_output(["ldd", binary], text=True))
    )
