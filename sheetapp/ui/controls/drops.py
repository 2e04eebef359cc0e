"""Files that are dragged over the window."""

from pathlib import Path

from PySide6.QtGui import QDropEvent


def dragged_paths(event: QDropEvent) -> list[Path]:
    return [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
