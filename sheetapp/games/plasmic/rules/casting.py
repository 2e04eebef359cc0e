"""Casting: the flinch challenge, and then the spending of motivity."""

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Shown
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import invented_id
from sheetapp.games.plasmic.model import Challenge, Plasmic, Spell, Spending, Wizard
from sheetapp.games.plasmic.rules.derived import being_cast
from sheetapp.games.plasmic.rules.dice import (
    earlier_roll,
    opposing_roll,
    roll_side,
    side_of,
    side_of_spell,
)
from sheetapp.games.plasmic.rules.effects import with_effect
from sheetapp.games.plasmic.rules.mind import (
    magnitude_of,
    out_of_reach,
    spell_of,
    with_place,
    with_spell,
)
from sheetapp.games.plasmic.rules.motivity import bill, resettling_options
from sheetapp.games.plasmic.rules.wording import fate, loose_call, tag_lines, told

MOTIVITY_BONUS = 2
BACK_DOWN = 0


def castable(wizard: Wizard, spell_id: str) -> Spell:
    """The spell, if its challenge can be started or settled now."""
    spell = spell_of(wizard, spell_id)
    if spell.place != "mind":
        raise Refused(f"{spell.title} is not in the mind of {wizard.title}.")
    magnitude_of(spell.listing)
    busy = spell if isinstance(spell.casting, Spending) else being_cast(wizard)
    if busy and not isinstance(spell.casting, Challenge):
        raise Refused(f"Finish casting {busy.title} first.")
    return spell


def challenge(doc: Plasmic, sheet_id: str, spell_id: str, dice: Dice) -> Outcome[Plasmic]:
    """Roll for the caster. House: the caster rolls first, and may then back down."""
    wizard = doc.sheet(sheet_id)
    spell = castable(wizard, spell_id)
    if spell.casting:
        raise Refused("You have rolled already. Go on, or back down.")
    kept, throw = roll_side(doc.rules, side_of(wizard, "discipline"), dice)
    after = with_spell(wizard, replace(out_of_reach(spell), casting=Challenge(kept)))
    entry = told(
        f"{wizard.title} prods {spell.title}",
        f"Rolled {kept}",
        tag_lines(spell),
        (throw,),
        f"I have {kept} against Magnitude {spell.listing.magnitude}.",
    )
    shown, action = Shown((sheet_id,), "prods a spell", kept), f"{entry.title}, {throw.label}"
    return Outcome(doc.put(after), replace(entry, action=action, shown=shown))


def go_on(
    doc: Plasmic, sheet_id: str, spell_id: str, called: int | None, dice: Dice
) -> Outcome[Plasmic]:
    """Roll for the spell. House: a tie starts the challenge again, with a new caster's roll."""
    wizard = doc.sheet(sheet_id)
    spell = castable(wizard, spell_id)
    if not isinstance(stage := spell.casting, Challenge):
        raise Refused("No flinch challenge is under way.")
    caster = side_of(wizard, "discipline")
    theirs, throw = opposing_roll(doc.rules, side_of_spell(spell.listing), dice, called)
    line, margin = f"{stage.roll} against {theirs}", stage.roll - theirs
    if margin:
        doc, entry = end_challenge(doc, sheet_id, spell_id, margin, line)
        return Outcome(
            doc, replace(entry, throws=(earlier_roll(doc.rules, caster, stage.roll).throw, throw))
        )
    kept, again = roll_side(doc.rules, caster, dice)
    entry = told(
        f"{spell.title} stares back at {wizard.title}",
        f"Tied. Now {kept}",
        (f"{line}: a tie, so it starts again.",),
        (throw, replace(again, label=f"{again.label}, again")),
        f"I have {kept} against Magnitude {spell.listing.magnitude}.",
    )
    entry = replace(entry, shown=Shown((sheet_id,), "the spell stares back", throws=0))
    return Outcome(doc.put(with_spell(wizard, replace(spell, casting=Challenge(kept)))), entry)


def end_challenge(
    doc: Plasmic, sheet_id: str, spell_id: str, margin: int, how: str = "The table's result"
) -> Outcome[Plasmic]:
    """Settle it by the caster's margin. A tie settles nothing, so 0 stands for backing down."""
    wizard = doc.sheet(sheet_id)
    spell = out_of_reach(castable(wizard, spell_id))
    if margin == BACK_DOWN:
        return _back_down(doc, wizard, spell)
    won, motivity = margin >= 1, abs(margin) + MOTIVITY_BONUS
    spending = Spending("it flinched" if won else "you flinched", motivity)
    if resettling_options(spell, spending)["resettle"] > motivity:
        spending = replace(spending, homing="leave")
    total = f"{how}. Margin {abs(margin)} + {MOTIVITY_BONUS} = {motivity} motivity"
    if won:
        say = f"It flinches. I have {motivity} motivity."
        entry = told(
            f"{spell.title} flinches at {wizard.title}",
            f"It flinches: {motivity}",
            (f"{total}.",),
            say=say,
        )
    else:
        say = f"I flinch. {spell.title} has {motivity} motivity to spend as it likes."
        mood = spell.listing.temperament.strip()
        lines = f"{total}, which the spell spends.", *([f"Temperament: {mood}"] if mood else [])
        title = f"{wizard.title} flinches at {spell.title}"
        entry = told(title, f"I flinch: {motivity}", lines, say=say)
    shown = Shown((sheet_id,), "the spell flinches" if won else "flinches", throws=0)
    after = with_spell(wizard, replace(spell, casting=spending))
    return Outcome(doc.put(after), replace(entry, shown=shown))


