"""The Linux bundle as a Debian package."""

import shutil
import subprocess
from pathlib import Path

import notices
from make import BUILD, DIST, HERE

from sheetapp import __version__
from sheetapp.core.resources import resource

CONTROL = """\
Package: sheetapp
Version: {version}
Architecture: {architecture}
Maintainer: The Sheetapp project
Installed-Size: {size}
Depends: {depends}
Recommends: libcups2, cups-client, libgtk-3-0, fonts-dejavu-core
Section: games
Priority: optional
Description: character sheet for five tabletop games
 Builds, plays and prints characters and campaigns for The Masters, Tested on
 Elementals, Plasmic Spellcasting, Plasticine and Platemail. It shows the exact
 odds of each roll, and takes real dice as well as its own.
 .
 Sheetapp is unofficial. The games belong to their authors.
"""
# Qt does without these plugins where their libraries are absent.
OPTIONAL = ("libqgtk3.so", "libcupsprintersupport.so")


def make(bundle: Path, icons: dict[int, Path]) -> None:
    root = BUILD / "deb/debian/sheetapp"
    shutil.rmtree(BUILD / "deb", ignore_errors=True)
    app, share = root / "usr/lib/sheetapp", root / "usr/share"
    shutil.copytree(bundle, app, symlinks=True, ignore=shutil.ignore_patterns(notices.NAME))
    files = {
        "applications/sheetapp.desktop": HERE / "linux/sheetapp.desktop",
        "mime/packages/sheetapp.xml": HERE / "linux/mime.xml",
        "metainfo/local.sheetapp.Sheetapp.metainfo.xml": HERE / "linux/metainfo.xml",
        "doc/sheetapp/copyright": bundle / notices.NAME,
        "icons/hicolor/scalable/apps/sheetapp.svg": resource("icons", "sheetapp.svg"),
        **{f"icons/hicolor/{n}x{n}/apps/sheetapp.png": icon for n, icon in icons.items()},
    }
    for name, source in files.items():
        (share / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, share / name)
    for folder in ("usr/bin", "DEBIAN"):
        (root / folder).mkdir()
    (root / "usr/bin/sheetapp").symlink_to("../lib/sheetapp/sheetapp")

    paths = [path for path in (root, *root.rglob("*")) if not path.is_symlink()]
    for path in paths:
        path.chmod(0o755 if path.is_dir() or path == app / "sheetapp" else 0o644)
    control = CONTROL.format(
        version=__version__,
        architecture=_output("dpkg", "--print-architecture"),
        size=sum(path.stat().st_size for path in paths) // 1024,
        depends=_depends(app, [path for path in paths if ".so" in path.suffixes]),
    )
    (root / "DEBIAN/control").write_text(control, encoding="utf-8")
    _output("dpkg-deb", "--root-owner-group", "-Zzstd", "-z9", "--build", root, DIST)


def _depends(app: Path, libraries: list[Path]) -> str:
    """Read from the binaries themselves. It fails if one needs a library that nothing supplies."""
    (BUILD / "deb/debian/control").write_text("Source: sheetapp\n", encoding="utf-8")
    answer = _output(
        *("dpkg-shlibdeps", "-O", "--warnings=0", f"-l{app / '_internal'}"),
        app / "sheetapp",
        *(path for path in libraries if path.name not in OPTIONAL),
    )
    return answer.removeprefix("shlibs:Depends=")


def _output(*command: str | Path) -> str:
    return subprocess.check_output(command, cwd=BUILD / "deb", text=True).strip()
