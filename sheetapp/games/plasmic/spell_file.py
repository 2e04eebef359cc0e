"""One listing on its way between laptops, as a small file or as pasted text."""

import json
import re
from pathlib import Path

import msgspec

from sheetapp.core.fixed_words import respell_fixed_words
from sheetapp.core.record import Record, Refused
from sheetapp.core.rows import with_invented_ids
from sheetapp.core.upgrading import upgraded
from sheetapp.games.plasmic.model import Listing
from sheetapp.games.plasmic.rules import listing_reader
from sheetapp.games.plasmic.upgrades import SPELL_UPGRADES
from sheetapp.storage.disk import FileError, write_atomic

FORMAT = len(SPELL_UPGRADES) + 1
MAX_BYTES = 200_000
MAX_TEXT = 1_000_000  # of many spells in the book's layout
SUFFIX = ".spell.json"

_TOO_LARGE = f"A spell travels as {MAX_BYTES // 1000} kB at most, and this is larger."
_NO_SPELL = (
    "This is not a spell. A listing has a name over “Plasmic Magnitude:” or “Spend Motivity:”."
)


class _SpellFile(Record, frozen=True):
    format: int
    plasmic_spell: Listing


def to_text(listing: Listing) -> str:
    data = msgspec.json.format(msgspec.json.encode(_SpellFile(FORMAT, listing)), indent=1) + b"\n"
    if len(data) > MAX_BYTES:
        raise Refused(_TOO_LARGE)
    return data.decode()


def from_text(text: str) -> Listing:
    """Read a spell of any released format, though chat or mail has wrapped or quoted it."""
    if len(text) > MAX_BYTES:
        raise Refused(_TOO_LARGE)
    if "plasmic_spell" not in text:
        raise Refused(_NO_SPELL)
    if "plasmic_spell”" in text:
        raise Refused("Its quotation marks were curled on the way. Send the spell as a file.")
    if len(re.findall(r'"plasmic_spell"\s*:', text)) > 1:
        raise Refused("This holds several spells. Take them one at a time.")
    text = re.sub(r"(?m)^[>\s]+", "", text)
    start = re.search(r'\{\s*"(format|plasmic_spell)"', text)
    try:
        raw, _ = json.JSONDecoder(parse_float=_number).raw_decode(
            text, start.start() if start else 0
        )
    except (ValueError, RecursionError) as error:
        raise Refused(f"The spell was cut short or altered on the way: {error}.") from error
    if not isinstance(raw, dict) or "plasmic_spell" not in raw:
        raise Refused(_NO_SPELL)
    if isinstance(number := raw.get("format"), int) and number > FORMAT:
        raise Refused("A newer Sheetapp wrote this spell. Upgrade to read it.")
    try:
        respell_fixed_words(raw, _SpellFile)
        if type(number) is int and 1 <= number < FORMAT:
            raw = upgraded(raw, SPELL_UPGRADES)
        # Encoding it again finds what could not be saved, such as half of a surrogate pair.
        decoded = msgspec.json.decode(msgspec.json.encode(raw), type=_SpellFile)
    except (msgspec.MsgspecError, ValueError, RecursionError) as error:
        raise Refused(f"The spell is damaged: {error}") from error
    if decoded.format != FORMAT:
        raise Refused(f"The spell is damaged: there is no format {decoded.format}.")
    (listing,) = with_invented_ids((decoded.plasmic_spell,))
    return listing


def _number(text: str) -> float:
    """Read a number with a point. To JSON, 2.0 is the whole number 2."""
    number = float(text)
    return int(number) if number.is_integer() else number


def is_spell_text(text: str) -> bool:
    return len(text) <= MAX_TEXT and ("plasmic_spell" in text or listing_reader.is_listing(text))


def all_from_text(text: str) -> list[Listing]:
    """Read one spell as `to_text` writes it, or any number in the book's layout."""
    if "plasmic_spell" in text or not is_spell_text(text):
        return [from_text(text)]
    return list(with_invented_ids(tuple(listing_reader.from_text(text))))


def is_spell_file_name(path: Path) -> bool:
    """Whether it is named as a spell is. A second download is `Name.spell (1).json`."""
    return bool(re.search(r"\.spell ?(\(\d+\))?\.json$", path.name, re.IGNORECASE))


def read(path: Path) -> Listing:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise Refused(_TOO_LARGE)
        return from_text(data.decode(json.detect_encoding(data)))
    except UnicodeError as error:
        raise FileError(path, "This is not UTF-8 or UTF-16 text. Save it as UTF-8.") from error
    except (OSError, Refused) as error:
        raise FileError(path, error) from error


def write(path: Path, listing: Listing) -> None:
    """Save a spell. Only a spell is overwritten, so a slip cannot cost a character."""
    if path.exists():
        try:
            read(path)
        except FileError as error:
            cause = "This file holds something other than a spell, so it was left alone."
            raise FileError(path, cause) from error
    write_atomic(path, to_text(listing).encode())
