"""The Party page: the players' characters side by side, and taking in their files."""

from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from sheetapp.app.campaign.hand_out import share_starter
from sheetapp.app.campaign.party_cards import PartyCards
from sheetapp.app.campaign.party_folder import table_folder
from sheetapp.app.campaign.same_game import read_given, same_game
from sheetapp.app.exchange.taking import take_into_campaign
from sheetapp.core.record import Refused
from sheetapp.core.rows import new_id
from sheetapp.state.ref import FileRef
from sheetapp.state.session import Session
from sheetapp.storage.disk import FileError
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.dialogs import choose
from sheetapp.ui.layout import STRETCH, Card, Scrolled, add, column, row
from sheetapp.ui.pages.party_tools import TITLE, PartyToolsDialog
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
        Button(f"{TITLE}…", lambda: PartyToolsDialog(card, session)),
        Button("+ New character", new),
        Button("Hand out a starter file…", lambda: share_starter(card, session)),
    )
    add(card.body, row((buttons, 1), HideButton(session)), table_folder(file.page))
    return Scrolled(column(card, PartyCards(file), STRETCH, gap=10))


def take_in_files(parent: QWidget, session: Session[Any], paths: list[Path]) -> None:
    """Add or update each character. One that is refused does not stop the rest."""
    results, failed = [], False
    for path in paths:
        try:
            contents = read_given(path)
            documents, problem = contents.dated(path), contents.warning
        except (Refused, FileError) as refusal:
            documents, problem = [], str(refusal)
        for doc in documents:
            try:
                results.append(take_into_campaign(parent, session, same_game(session, doc)))
            except Refused as refusal:
                source = f"{path.name}, {doc.title}" if len(documents) > 1 else path.name
                results.append(f"{source}: {refusal}")
                failed = True
        if problem:
            results.append(f"{path.name}: {problem}")
            failed = True
    if results:
        (session.refused if failed else session.told).emit("\n".join(results))
