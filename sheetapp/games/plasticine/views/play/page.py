"""The Play page: attributes and the turn, Body, what to roll, and the cards under them."""

from PySide6.QtWidgets import QWidget

from sheetapp.core.late import late_imports
from sheetapp.games.plasticine.model.units import ATTRIBUTES
from sheetapp.games.plasticine.rules import derived
from sheetapp.games.plasticine.rules.checks import Check
from sheetapp.games.plasticine.text import subject_title
from sheetapp.games.plasticine.views.play.abilities import LAST_KEY, abilities
from sheetapp.games.plasticine.views.play.attributes import attributes_card
from sheetapp.games.plasticine.views.play.body import body_card
from sheetapp.games.plasticine.views.shared.fields import CharacterRef
from sheetapp.games.plasticine.views.shared.habits import Habits
from sheetapp.games.plasticine.views.shared.roller import Roller
from sheetapp.ui.keys import digit_keys
from sheetapp.ui.labels import Elided
from sheetapp.ui.layout import OnDemand, wants
from sheetapp.ui.pages.play import PlayPage, belongings_card

with late_imports():
    from sheetapp.games.plasticine.views.play import cards


def page(sheet: CharacterRef) -> QWidget:
    frame, habits = PlayPage(sheet, least_wide=750), Habits()
    roller = Roller(sheet, habits)
    frame.state(body_card(sheet, habits), attributes_card(sheet, roller, frame), share=45)
    title = Elided(sheet.with_doc(lambda doc, s: subject_title(doc, s, roller.subject)), "subtitle")
    drop_down = wants(150, OnDemand(roller.drop_down))
    naming = (frame.only_wide(title), 1), (frame.only_narrow(drop_down), 1)
    frame.roll(roller.parts(*naming), side=abilities(sheet, roller))
    frame.card(lambda: cards.adjustments_card(sheet))
    frame.card(lambda: cards.problems_card(sheet))
    frame.card(lambda: cards.points_card(sheet))
    frame.card(lambda: belongings_card(sheet.at(lambda s: s.belongings)))

    def pick(place: int) -> None:
        powers = (Check(power=each.id) for each in derived.powers(sheet.doc, sheet.get()))
        for subject in [*map(Check, ATTRIBUTES), *powers][place : place + 1]:
            roller.pick(subject)

    digit_keys(frame, LAST_KEY, pick)
    return frame
