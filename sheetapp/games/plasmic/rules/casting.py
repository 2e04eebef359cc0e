"""Casting: the flinch challenge, and then the spending of motivity."""

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused, replace
from sheetapp.games.plasmic.model import (
    MAX_EFFECTS,
    Challenge,
    Effect,
    Ending,
    Listing,
    Plasmic,
    Spell,
    Spending,
    Wizard,
)
from sheetapp.games.plasmic.rules.derived import being_cast, open_spending
from sheetapp.games.plasmic.rules.dice import Side, roll_side, side_of
from sheetapp.games.plasmic.rules.mind import magnitude_of, spell_at, with_place, with_spell
from sheetapp.games.plasmic.rules.motivity import bill, resettling_options
from sheetapp.games.plasmic.rules.wording import fate, loose_call

MOTIVITY_BONUS = 2
BACK_DOWN = 0


def side_of_spell(listing: Listing) -> Side:
    magnitude = magnitude_of(listing)
    return Side(f"{listing.title}, Magnitude {magnitude}", magnitude)


def castable(wizard: Wizard, index: int) -> Spell:
    """The spell, if its challenge can be started or settled now."""
    spell = spell_at(wizard, index)
    if spell.place != "mind":
        raise Refused(f"{spell.title} is not in the mind of {wizard.title}.")
    magnitude_of(spell.listing)
    busy = being_cast(wizard)
    if busy is not None and (busy != index or isinstance(spell.casting, Spending)):
        raise Refused(f"Finish casting {wizard.spells[busy].title} first.")
    return spell


def challenge(doc: Plasmic, sheet_id: str, index: int, dice: Dice) -> Outcome[Plasmic]:
    """House: the caster rolls first, and may then back down."""
    wizard = doc.sheet(sheet_id)
    spell = castable(wizard, index)
    if spell.casting:
        raise Refused("You have rolled already. Go on, or back down.")
    kept, throws = roll_side(doc.rules, side_of(wizard, "discipline"), dice)
    after = with_spell(wizard, index, replace(spell, casting=Challenge(kept), just_cast=False))
    entry = Entry(
        f"{wizard.title} prods {spell.title}",
        (f"Rolled {kept}. Go on, or back down.",),
        throws,
        f"I have {kept} against Magnitude {spell.listing.magnitude}.",
    )
    return Outcome(doc.put(after), entry)


def go_on(doc: Plasmic, sheet_id: str, called: int | None, dice: Dice) -> Outcome[Plasmic]:
    """The spell rolls. House: a tie starts the challenge again, with a new roll of the caster's."""
    wizard = doc.sheet(sheet_id)
    index = being_cast(wizard)
    if index is None or not isinstance(stage := wizard.spells[index].casting, Challenge):
        raise Refused("No flinch challenge is under way.")
    spell = wizard.spells[index]
    theirs, throws = roll_side(doc.rules, side_of_spell(spell.listing), dice, called)
    line, margin = f"{stage.roll} against {theirs}", stage.roll - theirs
    if margin:
        doc, entry = end_challenge(doc, sheet_id, index, margin, line)
    else:
        calm = doc.put(with_spell(wizard, index, replace(spell, casting=None)))
        doc, entry = challenge(calm, sheet_id, index, dice)
        lines = (f"{line}: a tie, so it starts again.", *entry.lines)
        entry = replace(entry, title=f"{spell.title} stares back", lines=lines)
    return Outcome(doc, replace(entry, throws=throws + entry.throws))


def end_challenge(
    doc: Plasmic, sheet_id: str, index: int, margin: int, how: str = "The table's result"
) -> Outcome[Plasmic]:
    """`margin` is the caster's. Since a tie settles nothing, 0 stands for backing down."""
    wizard = doc.sheet(sheet_id)
    spell = castable(wizard, index)
    ending: Ending = "it flinched" if margin > 0 else "you flinched" if margin else "backed down"
    motivity = abs(margin) + MOTIVITY_BONUS if margin else 0
    spending = Spending(ending, motivity)
    if resettling_options(spell, spending)["resettle"] > motivity:
        spending = replace(spending, homing="leave")
    doc = doc.put(with_spell(wizard, index, replace(spell, casting=spending, just_cast=False)))
    if ending == "backed down":
        entry = Entry(f"{wizard.title} backs down from {spell.title}", ("0 motivity.",))
        if any(sum(not o.price for o in c.options) > 1 for c in spell.listing.categories):
            return Outcome(doc, entry)
        doc, cast = spend(doc, sheet_id)
        return Outcome(doc, replace(cast, title=entry.title))
    total = f"{how}. Margin {abs(margin)} + {MOTIVITY_BONUS} = {motivity} motivity"
    if ending == "it flinched":
        say = f"It flinches. I have {motivity} motivity."
        entry = Entry(f"{spell.title} flinches", (f"{total}.",), say=say)
    else:
        say = f"I flinch. {spell.title} has {motivity} motivity to spend as it likes."
        entry = Entry(f"{wizard.title} flinches", (f"{total}, which the spell spends.",), say=say)
    return Outcome(doc, entry)


def spend(doc: Plasmic, sheet_id: str, let_go: bool = False) -> Outcome[Plasmic]:
    """Pay for what has been picked. Unless the spell is resettled, `let_go` must say so."""
    wizard = doc.sheet(sheet_id)
    index = being_cast(wizard)
    if index is None or (spending := open_spending(wizard)) is None:
        raise Refused("There is no motivity to spend.")
    spell = wizard.spells[index]
    _, bought, homing, price, spent = bill(spell, spending)
    if spent > spending.motivity:
        raise Refused(f"That takes {spent} motivity, and there is only {spending.motivity}.")
    if homing == "leave" and not let_go:
        raise Refused(f"{spell.title} would leave the mind. Resettle it, or tick “Let it go”.")

    described = "; ".join(f"{category.name}: {option.text}" for category, option in bought)
    effects = wizard.effects
    if any(option.lasts for _, option in bought):
        if len(effects) >= MAX_EFFECTS:
            raise Refused(f"{MAX_EFFECTS} effects are running, which is the most. End one first.")
        effects += (Effect(spell.title, described),)
    after = replace(spell, casting=None, just_cast=True)
    if homing == "leave":
        after = with_place(after, "loose")
    elif homing == "settle":
        after = replace(after, tag="none")
    spells = [replace(each, just_cast=False) for each in wizard.spells]
    spells[index] = after

    excess = spending.motivity - spent
    lines = (
        *(f"{category.name}: {option.text} ({option.price})." for category, option in bought),
        fate(spell, homing) + (f" ({price})." if homing != "leave" else "."),
        f"{spent} of {spending.motivity} spent."
        + (f" The excess {excess} is the GM's call." if excess else ""),
    )
    call = (
        loose_call(spell.title) if homing == "leave" else f"{spell.title} is cast, and resettles."
    )
    title = f"{wizard.title} casts {spell.title}"
    if spending.ending == "you flinched":
        title = f"{spell.title} has its way"
    entry = Entry(title, lines, say=call)
    return Outcome(doc.put(replace(wizard, spells=tuple(spells), effects=effects)), entry)
