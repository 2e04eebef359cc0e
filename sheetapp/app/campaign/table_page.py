"""A character's Table page: how it stands with each GM, and what the players' screen shows."""

from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtWidgets import QWidget

from sheetapp.app.campaign.hand_out import share_copy
from sheetapp.app.campaign.house_rules import adopt_after_review
from sheetapp.app.campaign.same_game import read_given, same_game
from sheetapp.app.exchange import joining, taking
from sheetapp.app.exchange.panels import (
    Following,
    Since,
    folder_problems,
    question_boxes,
    questions_of,
)
from sheetapp.app.exchange.player_table import PlayerTable, table_of
from sheetapp.app.exchange.standing import IN_STEP, players_standing
from sheetapp.app.files.dates import when
from sheetapp.core.document import AnyDocument
from sheetapp.core.exchange import Link, Receipt
from sheetapp.core.public import PublicView
from sheetapp.core.record import Refused
from sheetapp.state.ref import FileRef, Page
from sheetapp.state.session import Session
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.dialogs import choose
from sheetapp.ui.labels import Elided, Label
from sheetapp.ui.layout import STRETCH, Card, Scrolled, box, column, row
from sheetapp.ui.public.board import PublicBoard
from sheetapp.ui.reflow import Flow, Grid
from sheetapp.ui.theme import px

_LATER = (
    "Another laptop has played this character on from here. Nothing is exchanged until you choose."
)


class _State(NamedTuple):
    standing: str
    heard: int
    folder: str
    problems: tuple[str, ...]
    is_behind: bool
    has_other_rules: bool


def page(file: FileRef[Any]) -> QWidget:
    session, on = file.session, file.page
    sheet_id = session.doc.sheets[0].id

    def campaigns() -> list[tuple[str, str]]:
        links = (each for each in session.doc.exchange.links if each.campaign)
        return [(k.campaign, k.seat.name if k.seat else "") for k in links]

    def cards(found: list[tuple[str, str]]) -> Iterator[QWidget]:
        return (_campaign(on, *each) for each in found)

    asked = partial(questions_of, session, sheet_id)
    questions = Following(on, asked, partial(question_boxes, session, sheet_id))
    return Scrolled(column(questions, Following(on, campaigns, cards), STRETCH, gap=10))


def _campaign(on: Page, campaign: str, name: str) -> QWidget:
    session = on.session

    def link() -> Link:
        doc: AnyDocument = session.doc
        return doc.exchange.link(campaign)

    def state() -> _State:
        table, seat = table_of(session, campaign), link().seat
        return _State(
            players_standing(session, link(), table, with_questions=False)[1],
            link().heard,
            seat.folder if seat else "",
            folder_problems(table),
            bool(table and table.later_version),
            bool(table and table.other_rules),
        )

    def screen() -> PublicView | None:
        return table.screen if (table := table_of(session, campaign)) else None

    standing = Following(on, state, partial(_standing, on, campaign))
    arrivals = Following(on, lambda: link().receipts, partial(_arrivals, session, campaign))
    own = box(
        column(Card(f"Table · {name}" if name else "The GM", standing), arrivals, STRETCH, gap=10)
    )
    board = Following(on, screen, partial(_screen, session))
    return box(Grid(own, board, least=320, gap=10))


def _standing(on: Page, campaign: str, state: _State) -> Iterator[QWidget]:
    session = on.session

    def at_table(text: str, run: Any, *args: object) -> Button:
        return Button(text, lambda: (table := table_of(session, campaign)) and run(table, *args))

    def review_rules(table: PlayerTable) -> None:
        if rules := table.other_rules:
            adopt_after_review(on, session, rules, "Adopt")
            table.note_rules_seen(rules)

    words = state.standing[:1].upper() + state.standing[1:]
    yield Since("In step", state.heard) if state.standing == IN_STEP else Since(words, 0)
    yield from (Label(each, "error", wrap=True) for each in state.problems)
    if state.is_behind:
        choices = Flow(
            at_table("Take the table's version", PlayerTable.catch_up, True),
            at_table("Go on from this one", PlayerTable.catch_up, False),
        )
        yield box(column(Label(_LATER, wrap=True), choices), "notice")
    if state.has_other_rules:
        differ = Label("The table's house rules differ from yours.", wrap=True)
        yield box(row((differ, 1), at_table("See what changes…", review_rules)), "notice")
    if state.folder:
        yield Elided(state.folder, "small")
        again = Button(
            "Choose the folder…", partial(joining.find_table_again, on, session, campaign)
        )
        yield box(Flow(again, at_table("Leave the table", PlayerTable.leave)))
    else:
        share = Button("Share a copy…", lambda: share_copy(on, session, session.doc.sheets[0].id))
        yield box(Flow(share, Button("Take in a hand-back…", partial(_take_in, on, session))))


def _arrivals(session: Session[Any], campaign: str, receipts: tuple[Receipt, ...]) -> list[QWidget]:
    def line(each: Receipt) -> QWidget:
        text = each.text[:1].upper() + each.text[1:]
        words = column(Label(text, wrap=True), Label(when(each.time * 10**6), "small"), gap=0)
        turn_down = partial(taking.turn_down, session, campaign, each.time)
        button = Button("Turn down", turn_down, "quiet", f"Turn down {each.text}")
        end = Label("Turned down", "muted") if each.turned_down else button
        return box(row((words, 1), end, wraps=False))

    return [Card("From the GM", *map(line, reversed(receipts)))] if receipts else []


def _screen(session: Session[Any], view: PublicView | None) -> Iterator[QWidget]:
    if view:
        board = PublicBoard(session.game.info)
        board.setMinimumHeight(px(340))
        board.show_view(view)
        yield board


def _take_in(parent: QWidget, session: Session[Any]) -> None:
    for path in choose(parent, session, "Take in a hand-back"):
        try:
            for file in read_given(path).documents:
                taking.take_into_character(session, same_game(session, file))
        except Refused as refusal:
            session.refused.emit(f"{path.name}: {refusal}")
