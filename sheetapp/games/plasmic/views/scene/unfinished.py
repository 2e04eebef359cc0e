"""What waits for the GM: loose spells, thefts, flinches left to spend, effects and drafts."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from sheetapp.core.rows import find_row
from sheetapp.games.plasmic.model import Plasmic, Theft, Wizard
from sheetapp.games.plasmic.rules import mind, scene, thefts
from sheetapp.games.plasmic.rules.catalogue import on_offer
from sheetapp.games.plasmic.rules.derived import in_mind, is_left_to_gm, linked_name
from sheetapp.games.plasmic.rules.effects import end_effect
from sheetapp.games.plasmic.rules.stealing import Target
from sheetapp.games.plasmic.text import PLACE_NAMES, effect_text, stage
from sheetapp.games.plasmic.views.shared.notices import Notice, NoticeLine
from sheetapp.games.plasmic.views.shared.refs import WizardRef
from sheetapp.games.plasmic.views.shared.spell_menu import edit_listing, takers
from sheetapp.state.ref import FileRef
from sheetapp.ui.controls.buttons import MenuButton, MenuItem
from sheetapp.ui.layout import box, column, wants
from sheetapp.ui.theme import px


def unfinished(file: FileRef[Plasmic], spend: Callable[[str, str], object]) -> QWidget:
    """One line, whose place is kept while nothing waits. `spend` takes a sheet and its spell."""

    def waiting(doc: Plasmic) -> Iterator[Notice]:
        for wizard in doc.cast:
            for spell in wizard.spells:
                if spell.place == "loose":
                    items = partial(_takers, file.sheet(wizard.id), spell.id)
                    text = f"{spell.title} is loose, from {wizard.title}."
                    yield Notice(text, "Who takes it?", items=items)
        for thief, theft in thefts.waiting(doc):
            if _is_on_view(thief):
                items = partial(_sources, file.sheet(thief.id), theft.id)
                text = f"{thief.title} has won {_name_of(thief, theft)}."
                yield Notice(text, "Whose was it?", items=items)
        for wizard in filter(_is_on_view, doc.sheets):
            for spell in filter(is_left_to_gm, in_mind(wizard)):
                text = f"{wizard.title} flinched. {spell.title} has {stage(spell)}."
                yield Notice(text, "Spend it", partial(spend, wizard.id, spell.id))
        for wizard in filter(_is_on_view, doc.sheets):
            for spell in wizard.spells:
                if spell.listing.magnitude is None:
                    finish = partial(edit_listing, file.sheet(wizard.id), spell.id)
                    yield Notice(f"{wizard.title} has drafted {spell.title}.", "Finish it", finish)

    line = NoticeLine()
    holder = box(column(line))
    holder.setMinimumWidth(px(300))
    holder.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    holder.setFixedHeight(px(26) + 2)
    file.view(lambda doc: list(waiting(doc))).watch(line, line.show_notices)
    return wants(300, holder)


def time_button(file: FileRef[Plasmic]) -> QWidget:
    """Lets a few minutes pass, or ends what one of those present has running."""

    def items() -> Iterator[MenuItem]:
        yield "A few minutes pass", partial(file.session.act, scene.pass_minutes)
        for wizard in file.get().cast:
            yield from [f"Still running for {wizard.title}"] if wizard.effects else []
            for effect in wizard.effects:
                end = partial(file.sheet(wizard.id).act, end_effect, effect.id)
                yield f"End {linked_name(wizard, effect)}. {effect_text(effect)}", end

    return MenuButton("Time passes", items, "quiet")


def _name_of(thief: Wizard, theft: Theft) -> str:
    spell = find_row(thief.spells, theft.spell_id)
    return spell.title if spell else theft.name or "a spell"


def _is_on_view(wizard: Wizard) -> bool:
    return wizard.present or wizard.role == "player"


def _takers(owner: WizardRef, spell_id: str) -> Iterator[MenuItem]:
    yield from takers(owner, spell_id)
    yield "Nobody: it goes home", partial(owner.act, mind.lose, spell_id)


def _sources(thief: WizardRef, theft_id: str) -> Iterator[MenuItem]:
    doc, theft = thief.doc, find_row(thief.get().thefts, theft_id)
    if theft is None:
        return
    for owner, spell in thefts.possible_sources(doc, thief.get(), theft):
        state = "just cast" if spell.just_cast else PLACE_NAMES[spell.place].lower()
        complete = partial(thief.act, thefts.complete, theft_id, Target(owner.id, spell.id))
        yield f"{spell.title}, from {owner.title} ({state})", complete
    yield "Nobody's: move no spell", partial(thief.act, thefts.dismiss, theft_id)
    if not theft.spell_id:
        yield "A stray of nobody's"
        for listing in on_offer(doc):
            yield listing.title, partial(thief.act, thefts.read, theft_id, listing)
