"""Plays every game in an installed Sheetapp, from outside, as a user would.

    python packaging/smoke.py dist/sheetapp/sheetapp
    python packaging/smoke.py ENV/bin/sheetapp --shots FOLDER

The window runs on a display of its own. That needs Xvfb, openbox and xdotool, and for --shots
ImageMagick; elsewhere than on Linux, only the commands and the start of the window are tried.
On Linux, a Windows bundle's sheetapp-cli.exe is run with Wine.
"""

import argparse
import itertools
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

GAMES = sorted(p.parent.name for p in Path(__file__).parents[1].glob("sheetapp/games/*/game.py"))
KEYS_BEFORE_ROLL = {"masters": "1"}
TABS = 7  # no campaign has more
PATIENCE = 120  # seconds
ODS = "application/vnd.oasis.opendocument.spreadsheet"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("program", type=lambda text: Path(text).resolve(strict=True))
    parser.add_argument("--shots", type=lambda text: Path(text).resolve(), help="for screenshots")
    parser.add_argument("--display", help="for Xvfb, such as :98; by default, any that is free")
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES, help="by default, all")
    args = parser.parse_args()
    for name in ("PYTHONPATH", "QT_QPA_PLATFORM", "QT_QPA_PLATFORMTHEME", "WAYLAND_DISPLAY"):
        os.environ.pop(name, None)
    with tempfile.TemporaryDirectory(prefix="sheetapp-smoke-") as folder:
        app = Installed(args.program, Path(folder), args.shots)
        print(app.command("--version").strip())
        for game in args.games:
            use_commands(app, game)
            print(f"{game}: new, check, show and export", flush=True)
        use_campaign(app, args.games[0])
        print("table, share and take-in", flush=True)
        if sys.platform != "linux":
            start_unseen(app)
            return
        if app.wine:  # it looks for a display only as it starts
            subprocess.run(["wineserver", "--wait"], check=True, timeout=PATIENCE)
        with display(args.display):
            with app.window("Sheetapp"):
                app.look("start")
            for game in args.games:
                print(f"{game}: rolled “{play(app, game)}”, and printed", flush=True)


class Installed:
    def __init__(self, program: Path, folder: Path, shots: Path | None) -> None:
        self.folder, self._shots = folder, shots
        for_windows = program.name == "sheetapp-cli.exe"
        self.wine = ["wine"] if for_windows and sys.platform == "linux" else []
        self._commands = [*self.wine, program]
        self._window = [*self.wine, program.with_name("Sheetapp.exe") if for_windows else program]
        self._options: dict[str, Any] = {
            "cwd": folder,
            "env": os.environ,
            "encoding": "utf-8",
            "stdin": subprocess.DEVNULL,
        }
        os.environ["SHEETAPP_HOME"] = str(folder / "home")
        places = (next(p.glob("**/resources/examples"), None) for p in program.parents[:2])
        self._examples = expect(next(filter(None, places), None), "The examples are not installed")

    def example(self, game: str, kind: str) -> Path:
        """A copy of one that was installed."""
        found = expect(sorted(self._examples.glob(f"{game}/*.{kind}.json")), f"{game}: no {kind}")
        return Path(shutil.copyfile(found[0], self.folder / f"{game} é.{kind}.json"))

    def command(self, *args: str | Path) -> str:
        done = subprocess.run(
            [*self._commands, *args], capture_output=True, timeout=PATIENCE, **self._options
        )
        expect(not done.returncode and not done.stderr, f"{done}")
        return str(done.stdout)

    @contextmanager
    def running(self, *files: Path) -> Iterator[subprocess.Popen[str]]:
        """Anything that the app complains of, on its streams or in its log, is a failure."""
        # Python under Wine cannot start with a file for a stream.
        output = Path(os.devnull) if self.wine else self.folder / "output.log"
        with (
            output.open("w") as file,
            started(*self._window, *files, stdout=file, stderr=file, **self._options) as process,
        ):
            try:
                yield process
            except SystemExit:
                self.look("failure")
                raise
            finally:
                logs = "".join(log.read_text("utf-8") for log in self.folder.rglob("*.log"))
                print(logs, end="", file=sys.stderr)
        expect(not logs, "The app complained")

    @contextmanager
    def window(self, title: str, *files: Path) -> Iterator[None]:
        with self.running(*files) as process:
            wait(
                lambda: process.poll() is not None or title in focus("Sheetapp"),
                f"the window “{title}”",
            )
            expect(process.poll() is None, f"The app ended with {process.poll()}")
            time.sleep(0.5)
            yield
            press_until("ctrl+q", lambda: process.poll() is not None, "the app to quit")
            expect(process.returncode == 0, f"The app ended with {process.returncode}")

    def look(self, name: str) -> None:
        if self._shots:
            self._shots.mkdir(parents=True, exist_ok=True)
            time.sleep(1)
            subprocess.run(["import", "-window", "root", self._shots / f"{name}.png"], check=True)


def use_commands(app: Installed, game: str) -> None:
    new, pdf = app.folder / f"new {game}.sheet.json", app.folder / f"new {game}.pdf"
    app.command("new", game, "--name", "Zoë Smoke", "--seed", "1", "-o", new)
    app.command("check", new)
    app.command("export", new, app.example(game, "campaign"), "-o", pdf)
    expect("Zoë Smoke" in text_of(pdf), f"{pdf.name} lacks the name")
    app.command("export", new, "-o", pdf)
    expect("Zoë Smoke" in app.command("show", pdf), f"{pdf.name} does not carry the character")


