"""A GM's laptop and a player's, without windows. Whatever passes between them is a file's bytes."""

from itertools import count
from random import Random

from sheetapp.core.campaign import questions, take_back, take_in
from sheetapp.core.campaign.families import family_of
from sheetapp.core.campaign.letters import shared
from sheetapp.core.diff import describe
from sheetapp.core.record import replace
from sheetapp.core.rows import with_ids
from sheetapp.games import GAMES
from sheetapp.storage.codec import decode, encode

CLOCK = count(1_700_000_000_000, 1000)


def reopened(doc):
    again = decode(encode(doc), GAMES)
    assert again == doc, describe(doc, again)
    return again


class Laptop:
    """`id` is the sheet that the methods are about, unless they are given another."""

    def __init__(self, doc, sheet_id=""):
        self.game, self.doc, self.rng = GAMES[doc.game], doc, Random(next(CLOCK))
        self.id = sheet_id or doc.sheets[0].id

    @property
    def sheet(self):
        return self.doc.sheet(self.id)

    @property
    def family(self):
        return family_of(self.doc, self.id)

    @property
    def asked(self):
        return questions.open_questions(self.game, self.doc, self.id)

    def act(self, rule, *args, **kwargs):
        """Run `rule(doc, sheet_id, ...)`."""
        return self.do(rule(self.doc, self.id, *args, **kwargs))

    def do(self, outcome):
        doc = with_ids(outcome.doc, self.rng, self.doc)
        self.doc = replace(doc, journal=(*doc.journal, outcome.entry))
        return self

    def set(self, **fields):
        self.doc = with_ids(self.doc.put(replace(self.sheet, **fields)), self.rng, self.doc)
        return self

    def share(self, sheet_id=""):
        self.doc, file = shared(self.doc, sheet_id or self.id, next(CLOCK), self.rng)
        return reopened(file)

    def take(self, file):
        """Take a file in, and return the notice."""
        now = next(CLOCK)
        file = replace(file, exchange=file.exchange.dated(now))
        if self.doc.kind == "character":
            arrival = take_back.receive(self.game, self.doc, file, now)
        elif known := take_in.known_sheet(self.doc, file):
            arrival = take_in.update(self.game, self.doc, known.id, file, now, self.rng)
        else:
            self.do(take_in.join(self.game, self.doc, file, now, self.rng))
            return self.doc.journal[-1].title
        self.doc = replace(arrival.doc, journal=(*arrival.doc.journal, *arrival.entries))
        return arrival.text

    def answer(self, taken, nth=0):
        question = self.asked[nth].id
        self.do(questions.answer(self.game, self.doc, self.id, question, taken, next(CLOCK)))

    def turn_down(self):
        link = self.doc.exchange.links[0]
        self.do(take_back.turn_down(self.game, self.doc, link.campaign, link.receipts[-1].time))


def seated(character, campaign=None):
    """A player's laptop with this character, and a GM's that has taken it in."""
    game, player = GAMES[character.game], Laptop(character)
    campaign = campaign or replace(game.new_campaign("Saturdays"), rules=character.rules)
    gm = Laptop(campaign, player.id)
    gm.take(player.share())
    return gm, player


def exchange(gm, player, order="gm first"):
    """Send both ways until they agree."""
    if order == "crossing":
        back, copy = gm.share(player.id), player.share()
        gm.take(copy)
        player.take(back)
    elif order == "player first":
        gm.take(player.share())
    for _ in range(2):
        player.take(gm.share(player.id))
        gm.take(player.share())
    assert family_of(reopened(gm.doc), player.id) == family_of(reopened(player.doc))
