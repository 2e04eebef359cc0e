"""Upgrades to the Windows installer's Sheetapp, plays it and uninstalls it, under Wine.

`.ci/wine try` starts this, in a Wine prefix of its own. Other arguments go to smoke.py.
"""

import getpass
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import installer
from smoke import PATIENCE, display, expect, focus, output_of, press_until, read, wait

USER = Path(os.environ["WINEPREFIX"], "drive_c/users", getpass.getuser())
APP = USER / "AppData/Local/Programs/Sheetapp"
SHORTCUT = USER / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Sheetapp.lnk"
LIBRARY = USER / "Documents/Sheetapp"
DATA = USER / "AppData/Local/Sheetapp"
ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Sheetapp"
OPEN_WITH = r"HKCU\Software\Classes\.json\OpenWithProgids"
FILE_TYPE = "Sheetapp.File"


def main(setup: Path, icon: Path, *for_smoke: str) -> None:
    for folder in (APP, LIBRARY, DATA):
        shutil.rmtree(folder, ignore_errors=True)
    install_older(icon)
    (beside := APP / "My notes.txt").write_text("Kept", encoding="utf-8")
    LIBRARY.mkdir(parents=True)
    character = LIBRARY / "Zoë Smoke.sheet.json"
    examples = Path(__file__).parents[1] / "resources/examples/masters"
    shutil.copyfile(min(examples.glob("*.sheet.json")), character)

    before = contents()
    expect(wine(setup, "/S") == 0, "The installer failed")
    expect(not (APP / "_internal/older.dll").exists(), "The older version's files are left")
    expect(setup.name.split("-")[1] in registry(ENTRY), "Installed apps lacks this version")
    expect(FILE_TYPE in registry(OPEN_WITH), "Open with lacks Sheetapp")
    expect(contents() == before, "The upgrade changed the library")
    print("Upgraded in place.", flush=True)

    smoke = [sys.executable, Path(__file__).with_name("smoke.py"), APP / "sheetapp-cli.exe"]
    expect(subprocess.call([*smoke, *for_smoke]) == 0, "The installed app is at fault")
    open_as_explorer_does(character, setup)
    print("The Start menu opened it, and Open with reached that window.", flush=True)

    before = contents()
    expect(before.keys() > {character}, "The app kept no settings")
    expect(wine(APP / "Uninstall.exe", "/S") == 0, "The uninstaller failed")
    wait_for_wine()  # the uninstaller goes on as a copy of itself
    expect(list(APP.iterdir()) == [beside], f"Uninstalling left {list(APP.iterdir())}")
    expect(not SHORTCUT.exists(), "The Start menu entry is left")
    expect(
        not registry(ENTRY) and FILE_TYPE not in registry(OPEN_WITH), "The registry is not clean"
    )
    expect(contents() == before, "Uninstalling changed the library or the settings")
    print("Uninstalled, and the library and settings are whole.")


def install_older(icon: Path) -> None:
    """The same installer, round a bundle of empty files."""
    with tempfile.TemporaryDirectory() as folder:
        bundle = Path(folder, "sheetapp")
        (bundle / "_internal").mkdir(parents=True)
        for name in ("Sheetapp.exe", "_internal/older.dll"):
            (bundle / name).touch()
        older = installer.make(bundle, icon, "0.0.1", *installer.FOR_WINE)
        expect(wine(older, "/S") == 0 and "0.0.1" in registry(ENTRY), "A first install failed")


def open_as_explorer_does(character: Path, setup: Path) -> None:
    os.environ.pop("SHEETAPP_HOME", None)
    name = read(character)["sheets"][0]["name"]
    # Wine's own `start` knows only the file types of all users.
    command = registry(rf"HKCU\Software\Classes\{FILE_TYPE}\shell\open\command")
    program, argument = re.findall('"(.*?)"', command)
    wait_for_wine()  # it looks for a display only as it starts
    with display(None):
        wine("start", "/unix", SHORTCUT)
        wait(lambda: focus("Sheetapp"), "the Start menu's window")
        expect(wine(program, argument.replace("%1", f"Z:{character}")) == 0, "Open with failed")
        wait(lambda: name in focus("Sheetapp"), "the file to open")
        expect(wine(setup, "/S") == 2, "The installer did not stop for the running app")
        search = ("xdotool", "search", "--onlyvisible", "--name", name)
        press_until("ctrl+q", lambda: not output_of(*search), "the app to quit")
        wait_for_wine()  # a second window would keep it waiting
    del os.environ["DISPLAY"]


def contents() -> dict[Path, bytes]:
    paths = (*LIBRARY.rglob("*"), *DATA.rglob("*"))
    return {path: path.read_bytes() for path in paths if path.is_file()}


def wine(*command: str | Path) -> int:
    quiet = subprocess.DEVNULL  # Python under Wine cannot start with a file for a stream
    return subprocess.call(
        ["wine", *command], stdin=quiet, stdout=quiet, stderr=quiet, timeout=2 * PATIENCE
    )


def registry(key: str) -> str:
    done = subprocess.run(["wine", "reg", "query", key], capture_output=True, timeout=PATIENCE)
    return "" if done.returncode else done.stdout.decode("latin-1")


def wait_for_wine() -> None:
    subprocess.run(["wineserver", "--wait"], check=True, timeout=PATIENCE)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), *sys.argv[3:])
