"""Where the library, settings, history and logs are kept."""

import os
from pathlib import Path
from typing import NamedTuple

import platformdirs


class Folders(NamedTuple):
    library: Path
    settings: Path
    history: Path
    logs: Path


def folders() -> Folders:
    if home := os.environ.get("SHEETAPP_HOME"):
        return Folders(*(Path(home).expanduser().absolute() / name for name in Folders._fields))
    dirs = platformdirs.PlatformDirs("Sheetapp", appauthor=False)
    return Folders(
        dirs.user_documents_path / "Sheetapp",
        dirs.user_config_path,
        dirs.user_data_path / "history",
        dirs.user_log_path,
    )
