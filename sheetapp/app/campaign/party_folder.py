"""The Party page's table folder: where it is, what is wrong with it, and who asks to join."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtWidgets import QWidget

from sheetapp.app.exchange.gm_table import GmTable, gm_table
from sheetapp.app.exchange.joining import open_table
from sheetapp.app.exchange.panels import Following, folder_problems
from sheetapp.core.campaign.table import claimed_sheet
from sheetapp.core.text import clipped
from sheetapp.state.ref import Page
from sheetapp.state.session import Session
from sheetapp.ui.controls.buttons import Button, MenuButton, MenuItem
from sheetapp.ui.labels import Elided, Label
from sheetapp.ui.layout import box, row

_MOST_NEWCOMERS = 8
_ABOUT = (
    "With a folder that everyone has, such as one in Dropbox, the party keeps in step by itself."
)


class _State(NamedTuple):
    folder: str
    problems: tuple[str, ...]
    newcomers: tuple[tuple[str, str, bool], ...]  # each seat, its name, and whether that is known


def table_folder(page: Page) -> QWidget:
    session = page.session

    def state() -> _State:
        table, doc = gm_table(session), session.doc
        waiting = list(table.newcomers().items())[:_MOST_NEWCOMERS] if table else []
        newcomers = ((seat, c.title, bool(claimed_sheet(doc, c))) for seat, c in waiting)
        problems = () if session.gate.closed else folder_problems(table)
        return _State(doc.exchange.folder, problems, tuple(newcomers))

    return Following(page, state, partial(_parts, page, session))


def _parts(page: Page, session: Session[Any], state: _State) -> Iterator[QWidget]:
    def at_table(run: Any, *args: object) -> None:
        if table := gm_table(session):
            run(table, *args)

    def more() -> Iterator[MenuItem]:
        yield "Choose the folder…", partial(open_table, page, session)
        yield "Stop using it", partial(at_table, GmTable.leave)

    if not state.folder:
        choose = Button("Choose a table folder…", partial(open_table, page, session))
        yield box(row(choose, (Label(_ABOUT, "muted", wrap=True), 1)))
        return
    name = Label(f"Table folder “{clipped(Path(state.folder).name, 30)}”", "strong")
    problems = Elided(" ".join(state.problems), "error")
    change = MenuButton("Change", more, name="Change the table folder")
    yield box(row(name, (problems, 1), change, gap=10))
    for seat, title, is_known in state.newcomers:
        title = clipped(title)
        text = f"{title} asks to {'play through the folder' if is_known else 'join the party'}."
        let_in = partial(at_table, GmTable.let_in, page, seat)
        away = partial(at_table, GmTable.turn_away, seat)
        buttons = (
            Button("Let in", let_in, "primary", f"Let in {title}"),
            Button("Turn away", away, name=f"Turn away {title}"),
        )
        yield box(row((Label(text, wrap=True), 1), *buttons), "notice")
