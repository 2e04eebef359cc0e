"""What the players may know of a campaign."""

from typing import Any

from sheetapp.core.campaign import roster
from sheetapp.core.document import AnyDocument


def known_to_players(doc: AnyDocument) -> tuple[Any, ...]:
    """The party with its helpers, and those in the scene."""
    party = roster.families(doc, [sheet.id for sheet in doc.party])
    theirs = {sheet.id for family in party for sheet in family}
    return tuple(sheet for sheet in doc.sheets if sheet.present or sheet.id in theirs)
