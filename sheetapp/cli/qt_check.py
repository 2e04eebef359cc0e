"""Checks for the Linux libraries that Qt needs. Without one it aborts, and often blames another.

`run` imports this before anything is installed, so it uses the standard library alone.
"""

import os
import shutil
import sys

# Each library, with the package that holds it on Debian and Ubuntu.
ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libbrotlidec.so.1": "libbrotli1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libzstd.so.1": "libzstd1",
}
X11 = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
WAYLAND = {"libwayland-cursor.so.0": "libwayland-cursor0"}


def missing(libraries: dict[str, str]) -> dict[str, str]:
    return {name: package for name, package in libraries.items() if not _loads(name)}


def missing_for_window() -> dict[str, str]:
    """The libraries to install. One complete platform is enough: Qt takes the first that loads."""
    needs = {"xcb": X11, "wayland": WAYLAND}
    gaps = [missing(needs.get(platform, {})) for platform in _platforms()]
    return missing(ALWAYS) | min(gaps, key=len, default={})


def advice(lacking: dict[str, str]) -> str:
    text = f"This system lacks {', '.join(lacking)}."
    if shutil.which("apt-get"):
        return f"{text} To install:\n  sudo apt-get install {' '.join(lacking.values())}"
    return f"{text} Install the packages that Debian calls {', '.join(lacking.values())}."


def startup_problem() -> str:
    """Why the window cannot open here, or nothing."""
    if not _platforms() and sys.platform == "linux":
        return "There is no display to open the window on. The commands need none: see --help."
    lacking = missing_for_window()
    return advice(lacking) if lacking else ""


def _platforms() -> list[str]:
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        return chosen.split(";")
    displays = {"wayland": "WAYLAND_DISPLAY", "xcb": "DISPLAY"}
    return [platform for platform, variable in displays.items() if os.environ.get(variable)]


def _loads(name: str) -> bool:
    if sys.platform != "linux":
        return True
    import ctypes

    try:
        ctypes.CDLL(name)
    except OSError:
        return False
    return True
