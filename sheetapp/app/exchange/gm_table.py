"""A campaign at its table folder."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from sheetapp.app.exchange import taking
from sheetapp.app.exchange.arrival_notice import Announcement
from sheetapp.app.exchange.folder_link import FolderLink
from sheetapp.app.files.open_file import OpenFile
from sheetapp.core.campaign import table, take_in
from sheetapp.core.campaign.arrivals import Arrival, now_ms
from sheetapp.core.campaign.hand_out import is_starter
from sheetapp.core.campaign.merge.words import told
from sheetapp.core.campaign.public_view import public_view
from sheetapp.core.document import AnyDocument
from sheetapp.core.record import Refused, replace
from sheetapp.core.text import clipped
from sheetapp.state.session import Session
from sheetapp.storage.table_folder import SCREEN, TABLE, Post, made


class GmTable(FolderLink):
    def __init__(self, file: OpenFile, library: Path, campaign: str, folder: str, _: str) -> None:
        super().__init__(file, library, campaign, folder)
        self._sources: dict[Post, object] = {}
        self._announced: set[str] = set()

    def newcomers(self) -> dict[str, AnyDocument]:
        """The copy of each seat that waits to be let in."""
        doc = self._session.doc
        known = {*table.seated_members(doc), *doc.exchange.turned_away}
        copies = {post.seat: copy for post, copy in self.posts.items() if not is_starter(copy)}
        return {seat: copy for seat, copy in sorted(copies.items()) if seat not in known}

    def let_in(self, parent: QWidget, seat: str) -> None:
        session = self._session
        if not (copy := self.newcomers().get(seat)):
            return
        claimed = table.claimed_sheet(session.doc, copy)
        wanted, known = taking.sheet_for(parent, session, claimed, copy)
        if not wanted:
            return
        try:
            if known:
                doc, game = session.doc, session.game
                arrival = take_in.update(game, doc, known.id, copy, now_ms(), session.rng)
                session.announced.emit(Announcement(f"{clipped(known.title)} is at the table."))
                taking.deliver(session, {known.id: arrival})
            else:
                session.told.emit(taking.join(session, replace(copy, rules=session.doc.rules)))
        except Refused as refusal:
            session.refused.emit(f"{copy.title}: {refusal}")
            return
        sheet_id = known.id if known else session.doc.exchange.members[-1].sheet
        session.keep_exchange(table.with_seat(session.doc, sheet_id, seat).exchange)
        self.send_now()

    def turn_away(self, seat: str) -> None:
        self._session.keep_exchange(table.turned_away(self._session.doc, seat).exchange)

    def leave(self) -> None:
        """Stop playing through the folder, and take the GM's files out of it."""
        session = self._session
        self._withdraw(self._sources)
        session.keep_exchange(table.with_folder(session.doc, "", session.rng).exchange)

    def _reads(self) -> Callable[[Post], bool]:
        return lambda post: post.kind == "from"

    def _look(self) -> None:
        session, seated = self._session, table.seated_members(self._session.doc)
        for seat, copy in self.newcomers().items():
            if seat not in self._announced and copy.sheets[0].name:
                self._announced.add(seat)
                show = {"Show": partial(taking.show_exchange, session)}
                text = f"{clipped(copy.title)} asks to join the table."
                session.announced.emit(Announcement(text, show))
        waiting = {
            post: member
            for post, copy in self.posts.items()
            if (member := seated.get(post.seat)) and made(copy) > member.seen
            if not self._is_refused(post, copy)
        }

        def take(doc: AnyDocument, post: Post) -> tuple[str, Arrival]:
            member, copy = waiting[post], self.posts[post]
            return member.sheet, table.take_posted(session.game, doc, member, copy, now_ms())

        self._take(list(waiting), take)

    def _prepare(self) -> None:
        session, before = self._session, self._session.doc.exchange
        copies = {p.seat: copy for p, copy in self.posts.items() if not self._is_refused(p, copy)}
        session.keep_exchange(table.with_changes_numbered(session.doc, now_ms(), copies).exchange)
        for old, new in zip(before.members, session.doc.exchange.members, strict=True):
            if new is not old:
                phrases = told(session.game, old.sheets, new.sheets)
                self._note_own(new.sheet, phrases, new.sheets[0].title)

    def _post(self) -> None:
        doc, game = self._file.saved, self._session.game
        if doc.exchange.id != self.campaign:
            return
        self._send(TABLE, (doc.rules, doc.title), partial(table.table_file, game, doc))
        view = public_view(game, doc)
        self._send(SCREEN, view, lambda: view)
        for seat, member in table.seated_members(doc).items():
            if not any(each.unsent for each in member.changes):
                self._send(Post("to", seat), member, partial(table.posted_hand_back, doc, member))

    def _send(self, post: Post, source: object, make: Callable[[], Any]) -> None:
        """Post what `make` gives, unless what it is made from is as it was."""
        if self._sources.get(post) != source:
            self._sources[post] = source
            self._thread.send(post, make())


def gm_table(session: Session[Any]) -> GmTable | None:
    return next((each for each in session.findChildren(GmTable) if each.campaign), None)