def spend(doc: Plasmic, sheet_id: str, spell_id: str, let_go: bool = False) -> Outcome[Plasmic]:
    """Pay for what has been picked. Unless the spell is resettled, `let_go` must say so."""
    wizard = doc.sheet(sheet_id)
    spell, spending = _spending_of(wizard, spell_id)
    bought, homing, price, spent = bill(spell, spending)
    if spent > spending.motivity:
        raise Refused(f"That takes {spent} motivity, and there is only {spending.motivity}.")
    leaves = homing == "leave"
    if leaves and not let_go:
        raise Refused(f"{spell.title} would leave the mind. Resettle it, or tick “Let it go”.")

    cast = replace(spell, casting=None, just_cast=True)
    if leaves:
        cast = with_place(cast, "loose")
    elif homing == "settle":
        cast = replace(cast, tag="none")
    others = tuple(s if s.place == "loose" else out_of_reach(s) for s in wizard.spells)
    after = with_spell(replace(wizard, spells=others), cast)
    after = with_effect(after, spell, bought, spending.effect_id)

    wrinkle, excess = spell.listing.wrinkle.strip(), spending.motivity - spent
    total = f"{spent} of {spending.motivity} spent."
    total += f" The excess {excess} is the GM's call." if excess else ""
    lines = (
        *(f"{category.name}: {option.text} ({option.price})." for category, option in bought),
        *tag_lines(spell),
        *([f"Wrinkle: {wrinkle}"] if wrinkle else []),
        f"{fate(spell, homing)}." if leaves else f"{fate(spell, homing)} ({price}).",
        *([total] if spending.motivity else []),
    )
    say = loose_call(spell.title) if leaves else f"{spell.title} is cast, and resettles."
    title = f"{wizard.title} casts {spell.title}"
    if spending.ending == "you flinched":
        title = f"{spell.title} has its way with {wizard.title}"
    result = "Cast, and loose" if leaves else "Cast, and kept"
    shown = Shown((sheet_id,), "casts a spell, and it is loose" if leaves else "casts a spell")
    return Outcome(doc.put(after), replace(told(title, result, lines, say=say), shown=shown))


def leave_to_gm(doc: Plasmic, sheet_id: str, spell_id: str) -> Outcome[Plasmic]:
    """Leave a flinch's motivity for the GM to spend on the campaign's copy of the sheet."""
    wizard = doc.sheet(sheet_id)
    spell, spending = _spending_of(wizard, spell_id)
    if spending.ending != "you flinched":
        raise Refused("The GM spends motivity only after the caster has flinched.")
    effect_id = spending.effect_id or invented_id(spell.id, len(doc.journal))
    left = replace(spending, picks=(), left_to_gm=True, effect_id=effect_id)
    line = f"It has {spending.motivity} motivity, and cannot be cast until that is spent."
    entry = told(f"{spell.title} is left to the GM", "The GM spends it", (line,))
    return Outcome(doc.put(with_spell(wizard, replace(spell, casting=left))), entry)


def take_back(doc: Plasmic, sheet_id: str, spell_id: str) -> Outcome[Plasmic]:
    """Reopen motivity that was left to the GM, to spend it on this sheet after all."""
    wizard = doc.sheet(sheet_id)
    spell, spending = _spending_of(wizard, spell_id)
    if busy := being_cast(wizard):
        raise Refused(f"Finish casting {busy.title} first.")
    after = with_spell(wizard, replace(spell, casting=replace(spending, left_to_gm=False)))
    result = f"{spending.motivity} motivity to spend"
    return Outcome(doc.put(after), told(f"{spell.title} has {result}", result))


def _spending_of(wizard: Wizard, spell_id: str) -> tuple[Spell, Spending]:
    spell = spell_of(wizard, spell_id)
    if spell.place != "mind" or not isinstance(spell.casting, Spending):
        raise Refused("There is no motivity to spend.")
    return spell, spell.casting


def _back_down(doc: Plasmic, wizard: Wizard, spell: Spell) -> Outcome[Plasmic]:
    """Cast at once with 0 motivity, unless some category has several free options."""
    doc = doc.put(with_spell(wizard, replace(spell, casting=Spending("backed down"))))
    title = f"{wizard.title} backs down from {spell.title}"
    if any(sum(not o.price for o in c.options) > 1 for c in spell.listing.categories):
        return Outcome(doc, told(title, "Backed down", ("0 motivity.",)))
    doc, entry = spend(doc, wizard.id, spell.id)
    return Outcome(doc, replace(entry, title=title, action=title, result="Cast at 0"))
