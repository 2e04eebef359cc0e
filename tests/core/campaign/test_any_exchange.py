"""One GM and three players act at random, while files are delayed, repeated, reordered and lost."""

import re
from contextlib import suppress
from importlib import import_module
from random import Random

import pytest

from sheetapp.core.campaign import roster
from sheetapp.core.campaign.families import family_of
from sheetapp.core.campaign.merge.edits import applied, edits_between, undone
from sheetapp.core.dice import RandomDice
from sheetapp.core.record import Refused, replace
from sheetapp.core.resources import examples
from sheetapp.core.rows import new_id
from sheetapp.games import GAMES
from sheetapp.games.masters.model import Structure
from sheetapp.games.plasmic.model import Item
from sheetapp.games.plasticine.model.traits import Skill
from sheetapp.games.platemail.model.tables import Weapon
from sheetapp.storage.disk import read_document
from tests.app.campaign.builders import hero
from tests.core.campaign.laptops import Laptop, exchange, reopened

START = 500
COUNTS = {
    "masters": ["conviction"],
    "elementals": ["xp"],
    "plasmic": [],
    "plasticine": ["awarded", "fate_points"],
    "platemail": ["shillings", "experience"],
}
ROWS = {
    "masters": ("structures", Structure),
    "plasmic": ("items", Item),
    "plasticine": ("skills", Skill),
    "platemail": ("weapons", lambda name: Weapon(name=name)),
}


class Evening:
    def __init__(self, game, seed, **start):
        self.rng, self.post = Random(seed), []
        campaign = read_document(examples(game.info.id)[-1], GAMES)
        self.gm = Laptop(campaign)
        self.players = [Laptop(hero(game, name, seed + n)) for n, name in enumerate("ABC", 100)]
        for player in self.players:
            self.gm.take(player.set(**start).share())
        ids = [player.id for player in self.players]
        self.gm.doc = roster.set_present(game, self.gm.doc, ids, True)

    def pick(self):
        """A player, and either that player's laptop or the GM's, turned to that character."""
        player = self.rng.choice(self.players)
        self.gm.id = player.id
        return player, self.rng.choice([player, self.gm])

    def send_or_deliver(self):
        player, side = self.pick()
        if not self.post or self.rng.random() < 0.45:
            self.post.append((self.gm if side is player else player, side.share()))
            return
        nth, luck = self.rng.randrange(len(self.post)), self.rng.random()
        reader, file = self.post[nth] if luck < 0.25 else self.post.pop(nth)
        if luck < 0.85:
            reader.take(file)

    def finish(self):
        for player in self.players:
            exchange(self.gm, player)
        for reader, file in self.post:  # what was still in the post changes nothing
            before = reader.doc.sheets
            reader.take(file)
            assert reader.doc.sheets == before
        for player in self.players:
            exchange(self.gm, player)
            self.gm.id = player.id
            assert [each.id for each in self.gm.asked] == [each.id for each in player.asked]
            assert self.gm.doc.exchange.member(player.id).changes == ()


@pytest.mark.parametrize("seed", range(4))
def test_each_count_is_its_start_plus_every_change_that_stood(game, seed):
    counts, rows = COUNTS[game.info.id], ROWS.get(game.info.id)
    room = {"masters": {"full_conviction": 5000}, "elementals": {"xp_earned": 5000}}
    start = dict.fromkeys(counts, START) | room.get(game.info.id, {})
    evening = Evening(game, seed, **start)
    rng = evening.rng
    totals = {(p.id, name): START for p in evening.players for name in counts}
    written = {p.id: [] for p in evening.players}
    added = {p.id: [] for p in evening.players}
    for step in range(150):
        player, side = evening.pick()
        match rng.randrange(8):
            case 0 | 1 if counts:
                name, amount = rng.choice(counts), rng.choice([-3, -2, 2, 3])
                side.set(**{name: getattr(side.sheet, name) + amount})
                totals[player.id, name] += amount
            case 2:
                written[player.id].append(line := f"Line {step}.")
                side.set(notes=f"{side.sheet.notes}\n{line}".strip())
            case 3 if rows:
                added[player.id].append(name := f"Row {step}")
                side.set(**{rows[0]: (*getattr(side.sheet, rows[0]), rows[1](name))})
            case _:
                evening.send_or_deliver()
        while side.asked:  # no two changes here are the same blow
            assert not side.asked[0].is_clash
            side.answer(taken=True)
        for each in evening.players:
            while each.asked:
                each.answer(taken=True)
    for player in evening.players * 2:
        exchange(evening.gm, player)
        while player.asked:
            player.answer(taken=True)
    evening.finish()
    for player in evening.players:
        sheet = player.sheet
        assert [getattr(sheet, name) for name in counts] == [totals[sheet.id, n] for n in counts]
        assert sorted(re.findall(r"Line \d+\.", sheet.notes)) == sorted(written[sheet.id])
        if rows:
            titles = [getattr(row, "title", "") or row.name for row in getattr(sheet, rows[0])]
            assert sorted(t for t in titles if t.startswith("Row ")) == sorted(added[sheet.id])


@pytest.mark.parametrize("seed", range(4))
def test_after_any_play_both_sides_agree_and_all_is_told_in_words(game, seed):
    moves, evening = import_module(f"tests.games.{game.info.id}.moves"), Evening(game, seed)
    rng, told = evening.rng, []
    for _ in range(250):
        player, side = evening.pick()
        before, entries = side.family, [len(each.doc.journal) for each in (player, evening.gm)]
        with suppress(Refused):
            match rng.randrange(20):
                case 0:
                    helper = game.random_npc(side.doc, rng)
                    side.doc = side.doc.put(replace(helper, id=new_id(rng), owner=side.id))
                case 1 if helpers := side.doc.helpers(side.id):
                    side.doc = roster.without_sheets(game, side.doc, [helpers[0].id])
                case 2 if side.asked:
                    side.answer(rng.random() < 0.5)
                case 3 if player.doc.exchange.links and player.doc.exchange.links[0].receipts:
                    player.turn_down()
                case 4:
                    side.set(name=rng.choice(["Ann", "Bo", "Cy"]))
                case n if n < 13:
                    side.do(rng.choice(moves.MOVES)(side.doc, rng, RandomDice(rng)))
                case _:
                    evening.send_or_deliver()
        after = family_of(side.doc, player.id)
        edits = edits_between(before, after)
        assert (applied(before, edits), undone(after, edits)) == (after, before)
        for laptop, known in zip((player, evening.gm), entries, strict=True):
            new = (e for e in laptop.doc.journal[known:] if e.title.startswith("From "))
            told += [text for entry in new for text in (entry.title, *entry.lines)]
    evening.finish()
    assert told and [text for text in told if re.search(r"_|[0-9a-f]{16}|[{}=]|“”", text)] == []
    for player in evening.players:
        assert family_of(reopened(player.doc)) == family_of(evening.gm.doc, player.id)
        game.blocks(player.doc, player.sheet)
    print("\n".join(dict.fromkeys(told)))
