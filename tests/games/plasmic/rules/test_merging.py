from itertools import count
from random import Random

import pytest

from sheetapp.core.record import replace
from sheetapp.games.plasmic.model import Spending, Theft
from sheetapp.games.plasmic.rules import casting, motivity
from sheetapp.storage.codec import encode
from tests.core.campaign.laptops import Laptop, exchange, seated
from tests.games.plasmic.builders import LIGHT, alone, hosted, listing, table, wizard

NAME = listing().name


def minds(*docs):
    held = ((s.id, spell) for doc in docs for s in doc.sheets for spell in s.spells)
    return sorted({owner for owner, spell in held if spell.id == LIGHT and spell.place == "mind"})


def test_a_stolen_spell_is_seen_only_once_won_and_ends_in_one_mind(order):
    rival = wizard(hosted(just_cast=True), id="rival", role="npc")
    gm, player = seated(alone(wizard()), replace(table(rival), kind="campaign"))
    exchange(gm, player)
    assert NAME.encode() not in encode(gm.share()) + encode(player.doc)
    copy = player.set(thefts=(Theft(NAME),)).share()
    gm.take(copy)
    gm.take(copy)
    exchange(gm, player, order)
    assert minds(gm.doc, player.doc) == [player.id]
    assert [each.listing for each in player.sheet.spells] == [listing()]
    assert sum(each.title.endswith(f"has {NAME}") for each in gm.doc.journal) == 1


def test_a_spell_stolen_from_another_player_moves_whichever_copy_comes_first():
    gm, thief = seated(alone(wizard()))
    owner = Laptop(alone(wizard(hosted(), id="owner")))
    gm.take(owner.share())
    gm.take(thief.set(thefts=(Theft(NAME),)).share())
    gm.take(owner.set(spells=(hosted(just_cast=True),)).share())
    for player in (thief, owner):
        exchange(gm, player)
    assert minds(gm.doc, thief.doc, owner.doc) == [thief.id]


def spent(side, seed):
    """Spend the motivity at random, on something that lasts."""
    seeds = count(seed)
    while True:
        spell = side.sheet.spells[0]
        chosen = replace(
            spell, casting=motivity.spend_at_random(spell, spell.casting, Random(next(seeds)))
        )
        outcome = casting.spend(
            side.doc.put(replace(side.sheet, spells=(chosen,))), side.id, LIGHT, True
        )
        if outcome.doc.sheet(side.id).effects:
            return side.do(outcome)


@pytest.mark.parametrize("own", ["waits", "takes it back", "spends it too"])
def test_a_flinch_that_is_left_to_the_gm_is_spent_once(order, own):
    gm, player = seated(alone(wizard(hosted(casting=Spending("you flinched", 6)))))
    exchange(gm, player.act(casting.leave_to_gm, LIGHT))
    wanted = spent(gm, 0).sheet
    if own != "waits":
        player.act(casting.take_back, LIGHT)
    if own == "spends it too":
        wanted = spent(player, 7).sheet
    exchange(gm, player, order)
    assert player.sheet.effects == wanted.effects and len(wanted.effects) == 1
    assert player.sheet.spells == wanted.spells and not any(q.is_clash for q in player.asked)
