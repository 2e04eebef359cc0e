"""The characters that a PDF carries: one if Sheetapp made it, or several if they were joined."""

import re
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

from sheetapp.core.record import Refused

if TYPE_CHECKING:
    from pypdf import PdfReader

MAX_ATTACHMENT = 20_000_000
MAX_CHARACTERS = 100
MAX_PAGES_SEARCHED = 300
_MAX_OBJECTS = 200_000
_TOO_BIG = f"This PDF holds more than the limit of {MAX_ATTACHMENT // 10**6} MB of characters."
# A program that joins PDFs may number the attachments, or put a prefix to their names.
_NAME = re.compile(r"character.{0,8}\.sheet.{0,8}\.json", re.IGNORECASE)
_CHARACTER = re.compile(rb'\{\s*"format": \d+,\s*"game":')
_FIRST_FOOTER = re.compile(r"(?m)^(.+ · .+, by .+?) *1 / (\d+)$")


class Attached(NamedTuple):
    """Each character's JSON, and the number of sheets on the pages that lack theirs."""

    files: list[bytes]
    missing: int


def attached_characters(data: bytes) -> Attached:
    """Read a PDF's characters, of which there is at least one. Raises `Refused` with the cause."""
    import logging

    import pypdf
    from pypdf.errors import FileNotDecryptedError, LimitReachedError

    # pypdf logs each flaw that it reads past, which would reach stderr.
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    limits = pypdf.Configuration(
        zlib_maximum_output_length=MAX_ATTACHMENT,
        lzw_maximum_output_length=MAX_ATTACHMENT,
        run_length_maximum_output_length=MAX_ATTACHMENT,
        brotli_maximum_output_length=MAX_ATTACHMENT,
        jbig2dec_binary=None,
    )
    try:
        with pypdf.apply_configuration(limits):
            return _read(pypdf.PdfReader(BytesIO(data)))
    except Refused:
        raise
    except LimitReachedError as error:
        raise Refused(_TOO_BIG) from error
    except Exception as error:  # on a damaged file, pypdf raises errors of every kind
        if isinstance(error, FileNotDecryptedError) or b"/Encrypt" in data:
            raise Refused(
                "This PDF is encrypted, with a password or against copying. "
                "Use the PDF as Sheetapp exported it, or a copy without that protection."
            ) from error
        raise Refused("This PDF is damaged, and cannot be read.") from error


def _read(reader: "PdfReader") -> Attached:
    listed = (
        file.content
        for file in reader.attachment_list
        if _NAME.search(f"{file.name}\n{file.alternative_name}")
    )
    files = _distinct(listed)
    if not files:
        raise Refused(
            "This PDF carries no character. Only the sheet of one character, exported from "
            "Sheetapp, does, and some programs drop it when they join or save PDFs."
        )
    shown = _count_sheets(reader)
    if shown > len(files):
        files = _distinct(_unlisted(reader), files)
    return Attached(files, max(0, shown - len(files)))


def _distinct(contents: Iterator[bytes], known: list[bytes] | None = None) -> list[bytes]:
    files, size = dict.fromkeys(known or ()), 0
    for content in contents:
        files[content] = None
        if (size := size + len(content)) > MAX_ATTACHMENT:
            raise Refused(_TOO_BIG)
        if len(files) > MAX_CHARACTERS:
            raise Refused(f"This PDF holds more than the limit of {MAX_CHARACTERS} characters.")
    return list(files)


def _count_sheets(reader: "PdfReader") -> int:
    """The number of different exports in the PDF, told by the footers of their first pages."""
    footers, index = set(), 0
    with suppress(Exception):  # a damaged page need not cost the character
        pages = min(len(reader.pages), MAX_PAGES_SEARCHED)
        while pages > 1 and index < pages:
            if footer := _FIRST_FOOTER.search(reader.pages[index].extract_text()):
                footers.add(footer[1])
            index += max(1, int(footer[2])) if footer else 1
    return len(footers)


def _unlisted(reader: "PdfReader") -> Iterator[bytes]:
    """Every character in the file. Poppler and Ghostscript keep them all, but list only one."""
    from pypdf.errors import LimitReachedError
    from pypdf.generic import StreamObject

    numbers = sorted({*reader.xref.get(0, ()), *reader.xref_objStm})
    for number in numbers[:_MAX_OBJECTS]:
        try:
            found = reader.get_object(number)
            if isinstance(found, StreamObject) and found.get("/Type") == "/EmbeddedFile":
                content = found.get_data()
                if _CHARACTER.match(content):
                    yield content
        except LimitReachedError:
            raise
        except Exception:  # what nothing refers to may be in any state
            continue
