"""The Party page: the players' characters side by side, and taking in their files."""

from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from sheetapp.app.campaign.hand_out import share_starter
from sheetapp.app.campaign.party_cards import PartyCards
from sheetapp.app.campaign.same_game import read_given, same_game
from sheetapp.core.campaign import take_in
from sheetapp.core.document import AnyDocument
from sheetapp.core.record import Refused
from sheetapp.core.rows import new_id
from sheetapp.state.ref import FileRef
from sheetapp.state.session import Session
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.dialogs import choose, review
from sheetapp.ui.layout import STRETCH, Card, Scrolled, add, column, row
from sheetapp.ui.pages.secrets import HideButton
from sheetapp.ui.reflow import Flow


def page(file: FileRef[Any]) -> QWidget:
    session, card = file.session, Card()

    def pick() -> None:
        take_in_files(card, session, choose(card, session, "Take in players' files", many=True))

    def new() -> None:
        sheet = session.game.new_sheet(session.doc, new_id(session.rng))
        if session.edit(session.doc.put(sheet), "Add a character"):
            session.jump(sheet.id, "build")

    buttons = Flow(
        Button("Take in files…", pick, "primary"),
        Button("+ New character", new),
        Button("Hand out a starter file…", lambda: share_starter(card, session)),
    )
    add(card.body, row((buttons, 1), HideButton(session)))
    return Scrolled(column(card, PartyCards(file), STRETCH, gap=10))


def take_in_files(parent: QWidget, session: Session[Any], paths: list[Path]) -> None:
    """Take in each character as one undo step. One that is refused does not stop the rest."""
    results, failed = [], False
    for path in paths:
        try:
            documents, problem = read_given(path)
        except Refused as refusal:
            documents, problem = [], str(refusal)
        for doc in documents:
            try:
                results.append(_take_one(parent, session, path, same_game(session, doc)))
            except Refused as refusal:
                source = f"{path.name}, {doc.title}" if len(documents) > 1 else path.name
                results.append(f"{source}: {refusal}")
                failed = True
        if problem:
            results.append(f"{path.name}: {problem}")
            failed = True
    if results:
        (session.refused if failed else session.told).emit("\n".join(results))


def _take_one(parent: QWidget, session: Session[Any], path: Path, file: AnyDocument) -> str:
    game, rng = session.game, session.rng
    arrived = take_in.arrival(game, session.doc, file, rng)
    answer = "Keep both"
    if arrived.known:
        name = arrived.known.title
        if not arrived.changes:
            return f"{name} is here already, and is the same as in {path.name}."
        text = f"{name} is here already, and {path.name} differs as below. Your GM notes stay."
        answer = review(parent, "Another copy", text, arrived.changes, "Replace", "Keep both")
        if not answer:
            return f"{path.name} was not taken in."
        # The campaign may have been reloaded from disk while the question was open.
        arrived = take_in.arrival(game, session.doc, file, rng)
    if answer == "Replace" and arrived.known:
        outcome = take_in.update(game, session.doc, arrived)
    else:
        outcome = take_in.join(game, session.doc, arrived, rng)
    if not session.act(lambda _: outcome):
        raise Refused("This campaign has no room for it.")
    return " ".join((f"{outcome.entry.title}.", *(() if arrived.known else outcome.entry.lines)))
