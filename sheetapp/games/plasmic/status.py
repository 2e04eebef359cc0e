"""A wizard in a few words, for the screen and for paper."""

from sheetapp.games.plasmic.gaining import research_state
from sheetapp.games.plasmic.model import Challenge, Spell, Wizard


def stats(wizard: Wizard) -> dict[str, str]:
    return {
        "Discipline": str(wizard.discipline),
        "Flexibility": str(wizard.flexibility),
        "Determination": str(wizard.determination),
        "Mind": f"{len(wizard.hosted)} / {wizard.capacity}",
        "Spells": ", ".join(tagged(wizard.spells[i]) for i in wizard.hosted),
    }


def status(wizard: Wizard) -> str:
    """What is under way, in a few words."""
    if wizard.casting is not None:
        spell = wizard.spells[wizard.casting]
        return f"{spell.title}: {stage(spell)}"
    loose = [f"{spell.title} is loose" for spell in wizard.spells if spell.place == "loose"]
    cast = [f"Just cast {spell.title}" for spell in wizard.spells if spell.just_cast]
    return "; ".join(loose + cast)


def holdings(wizard: Wizard) -> dict[str, str]:
    """What a wizard has outside the mind, by kind."""
    away = [spell for spell in wizard.spells if spell.place != "mind"]
    kinds = {
        "Research": [f"{s.title}, {research_state(s.research)}" for s in away if s.research],
        "Drafts": [spell.title for spell in away if spell.listing.magnitude is None],
        "Texts": [spell.title for spell in away if spell.written],
        "Items": [f"{x.name} ({x.spell})" if x.spell else x.name for x in wizard.items],
    }
    return {kind: "; ".join(names) for kind, names in kinds.items() if names}


def stage(spell: Spell) -> str:
    if spell.casting is None:
        return ""
    if isinstance(spell.casting, Challenge):
        return f"rolled {spell.casting.roll}"
    spender = "it has " if spell.casting.ending == "you flinched" else ""
    return f"{spender}{spell.casting.motivity} motivity to spend"


def tagged(spell: Spell) -> str:
    return spell.title if spell.tag == "none" else f"{spell.title} ({spell.tag})"
