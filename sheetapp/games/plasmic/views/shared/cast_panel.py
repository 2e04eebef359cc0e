"""The panel for casting a spell."""

from functools import partial

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.odds import Odds
from sheetapp.games.plasmic.model import Challenge, Plasmic, Spell, Wizard
from sheetapp.games.plasmic.odds import cast_odds, kept
from sheetapp.games.plasmic.rules import casting, mind
from sheetapp.games.plasmic.rules.derived import being_cast, is_left_to_gm
from sheetapp.games.plasmic.rules.dice import Method
from sheetapp.games.plasmic.rules.mind import spell_of
from sheetapp.games.plasmic.rules.slots import slots
from sheetapp.games.plasmic.text import stage
from sheetapp.games.plasmic.views.shared.listing_view import ListingView
from sheetapp.games.plasmic.views.shared.panels import Panel, Picker
from sheetapp.games.plasmic.views.shared.refs import WizardRef
from sheetapp.games.plasmic.views.shared.resolver import Plan
from sheetapp.games.plasmic.views.shared.sending import source_items
from sheetapp.games.plasmic.views.shared.spell_menu import spell_menu
from sheetapp.ui.controls.buttons import MenuButton
from sheetapp.ui.layout import box, row, set_shown


class Cast(Panel):
    """Where the mind's slots are on view they choose the spell, and otherwise a list does."""

    def __init__(self, wizard: WizardRef, compact: bool) -> None:
        super().__init__(wizard)
        self.chosen = ""
        self._spell: Picker[str] = Picker("Spell to cast")
        self._listing = ListingView(brief=compact)
        menu = MenuButton("This spell", lambda: spell_menu(self, wizard, self.chosen))
        give = MenuButton(
            "+ Spell",
            lambda: source_items(self, wizard, lambda new: wizard.act(mind.grant, new)),
            name="Give a spell",
        )
        chooser = box(row((self._spell, 1), menu, give))
        set_shown(chooser, compact)
        self.lay_out(chooser, self._listing)

    def aim(self, spell_id: str) -> None:
        self._spell.choose(spell_id)

    def plan(self, doc: Plasmic, wizard: Wizard) -> Plan:
        busy = being_cast(wizard)
        offered = [busy] if busy else [held for held in slots(wizard) if isinstance(held, Spell)]
        if not offered:
            self.chosen = ""
            self._listing.show_spell(None)
        self.chosen = self._spell.pick(
            {spell.id: spell.title for spell in offered},
            "This mind is empty. Give it spells in Build, or steal, catch or learn one.",
        )
        spell = spell_of(wizard, self.chosen)
        self._listing.show_spell(spell)
        if is_left_to_gm(spell):
            return Plan(
                "Spend it here instead",
                lambda doc, *_: casting.take_back(doc, wizard.id, spell.id),
                note=f"It has {stage(spell)}, in the campaign's copy of this sheet.",
            )
        return self._challenge(doc, wizard, casting.castable(wizard, spell.id))

    def _challenge(self, doc: Plasmic, wizard: Wizard, spell: Spell) -> Plan:
        roll = spell.casting.roll if isinstance(spell.casting, Challenge) else None

        def run(doc: Plasmic, method: Method, dice: Dice) -> Outcome[Plasmic]:
            if method.margin is not None:
                return casting.end_challenge(doc, wizard.id, spell.id, method.margin)
            if roll is None:
                return casting.challenge(doc, wizard.id, spell.id, dice)
            return casting.go_on(doc, wizard.id, spell.id, method.called, dice)

        def odds(called: int | None) -> Odds:
            ours = kept(doc.rules.sides, wizard.discipline, roll)
            theirs = kept(doc.rules.sides, mind.magnitude_of(spell.listing), called)
            return cast_odds(ours, theirs, rolled=roll is not None)

        if roll is None:
            text = f"Roll Discipline {wizard.discipline}"
            return Plan(text, run, odds, opposed=False, flinch=True)
        back_down = partial(self.wizard.act, casting.end_challenge, spell.id, casting.BACK_DOWN)
        return Plan(f"Go on with {roll}", run, odds, flinch=True, back_down=back_down)
