"""The Play page: aspects and points, the contest, the scene and what XP buys."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from sheetapp.games.elementals import text
from sheetapp.games.elementals.model import Creature, Template
from sheetapp.games.elementals.rules import advancement, damage
from sheetapp.games.elementals.rules.creation import STARTING_ASPECTS
from sheetapp.games.elementals.views.shared.board import Board, heal_button, spread_tick
from sheetapp.games.elementals.views.shared.chips import CreatureRef, emblem
from sheetapp.games.elementals.views.shared.contest import ContestPanel
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import Button, MenuButton
from sheetapp.ui.controls.fields import notes_field, text_field
from sheetapp.ui.controls.meters import Amount
from sheetapp.ui.controls.vitals import Vitals
from sheetapp.ui.focus import focus_on, scroll_to
from sheetapp.ui.keys import DAMAGE, digit_keys, keyed
from sheetapp.ui.labels import Elided, Label
from sheetapp.ui.layout import (
    STRETCH,
    Card,
    add,
    box,
    column,
    discard,
    row,
    shown_when,
)
from sheetapp.ui.pages.play import PlayPage, belongings_card
from sheetapp.ui.reflow import Box, Flow
from sheetapp.ui.theme import px


def page(creature: CreatureRef) -> PlayPage:
    frame, board = PlayPage(creature), Board(creature)
    frame.follow_width(board.set_low)
    keys = Elided("click or 1–9: helps, hinders, off", "small")
    none = shown_when(
        creature.view(lambda c: not c.aspects), Label("None yet. Pick them in Build.", "muted")
    )
    aspects = Card("Aspects", board, none, STRETCH, aside=keys)
    digit_keys(aspects, STARTING_ASPECTS, board.press)
    frame.state(_points(frame, board), aspects)
    frame.roll(ContestPanel(board, explained=True).parts)

    spend = Button("Spend XP")
    spend.setCheckable(True)
    frame.card(lambda: _scene(creature, board, spend))
    frame.card(lambda: _facts(creature))
    frame.card(lambda: belongings_card(creature.at(lambda c: c.belongings)))
    frame.below(_shop(creature, spend))
    return frame


def _facts(creature: CreatureRef) -> Card:
    facts = notes_field(
        creature.at(lambda c: c.facts),
        "Facts about the two worlds",
        "How does this differ from home? What you tell the GM is true.",
    )
    return Card("Facts learned", (facts.filling(), 1))


def _shop(creature: CreatureRef, spend: Button) -> Box:
    """The shop is made afresh each time, and costs nothing while it is closed."""
    place = column()
    shops: list[QWidget] = []

    def switch(shopping: bool) -> None:
        from sheetapp.games.elementals.views.play.shop import Shop

        if shopping:
            shops.append(shop := Shop(creature, spend.toggle))
            add(place, shop)
            shop.show()
            shop.setFocus()
            scroll_to(shop)
        else:
            focus_on(spend)
            discard(shops.pop())

    spend.toggled.connect(switch)
    return place


def _points(frame: PlayPage, board: Board) -> Vitals:
    creature = board.creature
    amount = Amount(creature.session, "Damage", ("Hurt", lambda n: creature.act(damage.hurt, n)))
    keyed(DAMAGE, amount.line)
    in_a_crowd = creature.doc.kind == "campaign" or creature.get().role == "npc"
    card = Vitals(
        "Points",
        creature.view(lambda c: c.condition),
        amount,
        heal_button(board, lambda: amount),
        *([spread_tick(creature)] if in_a_crowd else []),
        status=creature.view(lambda c: "Out of play" if c.out else ""),
    )
    add(card.body, frame.only_wide(_nature(creature)))
    return card


def _nature(creature: CreatureRef) -> QWidget:
    picture = Label()
    first = creature.view(lambda c: c.templates[0] if c.templates else Template(being=c.being))
    first.watch(picture, partial(_show_emblem, picture))
    name = Elided(creature.view(text.nature), "subtitle")
    form = Elided(creature.view(lambda c: c.form), "small")
    return box(row(picture, (box(column(name, form, gap=0)), 1), gap=8, wraps=False))


def _show_emblem(picture: QLabel, template: Template) -> None:
    picture.setPixmap(emblem(template).pixmap(px(40)))


def _scene(creature: CreatureRef, board: Board, spend: Button) -> Card:
    def end(got_goal: bool) -> None:
        if creature.act(advancement.end_scene, got_goal):
            board.clear()

    def ending(text: str, got_goal: bool) -> Button:
        button = Button(text, partial(end, got_goal), name=f"End the scene: {text.lower()}")
        pay = creature.view(lambda c: f"{text}: {advancement.scene_xp(c, got_goal)} XP")
        pay.watch(button, button.setText)
        return button

    def ends_with(table: bool) -> Ref[bool]:
        """At a table folder the GM's end of the scene brings its XP, and one's own would too."""
        return creature.view(
            lambda c: c.role == "player" and creature.doc.exchange.is_seated == table
        )

    endings = row(Label("End it"), (Flow(ending("Got it", True), ending("Missed it", False)), 1))
    own_ends = [("Got it", partial(end, True)), ("Missed it", partial(end, False))]
    by_the_gm = row(
        (Elided("The GM ends it, and pays you.", "muted"), 1),
        MenuButton("End it myself", lambda: own_ends, "quiet"),
        wraps=False,
    )
    creature.session.noted.connect(creature.page.changed)
    return Card(
        "This scene",
        text_field(creature.at(lambda c: c.goal), "Goal", "What do you want from it?"),
        Elided(creature.view(_kept), "small"),
        shown_when(ends_with(table=False), box(endings)),
        shown_when(ends_with(table=True), box(by_the_gm)),
        STRETCH,
        _experience(creature, spend),
    )


def _kept(creature: Creature) -> str:
    return f"Hindrances kept: {', '.join(creature.hindrances) or 'none'}"


def _experience(creature: CreatureRef, spend: Button) -> Box:
    unspent = Label(creature.view(lambda c: f"{c.xp} XP"), "subtitle")
    earned = Elided(creature.view(lambda c: f"{c.xp_earned} earned in all"), "small")
    earned.setAlignment(Qt.AlignmentFlag.AlignVCenter)
    return row(unspent, (earned, 1), spend, gap=8, wraps=False)
