"""The statistics that everyone has, and the kinds and limits of stored numbers."""

from typing import Annotated, Literal

from msgspec import Meta

Attribute = Literal["ACT", "ACC", "DEF", "PER"]

ATTRIBUTES: dict[Attribute, str] = {
    "ACT": "action",
    "ACC": "accuracy",
    "DEF": "defense",
    "PER": "perception",
}
BODY = "Body"
MAX_PIPS = 999
MAX_TALLY = 999
MAX_ROWS = 200
MAX_PIECES = 16

Pips = Annotated[int, Meta(ge=0, le=MAX_PIPS)]
Tally = Annotated[int, Meta(ge=0, le=MAX_TALLY)]
Exact = Annotated[
    str,
    Meta(
        pattern=r"^[0-9]{1,7}(\.[0-9]{1,3}|/[1-9][0-9]{0,2})?$",
        description='An exact number as text: "2", "0.25" or "1/3".',
    ),
]
ROWS = Meta(max_length=MAX_ROWS)
PIECES = Meta(max_length=MAX_PIECES)
