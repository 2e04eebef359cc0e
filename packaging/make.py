"""Builds the wheel and this platform's bundle in dist/. Start it with `./run build`.

It freezes an install of the wheel, not the clone, so a file that the wheel lacks shows here.
"""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
BUILD, DIST = HERE.parent / "build", HERE.parent / "dist"
PYTHON = BUILD / "venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
TOOLS = ("build", "pillow", "pyinstaller>=6.16")  # Pillow makes the .ico and the .icns


def main() -> None:
    if not PYTHON.exists():
        venv.create(BUILD / "venv", with_pip=True, symlinks=os.name != "nt")
    if DIST.exists():
        shutil.rmtree(DIST)
    install(*TOOLS)
    python("-m", "build", "--quiet", "--outdir", DIST, HERE.parent)
    (wheel,) = DIST.glob("*.whl")
    install(wheel)
    install("--force-reinstall", "--no-deps", wheel)  # the version may not have changed
    python(HERE / "bundle.py")


def install(*requirements: object) -> None:
    python("-m", "pip", "install", "--quiet", "--disable-pip-version-check", *requirements)


def python(*args: object) -> None:
    command = [str(each) for each in (PYTHON, *args)]
    if subprocess.call(command, cwd=BUILD):
        sys.exit(f"This failed: {' '.join(command)}")


if __name__ == "__main__":
    main()
