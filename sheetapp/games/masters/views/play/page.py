"""The Play page: dice, conviction, actions, callings and regrets."""

from sheetapp.games.masters.model import Master, Masters
from sheetapp.games.masters.rules import damage, rest
from sheetapp.games.masters.rules.derived import dead_dice, is_exhausted, is_master, live_dice
from sheetapp.games.masters.text import qualities_text, status
from sheetapp.games.masters.views.play.story import callings_card, regrets_card
from sheetapp.games.masters.views.shared.actions import Actions
from sheetapp.games.masters.views.shared.damage import witnesses
from sheetapp.games.masters.views.shared.hand import Hand, rest_button
from sheetapp.games.masters.views.shared.refs import MasterRef
from sheetapp.ui.controls.meters import Amount
from sheetapp.ui.controls.vitals import Vitals
from sheetapp.ui.keys import DAMAGE, keyed
from sheetapp.ui.labels import Elided, Label
from sheetapp.ui.layout import STRETCH, Card, box, built_when, column, shown_when
from sheetapp.ui.pages.play import PlayPage
from sheetapp.ui.pages.secrets import Secret


def page(master: MasterRef) -> PlayPage:
    frame, hand = PlayPage(master), Hand(master)
    frame.follow_width(hand.set_compact)
    has_dice = master.view(is_master)
    dice = Card("Dice", (hand, 1), aside=Elided(master.view(_dice_count), "small"))
    frame.follow_width(dice.set_compact)
    nature = built_when(has_dice.view(lambda yes: not yes), lambda: _nature(master))
    frame.state(_conviction(master), box(column(shown_when(has_dice, dice), nature)), share=43)
    frame.roll(Actions(master, hand).parts)
    has_story = master.view(lambda m: bool(m.callings or m.regrets))
    frame.card(lambda: shown_when(has_story, callings_card(master)))
    frame.card(lambda: shown_when(has_story, regrets_card(master)))
    frame.below(built_when(master.at(lambda m: m.structures), lambda: _structures(master)))
    return frame


def _dice_count(master: Master) -> str:
    kept = sum(die.state != "given up" for die in master.dice)
    if is_exhausted(master):
        return "Exhausted: no live die"
    if rest.swappable_dice(master) and dead_dice(master):
        return "Rested. Click a dead die to take it instead"
    keys = f"keys 1–{len(master.dice)} choose"
    return f"{len(live_dice(master))} of {kept} live · {keys}" if kept else ""


def _nature(npc: MasterRef) -> Card:
    def standing(doc: Masters, sheet: Master) -> str:
        institution = doc.institution(sheet.champion_of)
        return f"Champion of: {institution.title}, power {institution.power}" if institution else ""

    return Card(
        "Qualities",
        Label(npc.view(lambda m: qualities_text(m) or "None yet"), "subtitle", wrap=True),
        Secret(npc.session, column(Label(npc.with_doc(standing), "muted", wrap=True))),
        STRETCH,
    )


def _conviction(master: MasterRef) -> Card:
    witnessed = witnesses(master)
    amount = Amount(
        master.session,
        "Damage or healing",
        ("Hurt", lambda amount: master.act(damage.hurt, amount, witnessed.value())),
        ("Heal", lambda amount: master.act(damage.heal, amount)),
    )
    keyed(DAMAGE, amount.line)
    return Vitals(
        "Conviction",
        master.view(lambda m: (m.conviction, m.full_conviction)),
        amount,
        shown_when(master.view(lambda m: bool(m.dice)), rest_button(master)),
        witnessed,
        status=master.view(lambda m: status(m).capitalize()),
    )


def _structures(master: MasterRef) -> Card:
    from sheetapp.games.masters.views.play.structures import structures

    return structures(master)
