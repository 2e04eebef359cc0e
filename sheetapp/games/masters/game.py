"""The Masters, as the shared code sees it."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from sheetapp.core.blocks import Block, Card
from sheetapp.core.document import Role
from sheetapp.core.game import Game, Hint
from sheetapp.core.record import replace
from sheetapp.games.masters import INFO, generate, hints, printout, rules
from sheetapp.games.masters.model import CALLINGS, REGRET_KINDS, Calling, Master, Masters, Regret


class TheMasters(Game[Masters, Master]):
    info = INFO
    document = Masters
    sheet_type = Master
    has_house_rules = False
    campaign_fields = ("champion_of", "speech_heard")

    def empty(self) -> Masters:
        return Masters()

    def new_sheet(self, doc: Masters, sheet_id: str, role: Role = "player") -> Master:
        if role == "npc":
            return Master(id=sheet_id, role=role)
        regrets = tuple(map(Regret, REGRET_KINDS))
        return Master(id=sheet_id, callings=(Calling(),) * CALLINGS, regrets=regrets)

    def surprise(self, doc: Masters, sheet: Master, rng: Random) -> Master:
        return generate.surprise(doc, sheet, rng)

    def random_npc(self, doc: Masters, rng: Random) -> Master:
        return generate.random_npc(doc, rng)

    def hints(self, doc: Masters, sheet: Master) -> Iterable[Hint]:
        return hints.sheet_hints(sheet)

    def campaign_hints(self, doc: Masters) -> Iterable[Hint]:
        return hints.campaign_hints(doc)

    def link_errors(self, doc: Masters) -> Iterable[str]:
        ids = [institution.id for institution in doc.institutions]
        for i, institution_id in enumerate(ids):
            if not institution_id or institution_id in ids[:i]:
                yield f"An institution's id is empty or used twice - at `$.institutions[{i}].id`"
        for i, sheet in enumerate(doc.sheets):
            if sheet.champion_of and sheet.champion_of not in ids:
                yield f"No institution has this id - at `$.sheets[{i}].champion_of`"

    def rested(self, doc: Masters, sheet: Master) -> Master:
        rested = rules.revived(sheet, rules.dead_dice(sheet))
        return replace(rested, conviction=sheet.full_conviction, bending=None, speech_heard=0)

    def stat_line(self, doc: Masters, sheet: Master) -> Mapping[str, str]:
        return printout.stats(doc, sheet)

    def blocks(self, doc: Masters, sheet: Master) -> Sequence[Block]:
        return printout.blocks(doc, sheet)

    def blank(self, doc: Masters) -> Sequence[Block]:
        return printout.blank()

    def summary(self, doc: Masters) -> Sequence[Block]:
        return printout.summary()

    def cards(self, doc: Masters, sheet: Master) -> Sequence[Card]:
        return [printout.card(doc, sheet)]

    def campaign_blocks(self, doc: Masters) -> Sequence[Block]:
        return printout.institutions(doc)


GAME = TheMasters()
