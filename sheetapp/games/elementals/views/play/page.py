"""The Play page: aspects, the contest or the shop, the scene and experience."""

from functools import partial

from PySide6.QtWidgets import QLabel, QWidget

from sheetapp.core.diff import clipped
from sheetapp.games.elementals import text
from sheetapp.games.elementals.model import Creature, Template
from sheetapp.games.elementals.rules import advancement, damage
from sheetapp.games.elementals.rules.creation import STARTING_ASPECTS
from sheetapp.games.elementals.views.shared.board import Board, heal_button, spread_tick
from sheetapp.games.elementals.views.shared.chips import CreatureRef, emblem
from sheetapp.games.elementals.views.shared.contest import ContestPanel
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.fields import notes_field, text_field
from sheetapp.ui.controls.meters import Amount, Gauge
from sheetapp.ui.keys import DAMAGE, digit_keys, keyed
from sheetapp.ui.labels import Elided, Label
from sheetapp.ui.layout import (
    STRETCH,
    Card,
    Scrolled,
    add,
    box,
    column,
    discard,
    row,
    shown_when,
)
from sheetapp.ui.pages.notes_card import notes_card
from sheetapp.ui.reflow import Box, Flow
from sheetapp.ui.theme import px


def page(creature: CreatureRef) -> QWidget:
    board = Board(creature)
    keys = Elided("click or 1–9: helps, hinders, off", "small")
    none = shown_when(
        creature.view(lambda c: not c.aspects), Label("None yet. Pick them in Build.", "muted")
    )
    aspects = Card("Aspects", board, none, STRETCH, aside=keys)
    digit_keys(aspects, STARTING_ASPECTS, board.press)
    top = row((aspects, 5), (_condition(creature, board), 2), gap=10)

    spend = Button("Spend XP")
    spend.setCheckable(True)
    facts = notes_field(
        creature.at(lambda c: c.facts),
        "Facts about the two worlds",
        "How does this differ from home? What you tell the GM is true.",
    )
    bottom = row(
        (_scene(creature, board), 4),
        (Card("Facts learned", facts, STRETCH), 3),
        _experience(creature, spend),
        gap=10,
    )
    middle = _contest_or_shop(board, spend)
    return Scrolled(column(top, board.notice, (middle, 1), bottom, notes_card(creature), gap=10))


def _contest_or_shop(board: Board, spend: Button) -> Box:
    """The shop is made afresh each time, and costs nothing while it is closed."""
    contest = Card("", ContestPanel(board))
    place = column(contest)
    shops: list[QWidget] = []

    def switch(shopping: bool) -> None:
        from sheetapp.games.elementals.views.play.shop import Shop

        contest.setHidden(shopping)
        if shopping:
            shop = Shop(board.creature, spend.toggle)
            shops.append(shop)
            add(place, shop)
            shop.show()
            shop.setFocus()
        else:
            spend.setFocus()
            discard(shops.pop())

    spend.toggled.connect(switch)
    return place


def _condition(creature: CreatureRef, board: Board) -> Card:
    picture = Label()
    first = creature.view(lambda c: c.templates[0] if c.templates else Template(being=c.being))
    first.watch(picture, partial(_show_emblem, picture))
    nature = Label(creature.view(text.nature), "subtitle", wrap=True)
    form = Label(creature.view(lambda c: clipped(c.form, 70)), "small", wrap=True)
    gauge = Gauge(creature.view(lambda c: c.condition), "Points")
    add(gauge.top, shown_when(creature.view(lambda c: c.out), Label("Out of play", "error")))
    amount = Amount(creature.session, "Damage", ("Hurt", lambda n: creature.act(damage.hurt, n)))
    keyed(DAMAGE, amount.line)
    controls = column(row((amount, 1), heal_button(board, lambda: amount)), gap=4)
    if creature.doc.kind == "campaign" or creature.get().role == "npc":
        add(controls, spread_tick(creature))
    return Card("", row(picture, (nature, 1), gap=8), form, STRETCH, gauge, STRETCH, controls)


def _show_emblem(picture: QLabel, template: Template) -> None:
    picture.setPixmap(emblem(template).pixmap(px(40)))


def _scene(creature: CreatureRef, board: Board) -> Card:
    def end(got_goal: bool) -> None:
        if creature.act(advancement.end_scene, got_goal):
            board.clear()

    def ending(text: str, got_goal: bool) -> Button:
        button = Button(text, partial(end, got_goal), name=f"End the scene: {text.lower()}")
        pay = creature.view(lambda c: f"{text}: {advancement.scene_xp(c, got_goal)} XP")
        pay.watch(button, button.setText)
        return button

    endings = row(Label("End it"), (Flow(ending("Got it", True), ending("Missed it", False)), 1))
    return Card(
        "This scene",
        text_field(creature.at(lambda c: c.goal), "Goal", "What do you want from it?"),
        Elided(creature.view(_kept), "small"),
        STRETCH,
        shown_when(creature.view(lambda c: c.role == "player"), box(endings)),
    )


def _kept(creature: Creature) -> str:
    return f"Hindrances kept: {', '.join(creature.hindrances) or 'none'}"


def _experience(creature: CreatureRef, spend: Button) -> Card:
    unspent = Label(creature.view(lambda c: f"{c.xp} XP"), "title")
    earned = Label(creature.view(lambda c: f"{c.xp_earned} earned in all"), "small")
    return Card("Experience", column(unspent, earned, gap=0), STRETCH, spend)
