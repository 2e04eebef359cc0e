"""Time passing: a few minutes, the end of a scene, a rest and a new session."""

from collections.abc import Iterable

from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import replace
from sheetapp.core.text import listed
from sheetapp.games.plasmic.model import Plasmic, Wizard
from sheetapp.games.plasmic.rules.derived import being_cast
from sheetapp.games.plasmic.rules.mind import check_not_casting, with_place


def minutes_later(wizard: Wizard) -> Wizard:
    """Loose spells have gone home, and it is too late to race for any."""
    spells = tuple(
        with_place(spell, "gone") if spell.place == "loose" else replace(spell, just_cast=False)
        for spell in wizard.spells
    )
    return wizard if spells == wizard.spells else replace(wizard, spells=spells)


def rested(wizard: Wizard) -> Wizard:
    """Nothing is under way. No rest brings a lost spell back."""
    spells = tuple(replace(spell, casting=None) for spell in minutes_later(wizard).spells)
    after = replace(wizard, spells=spells, effects=())
    return wizard if after == wizard else after


def pass_minutes(doc: Plasmic) -> Outcome[Plasmic]:
    """Time passes for everyone in the file, since some may have left the scene early."""
    entry = Entry("A few minutes pass", (_gone_home(doc.sheets),))
    return Outcome(doc.put(*map(minutes_later, doc.sheets)), entry)


def end_scene(doc: Plasmic) -> Outcome[Plasmic]:
    """Effects run on, since many outlast a scene."""
    _check_nobody_casts(doc)
    after, entry = pass_minutes(doc)
    return Outcome(after, replace(entry, title="The scene ends"))


def rest(doc: Plasmic, title: str = "Everyone rests") -> Outcome[Plasmic]:
    _check_nobody_casts(doc)
    ended = [effect.spell for wizard in doc.sheets for effect in wizard.effects]
    lines = (_gone_home(doc.sheets), *([f"No longer running: {listed(ended)}."] if ended else []))
    return Outcome(doc.put(*map(rested, doc.sheets)), Entry(title, lines))


def new_session(doc: Plasmic) -> Outcome[Plasmic]:
    return rest(doc, "A new session begins")


def _gone_home(wizards: Iterable[Wizard]) -> str:
    names = [s.title for wizard in wizards for s in wizard.spells if s.place == "loose"]
    return f"Gone home: {listed(names)}." if names else "No spell was loose."


def _check_nobody_casts(doc: Plasmic) -> None:
    for wizard in doc.sheets:
        if (index := being_cast(wizard)) is not None:
            check_not_casting(wizard, wizard.spells[index])
