"""Freezes the installed app, and packs it. make.py runs this in its own environment."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

import deb
import notices
import PyInstaller.__main__
from make import BUILD, DIST, HERE
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from sheetapp import __version__
from sheetapp.core.resources import resource


def main() -> None:
    icons = {size: draw_icon(size) for size in (32, 48, 64, 128, 256, 1024)}
    notices.write(BUILD / notices.NAME)
    folders = ["--workpath", str(BUILD), "--distpath", str(DIST)]
    PyInstaller.__main__.run([str(HERE / "sheetapp.spec"), "--clean", "--log-level=WARN", *folders])

    bundle = DIST / "sheetapp"
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    stem = DIST / f"sheetapp-{__version__}-{system}-{platform.machine().lower()}"
    shutil.copy(BUILD / notices.NAME, bundle)
    if system == "macos":
        shutil.rmtree(bundle)
        # Unlike zipfile, ditto keeps the app's links and its signature.
        ditto = ["ditto", "-c", "-k", "--keepParent", DIST / "Sheetapp.app", f"{stem}.zip"]
        subprocess.run(ditto, check=True)
    else:
        shutil.make_archive(str(stem), "zip" if system == "windows" else "gztar", DIST, bundle.name)
    if shutil.which("dpkg-shlibdeps"):
        deb.make(bundle, {size: icon for size, icon in icons.items() if size <= 256})
    elif system == "linux":
        print("No .deb was made: that needs Debian's dpkg-dev.")
    for path in sorted(DIST.iterdir()):
        print(path, f"{path.stat().st_size / 1e6:.0f} MB" if path.is_file() else "")


def draw_icon(size: int) -> Path:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(resource("icons", "sheetapp.svg"))).render(painter)
    path = BUILD / f"icon-{size}.png"
    image.save(str(path))
    return path


if __name__ == "__main__":
    main()
