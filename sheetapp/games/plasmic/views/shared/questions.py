"""What a wizard has yet to answer, at the foot of Last roll."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.core.late import late_imports
from sheetapp.games.plasmic.model import Challenge, Wizard
from sheetapp.games.plasmic.rules import casting
from sheetapp.games.plasmic.rules.derived import being_cast, unread_thefts
from sheetapp.games.plasmic.rules.wording import theft_name
from sheetapp.games.plasmic.views.shared.notices import Notice, NoticeLine
from sheetapp.games.plasmic.views.shared.refs import WizardRef
from sheetapp.games.plasmic.views.shared.spell_menu import theft_menu

with late_imports():
    from sheetapp.games.plasmic.rules import stealing


def questions(wizard: WizardRef) -> QWidget:
    def asked(sheet: Wizard) -> Iterator[Notice]:
        if (spell := being_cast(sheet)) and isinstance(spell.casting, Challenge):
            back_down = partial(wizard.act, casting.end_challenge, spell.id, casting.BACK_DOWN)
            yield Notice("Or cast it with 0 motivity.", "Back down", back_down)
        if sheet.race_roll:
            give_up = partial(wizard.act, stealing.give_up_race)
            yield Notice(f"Racing with {sheet.race_roll}.", "Give up", give_up)
        for theft in unread_thefts(sheet):
            items = partial(theft_menu, line, wizard, theft.id)
            yield Notice(f"Won: {theft_name(theft)}", "Read it", items=items)

    line = NoticeLine()
    wizard.view(lambda sheet: list(asked(sheet))).watch(line, line.show_notices)
    return line
