"""The app in a process of its own, typing a count into a file's notes until it is stopped.

It prints each count, with the time, once the window has it.
"""

import os
import sys
import time
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from sheetapp.app import crashes
from sheetapp.app.main import new_window
from sheetapp.core.record import replace
from tests.storage.builders import noted

KEY_MS = 20


def main(path, tag):
    app = QApplication([])
    window = new_window()
    crashes.install(window)
    window.start([Path(path)])
    session = window.open_files.current.session
    counts = iter(range(1, 60_000 // KEY_MS))  # a forgotten one stops by itself

    def key():
        if count := next(counts, None):
            session.edit(noted(session.doc, f"{tag} {count}"), "Notes", merge="notes")
            os.write(1, f"{count} {time.time()}\n".encode())
            if tag == "renaming" and count % 10 == 0:
                sheet = replace(session.doc.sheets[0], name=f"Name {count}")
                session.edit(session.doc.put(sheet), "Name")
                window.open_files.current.flush()
        else:
            app.exit(1)

    timer = QTimer(window)
    timer.timeout.connect(key)
    timer.start(KEY_MS)
    return app.exec()


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
