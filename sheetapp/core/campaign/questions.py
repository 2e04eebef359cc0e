"""Clashes and doubts that wait for either side, and settling them."""

from typing import Any, NamedTuple

from sheetapp.core.campaign import members
from sheetapp.core.campaign.changes import still_open, with_answer
from sheetapp.core.campaign.families import family_of, free_aliases, with_family
from sheetapp.core.campaign.links import with_link
from sheetapp.core.campaign.merge.edits import Family, ListFull, applied, edits_between
from sheetapp.core.campaign.merge.words import choice, in_a_row, told
from sheetapp.core.document import AnyDocument, D, Outcome
from sheetapp.core.exchange import Change, Question
from sheetapp.core.game import AnyGame, Game
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused, replace
from sheetapp.core.text import listed

_MOST_NOTED = 3


class Asked(NamedTuple):
    """A question as it is shown: what it is about, both values, and the two buttons."""

    id: str
    text: str
    values: str
    leave: str
    take: str
    is_clash: bool = True


def open_questions(game: AnyGame, doc: AnyDocument, sheet_id: str = "") -> list[Asked]:
    """Those on a character's own file, or on the campaign's sheet with this id."""
    family, questions = _family_and_questions(doc, sheet_id)
    return [_asked(game, doc, family, q) for q in still_open(game, doc, family, questions)]


def headline(game: AnyGame, doc: AnyDocument, family: Family, question: Question) -> str:
    asked = _asked(game, doc, family, question)
    return f"{asked.text}. {asked.values}".strip()


def answer(
    game: Game[D, Any], doc: D, sheet_id: str, question_id: str, taken: bool, now: int
) -> Outcome[D]:
    """Take what was held back, or leave it. The other side learns which with the next exchange."""
    family, questions = _family_and_questions(doc, sheet_id)
    question = next((each for each in questions if each.id == question_id), None)
    if question is None:
        raise Refused("That has been settled already.")
    asked = _asked(game, doc, family, question)
    after = with_answer(game, doc, family, question) if taken else family
    phrases = in_a_row(told(game, family, after)) or "nothing changes"
    entry = Entry(f"Settled for {family[0].title}: {phrases}", (f"{asked.text}.", asked.values))
    entry = replace(entry, lines=tuple(filter(None, entry.lines)))
    if not (member := doc.exchange.member(sheet_id)):
        for link in doc.exchange.links:
            left = tuple(each for each in link.questions if each.id != question_id)
            doc = with_link(doc, replace(link, questions=left))
        return Outcome(with_family(game, doc, after), entry)
    change = Change(now, then=edits_between(family, after), answers=question_id, taken=taken)
    member = members.with_change(members.numbered(doc, member, now), change, after)
    member = replace(member, aliases=free_aliases(doc, sheet_id, after, member.aliases))
    return Outcome(
        members.with_member(with_family(game, doc, after, member.aliases), member), entry
    )


def _family_and_questions(doc: AnyDocument, sheet_id: str) -> tuple[Family, tuple[Question, ...]]:
    if doc.kind == "character":
        return family_of(doc), tuple(q for link in doc.exchange.links for q in link.questions)
    if member := doc.exchange.member(sheet_id):
        return members.gm_copy(doc, member), members.questions_of(member)
    return (), ()


def _is_a_blow(phrase: str) -> bool:
    """Whether it is an amount of the character's own, and no detail of where one fell."""
    return ": " not in phrase and any(map(str.isdigit, phrase))


def _asked(game: AnyGame, doc: AnyDocument, family: Family, question: Question) -> Asked:
    try:
        other = applied(family, question.edits, adding=question.kind == "twice")
    except ListFull:
        text = "The GM added a row to a list that is full"
        return Asked(question.id, text, "", "Leave it out", "Add it")
    if question.kind == "twice":
        first, *rest = told(game, family, other) or ["the same"]
        what = listed([first, *(each for each in rest if _is_a_blow(each))][:_MOST_NOTED])
        text = f"You both noted {what}, so it counts once"
        return Asked(question.id, text, "", "It was the same one", "It was a second one", False)
    subject, players, gms, is_row = choice(game, family, other)
    if question.kind == "unlike" and is_row and question.edits[0].new is None:
        text = f"Only one copy had {subject}, which is kept"
        return Asked(question.id, text, "", "Keep it", "Remove it")
    text = f"You both changed {subject}"
    if question.kind == "unlike":
        text = f"The copies differ in {subject}"
    elif is_row:
        text = f"One of you deleted {subject}, and the other changed it"
        players, gms = ("changed", "deleted") if players == "there" else ("deleted", "changed")
    if doc.kind == "campaign":
        values = f"Theirs: {players} (kept). Yours: {gms}."
        return Asked(question.id, text, values, "Leave theirs", "Send mine again")
    whose = "GM's" if question.kind == "clash" else "other"
    values = f"Yours: {players} (kept). The {whose}: {gms}."
    return Asked(question.id, text, values, "Keep mine", f"Take the {whose}")
