"""Undo and redo move only the user's own changes, whatever has arrived in between."""

from random import Random

import pytest

from sheetapp.core.campaign import take_back, take_in
from sheetapp.core.campaign.letters import shared
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import replace
from sheetapp.games import GAMES
from sheetapp.state.preferences import Preferences
from sheetapp.state.session import Session
from tests.app.campaign.builders import hero
from tests.core.campaign.laptops import CLOCK, reopened, seated

GAME, START = GAMES["platemail"], 20_000


class Side:
    def __init__(self, doc, sheet_id, sign, preferences):
        self.session, self.id, self._sign = Session(GAME, doc, preferences), sheet_id, sign

    def spend(self, amount):
        sheet = self.session.doc.sheet(self.id)
        sheet = replace(sheet, shillings=sheet.shillings + self._sign * amount)
        entry = Entry("Own", points=self._sign * amount)
        assert self.session.act(lambda doc: Outcome(doc.put(sheet), entry))

    def share(self):
        doc, file = shared(self.session.doc, self.id, next(CLOCK), Random(1))
        self.session.keep_exchange(doc.exchange)
        return file

    def take(self, file):
        doc, now = self.session.doc, next(CLOCK)
        if doc.kind == "campaign":
            arrival = take_in.update(GAME, doc, self.id, file, now, Random(1))
        else:
            arrival = take_back.receive(GAME, doc, file, now)
        self.session.arrive(arrival.doc, arrival.entries, arrival.replay)

    def entries(self, title):
        return [each for each in self.session.doc.journal if each.title.startswith(title)]


@pytest.mark.parametrize("seed", range(6))
def test_a_count_is_its_start_plus_what_neither_side_has_undone(qapp, tmp_path, seed):
    rng, preferences, doc = Random(seed), Preferences(tmp_path / "settings.ini"), hero(GAME)
    gm, player = seated(doc.put(replace(doc.sheets[0], shillings=START)))
    sides = [Side(gm.doc, gm.id, 1, preferences), Side(player.doc, gm.id, -1, preferences)]
    for _ in range(120):
        side, other = rng.sample(sides, 2)
        stack, arrived = side.session.undo_stack, side.entries("From ")
        match rng.randrange(4):
            case 0:
                side.spend(rng.randint(1, 999))
            case 1:
                side.take(other.share())
            case _:
                stack.setIndex(stack.index() + rng.randint(-3, 2))
                assert side.entries("From ") == arrived
                assert len(side.entries("Own")) == stack.index()
    for side, other in (sides, sides[::-1]) * 2:
        side.take(other.share())
    total = START + sum(each.points for side in sides for each in side.entries("Own"))
    assert [reopened(side.session.doc).sheet(gm.id).shillings for side in sides] == [total] * 2
