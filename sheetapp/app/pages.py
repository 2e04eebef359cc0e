"""Makes the page of each tab, importing it when it is first shown."""

from typing import Any

from PySide6.QtWidgets import QWidget

from sheetapp.app.game_views import views_of
from sheetapp.state.ref import FileRef, Page
from sheetapp.state.session import Session


def make_journal(session: Session[Any]) -> QWidget:
    from sheetapp.app.journal.pane import JournalPane

    return Page(session, JournalPane)


def make_page(tab: str, sheet_id: str, file: FileRef[Any]) -> QWidget:
    views = views_of(file.get().game)
    match tab:
        case "build":
            return views.build(file.sheet(sheet_id))
        case "play":
            return views.play(file.sheet(sheet_id))
        case "scene":
            from sheetapp.app.campaign.scenes.page import page
        case "roster":
            from sheetapp.app.campaign.roster import page
        case "party":
            from sheetapp.app.campaign.party import page
        case "public":
            from sheetapp.app.campaign.public_page import page
        case "notes":
            from sheetapp.app.notes.page import page
        case "table":
            from sheetapp.app.campaign.table_page import page
        case "house":
            from sheetapp.app.campaign.house_rules import page
        case _:
            from sheetapp.app.printing.page import page
    return page(file)
