"""Freezes the installed app, and packs it. make.py runs this in its own environment."""

import gc
import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import deb
import installer
import notices
import PyInstaller.__main__
from make import BUILD, DIST, HERE
from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from sheetapp import __version__
from sheetapp.core.resources import resource


def main() -> None:
    icons = {size: draw_icon(size) for size in (32, 48, 64, 128, 256, 1024)}
    with Image.open(icons[256]) as image:
        image.save(BUILD / "icon.ico", bitmap_format="bmp")
    notices.write(BUILD / notices.NAME)
    folders = ["--workpath", str(BUILD), "--distpath", str(DIST)]
    gc.disable()  # it would walk PyInstaller's graph of modules again and again
    PyInstaller.__main__.run([str(HERE / "sheetapp.spec"), "--clean", "--log-level=WARN", *folders])

    bundle = DIST / "sheetapp"
    shutil.copy(BUILD / notices.NAME, bundle)
    if sys.platform == "win32":
        pack_for_windows(bundle)
    elif sys.platform == "darwin":
        pack_for_macos(bundle)
    else:
        pack_for_linux(bundle, icons)
    for path in sorted(DIST.iterdir()):
        print(path, f"{path.stat().st_size / 1e6:.0f} MB" if path.is_file() else "")


def pack_for_windows(bundle: Path) -> None:
    import dlls

    dlls.check(bundle)
    shutil.make_archive(archive_stem("windows", "amd64"), "zip", DIST, bundle.name)
    if shutil.which("makensis"):
        installer.make(bundle, BUILD / "icon.ico", __version__)
    else:
        print("No installer was made: that needs NSIS's makensis on the path.")


def pack_for_macos(bundle: Path) -> None:
    shutil.rmtree(bundle)
    archive = f"{archive_stem('macos', platform.machine())}.zip"
    # Unlike zipfile, ditto keeps the app's links and its signature.
    ditto = ["ditto", "-c", "-k", "--keepParent", DIST / "Sheetapp.app", archive]
    subprocess.run(ditto, check=True)


def pack_for_linux(bundle: Path, icons: dict[int, Path]) -> None:
    name = f"{archive_stem('linux', platform.machine())}.tar.gz"
    with tarfile.open(name, "w:gz", compresslevel=5) as archive:
        archive.add(bundle, bundle.name)
    if shutil.which("dpkg-shlibdeps"):
        deb.make(bundle, {size: icon for size, icon in icons.items() if size <= 256})
    else:
        print("No .deb was made: that needs Debian's dpkg-dev.")


def archive_stem(system: str, processor: str) -> str:
    return str(DIST / f"sheetapp-{__version__}-{system}-{processor}")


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