def use_campaign(app: Installed, game: str) -> None:
    """Reaches the libraries that read workbooks and encodings, which load only when wanted."""
    campaign, copy = app.example(game, "campaign"), app.folder / "copy.sheet.json"
    (app.folder / "rows.csv").write_text("Name\nRenée d’Été\n", encoding="cp1252")
    write_workbook(app.folder / "rows.ods", "Name", "Bjørn")
    for rows in ("rows.csv", "rows.ods"):
        app.command("table", campaign, "npcs", "--from", rows)
    app.command("share", f"new {game}.sheet.json", "-o", copy)
    app.command("take-in", campaign, copy)
    names = {sheet.get("name") for sheet in read(campaign)["sheets"]}
    expect(names >= {"Renée d’Été", "Bjørn", "Zoë Smoke"}, f"{campaign.name} has only {names}")


def write_workbook(path: Path, *column: str) -> None:
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = "".join(f"<table:table-row>{cell.format(text)}</table:table-row>" for text in column)
    with zipfile.ZipFile(path, "w") as file:
        file.writestr("mimetype", ODS)
        file.writestr("META-INF/manifest.xml", "<manifest/>")
        file.writestr("content.xml", f'<table:table table:name="NPCs">{rows}</table:table>')


def play(app: Installed, game: str) -> str:
    """Gives the title of the roll's journal entry."""
    path, pdf = app.example(game, "sheet"), app.folder / f"{game}.pdf"
    before = read(path)
    name, entries = before["sheets"][0]["name"], len(before.get("journal", ()))
    with app.window(name, path):
        keys = f"{KEYS_BEFORE_ROLL.get(game, '')} ctrl+r"
        press_until(keys, lambda: len(read(path).get("journal", ())) > entries, f"a roll in {game}")
        app.look(f"{game}-play")
        press("ctrl+Prior")
        app.look(f"{game}-build")
        export(app, pdf)
        expect(name in text_of(pdf), f"{pdf.name} lacks the name")
        app.look(f"{game}-print")
    # A page's code loads only when it is shown, so show each of a campaign's too.
    campaign = app.example(game, "campaign")
    with app.window(read(campaign)["name"], campaign):
        export(app, app.folder / f"{game} campaign.pdf")
        for tab in range(TABS):
            app.look(f"{game}-campaign-{tab}")
            press("ctrl+Next")
    return str(read(path)["journal"][-1]["title"])


def export(app: Installed, pdf: Path) -> None:
    press_until("ctrl+e", lambda: focus("Export PDF"), "the Export dialog")
    time.sleep(0.5)
    press("alt+n", "ctrl+a")
    typed = f"Z:{pdf}".replace("/", "\\") if app.wine else str(pdf)
    subprocess.run(["xdotool", "type", typed], check=True)
    press("Return")
    wait(lambda: pdf.exists() and focus("Sheetapp"), pdf.name)


def start_unseen(app: Installed) -> None:
    with app.running(app.example(GAMES[0], "sheet")) as process:
        time.sleep(10)
        expect(process.poll() is None, f"The app ended with {process.poll()}")
    print("The window started.")


@contextmanager
def display(number: str | None) -> Iterator[None]:
    xvfb = ("Xvfb", *filter(None, [number]), "-displayfd", "1", "-screen", "0", "1320x800x24")
    quiet = subprocess.DEVNULL
    with started(*xvfb, "-noreset", stdout=subprocess.PIPE, stderr=quiet, text=True) as server:
        number = expect(server.stdout and server.stdout.readline().strip(), "Xvfb did not start")
        # With no desktop named, Qt uses its own file dialog, not a portal on the real screen.
        for name in ("XDG_CURRENT_DESKTOP", "XDG_SESSION_TYPE", "DESKTOP_SESSION"):
            os.environ.pop(name, None)
        os.environ.update(DISPLAY=f":{number}", LC_ALL="C.UTF-8")
        with started("openbox", stdout=quiet, stderr=quiet):
            wait(lambda: output_of("xdotool", "get_num_desktops"), "openbox")
            yield


@contextmanager
def started(*command: str | Path, **options: Any) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def press(*keys: str) -> None:
    for key in keys:
        subprocess.run(["xdotool", "key", key], check=True)
        time.sleep(0.2)


def press_until(keys: str, condition: Callable[[], object], what: str) -> None:
    """Again every few seconds, since a window shows its title before it has all its keys."""
    turns = itertools.count()
    wait(lambda: condition() or (next(turns) % 20 == 0 and press(*keys.split())), what)


def focus(ending: str) -> str:
    """The title of the window that ends so, once it has the keys. Wine's must be given them."""
    title = output_of("xdotool", "getactivewindow", "getwindowname")
    if title.endswith(ending):
        return title
    output_of("xdotool", "search", "--onlyvisible", "--name", f"{ending}$", "windowactivate")
    return ""


def text_of(pdf: Path) -> str:
    return " ".join(output_of("pdftotext", "-enc", "UTF-8", pdf, "-").split())


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, capture_output=True, encoding="utf-8").stdout.strip()


def read(path: Path) -> Any:
    return json.loads(path.read_bytes())


def wait(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        expect(time.monotonic() < deadline, f"Waited in vain for {what}")
        time.sleep(0.2)


def expect(value: Any, failure: str) -> Any:
    return value or sys.exit(f"Smoke test failed. {failure}.")


if __name__ == "__main__":
    main()
