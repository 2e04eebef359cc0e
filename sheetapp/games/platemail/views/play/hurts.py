"""The Play page's cards for hits, hurts and conditions."""

from collections.abc import Callable, Iterator
from functools import partial

from sheetapp.core.text import plural
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.rules import derived, edits, recovery, turns
from sheetapp.games.platemail.rules.damage import deal_hits
from sheetapp.games.platemail.views.shared.hurts import (
    BlowChoice,
    condition_chips,
    condition_menu,
    damage_preview,
)
from sheetapp.games.platemail.views.shared.panel import CharacterRef
from sheetapp.ui.controls.buttons import Button, MenuButton, MenuItem
from sheetapp.ui.controls.fields import number_field
from sheetapp.ui.controls.meters import Amount, Gauge
from sheetapp.ui.keys import DAMAGE, keyed
from sheetapp.ui.labels import Elided, Label
from sheetapp.ui.layout import STRETCH, Card, add, row, shown_when
from sheetapp.ui.pages.rest_dialog import RestDialog


def hits_card(c: CharacterRef) -> Card:
    def rest() -> None:
        RestDialog(card, lambda hours: c.act(recovery.rest_with_helpers, hours))

    def hurt(count: int) -> bool:
        blow = how.value()
        done = c.session.roll(lambda doc, dice: deal_hits(doc, c.id, count, blow, dice))
        return done or c.session.preferences.typed_dice

    def foresee(_: object = None) -> None:
        count, blow = amount.value(), how.value()
        coming.setText(damage_preview(c.doc.rules, c.get(), count, blow) if count else "")

    gauge = Gauge(c.view(lambda s: (derived.hits_left(s), derived.hits(s).total)), "Hits")
    how = BlowChoice(c)
    add(gauge.top, shown_when(c.view(lambda s: s.role == "npc"), how.combat), Button("Rest", rest))
    amount = Amount(
        c.session,
        "Hits taken or healed",
        ("Hurt", hurt),
        ("Heal", lambda count: c.act(recovery.heal, count)),
    )
    keyed(DAMAGE, amount.line)
    coming = Elided(look="small")
    coming.setAccessibleName("What the hits would do")
    amount.line.textChanged.connect(foresee)
    how.combat.edited.connect(foresee)
    how.damage.edited.connect(foresee)
    c.watch(coming, foresee)
    card = Card(
        "Hits",
        gauge,
        STRETCH,
        row(amount, STRETCH, Label("Dmg", "small"), how.damage, gap=4),
        aside=coming,
    )
    return card


def _hurts_text(c: Character) -> str:
    wounds = [
        f"{each.text or 'Wound'}, {plural(each.days, 'day')}" for each in c.hurts if each.days
    ]
    if slight := len(c.hurts) - len(wounds):
        wounds.append(f"{plural(slight, 'hit')} that rest will heal")
    if derived.out_of_action(c) == "slain":
        return "Slain."
    down = "Down. " if derived.out_of_action(c) == "down" else ""
    return down + (" · ".join(wounds[:6]) + (" …" if len(wounds) > 6 else "") or "Unhurt.")


def hurts_card(c: CharacterRef) -> Card:
    def change(edit: Callable[[Character], Character]) -> Callable[[], object]:
        return lambda: c.set(edit(c.get()), "Set the hurts")

    def items() -> Iterator[MenuItem]:
        yield "By hand, with no roll"
        yield "Add a hit", change(edits.with_hit_by_hand)
        yield "Add a wound of a week", change(partial(edits.with_hit_by_hand, days=7))
        for each in c.get().hurts:
            yield f"Remove: {each.text}", change(partial(edits.without_hurt, hurt_id=each.id))

    def end_turn() -> None:
        c.session.roll(lambda doc, dice: turns.next_turn(doc, c.id, dice))

    due = c.view(lambda s: turns.awaits_end_of_turn(s) and not s.present)
    card = Card(
        "Hurts",
        row(
            (Label(c.view(_hurts_text), wrap=True), 1),
            shown_when(due, Button("End turn", end_turn)),
        ),
        condition_chips(c),
        STRETCH,
        row(
            Label("Penalty dice"),
            STRETCH,
            number_field(
                c.via(lambda s: s.penalty_dice, edits.with_penalty_dice), "Penalty dice", most=99
            ),
        ),
    )
    add(card.head, MenuButton("Edit", items, "quiet", "Set the hurts"), condition_menu(c))
    card.head.setSpacing(0)
    return card
