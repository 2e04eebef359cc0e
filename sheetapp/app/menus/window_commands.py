"""What the menus offer."""

import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from sheetapp import __version__
from sheetapp.app.menus.bar import Command, Key, Table
from sheetapp.app.menus.clipboard_commands import clipboard_commands
from sheetapp.app.menus.file_commands import file_commands
from sheetapp.app.window import Window
from sheetapp.games import INFOS
from sheetapp.ui.focus import focus_next_card
from sheetapp.ui.keys import DAMAGE, FIND, ROLL, SURPRISE, TURN, focus_control, press_button
from sheetapp.ui.labels import ask
from sheetapp.ui.side_pane import SidePane
from sheetapp.ui.theme import TEXT_SIZES


def window_commands(window: Window) -> Table:
    preferences, open_files = window.preferences, window.open_files

    def is_open() -> bool:
        return window.view is not None

    def is_campaign() -> bool:
        return window.view is not None and window.view.session.doc.kind == "campaign"

    def preference(text: str, name: str, value: str) -> Command:
        choose = partial(preferences.set, name, value)
        return Command(text, choose, checked=lambda: getattr(preferences, name) == value)

    def switch(text: str, name: str, key: str) -> Command:
        def flip() -> None:
            preferences.set(name, not getattr(preferences, name))

        return Command(text, flip, [key], checked=lambda: getattr(preferences, name))

    def pane(text: str, side: Callable[[], SidePane | None], key: str) -> Command:
        def toggle() -> None:
            if each := side():
                each.toggle()

        return Command(text, toggle, [key], side, lambda: bool((each := side()) and each.is_shown))

    def step(text: str, use: Callable[[QWidget, str], bool], key: str, missing: str) -> Command:
        def run() -> None:
            if window.view and not use(window.view, key):
                window.notice_bar.tell(missing)

        return Command(text, run, [key], is_open)

    undo_group = window.undo_group
    return {
        "&File": [
            Command("&New…", lambda: open_files.show(None), [Key.New]),
            *file_commands(window, open_files),
            None,
            Command(
                "S&hare a copy…", partial(_share, window), enabled=lambda: _sheet_on_view(window)
            ),
            Command("&Join a table…", partial(_join, window), gm_only=True),
            Command("&Export PDF…", lambda: _print_page(window).export_pdf(), ["Ctrl+E"], is_open),
            Command("&Print…", lambda: _print_page(window).print_pages(), [Key.Print], is_open),
            None,
            Command("&Quit", window.close, ["Ctrl+Q", Key.Quit]),
        ],
        "&Edit": [
            Command("&Undo", undo_group.undo, [Key.Undo], undo_group.canUndo, repeats=True),
            Command(
                "&Redo",
                undo_group.redo,
                [Key.Redo, "Ctrl+Shift+Z"],
                undo_group.canRedo,
                repeats=True,
            ),
            None,
            *([*clipboard_commands(), None] if sys.platform == "darwin" else []),
            step("&Surprise me", press_button, SURPRISE, "Surprise me is on the Build page."),
            Command("&Find in the library", window.find_in_library, [Key.Find]),
        ],
        "&Play": [
            Command("Roll or &find…", partial(show_palette, window), [FIND]),
            None,
            step("&Roll", press_button, ROLL, "There is nothing to roll here."),
            step("Go to &damage", focus_control, DAMAGE, "There is no damage to take here."),
            step("Go to the &next turn", focus_control, TURN, "There is no turn to end here."),
            switch("&Type my dice", "typed_dice", "Ctrl+T"),
            switch("Roll in &secret", "secret_rolls", "Ctrl+Shift+T")._replace(enabled=is_campaign),
            None,
            Command("&Awards and time…", partial(_party_tools, window), enabled=is_open),
            Command(
                "This session's re&cap", partial(_show_recap, window), enabled=is_open, gm_only=True
            ),
            None,
            Command(
                "&Players' screen",
                partial(_switch_screen, window),
                ["F8"],
                lambda: is_campaign() or window.players_screen,
                lambda: window.players_screen is not None,
            ),
            switch("&Hide the GM's view", "gm_hidden", "F9")._replace(anywhere=True),
        ],
        "&View": [
            Command(
                "&Next tab",
                partial(_switch_tab, window, 1),
                ["Ctrl+PgDown", Key.NextChild],
                is_open,
            ),
            Command(
                "&Previous tab",
                partial(_switch_tab, window, -1),
                ["Ctrl+PgUp", Key.PreviousChild],
                is_open,
            ),
            Command("Next &card", lambda: focus_next_card(window.centralWidget(), True), ["F6"]),
            Command(
                "Previous c&ard",
                lambda: focus_next_card(window.centralWidget(), False),
                ["Shift+F6"],
            ),
            None,
            pane("&Library", lambda: window.library_pane, "Ctrl+L"),
            pane("&Journal", lambda: window.view.journal if window.view else None, "Ctrl+J"),
            None,
            preference("Follow the &system", "scheme", "system"),
            preference("L&ight", "scheme", "light"),
            preference("&Dark", "scheme", "dark"),
            None,
            Command("Lar&ger text", partial(_resize_text, window, 1), [Key.ZoomIn, "Ctrl+="]),
            Command("S&maller text", partial(_resize_text, window, -1), [Key.ZoomOut]),
            Command("N&ormal text", partial(preferences.set, "text_size", "normal"), ["Ctrl+0"]),
        ],
        "&Help": [
            Command("&Rules summary", window.show_rules, ["F1", Key.HelpContents]),
            Command("&About Sheetapp", partial(_about, window)),
        ],
    }


