"""The panels for enticing a spell from its home: learn and discover."""

from collections.abc import Iterable
from typing import ClassVar

from PySide6.QtWidgets import QWidget

from sheetapp.games.plasmic.model import Listing, Plasmic, Spell, Wizard
from sheetapp.games.plasmic.rules import advancement, mind
from sheetapp.games.plasmic.rules.mind import spell_of
from sheetapp.games.plasmic.rules.wording import research_state
from sheetapp.games.plasmic.views.shared.listing_view import ListingView
from sheetapp.games.plasmic.views.shared.panels import Panel, Picker, make_room, odds_by_call
from sheetapp.games.plasmic.views.shared.refs import WizardRef
from sheetapp.games.plasmic.views.shared.sending import into_spellbook, source_items
from sheetapp.games.plasmic.views.shared.settling import Plan
from sheetapp.ui.controls.buttons import MenuButton
from sheetapp.ui.controls.inputs import Check
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import box, row, set_shown


class _Study(Panel):
    """Aimed at a listing of one's own whose spell is not in the mind."""

    about: ClassVar[str]

    def set_up(self, name: str, adder: str, *parts: QWidget, written: bool = False) -> None:
        def take(listing: Listing) -> None:
            if spell_id := into_spellbook(self, self.wizard, listing, written):
                self.aim(spell_id)
                self.changed.emit()

        def lacks_text(spell: Spell) -> bool:
            return written and not spell.written

        self._spell: Picker[str] = Picker(name)
        self._listing = ListingView()
        self._about = Label(self.about, "muted", wrap=True)
        add_button = MenuButton(adder, lambda: source_items(self, self.wizard, take, lacks_text))
        head = box(row((self._spell, 1), add_button, wraps=False))
        self._controls = *parts, make_room(self.wizard)
        self.lay_out(head, *self._controls, self._about, self._listing)

    def aim(self, spell_id: str) -> None:
        if spell_of(self.wizard.get(), spell_id).place == "mind":
            self.wizard.session.refused.emit("That spell is in this mind already.")
        self._spell.choose(spell_id)

    def chosen(self, spells: Iterable[Spell], none: str) -> Spell:
        offered = {s.id: s.title for s in sorted(spells, key=_order) if s.place != "mind"}
        set_shown(self._about, not offered)
        if not offered:
            self._listing.show_spell(None, self.room)
        spell = spell_of(self.wizard.get(), self._spell.pick(offered, none))
        self._listing.show_spell(spell, self.room_after(*self._controls)._replace(sparing=True))
        return spell


class Learn(_Study):
    about = "Follow a written text, in many days' seclusion. Even a lost roll brings the spell."

    def __init__(self, wizard: WizardRef) -> None:
        super().__init__(wizard)
        self.set_up("Text to learn from", "+ Text", written=True)

    def plan(self, doc: Plasmic, wizard: Wizard) -> Plan:
        none = "You have no text of a spell that you lack. When you find one, add it with “+ Text”."
        spell = self.chosen((each for each in wizard.spells if each.written), none)
        magnitude = mind.magnitude_of(advancement.text_listing(wizard, spell.id))
        return Plan(
            f"Roll Determination {wizard.determination}",
            lambda doc, method, dice: advancement.learn(doc, wizard.id, spell.id, method, dice),
            odds_by_call(doc, "learn", wizard.determination, magnitude),
        )


class Discover(_Study):
    about = "Draft a spell, have the GM finish it, and give it a year of costly research."

    def __init__(self, wizard: WizardRef) -> None:
        super().__init__(wizard)
        self._write = Check("Write it down when it is found", True)
        self.set_up("Spell to discover", "+ Spell", self._write)

    def plan(self, doc: Plasmic, wizard: Wizard) -> Plan:
        none = "Draft a spell in Build's Spellbook, or choose one with “+ Spell”."
        spell, write = self.chosen(wizard.spells, none), self._write.value()
        listing = advancement.research_listing(wizard, spell.id)
        if spell.research is None or spell.research.margin is None:
            return Plan(
                "A year passes: roll",
                lambda doc, method, dice: advancement.discover(
                    doc, wizard.id, spell.id, write, method, dice
                ),
                odds_by_call(doc, "discover", wizard.determination, mind.magnitude_of(listing)),
            )
        return Plan(
            "Draw it in" if advancement.is_discovered(spell) else "Six more months",
            lambda doc, *_: advancement.research_on(doc, wizard.id, spell.id, write),
            note=f"{research_state(spell.research)}.",
        )


def _order(spell: Spell) -> tuple[bool, ...]:
    """Sort research under way first, and drafts last."""
    return spell.listing.magnitude is None, spell.research is None
