"""The panel for casting a spell."""

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.odds import Odds
from sheetapp.core.record import Refused
from sheetapp.core.rows import find_row
from sheetapp.games.plasmic.model import Challenge, Plasmic, Spell, Spending, Wizard
from sheetapp.games.plasmic.odds import cast_odds, kept
from sheetapp.games.plasmic.rules import casting, mind
from sheetapp.games.plasmic.rules.derived import being_cast, is_left_to_gm
from sheetapp.games.plasmic.rules.dice import Method
from sheetapp.games.plasmic.rules.slots import slots
from sheetapp.games.plasmic.text import stage
from sheetapp.games.plasmic.views.shared.listing_view import ListingView
from sheetapp.games.plasmic.views.shared.panels import Panel
from sheetapp.games.plasmic.views.shared.refs import WizardRef
from sheetapp.games.plasmic.views.shared.settling import Plan
from sheetapp.games.plasmic.views.shared.spell_menu import spell_menu
from sheetapp.games.plasmic.views.shared.spell_title import SpellTitle


class Cast(Panel):
    """The mind's slots choose its `spell`."""

    def __init__(self, wizard: WizardRef) -> None:
        super().__init__(wizard)
        self.spell: Spell | None = None
        self.listing = ListingView()
        self._aimed = ""
        self._title = SpellTitle(lambda: spell_menu(self, wizard, self._aimed))
        self.lay_out(self._title, self.listing)

    def aim(self, spell_id: str) -> None:
        self._aimed = spell_id

    def follow(self, wizard: Wizard) -> None:
        """Stay with the spell aimed at while it is there, unless another's casting is open."""
        hosted = [held for held in slots(wizard) if isinstance(held, Spell)]
        aimed = find_row(hosted, self._aimed)
        if not (aimed and is_left_to_gm(aimed)):
            aimed = being_cast(wizard) or aimed or min(hosted, key=is_left_to_gm, default=None)
        self.spell, self._aimed = aimed, aimed.id if aimed else ""

    def spending(self, doc: Plasmic) -> Spending | None:
        """The motivity to spend here. What is left to the GM is spent in the campaign."""
        if not self.spell or not isinstance(casting := self.spell.casting, Spending):
            return None
        return None if casting.left_to_gm and doc.kind == "character" else casting

    def show_spell(self, selling: bool) -> None:
        self._title.show_spell(self.spell)
        self.listing.show_spell(self.spell, self.room, selling)

    def plan(self, doc: Plasmic, wizard: Wizard) -> Plan:
        self.show_spell(selling=False)
        if (spell := self.spell) is None:
            raise Refused("This mind is empty. Click a slot to fill it, or steal or catch a spell.")
        if is_left_to_gm(spell):
            return Plan(
                "Spend it here instead",
                lambda doc, *_: casting.take_back(doc, wizard.id, spell.id),
                note=f"It has {stage(spell)}, in the campaign's copy of this sheet.",
            )
        return _challenge(doc, wizard, casting.castable(wizard, spell.id))


def _challenge(doc: Plasmic, wizard: Wizard, spell: Spell) -> Plan:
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
        return Plan(f"Roll Discipline {wizard.discipline}", run, odds, opposed=False, flinch=True)
    return Plan(f"Go on with {roll}", run, odds, flinch=True)
