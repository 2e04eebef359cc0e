"""What a campaign keeps of each player's character, and the numbering of the GM's changes."""

from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from random import Random
from typing import Any

from sheetapp.core.campaign.changes import folded, questions_after, unwound
from sheetapp.core.campaign.families import family_of
from sheetapp.core.campaign.merge.edits import Family, edits_between
from sheetapp.core.document import AnyDocument, D
from sheetapp.core.exchange import Change, Member, Question
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import new_id


def members(campaign: AnyDocument) -> Iterator[Member[Any]]:
    """Those whose sheets are in the campaign. One that was deleted may come back by an undo."""
    return (each for each in campaign.exchange.members if campaign.find(each.sheet))


def gm_copy(campaign: AnyDocument, member: Member[Any]) -> Family:
    return family_of(campaign, member.sheet, member.aliases)


def players_version(member: Member[Any]) -> Family:
    """The sheets of the last copy that came from the player."""
    with suppress(Refused):  # they were damaged by hand, and taking in a copy says so
        for step in unwound(member.sheets, member.changes):
            return step.versions.before
    return member.sheets


def questions_of(member: Member[Any]) -> tuple[Question, ...]:
    """The player's, as they will be once the changes have been dealt with."""
    return reduce(questions_after, member.changes, member.questions)


def with_id(campaign: D, rng: Random) -> D:
    """A campaign gets its id when it first exchanges a character."""
    if campaign.exchange.id:
        return campaign
    return replace(campaign, exchange=replace(campaign.exchange, id=new_id(rng)))


def with_member(campaign: D, member: Member[Any]) -> D:
    if campaign.exchange.member(member.sheet) == member:
        return campaign
    by_sheet = {each.sheet: each for each in (*campaign.exchange.members, member)}
    return replace(campaign, exchange=replace(campaign.exchange, members=tuple(by_sheet.values())))


def numbered(campaign: AnyDocument, member: Member[Any], now: int) -> Member[Any]:
    """Give the next number to whatever the GM has changed since the last.

    It joins a change that was never sent, so that nothing the GM took back in between is sent.
    """
    mine = gm_copy(campaign, member)
    if mine == member.sheets:
        return member
    start, questions = member.sheets, tuple[Question, ...]()
    if (last := member.changes[-1:]) and last[0].unsent:
        start, questions = unwound(start, last)[0].versions.before, last[0].questions
        member = replace(member, changes=member.changes[:-1])
    change = Change(now, edits_between(start, mine), questions=questions, unsent=True)
    return with_change(member, change, mine)


def ready_to_send(campaign: AnyDocument, member: Member[Any], now: int) -> Member[Any]:
    member = numbered(campaign, member, now)
    if not any(each.unsent for each in member.changes):
        return member
    return replace(member, changes=tuple(replace(each, unsent=False) for each in member.changes))


def with_change(member: Member[Any], change: Change, sheets: Family) -> Member[Any]:
    """Add a change that leads to these sheets. Its number is raised above all earlier ones."""
    change = replace(change, number=max(change.number, member.sent + 1))
    changes = folded(sheets, (*member.changes, change))
    return replace(member, sheets=sheets, sent=change.number, changes=changes)


def with_players_changes_kept(restored: D, now: D) -> tuple[D, list[Any]]:
    """An earlier version of a campaign, but for each character whose player has sent changes since.

    Restoring those would send their own play back to them undone. Their sheets are returned too.
    """
    kept = []
    for member in members(now):
        then = restored.exchange.member(member.sheet)
        if then is None or players_version(then) != players_version(member):
            family = now.family(member.sheet)
            ids = {sheet.id for sheet in family}
            old = restored.family(member.sheet) if restored.find(member.sheet) else family[:1]
            restored = restored.put(replace(family[0], owner=""), *family[1:])
            restored = restored.drop(sheet.id for sheet in old if sheet.id not in ids)
            kept.append(family[0])
    return restored, kept
