"""A character at one table folder."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from sheetapp.app.exchange import taking
from sheetapp.app.exchange.arrival_notice import Announcement
from sheetapp.app.exchange.folder_link import FolderLink
from sheetapp.app.exchange.held_focus import focus_held
from sheetapp.app.files.open_file import OpenFile
from sheetapp.core.campaign import table, take_back
from sheetapp.core.campaign.arrivals import Arrival, now_ms
from sheetapp.core.campaign.families import family_of
from sheetapp.core.campaign.links import with_link
from sheetapp.core.campaign.merge.three_way import key_of
from sheetapp.core.campaign.merge.words import told
from sheetapp.core.campaign.scenes_seen import SceneWatch
from sheetapp.core.document import AnyDocument
from sheetapp.core.exchange import Link, Seat
from sheetapp.core.public import PublicView
from sheetapp.core.record import Record, replace
from sheetapp.state.session import Session
from sheetapp.storage.table_folder import SCREEN, TABLE, Post, made


class PlayerTable(FolderLink):
    def __init__(
        self, file: OpenFile, library: Path, campaign: str, folder: str, seat: str
    ) -> None:
        self._to, self._from = Post("to", seat), Post("from", seat)
        super().__init__(file, library, campaign, folder)
        self._family = family_of(file.session.doc)
        self._unposted: list[AnyDocument] = []
        self._compared: tuple[Any, Any, bool] = (None, None, False)
        self._announced: set[str] = set()
        self._scenes = SceneWatch()

    @property
    def is_let_in(self) -> bool:
        return self._to in self.posts

    @property
    def screen(self) -> PublicView | None:
        return self.posts.get(SCREEN)

    @property
    def later_version(self) -> AnyDocument | None:
        """One that another laptop has sent from this seat. Nothing is exchanged while there is."""
        doc, posts, seat = self._session.doc, self.posts, self._link.seat
        own = (posts.get(post) for post in (self._from, self._to))
        copy, back = (
            each if each and each.sheets[0].id == doc.sheets[0].id else None for each in own
        )
        if copy and seat and made(copy) > seat.sent:
            later: AnyDocument = copy
            return later
        return back if back and take_back.is_behind(doc, back) else None

    @property
    def other_rules(self) -> Record | None:
        """The table's house rules, if taking them on would change the character's."""
        game, doc, file = self._session.game, self._session.doc, self.posts.get(TABLE)
        if not file or not game.has_house_rules:
            return None
        if self._compared[0] is not file or self._compared[1] is not doc.rules:
            differ = game.with_rules(replace(doc, sheets=()), file.rules).rules != doc.rules
            self._compared = file, doc.rules, differ
        rules: Record = file.rules
        return rules if self._compared[2] else None

    def note_rules_seen(self, rules: Record) -> None:
        self._keep_seat(rules=key_of(rules))

    def catch_up(self, taken: bool) -> None:
        if later := self.later_version:
            game = self._session.game
            taking.act(
                self._session, lambda d: table.caught_up(game, d, self.campaign, later, taken)
            )

    def leave(self) -> None:
        """Give up the seat, and take the character's file out of the folder."""
        self._withdraw([self._from])
        doc = with_link(self._session.doc, replace(self._link, seat=None))
        self._session.keep_exchange(doc.exchange)

    @property
    def _link(self) -> Link:
        link: Link = self._session.doc.exchange.link(self.campaign)
        return link

    def _keep_seat(self, **fields: Any) -> None:
        if seat := self._link.seat:
            link = replace(self._link, seat=replace(seat, **fields))
            self._session.keep_exchange(with_link(self._session.doc, link).exchange)

    def _reads(self) -> Callable[[Post], bool]:
        return {TABLE, SCREEN, self._to, self._from}.__contains__

    def _look(self) -> None:
        session, link, back = self._session, self._link, self.posts.get(self._to)
        if self.later_version:
            self._thread.send(self._from, None)
            self._announce("later", "The table has a later version of this character.")
            return
        self._note_scene()
        seen = link.seat.rules if link.seat else ""
        if (rules := self.other_rules) and (key := key_of(rules)) != seen:
            self._announce(key, "The table's house rules differ from yours.")
        if not back or self._is_refused(self._to, back) or not take_back.is_new(link, back):
            return

        def take(doc: AnyDocument, _: Post) -> tuple[str, Arrival]:
            return doc.sheets[0].id, take_back.receive(session.game, doc, back, now_ms())

        self._take([self._to], take)
        self._family = family_of(session.doc)

    def _note_scene(self) -> None:
        if self.is_let_in and (screen := self.screen) and (entry := self._scenes.see(screen)):
            with self._refusing(SCREEN), focus_held():
                self._session.arrive(self._session.doc, (entry,), lambda doc: doc)

    def _announce(self, key: str, text: str) -> None:
        if key not in self._announced:
            self._announced.add(key)
            show = {"Look…": partial(taking.show_exchange, self._session)}
            self._session.announced.emit(Announcement(text, show))

    def _prepare(self) -> None:
        session, link = self._session, self._link
        if not link.seat or self.later_version:
            return
        doc, copy = table.posted_copy(session.doc, link, link.seat, now_ms())
        session.keep_exchange(doc.exchange)
        self._unposted = [*self._unposted[-8:], copy]
        before, self._family = self._family, family_of(doc)
        if before[0].id == self._family[0].id:
            self._note_own(before[0].id, told(session.game, before, self._family), "The GM")

    def _post(self) -> None:
        seat = self._file.saved.exchange.link(self.campaign).seat or Seat("", "")
        saved = [each for each in self._unposted if made(each) <= seat.sent]
        if saved and not self.later_version:
            self._unposted = self._unposted[len(saved) :]
            self._thread.send(self._from, saved[-1])


def table_of(session: Session[Any], campaign: str) -> PlayerTable | None:
    return next((t for t in session.findChildren(PlayerTable) if t.campaign == campaign), None)
