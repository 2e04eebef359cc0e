"""The PyInstaller spec for Linux, Windows and macOS. `./run build` makes what it reads."""

import re
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_data_files

import sheetapp

HERE = Path(SPECPATH)  # noqa: F821
BUILD = HERE.parent / "build"
ICON = str(BUILD / ("icon.ico" if sys.platform == "win32" else "icon-1024.png"))

# Games and pages are imported by name, where PyInstaller cannot see it.
package = Path(sheetapp.__file__).parent
modules = [
    ".".join(path.relative_to(package.parent).with_suffix("").parts).removesuffix(".__init__")
    for path in package.rglob("*.py")
    if path.name != "__main__.py"
]

analysis = Analysis(
    [str(HERE / "launch.py")],
    hiddenimports=[*modules, "anyascii._data"],
    datas=[
        *collect_data_files("sheetapp"),
        *collect_data_files("anyascii"),
        (str(BUILD / "THIRD-PARTY-LICENCES.txt"), "."),
    ],
    excludes=[
        *("PIL", "setuptools", "pkg_resources"),  # the build's own tools
        *("attrs", "typing_extensions"),  # msgspec takes them if the tests have installed them
        *("PySide6.QtNetwork", "ssl", "_ssl", "_hashlib"),  # the app never uses the network
        *("bz2", "lzma", "curses", "readline", "sqlite3", "tkinter", "unittest", "pydoc"),
    ],
)

# Qt's hooks bring every plugin, and the libraries behind them.
UNUSED = re.compile(
    r"""
    /translations/ | opengl32sw
    | Qt6?(Qml|Quick|OpenGL|VirtualKeyboard|EglFS|EglFs|WlShell)
    | /plugins/(egldeviceintegrations|generic|networkinformation|tls|xcbglintegrations)/
    | /plugins/wayland-graphics- | /(lib)?wl-shell-plugin
    | /(lib)?q(eglfs|linuxfb|minimal|vkkhrdisplay|vnc|direct2d|tvirtualkeyboard|pdf\.|tga|wbmp)
    """,
    re.VERBOSE,
)
for files in (analysis.binaries, analysis.datas):
    files[:] = [
        (name, source, kind)
        for name, source, kind in files
        if name.startswith("sheetapp") or not UNUSED.search(f"/{Path(name).as_posix()}")
    ]

# The system's own X11, GLib and font libraries match its drivers and its configuration.
if sys.platform == "linux":
    analysis.exclude_system_libraries()

# Qt wants Windows' own ICU. Another program's, found on the path, gives its functions other names.
if sys.platform == "win32":
    from dlls import WINDOWS_OWN

    analysis.binaries[:] = [
        (name, source, kind)
        for name, source, kind in analysis.binaries
        if not WINDOWS_OWN.fullmatch(Path(name).name) and not Path(name).name.startswith("icu")
    ]

archive = PYZ(analysis.pure)


def program(name, console):
    icon = None if sys.platform == "linux" else ICON
    return EXE(
        archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon
    )


if sys.platform == "win32":
    # There a program either has a console or has none, so the commands get a twin.
    programs = [program("Sheetapp", console=False), program("sheetapp-cli", console=True)]
else:
    programs = [program("sheetapp", console=sys.platform == "linux")]
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="sheetapp")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Sheetapp.app",
        icon=ICON,
        bundle_identifier="local.sheetapp.Sheetapp",
        version=sheetapp.__version__,
        info_plist={
            "LSMinimumSystemVersion": "14.4",  # as Qt 6.12 needs
            "LSApplicationCategoryType": "public.app-category.role-playing-games",
            "NSDocumentsFolderUsageDescription": "Your characters are kept in Documents/Sheetapp.",
            # macOS types a file by its last suffix, so the app is only offered for JSON files.
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Sheetapp character or campaign",
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Alternate",
                    "LSItemContentTypes": ["public.json"],
                }
            ],
        },
    )
