"""The marks by which each stored field says whose it is, and how two changes to it merge.

    conviction: Counted[Count] = 0
    champion_of: GmOnly[str] = ""

Only the character's fields leave a file. All that is inside any other field goes with that field,
and needs no marks of its own.
"""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any, Literal, TypeVar

from msgspec import Struct

T = TypeVar("T")


class Mark(Struct, frozen=True):
    owner: Literal["character", "gm", "scene", "file"]
    merge: Literal["never", "parts", "adds", "paragraphs", "whole"] = "never"
    expires: bool = False


class Together(Struct, frozen=True):
    """Names a group of one record's fields: `xp: Annotated[Counted[Count], Together("xp")]`.

    If one of them clashes, all do. They count once only if both sides changed all alike.
    """

    group: str


Own = Annotated[T, Mark("character", "parts")]
"""The character's. Records merge by field and lists by row; two changes to one value clash."""
Expiring = Annotated[T, Mark("character", "parts", expires=True)]
"""The character's list of rows that run out. One that has gone on either side stays gone."""
Counted = Annotated[T, Mark("character", "adds")]
"""The character's number that is spent and gained, so that two changes add."""
Prose = Annotated[str, Mark("character", "paragraphs")]
"""The character's long text, which merges by paragraph."""
Whole = Annotated[T, Mark("character", "whole")]
"""The character's value whose parts make sense only together, such as an open choice."""
GmOnly = Annotated[T, Mark("gm")]
"""The GM's, which no player is handed."""
SecretFlag = Annotated[bool, Mark("gm"), "hides its row"]
"""The GM's tick that keeps a row of a house table from the players. A sheet's copy is no secret."""
InScene = Annotated[T, Mark("scene")]
"""The running scene's, such as whose turn it is. No player is handed it."""
OF_THE_TURN = "is set aside with its scene"
"""Added to a character's field that belongs to one round of a fight, such as an initiative."""
Private = Annotated[T, Mark("file")]
"""The file's own, whoever keeps it, such as the journal. It is in no copy."""


@cache
def field_types(record: type[Struct]) -> dict[str, Any]:
    """Each field's annotation. `typing.get_type_hints` gives the same, too slowly for a launch."""
    found: dict[str, Any] = {}
    for base in reversed(record.__mro__):
        found |= getattr(base, "__annotations__", {})
    return {name: found[name] for name in record.__struct_fields__}


@cache
def field_marks(record: type[Struct]) -> dict[str, Mark]:
    """The mark of each field that has one."""
    return {
        name: extra
        for name, annotation in field_types(record).items()
        for extra in getattr(annotation, "__metadata__", ())
        if isinstance(extra, Mark)
    }


def records_in(annotation: Any) -> Iterator[type[Struct]]:
    """The types of record that a field holds directly: alone, in a list or as one of a union."""
    if isinstance(annotation, type) and issubclass(annotation, Struct):
        yield annotation
    for inner in _inner_types(annotation):
        yield from records_in(inner)


@cache
def nested_fields(record: type[Struct]) -> tuple[str, ...]:
    """The fields that can hold other records."""
    return tuple(
        name
        for name, annotation in field_types(record).items()
        if name == "sheets" or any(records_in(annotation))  # `sheets` is typed by a variable
    )


@cache
def text_fields(record: type[Struct]) -> tuple[str, ...]:
    """The fields that hold text, alone or in a list. A fixed word is not text."""

    def holds_text(annotation: Any) -> bool:
        return annotation is str or any(map(holds_text, _inner_types(annotation)))

    return tuple(name for name, kind in field_types(record).items() if holds_text(kind))


def _inner_types(annotation: Any) -> tuple[Any, ...]:
    """As `typing.get_args`, but quicker, and without the marks."""
    return getattr(annotation, "__args__", ())
