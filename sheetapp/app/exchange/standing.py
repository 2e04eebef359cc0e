"""Whether a character and the GM's copy are in step, in words."""

from typing import Any

from sheetapp.app.exchange.player_table import PlayerTable
from sheetapp.app.files.dates import when
from sheetapp.core.campaign import members
from sheetapp.core.campaign.arrivals import now_ms
from sheetapp.core.campaign.changes import still_open
from sheetapp.core.campaign.families import digest_of, family_of
from sheetapp.core.campaign.merge.words import told
from sheetapp.core.document import AnyDocument
from sheetapp.core.exchange import Link
from sheetapp.core.game import AnyGame
from sheetapp.core.text import plural
from sheetapp.state.session import Session

IN_STEP = "the GM has this version"


def players_standing(
    session: Session[Any], link: Link, table: PlayerTable | None, with_questions: bool = True
) -> tuple[int, str]:
    """A few words for the heading, after how much they matter."""
    family = family_of(session.doc)
    asked = still_open(session.game, session.doc, family, link.questions if with_questions else ())
    if table and table.later_version:
        return 6, "the table has a later version"
    if clashes := sum(each.kind != "twice" for each in asked):
        return 5, f"{clashes} to settle under Table"
    if table and table.problem:
        return 4, "table folder out of reach"
    if table and table.news and not table.is_let_in:
        return 3, "waiting for the GM to let you in"
    if link.digest == digest_of(family):
        return 1, IN_STEP
    if not link.campaign:
        return 0, ""
    return 2, "changes wait for the GM" if link.seat else "changed since the GM's version"


def gms_standing(game: AnyGame, campaign: AnyDocument, sheet_id: str) -> tuple[str, int]:
    """A line for a party member's card, and since when it has been in step, if it is."""
    member = campaign.exchange.member(sheet_id)
    if member is None:
        return "Only on this laptop so far", 0
    mine = members.gm_copy(campaign, member)
    if count := len(told(game, members.players_version(member), mine)):
        changes = plural(count, "change")
        if member.seat and campaign.exchange.folder:
            return f"Your {changes} {'waits' if count == 1 else 'wait'} for their laptop", 0
        if told(game, member.sheets, mine):
            return f"{changes} to hand back", 0
        return f"{changes} handed back, with no reply yet", 0
    return ("In step", member.heard) if member.heard else ("Handed back, with no reply yet", 0)


def ago(moment: int) -> str:
    """`4 seconds ago`, `today at 19:05`."""
    seconds = max(0, now_ms() - moment) // 1000
    if not seconds:
        return "just now"
    if seconds >= 3600:
        return when(moment * 10**6)
    return f"{plural(seconds // 60, 'minute') if seconds >= 60 else plural(seconds, 'second')} ago"
