"""Time passing: a few minutes, the end of a scene, a rest and a new session."""

from collections.abc import Collection

from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import MAX_NUMBER, replace
from sheetapp.core.rows import find_row
from sheetapp.core.text import listed
from sheetapp.games.plasmic.model import Plasmic, Wizard
from sheetapp.games.plasmic.rules.derived import linked_name
from sheetapp.games.plasmic.rules.effects import effects_after
from sheetapp.games.plasmic.rules.mind import out_of_reach, with_place

LONG_AFTER = MAX_NUMBER  # hours that outlast any effect with a span


def later(wizard: Wizard, hours: int = 0) -> Wizard:
    """The wizard after so many hours, or a few minutes: no spell is loose, and no race is on."""
    spells = tuple(
        with_place(spell, "gone") if spell.place == "loose" else out_of_reach(spell)
        for spell in wizard.spells
    )
    after = replace(wizard, spells=spells, effects=effects_after(wizard, hours), race_roll=None)
    return wizard if after == wizard else after


def rested(wizard: Wizard) -> Wizard:
    """The wizard with nothing under way or running. No rest brings a lost spell back."""
    calm = later(wizard)
    after = replace(calm, spells=tuple(replace(s, casting=None) for s in calm.spells), effects=())
    return wizard if after == wizard else after


def pass_time(doc: Plasmic, sheet_ids: Collection[str], hours: int = 0) -> Outcome[Plasmic]:
    """Send loose spells home, and end what has run out. An open casting stays open."""
    wizards = [wizard for wizard in doc.sheets if wizard.id in sheet_ids]
    afterwards = [later(wizard, hours) for wizard in wizards]
    spells = [spell for wizard in wizards for spell in wizard.spells]
    ended = [
        linked_name(wizard, effect) or "an effect"
        for wizard, after in zip(wizards, afterwards, strict=True)
        for effect in wizard.effects
        if not find_row(after.effects, effect.id)
    ]
    news = {
        "Gone home": [spell.title for spell in spells if spell.place == "loose"],
        "No longer running": ended,
        "Still being cast": [s.title for s in spells if s.place == "mind" and s.casting],
    }
    lines = tuple(f"{what}: {listed(names)}." for what, names in news.items() if names)
    lines = lines or ("No spell was loose, and no effect ran out.",)
    return Outcome(doc.put(*afterwards), Entry("A few minutes pass", lines))


def pass_minutes(doc: Plasmic) -> Outcome[Plasmic]:
    """Let a few minutes pass for everyone, since some may have left the scene early."""
    return pass_time(doc, {wizard.id for wizard in doc.roster})


def new_session(doc: Plasmic, sheet_ids: Collection[str]) -> Outcome[Plasmic]:
    """End every effect that has a span, and forget the thefts that are settled."""
    doc, entry = pass_time(doc, sheet_ids, LONG_AFTER)
    tidied = (
        replace(wizard, thefts=tuple(theft for theft in wizard.thefts if not theft.settled))
        for wizard in doc.sheets
        if wizard.id in sheet_ids and wizard.thefts
    )
    return Outcome(doc.put(*tidied), entry)
