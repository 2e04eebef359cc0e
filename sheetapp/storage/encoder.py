"""The bytes to save: checked to reopen, and made afresh only where the document has changed.

msgspec holds the GIL, so even in a thread one call on a whole campaign would stall the typing.
"""

from typing import Any

import msgspec
from msgspec import Struct

from sheetapp.core.document import AnyDocument
from sheetapp.core.record import Refused, replace
from sheetapp.storage.codec import check_size, count_values, encode, sheet_link_errors
from sheetapp.storage.messages import plain_message

_LISTS = ("sheets", "scenes", "pages", "journal")
_RUN = 16


class _Run(Struct, frozen=True):
    items: tuple[Any, ...]
    text: bytes
    values: int


class Encoder:
    """Encodes the long lists in short runs, and reuses those that have not changed."""

    def __init__(self) -> None:
        self._runs: dict[tuple[str, int], _Run] = {}

    def encode(self, doc: AnyDocument) -> bytes:
        """The same bytes as `codec.encode` gives. Raises `Refused` if they would not reopen."""
        try:
            return b"".join(self._parts(doc))
        except (Refused, msgspec.MsgspecError, ValueError, TypeError, OverflowError) as error:
            cause = plain_message(str(error))
            raise Refused(
                f"The file would not open again. Undo the last change. {cause}"
            ) from error

    def _parts(self, doc: AnyDocument) -> list[bytes]:
        for fault in sheet_link_errors(doc):
            raise Refused(fault)
        shell = replace(doc, **dict.fromkeys(_LISTS, ()))
        rest = encode(shell)
        msgspec.json.decode(rest, type=type(doc))
        values = count_values(rest)
        parts: list[bytes] = []
        runs: dict[tuple[str, int], _Run] = {}
        for name in _LISTS:
            items = getattr(doc, name)
            before, opening, rest = rest.partition(f'\n  "{name}": ['.encode())
            parts += (before, opening)
            for start in range(0, len(items), _RUN):
                some, run = items[start : start + _RUN], self._runs.get((name, start))
                if run is None or run.items != some:
                    run = _encoded(shell, name, some)
                runs[name, start] = run
                parts += (run.text, b"," if start + _RUN < len(items) else b"\n  ")
                values += run.values + 1
        parts.append(rest)
        self._runs = runs
        check_size(sum(map(len, parts)), values)
        return parts


def _encoded(shell: AnyDocument, name: str, items: tuple[Any, ...]) -> _Run:
    whole = encode({name: items})
    msgspec.json.decode(whole, type=type(shell))  # msgspec checks its limits only when decoding
    text = whole[whole.index(b"[") + 1 : whole.rindex(b"\n  ]")]
    return _Run(items, text, count_values(text))
