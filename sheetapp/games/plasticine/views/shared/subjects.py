"""What a sheet can roll, as a drop-down list and as a menu of skills to add."""

from collections.abc import Callable, Iterator
from functools import partial

from sheetapp.games.plasticine.model.character import Character
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.units import ATTRIBUTES
from sheetapp.games.plasticine.rules import derived, owned
from sheetapp.games.plasticine.rules.checks import Check
from sheetapp.games.plasticine.rules.notation import dice_text
from sheetapp.games.plasticine.text import power_label, subject_title
from sheetapp.games.plasticine.views.shared.fields import CharacterRef
from sheetapp.ui.controls.buttons import MenuButton, MenuItem
from sheetapp.ui.controls.choice import Choice
from sheetapp.ui.theme import px


def first_subject(doc: Plasticine, sheet: Character) -> Check:
    """The attack that is in use, or any attack, or else PER."""
    armed = [power for power in derived.powers(doc, sheet) if power.adjusts]
    first = min(armed, key=lambda power: (power.helps, not power.state.in_use), default=None)
    return Check(power=first.id) if first else Check("PER")


def subject_choice(
    sheet: CharacterRef, picked: Callable[[], Check], pick: Callable[[Check], object]
) -> Choice[Check]:
    """A sum of skills is on the list for as long as it is picked."""

    def options(doc: Plasticine, s: Character) -> dict[Check, str]:
        found = _subjects(doc, s)
        return found if picked() in found else found | {picked(): subject_title(doc, s, picked())}

    def show(shown: tuple[dict[Check, str], Check]) -> None:
        choice.set_options(shown[0])
        choice.set_value(shown[1])

    choice: Choice[Check] = Choice("What to roll", {})
    choice.setMinimumWidth(px(100))
    sheet.with_doc(lambda doc, s: (options(doc, s), picked())).watch(choice, show)
    choice.edited.connect(pick)
    return choice


def skills_button(
    sheet: CharacterRef, picked: Callable[[], Check], switch: Callable[[str], object]
) -> MenuButton:
    def items() -> Iterator[MenuItem]:
        for skill in derived.skills(sheet.shown, sheet.shown.sheet(sheet.id)):
            text = f"{skill.title} {dice_text(skill.pips)}"
            yield f"✓ {text}" if skill.id in picked().skills else text, partial(switch, skill.id)

    return MenuButton("+ Skill", items, name="Skills that apply")


def _subjects(doc: Plasticine, sheet: Character) -> dict[Check, str]:
    powers = (*derived.powers(doc, sheet), *owned.extras(doc, sheet))
    skills = derived.skills(doc, sheet)
    return (
        {Check(power=power.id): power_label(power) for power in powers}
        | {Check(a): f"{a} {dice_text(derived.rating(doc, sheet, a).pips)}" for a in ATTRIBUTES}
        | {Check(skills=(skill.id,)): f"{skill.title} {dice_text(skill.pips)}" for skill in skills}
    )
