"""Platemail, as the shared code sees it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from random import Random

from sheetapp.core.blocks import Block, Card
from sheetapp.core.game import Game, Hint
from sheetapp.core.record import replace
from sheetapp.games.platemail import INFO, battle, generate, growth, hints, hurts, printout, wording
from sheetapp.games.platemail.model import Character, Platemail
from sheetapp.games.platemail.tables import Rules


class PlatemailGame(Game[Platemail, Character]):
    info = INFO
    document = Platemail
    sheet_type = Character
    campaign_fields = (
        "side",
        "leader",
        "split",
        "thrown",
        "threw_and_left",
        "reply",
        "singled_out",
        "duelling",
        "morale_due",
    )

    def empty(self) -> Platemail:
        return Platemail(rules=generate.house_tables())

    def surprise(self, doc: Platemail, sheet: Character, rng: Random) -> Character:
        return generate.surprise(doc.rules, sheet, rng)

    def random_npc(self, doc: Platemail, rng: Random) -> Character:
        return generate.random_npc(doc, rng)

    def hints(self, doc: Platemail, sheet: Character) -> Iterable[Hint]:
        return hints.sheet_hints(doc.rules, sheet)

    def rested(self, doc: Platemail, sheet: Character) -> Character:
        return replace(hurts.out_of_the_fight(sheet), hurts=(), penalty_dice=0, conditions=())

    def with_rules(self, doc: Platemail, rules: Rules) -> Platemail:
        return growth.with_rules(doc, rules)

    def on_cast_changed(self, doc: Platemail, sheet_ids: Collection[str]) -> Platemail:
        return doc.put(*(battle.moved(c) for c in doc.sheets if c.id in sheet_ids))

    def stat_line(self, doc: Platemail, sheet: Character) -> Mapping[str, str]:
        return wording.stats(sheet)

    def blocks(self, doc: Platemail, sheet: Character) -> Sequence[Block]:
        return printout.blocks(doc, sheet)

    def blank(self, doc: Platemail) -> Sequence[Block]:
        return printout.blank()

    def summary(self, doc: Platemail) -> Sequence[Block]:
        return printout.summary(doc.rules)

    def cards(self, doc: Platemail, sheet: Character) -> Sequence[Card]:
        return printout.cards(sheet)


GAME = PlatemailGame()
