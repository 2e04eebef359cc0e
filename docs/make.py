"""Remake the manual's screenshots, and each game's page from its F1 text: `python -m docs.make`."""

import os
import tempfile
from pathlib import Path

from sheetapp.core.resources import examples, resource
from sheetapp.games import INFOS

FOLDER = Path(__file__).parent


def game_page(game_id: str) -> str:
    text = resource("games", game_id, "rules.md").read_text(encoding="utf-8")
    title, _, rest = text.partition("\n")
    source = f"<!-- Made from resources/games/{game_id}/rules.md by `python -m docs.make`. -->"
    return f"{source}\n\n{title}\n\n![The Play page](../images/{game_id}.png)\n{rest}"


def take_screenshots() -> None:
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from tests.app.fitting import resize
    from tests.player import Player, ready_to_roll, settle

    QApplication([])
    player = Player()

    def show(path: Path) -> None:
        player.window.open_files.open(path)
        player.session.rng.seed(4)

    def shoot(name: str) -> None:
        player.window.view.file.flush()
        player.window.notice_bar.dismiss()
        player.window.view.first_focus().setFocus()
        QTest.qWait(300)  # for the dice to come to rest
        settle()
        player.window.grab().save(str(FOLDER / "images" / f"{name}.png"), quality=0)

    copies = {each: player.window.open_files.open(examples(each)[0]).path for each in INFOS}
    for game_id, path in copies.items():
        show(path)
        ready_to_roll(player)
        player.press("Ctrl+R")
        ready_to_roll(player)
        shoot(game_id)
    show(copies["plasticine"])
    player.tab("build")
    shoot("build")
    player.window.preferences.set("scheme", "dark")
    show(examples("elementals")[-1])
    player.press("Ctrl+R")
    shoot("scene")
    show(copies["masters"])
    resize(player, (560, 680))
    ready_to_roll(player)
    shoot("narrow")
    player.quit()


def draw_printed_sheets() -> None:
    """Three games' first pages, side by side."""
    from PySide6.QtCore import QObject, QRect
    from PySide6.QtGui import QImage, QPainter

    from sheetapp.app.printing.preview import Pdf
    from sheetapp.games import GAMES
    from sheetapp.printing.job import Options
    from sheetapp.printing.layouts import compose
    from sheetapp.printing.pdf import typeset
    from sheetapp.storage.disk import read_document

    width, height, gap = 630, 891, 16
    picture = QImage(3 * width + 4 * gap, height + 2 * gap, QImage.Format.Format_RGB32)
    picture.fill("#d9d9d9")
    pages = Pdf(owner := QObject())
    with QPainter(picture) as painter:
        for i, game_id in enumerate(("masters", "plasmic", "plasticine")):
            doc = read_document(examples(game_id)[0], GAMES)
            pages.read(typeset(compose([(GAMES[game_id], doc)], Options())).pdf)
            place = QRect(gap + i * (width + gap), gap, width, height)
            painter.fillRect(place, "white")
            painter.drawImage(place, pages.render(0, place.size()))
    owner.deleteLater()
    grey = picture.convertToFormat(QImage.Format.Format_Grayscale8)
    grey.save(str(FOLDER / "images" / "printed.png"), quality=0)


if __name__ == "__main__":
    for each in INFOS:
        (FOLDER / "games" / f"{each}.md").write_text(game_page(each), "utf-8", newline="\n")
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"SHEETAPP_HOME": home, "QT_QPA_PLATFORM": "offscreen"}
        take_screenshots()
        draw_printed_sheets()