def show_palette(window: Window) -> None:
    from sheetapp.app.palette.box import toggle_palette

    toggle_palette(window)


def _sheet_on_view(window: Window) -> str:
    """The id of the character on view, if there is one."""
    if window.view is None:
        return ""
    doc = window.view.session.doc
    return window.view.place.sheet_id if doc.kind == "campaign" else doc.sheets[0].id


def _share(window: Window) -> None:
    from sheetapp.app.campaign.hand_out import share_copy

    if window.view and (sheet_id := _sheet_on_view(window)):
        share_copy(window, window.view.session, sheet_id)


def _join(window: Window) -> None:
    from sheetapp.app.exchange.joining import join_table

    window.library_model.refresh()
    join_table(window.open_files, window.library_model.listings)


def _print_page(window: Window) -> Any:
    """The Print page, set to the sheet that was on view."""
    assert window.view is not None
    sheet_id = window.view.place.sheet_id
    window.view.open_tab("print")
    page: Any = window.view.view
    if sheet_id:
        page.choose_sheet(sheet_id)
    return page


def _party_tools(window: Window) -> None:
    from sheetapp.ui.pages.party_tools import PartyToolsDialog

    if window.view:
        PartyToolsDialog(window.view, window.view.session)


def _show_recap(window: Window) -> None:
    from sheetapp.app.notes.page import SESSIONS

    if window.view:
        window.view.session.jump("", "notes", SESSIONS)


def _switch_screen(window: Window) -> None:
    """Close it, unless another campaign is on view than the one that it shows."""
    screen, file = window.players_screen, window.open_files.current
    if screen and not (file and file.session.doc.kind == "campaign" and file is not screen.file):
        screen.close()
    else:
        window.show_players_screen()


def _switch_tab(window: Window, step: int) -> None:
    if view := window.view:
        tabs = view.tabs(view.place)
        view.open_tab(tabs[(tabs.index(view.place.tab) + step) % len(tabs)])


def _resize_text(window: Window, step: int) -> None:
    sizes, now = list(TEXT_SIZES), window.preferences.text_size
    index = sizes.index(now if now in sizes else "normal") + step
    window.preferences.set("text_size", sizes[max(0, min(index, len(sizes) - 1))])


def _about(window: Window) -> None:
    games = "\n".join(f"{info.title}, by {info.credit}" for info in INFOS.values())
    text = f"Sheetapp {__version__} is unofficial. The games belong to their authors:\n\n{games}"
    ask(window, "About Sheetapp", text)
