"""The Build page, in the book's order: callings, regrets, dice, conviction."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.core.lens import Lens
from sheetapp.core.record import without_item
from sheetapp.core.rows import without_ids
from sheetapp.games.masters.model import (
    DICE,
    REGRET_KINDS,
    SIDES,
    Calling,
    Die,
    Element,
    Master,
    Quality,
    RegretKind,
)
from sheetapp.games.masters.rules import creation, edits
from sheetapp.games.masters.rules.catalogue import all_qualities, suggestions
from sheetapp.games.masters.rules.derived import QUALITY_DAMAGE, is_master, quality_damage
from sheetapp.games.masters.rules.qualities import with_quality_name
from sheetapp.games.masters.tables import quality_form
from sheetapp.games.masters.text import ELEMENT_NAMES, institution_names
from sheetapp.games.masters.views.shared.conviction import conviction_roll, roll_again_button
from sheetapp.games.masters.views.shared.die_button import DieButton
from sheetapp.games.masters.views.shared.new_quality import new_quality
from sheetapp.games.masters.views.shared.refs import MasterRef
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import Button, MenuButton, MenuItem
from sheetapp.ui.controls.fields import (
    check_field,
    choice_field,
    number_field,
    override_field,
    text_field,
)
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import (
    STRETCH,
    Repeated,
    box,
    column,
    labelled,
    row,
    shown_when,
    stacked,
)
from sheetapp.ui.pages.form import Form
from sheetapp.ui.pages.secrets import Secret
from sheetapp.ui.reflow import Flow
from sheetapp.ui.tables.list_editor import ListEditor
from sheetapp.ui.theme import px

_PROMPTS: dict[RegretKind, str] = {
    "love": "Whom did you let go?",
    "travel": "Where did you never go?",
    "action": "What did you never do?",
}
_DICE = "Choose five, in any mix. Small dice strike well; large ones defend, heal and endure."
_ROLL = "Roll all your dice once, and add them. It is your will, standing and health together."
_NPC_DICE = "Only a rival Master needs dice. They bring callings, regrets and actions with them."
_NPC_ROLL = "Roll a die for each quality, and add them."


def page(master: MasterRef) -> QWidget:
    form = Form(master, "Such as Theon of Kos")
    is_npc = master.view(lambda m: m.role == "npc")
    has_story = master.view(lambda m: bool(is_master(m) or m.callings or m.regrets))
    if master.doc.kind == "campaign":
        shown_when(is_npc, _nature(form, master))
    callings = form.step(
        "Callings",
        "Name two atrocities of your Republic, and what you will do about each.",
        _callings(form, master),
    )
    regrets = form.step(
        "Regrets",
        "Three things that you passed up for your studies. Setting one right restores you.",
        *(_regret(form, master, kind) for kind in REGRET_KINDS),
    )
    shown_when(has_story, callings)
    shown_when(has_story, regrets)
    dice = Label(has_story.view(lambda yes: _DICE if yes else _NPC_DICE), "muted", True)
    rolled = Label(has_story.view(lambda yes: _ROLL if yes else _NPC_ROLL), "muted", True)
    form.step("Dice", "", dice, *_dice(form, master))
    form.step("Conviction", "", rolled, _conviction(form, master))
    count = labelled("Dice", Label(master.view(lambda m: f"{len(m.dice)} of {DICE}"), "strong"))
    form.totals(
        "So far",
        shown_when(has_story, count),
        labelled("Conviction", Label(master.view(_conviction_so_far), "strong")),
    )
    return form


def _nature(form: Form, npc: MasterRef) -> QWidget:
    def offers() -> Iterator[tuple[str, Quality] | str]:
        for element, heading in ELEMENT_NAMES.items():
            yield heading
            known = (q for q in all_qualities(npc.doc) if q.element == element)
            yield from ((q.name, without_ids(q)) for q in known)

    def working(m: Master) -> tuple[int, str]:
        parts = (f"{quality.name} {QUALITY_DAMAGE[quality.element]}" for quality in m.qualities)
        return quality_damage(m), " + ".join(parts) or "No qualities"

    name: Lens[Quality, str] = Lens(
        lambda q: q.name, lambda q, text: with_quality_name(npc.doc, q, text)
    )
    damage = override_field(npc.at(lambda m: m.damage_override), npc.view(working), "Damage dealt")
    champion = choice_field(
        npc.at(lambda m: m.champion_of), "Champion of", npc.file.view(institution_names)
    )
    champion.setMinimumWidth(px(90))
    return form.step(
        "Qualities",
        "An NPC, structure or engine needs only these and its conviction.",
        ListEditor(npc.at(lambda m: m.qualities), quality_form(name), offers),
        form.anchor("new quality", new_quality(npc)),
        row(
            stacked("Damage dealt", damage),
            (Secret(npc.session, column(stacked("Champion or emblem of", champion))), 1),
            gap=14,
        ),
    )


def _callings(form: Form, master: MasterRef) -> QWidget:
    callings = master.at(lambda m: m.callings)

    def one(calling: Ref[Calling], i: int) -> QWidget:
        def ideas() -> Iterator[MenuItem]:
            for idea in suggestions().callings:
                worded = calling.via(lambda c: c, edits.with_suggested_calling)
                yield idea.atrocity, partial(worded.set, idea, "Take a suggested calling")

        def remove() -> None:
            callings.set(without_item(callings.get(), i), "Remove calling")

        atrocity = calling.at(lambda c: c.atrocity)
        pledge = calling.at(lambda c: c.pledge)
        head = row(
            Label(f"Calling {i + 1}", "strong"),
            STRETCH,
            check_field(calling.at(lambda c: c.fulfilled), "Fulfilled"),
            MenuButton("Ideas", ideas, "quiet", f"Ideas for calling {i + 1}"),
            Button("✕", remove, "quiet", f"Remove calling {i + 1}"),
        )
        fields = (
            form.anchor(
                f"atrocity {i}", text_field(atrocity, f"Atrocity {i + 1}", "The Republic…")
            ),
            form.anchor(f"pledge {i}", text_field(pledge, f"Pledge {i + 1}", "I will…")),
        )
        return box(column(head, *fields, gap=4))

    def add_calling() -> None:
        if callings.set((*callings.get(), Calling()), "Add calling"):
            form.go_to(f"atrocity {len(callings.get()) - 1}")

    more = Button("+ Calling", add_calling)
    return box(
        column(Repeated(callings, one, column(gap=8)), row(form.anchor("callings", more), STRETCH))
    )


def _regret(form: Form, master: MasterRef, kind: RegretKind) -> QWidget:
    def ideas() -> Iterator[MenuItem]:
        for idea in suggestions().regrets[kind]:
            yield idea, partial(text.set, idea, "Take a suggested regret")

    regret = master.via(lambda m: edits.regret_of(m, kind), edits.with_regret)
    text = regret.at(lambda r: r.text)
    head = row(
        Label(kind.title(), "strong"),
        STRETCH,
        check_field(regret.at(lambda r: r.set_right), "Set right"),
        MenuButton("Ideas", ideas, "quiet", f"Ideas for a regret of {kind}"),
    )
    field = form.anchor(f"regret {kind}", text_field(text, f"Regret of {kind}", _PROMPTS[kind]))
    return box(column(head, field, gap=2))


def _dice(form: Form, master: MasterRef) -> tuple[QWidget, ...]:
    dice = master.at(lambda m: m.dice)

    def take(element: Element) -> None:
        master.via(lambda _: element, edits.with_die_added).set(element, "Add a die")

    def held(ref: Ref[Die], i: int) -> QWidget:
        button = DieButton(ref.get(), size=50)
        ref.watch(button, lambda die: button.show_die(die, "remove"))
        button.clicked.connect(lambda: dice.set(without_item(dice.get(), i), "Remove a die"))
        return button

    adders = [Button(f"+ {Die(element).name}", partial(take, element)) for element in SIDES]
    form.anchor("dice", adders[0])
    return box(Flow(*adders)), shown_when(dice.view(bool), Repeated(dice, held, row()))


def _conviction(form: Form, master: MasterRef) -> QWidget:
    full = master.via(lambda m: m.full_conviction, edits.with_full_conviction)
    now = master.at(lambda m: m.conviction)
    by_hand = number_field(full, "Full conviction", most=999)
    numbers = (
        labelled("Full", by_hand),
        labelled("Now", number_field(now, "Conviction now", most=999)),
    )
    roll = conviction_roll(master)
    step = box(column(Flow(*numbers, roll_again_button(master), gap=14), roll))
    rolled = master.at(lambda m: m.full_conviction)
    rolled.watch(step, lambda yes: form.anchor("conviction", by_hand if yes else roll))
    return step


def _conviction_so_far(master: Master) -> str:
    sides = creation.conviction_dice(master)
    if master.full_conviction or not sides:
        return str(master.full_conviction or "not rolled")
    return f"{len(sides)} to {sum(sides)}"
