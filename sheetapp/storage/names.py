"""File names that are legal on Windows, macOS and Linux."""

import re
from itertools import count
from pathlib import Path

from sheetapp.core.document import Kind

SUFFIXES: dict[Kind, str] = {"character": ".sheet.json", "campaign": ".campaign.json"}


def legal_stem(title: str) -> str:
    stem = " ".join(re.sub(r'[\x00-\x1f\x7f<>:"/\\|?*]', " ", title).split())[:50].strip(". ")
    if re.fullmatch(r"(?i)(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", stem):
        stem = f"_{stem}"
    return stem or "Unnamed"


def free_path(folder: Path, title: str, suffix: str) -> Path:
    """A path for this title that no file has, whatever the letter case."""
    taken = {path.name.casefold() for path in folder.glob("*")}
    stem = legal_stem(title)
    names = (f"{stem}{f' {n}' * (n > 1)}{suffix}" for n in count(1))
    return folder / next(name for name in names if name.casefold() not in taken)
