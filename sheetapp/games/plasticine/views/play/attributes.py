"""The Play page's card of the four attributes, over where the sheet stands in the round."""

from PySide6.QtWidgets import QWidget

from sheetapp.core.text import plural, signed
from sheetapp.games.plasticine.model.character import ACTS_ON, Character
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.units import ATTRIBUTES, Attribute
from sheetapp.games.plasticine.rules import derived, scene, turns
from sheetapp.games.plasticine.rules.checks import Check
from sheetapp.games.plasticine.rules.notation import dice_text
from sheetapp.games.plasticine.views.play.abilities import follow
from sheetapp.games.plasticine.views.play.pick_buttons import Caption, Tile
from sheetapp.games.plasticine.views.shared.art import CLAY
from sheetapp.games.plasticine.views.shared.fields import CharacterRef, enabled_when
from sheetapp.games.plasticine.views.shared.roller import Roller
from sheetapp.games.plasticine.views.shared.turn_controls import turn_buttons
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.keys import TURN, keyed
from sheetapp.ui.labels import Elided
from sheetapp.ui.layout import Card, box, row, wants
from sheetapp.ui.pages.play import PlayPage


def attributes_card(sheet: CharacterRef, roller: Roller, frame: PlayPage) -> Card:
    tiles = [_tile(sheet, roller, each, key) for key, each in enumerate(ATTRIBUTES, 1)]
    for tile in tiles:
        frame.follow_width(tile.set_compact)
    card = Card("", (row(*((tile, 1) for tile in tiles), gap=4, wraps=False), 1), _turn(sheet))
    card.setAccessibleName("Attributes")
    return card


def _tile(sheet: CharacterRef, roller: Roller, attribute: Attribute, key: int) -> Tile:
    def caption(doc: Plasticine, s: Character) -> Caption:
        rating = derived.rating(doc, s, attribute)
        adjusted = derived.adjusted(s, attribute)
        change = f"{signed(adjusted)} {'pip' if abs(adjusted) == 1 else 'pips'}"
        return Caption(
            attribute,
            dice_text(rating.pips),
            change if adjusted else plural(rating.pips, "pip"),
            f"{rating.working}\nKey {key}",
            "bad" if adjusted < 0 else "good" if adjusted else "plain",
            key=key,
        )

    tile = Tile(sheet.with_doc(caption), CLAY[attribute])
    follow(tile, roller, sheet.view(lambda _: Check(attribute)))
    return tile


def _standing(doc: Plasticine, sheet: Character) -> str:
    turn = turns.turn_of(doc, sheet)
    if not derived.body(sheet):
        return "Unconscious"
    if turn.ready:
        return "Two actions" if turn.held else f"Acting on {turn.roll}"
    if turn.held:
        return "Action held"
    if turn.next_bonus:
        return f"Waiting, +{turn.next_bonus}"
    return "Action taken" if turn.succeeded else f"{ACTS_ON}+ to act"


def _turn(sheet: CharacterRef) -> QWidget:
    def roll() -> None:
        sheet.session.roll(lambda doc, dice: turns.roll_act(doc, sheet.id, dice))

    act = keyed(TURN, Button("Roll ACT", roll))
    enabled_when(sheet.with_doc(turns.turn_of).view(lambda t: not t.ready), act)
    end = Button("End fight", lambda: sheet.act(scene.end_fight), "quiet", "End the fight")
    fighting = sheet.with_doc(
        lambda doc, s: not turns.in_scene(doc, s) and scene.out_of_fight(s) is not s
    )
    state = wants(80, Elided(sheet.with_doc(_standing), "strong"))
    buttons = act, *turn_buttons(sheet, "Move or wait"), enabled_when(fighting, end)
    return box(row((state, 1), *buttons, gap=4))
