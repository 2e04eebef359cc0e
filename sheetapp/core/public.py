"""What the players see of a campaign. It holds no id and no secret, so it can be sent anywhere."""

from typing import Annotated

from msgspec import Meta

from sheetapp.core.journal import Tone
from sheetapp.core.record import Count, Record, Signed
from sheetapp.core.standing import Condition, Turn

MAX_PEOPLE = 120
MAX_ROLLS = 4
MAX_DICE = 60


class Figure(Record, frozen=True):
    left: Count
    full: Count
    unit: str


class Person(Record, frozen=True, omit_defaults=True):
    """Only someone of the party has a `figure`."""

    name: str
    condition: Condition = ""
    turn: Turn = ""
    party: bool = False
    figure: Figure | None = None


class Die(Record, frozen=True, omit_defaults=True):
    sides: Count
    value: Signed
    tone: Tone = "plain"


class PublicRoll(Record, frozen=True, omit_defaults=True):
    text: str
    dice: Annotated[tuple[Die, ...], Meta(max_length=MAX_DICE)] = ()
    more_dice: Count = 0


class PublicView(Record, frozen=True, omit_defaults=True):
    """`people` are in the order of play, less any `more_people`. The newest roll is first."""

    session: Count = 0
    scene: str = ""
    read_aloud: str = ""
    round: Count = 0
    people: Annotated[tuple[Person, ...], Meta(max_length=MAX_PEOPLE)] = ()
    more_people: Count = 0
    rolls: Annotated[tuple[PublicRoll, ...], Meta(max_length=MAX_ROLLS)] = ()
