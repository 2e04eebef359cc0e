"""File names that are legal on Windows, macOS and Linux."""

import re
import unicodedata
from contextlib import suppress
from itertools import count
from pathlib import Path

from sheetapp.core.document import Kind

SUFFIXES: dict[Kind, str] = {"character": ".sheet.json", "campaign": ".campaign.json"}
_FORBIDDEN = r'[<>:"/\\|?*\u202a-\u202e\u2066-\u2069]'  # the last would turn a name's end round
_DEVICES = r"(?i)(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\..*)?"


def legal_stem(title: str) -> str:
    text = re.sub(_FORBIDDEN, " ", unicodedata.normalize("NFC", title[:1000]))
    letters = (" " if unicodedata.category(c) in ("Cc", "Cs", "Cn") else c for c in text)
    stem = " ".join("".join(letters).split()).lstrip(". ")[:50].rstrip(". ")
    if re.fullmatch(_DEVICES, stem):
        stem = f"_{stem}"
    return stem or "Unnamed"


def stem_of(path: Path) -> str:
    """`Theon`, of `Theon.sheet.json`."""
    return re.sub(r"(?i)(\.sheet|\.campaign)?\.json$", "", path.name)


def is_named_after(path: Path, title: str) -> bool:
    """Whether `free_path` could have given this path for the title."""
    stem, wanted = unicodedata.normalize("NFC", stem_of(path)), legal_stem(title)
    return stem == wanted or re.sub(r" \(\d+\)$", "", stem) == wanted


def is_document_name(name: str) -> bool:
    return name.lower().endswith(".json") and not name.startswith(".")


def free_path(folder: Path, title: str, suffix: str, own: Path | None = None) -> Path:
    """A path for this title that no file but `own` has, whatever the letter case."""
    taken = set()
    with suppress(OSError):  # writing there will say why
        taken = {folded_name(path.name) for path in folder.iterdir() if path != own}
    stem = legal_stem(title)
    names = (f"{stem} ({n}){suffix}" if n > 1 else f"{stem}{suffix}" for n in count(1))
    return folder / next(name for name in names if folded_name(name) not in taken)


def folded_name(name: str) -> str:
    """The name as a disk that ignores letter case compares it."""
    return unicodedata.normalize("NFC", name).casefold()
