"""The House rules page: the game's own editors, under the tools for passing rules on."""

from typing import Any

from PySide6.QtWidgets import QWidget

from sheetapp.app.campaign.hand_out import share_starter
from sheetapp.app.campaign.same_game import read_rules
from sheetapp.app.game_views import views_of
from sheetapp.core.campaign import house_rules
from sheetapp.core.record import Record, Refused, replace
from sheetapp.state.ref import FileRef
from sheetapp.state.session import Session
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.dialogs import choose, review
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import Card, Scrolled, add, box, column, row, wants
from sheetapp.ui.reflow import Flow


def page(file: FileRef[Any]) -> QWidget:
    session, card = file.session, Card()
    defaults = session.game.empty().rules
    reset = Button(
        "Reset…",
        lambda: adopt_after_review(card, session, defaults, "Reset"),
        name="Reset to the defaults",
    )

    def offer_reset(rules: Record) -> None:
        bare = replace(session.doc, sheets=())
        reset.setEnabled(house_rules.with_adopted(session.game, bare, defaults).rules != rules)

    file.at(lambda doc: doc.rules).watch(reset, offer_reset)
    buttons = [Button("Adopt from a file…", lambda: _adopt_from_file(card, session)), reset]
    if session.doc.kind == "campaign":
        about = "Players get these rules from a starter file."
        starter = Button(
            "Hand out a starter file…", lambda: share_starter(card, session), "primary"
        )
        buttons.insert(0, starter)
    else:
        about = "To play by your GM's rules, adopt them from the starter file."
    add(card.body, row((Flow(*buttons), 3), (wants(240, Label(about, "muted", wrap=True)), 2)))
    own = views_of(session.doc.game).house(file)
    over = column(card)
    if own.objectName() == "steady" or own.findChild(Scrolled, "steady"):
        over.setContentsMargins(0, 0, 10, 0)  # as wide as what is beside the scroll bar
    return box(column(over, (own, 1), gap=10))


def _adopt_from_file(parent: QWidget, session: Session[Any]) -> None:
    for path in choose(parent, session, "Adopt house rules"):
        try:
            rules = read_rules(session, path)
        except Refused as refusal:
            session.refused.emit(f"{path.name}: {refusal}")
        else:
            adopt_after_review(parent, session, rules, "Adopt")


def adopt_after_review(parent: QWidget, session: Session[Any], rules: Record, verb: str) -> None:
    game, doc = session.game, session.doc
    try:
        after = house_rules.adopt(game, doc, rules).doc
    except Refused as refusal:
        session.refused.emit(str(refusal))
        return
    lines = [
        "ON THE SHEET" if len(doc.sheets) == 1 else "ON THE SHEETS",
        *(list(house_rules.effects(game, doc, after)) or ["Nothing changes."]),
        "",
        "IN THE HOUSE RULES",
        *house_rules.rule_changes(game, doc, after.rules),
    ]
    text = "The house rules here would change as below. Undo brings the old ones back."
    if review(parent, f"{verb} house rules", text, lines, verb):
        session.act(lambda now: house_rules.adopt(game, now, rules))
