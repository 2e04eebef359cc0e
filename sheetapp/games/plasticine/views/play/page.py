"""The Play page: attributes and the turn, Body, what to roll, and the session."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from sheetapp.core.campaign import passing_time
from sheetapp.core.text import plural, signed
from sheetapp.games.plasticine.model.character import ACTS_ON, Character
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.units import ATTRIBUTES, Attribute
from sheetapp.games.plasticine.rules import derived, edits, scene, turns
from sheetapp.games.plasticine.rules.checks import Check
from sheetapp.games.plasticine.rules.creation import budget, counts_points
from sheetapp.games.plasticine.rules.notation import dice_text
from sheetapp.games.plasticine.views.play.abilities import abilities, follow
from sheetapp.games.plasticine.views.play.body import body_card
from sheetapp.games.plasticine.views.play.pick_buttons import Caption, Tile
from sheetapp.games.plasticine.views.shared.awards import award_field, confirm_button
from sheetapp.games.plasticine.views.shared.fields import CharacterRef
from sheetapp.games.plasticine.views.shared.roller import Roller
from sheetapp.games.plasticine.views.shared.turn_controls import turn_buttons
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.fields import number_field
from sheetapp.ui.controls.inputs import Segments
from sheetapp.ui.keys import TURN, keyed
from sheetapp.ui.labels import Derived, Elided, Label
from sheetapp.ui.layout import STRETCH, Card, Scrolled, add, box, column, row, shown_when
from sheetapp.ui.pages.notes_card import notes_card
from sheetapp.ui.theme import px


def page(sheet: CharacterRef) -> QWidget:
    card = Card()
    card.body.setSpacing(4)
    roller = Roller(card, sheet)
    heading = column(Elided(roller.title, "subtitle"), roller.about, roller.reminders, gap=0)
    add(card.body, heading, roller.question, roller.state, roller.choices)
    add(card.body, (roller.controller.odds, 1), roller.controller.bar)
    tiles = row(*(_tile(sheet, roller, each) for each in ATTRIBUTES))
    left = box(column(body_card(sheet), (_lists(sheet, roller), 1), gap=10))
    left.setMaximumWidth(px(340))
    right = column(Card("", tiles, _turn(sheet)), (card, 1), gap=10)
    top = row((left, 2), (right, 3), gap=10)
    return Scrolled(column((top, 1), _session(sheet), notes_card(sheet), gap=10))


def _tile(sheet: CharacterRef, roller: Roller, attribute: Attribute) -> Tile:
    def caption(doc: Plasticine, s: Character) -> Caption:
        rating = derived.rating(doc, s, attribute)
        adjusted = derived.adjusted(s, attribute)
        own = derived.base_pips(doc, s, attribute)
        more = rating.pips - own
        detail = f"{dice_text(own)} + {dice_text(more)}" if more > 0 else plural(own, "pip")
        return Caption(
            attribute,
            dice_text(rating.pips),
            f"adjusted {signed(adjusted)}" if adjusted else detail,
            rating.working,
            "bad" if adjusted < 0 else "good" if adjusted else "plain",
        )

    tile = Tile(sheet.with_doc(caption))
    follow(tile, roller, sheet.view(lambda _: Check(attribute)))
    return tile


def _turn(sheet: CharacterRef) -> QWidget:
    def text(doc: Plasticine, s: Character) -> str:
        turn = turns.turn_of(doc, s)
        if turn.ready:
            return f"Your action, on {turn.roll}" + (", and one held" if turn.held else "")
        if turn.held:
            return "Holding an action"
        if turn.roll is None:
            return f"In a fight, you act on {ACTS_ON} or more."
        return "Action taken" if turn.succeeded else "No action this round"

    def set_bonus(s: Character, bonus: int) -> Character:
        return edits.with_next_bonus(sheet.doc, s, bonus)

    def roll() -> None:
        sheet.session.roll(lambda doc, dice: turns.roll_act(doc, sheet.id, dice))

    turn = sheet.with_doc(turns.turn_of)
    act = keyed(TURN, Button("Roll ACT", roll))
    shown_when(turn.view(lambda t: not t.ready), act)
    bonus = sheet.via(lambda s: turns.turn_of(sheet.doc, s).next_bonus, set_bonus)
    waiting = box(row(Label("Bonus"), number_field(bonus, "Bonus to the next ACT", most=99)))
    end = Button("End fight", lambda: sheet.act(scene.end_fight), "quiet", "End the fight")
    fighting = sheet.with_doc(
        lambda doc, s: not turns.in_scene(doc, s) and scene.out_of_fight(s) is not s
    )
    state = row(
        (Elided(sheet.with_doc(text)), 1), shown_when(turn.view(lambda t: t.next_bonus), waiting)
    )
    buttons = row(
        STRETCH,
        *turn_buttons(sheet, "Move or wait"),
        act,
        shown_when(fighting, end),
    )
    return box(row((state, 1), buttons))


def _lists(sheet: CharacterRef, roller: Roller) -> Card:
    """What to roll, and behind it the adjustments, which are built when first shown."""
    tabs = Segments("List", {"abilities": "Abilities", "adjustments": "Adjustments"})
    card = Card("", tabs)
    pages: dict[str, QWidget] = {}

    def show(_: object = None) -> None:
        if (wanted := tabs.value()) not in pages:
            made = abilities(sheet, roller) if wanted == "abilities" else _adjustment_list(sheet)
            # It scrolls sooner than the page does.
            made.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
            made.setMinimumHeight(px(150))
            pages[wanted] = made
            add(card.body, (made, 1))
        for name, each in pages.items():
            each.setVisible(name == wanted)

    counted = sheet.view(lambda s: f"Adjustments: {len(s.adjustments)}")
    counted.watch(tabs, tabs.buttons["adjustments"].setText)
    tabs.edited.connect(show)
    show()
    return card


def _adjustment_list(sheet: CharacterRef) -> QWidget:
    from sheetapp.games.plasticine.views.play.adjustments import adjustment_list  # slow to import

    return adjustment_list(sheet)


def _session(sheet: CharacterRef) -> Card:
    session = sheet.session
    points = sheet.with_doc(budget).view(
        lambda b: (f"{b.unspent} of {b.total} CP unspent".replace("-", "−"), b.working)
    )
    fate = row(
        Label("Fate"), number_field(sheet.at(lambda s: s.fate_points), "Fate points", most=99)
    )
    earning = row(Derived(points, "CP", ""), award_field(sheet), confirm_button(sheet), gap=8)
    points_row = row(
        shown_when(sheet.file.at(lambda doc: doc.rules.fate_points), box(fate)),
        shown_when(sheet.view(counts_points), box(earning)),
        STRETCH,
        gap=12,
    )
    renew = Button(
        "New session", lambda: session.act(partial(passing_time.new_session, session.game))
    )
    own_file = sheet.file.view(lambda doc: doc.kind == "character")
    return Card("", row((points_row, 1), (row(STRETCH, shown_when(own_file, renew)), 1)))
