"""Short ways to use a `TrackedFile` and to read its history."""

from sheetapp.games import GAMES
from sheetapp.storage.tracked_file import TrackedFile
from tests.storage.builders import noted


def created(home, doc):
    (folder := home / "library").mkdir(parents=True, exist_ok=True)
    tracked = TrackedFile.create(home / "history", folder, doc, GAMES)
    tracked.opened()
    return tracked


def opened(root, path):
    tracked = TrackedFile.open(root, path, GAMES)
    tracked.opened()
    return tracked


def save(tracked, notes):
    return tracked.save(noted(tracked.saved, notes))


def notes(history, *occasions):
    """The notes in each version, or in those of these occasions."""
    versions = (each for each in history.versions() if each.occasion in occasions or not occasions)
    return [version.document(GAMES).sheets[0].notes for version in versions]
