"""The Build page, in the book's order: element, aspects, skill points, form."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from sheetapp.games.elementals.generate import forms, suggestions
from sheetapp.games.elementals.model import MAX_VALUE, PERSONAL, Aspect, Creature, Kind
from sheetapp.games.elementals.rules import creation, edits
from sheetapp.games.elementals.rules.creation import FROM_TEMPLATE, SKILL_POINTS
from sheetapp.games.elementals.views.build.by_hand import by_hand
from sheetapp.games.elementals.views.build.pickers import aspect_picker, template_picker
from sheetapp.games.elementals.views.shared.chips import CreatureRef
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import MenuButton, MenuItem
from sheetapp.ui.controls.fields import check_field, number_field, text_field
from sheetapp.ui.controls.meters import Pips
from sheetapp.ui.labels import Elided, Label
from sheetapp.ui.layout import Repeated, box, column, labelled, row, shown_when
from sheetapp.ui.pages.form import Form
from sheetapp.ui.theme import px

_PROMPTS: dict[Kind, str] = {
    "trait": "Your strongest one",
    "skill": "What do you wish you were good at?",
    "vice": "What gets you into trouble?",
}
_POINTS = {
    "elemental": "Every aspect starts at +1. Five points raise them, one for one.",
    "human": "Physical aspects start at +5, and others at +1. Five points raise them.",
    "animal": "Physical aspects start at +1 to +10 by size, others at +1. Five points raise them.",
}


def page(creature: CreatureRef) -> QWidget:
    form = Form(creature, "Such as Ithos")
    npc = creature.get().role == "npc"
    form.step(
        "Nature" if npc else "Element",
        "A human, an animal or an elemental." if npc else "What you are made of.",
        template_picker(form, creature),
    )
    form.step(
        "Aspects",
        f"Pick {'up to nine' if npc else 'six'} from the template, or write in others.",
        aspect_picker(form, creature),
    )
    own = form.step(
        "Three of your own",
        "These are aspects too. Any aspect can help or hinder, and a hindrance earns XP.",
        *(_personal(form, creature, kind) for kind in PERSONAL),
    )
    shown_when(creature.view(lambda c: c.being == "elemental"), own)
    aspects = creature.via(lambda c: c.aspects, edits.with_aspects)
    rows = Repeated(aspects, partial(_points, creature), column(gap=3))
    rule = Label(creature.view(lambda c: _POINTS[c.being]), "muted", wrap=True)
    form.step("Skill points", "", rule, rows)
    rows_wanted = creature.view(lambda c: len(c.aspects))
    rows_wanted.watch(rows, lambda n: form.anchor("points", rows.widgets[0] if n else rule))

    shape = creature.at(lambda c: c.form)
    ideas = _ideas(shape, "a physical form", lambda: forms(creature.get()))
    form.step(
        "Physical form",
        "Any shape that you like. An elemental stands about 15 cm tall.",
        row((text_field(shape, "Physical form"), 1), ideas),
    )
    by_hand(form, creature)
    form.totals(
        "So far",
        labelled("Picked", Label(creature.view(_picked), "strong")),
        labelled("Points left", Label(creature.view(_points_left), "strong")),
        labelled("Aspect total", Label(creature.view(lambda c: str(c.full_points)), "strong")),
    )
    return form


def _picked(creature: Creature) -> str:
    picks = creation.count(creature, "template")
    return f"{picks} of {FROM_TEMPLATE}" if creature.role == "player" else str(picks)


def _points_left(creature: Creature) -> str:
    left = SKILL_POINTS - creation.points_spent(creature)
    return f"{left} of {SKILL_POINTS}" if left >= 0 else f"{-left} over"


def _ideas(text: Ref[str], what: str, ideas: Callable[[], list[str]]) -> MenuButton:
    def items() -> Iterator[MenuItem]:
        for idea in ideas():
            yield idea, partial(text.set, idea, "Take a suggestion")

    return MenuButton("Ideas", items, "quiet", f"Ideas for {what}")


def _personal(form: Form, creature: CreatureRef, kind: Kind) -> QWidget:
    name = creature.via(
        lambda c: creation.personal(c, kind), lambda c, text: creation.with_personal(c, kind, text)
    )
    label = Label(PERSONAL[kind])
    label.setFixedWidth(px(112))
    field = form.anchor(kind, text_field(name, PERSONAL[kind], _PROMPTS[kind]))
    ideas = _ideas(name, f"a {kind}", lambda: list(suggestions().personal[kind]))
    return box(row(label, (field, 1), ideas))


def _points(creature: CreatureRef, aspect: Ref[Aspect], i: int) -> QWidget:
    maximum = aspect.via(lambda a: a.maximum, creation.with_maximum)
    stepper = number_field(maximum, "Aspect", 1, MAX_VALUE)
    pips = Pips("Maximum")
    physical = aspect.via(
        lambda a: a.physical, lambda a, on: creation.with_physical(creature.get().being, a, on)
    )
    tick = check_field(physical, "Physical")

    def show(each: Aspect) -> None:
        pips.set_pips(each.current, each.maximum)
        stepper.spin.setAccessibleName(f"Value of {each.title}")
        tick.setAccessibleName(f"{each.title} is physical")

    aspect.watch(pips, show)
    sized = creature.view(lambda c: c.being != "elemental")
    name = Elided(aspect.view(lambda a: a.title), "strong")
    name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    name.setMaximumWidth(px(150))
    pips.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    line = box(row((name, 1), stepper, (pips, 1), shown_when(sized, tick), gap=12))
    line.setFocusProxy(stepper)
    return line
