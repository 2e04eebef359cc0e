"""The Play page's cards for hits, hurts and conditions."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.core.record import without_item
from sheetapp.core.text import plural
from sheetapp.games.platemail.model.character import CONDITIONS, Character, Hurt
from sheetapp.games.platemail.rules import derived, recovery, turns
from sheetapp.games.platemail.rules.damage import Blow, deal_hits, with_only_hurts
from sheetapp.games.platemail.views.shared.hurts import condition_menu, damage_preview
from sheetapp.games.platemail.views.shared.panel import CharacterRef, modifier
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import Button, MenuButton, MenuItem
from sheetapp.ui.controls.fields import number_field
from sheetapp.ui.controls.meters import Amount, Gauge
from sheetapp.ui.keys import DAMAGE, keyed
from sheetapp.ui.labels import Elided, Label, caption, set_tip
from sheetapp.ui.layout import STRETCH, Card, Flow, Repeated, add, row, shown_when

_RESTS = {"A few hours": 0, "A day": 1, "A week": 7, "A month": 30}


def hits_card(c: CharacterRef) -> Card:
    def rests() -> Iterator[MenuItem]:
        yield "Hours heal all but wounds"
        for text, days in _RESTS.items():
            yield text, partial(rest, days)

    def rest(days: int) -> None:
        c.session.act(lambda doc: recovery.rest(doc, [each.id for each in doc.family(c.id)], days))

    def hurt(count: int) -> bool:
        blow = Blow(damage.value())
        done = c.session.roll(lambda doc, dice: deal_hits(doc, c.id, count, blow, dice))
        return done or c.session.preferences.typed_dice

    def foresee(_: object = None) -> None:
        count, blow = amount.value(), Blow(damage.value())
        coming.setText(damage_preview(c.doc.rules, c.get(), count, blow) if count else "")

    gauge = Gauge(c.view(lambda s: (derived.hits_left(s), derived.hits(s).total)), "Hits")
    add(gauge.top, MenuButton("Rest", rests))
    amount = Amount(
        c.session,
        "Hits taken or healed",
        ("Hurt", hurt),
        ("Heal", lambda count: c.act(recovery.heal, count)),
    )
    keyed(DAMAGE, amount.line)
    damage = modifier("Damage modifier of the hit")
    set_tip(damage.spin, "The weapon's damage modifier, for the Consequences roll.")
    coming = Elided(look="small")
    coming.setAccessibleName("What the hits would do")
    amount.line.textChanged.connect(foresee)
    damage.edited.connect(foresee)
    c.watch(coming, foresee)
    return Card(
        "Hits",
        gauge,
        STRETCH,
        row(amount, STRETCH, Label("Dmg", "small"), damage, gap=4),
        aside=coming,
    )


def _condition_chips(c: CharacterRef) -> QWidget:
    conditions = c.at(lambda s: s.conditions)

    def chip(name: Ref[str], i: int) -> QWidget:
        def show(text: str) -> None:
            button.setText(f"{caption(text, 20)} ✕")
            button.setAccessibleName(f"No longer {text}")
            set_tip(button, f"House rule: {CONDITIONS[text]}" if text in CONDITIONS else "")

        button = Button(
            "",
            lambda: conditions.set(without_item(conditions.get(), i), "End a condition"),
            "segment",
        )
        name.watch(button, show)
        return button

    return shown_when(conditions.view(bool), Repeated(conditions, chip, Flow(gap=4)))


def _hurts_text(c: Character) -> str:
    wounds = [
        f"{each.text or 'Wound'}, {plural(each.days, 'day')}" for each in c.hurts if each.days
    ]
    if slight := len(c.hurts) - len(wounds):
        wounds.append(f"{plural(slight, 'hit')} that rest will heal")
    down = "Down. " if derived.out_of_action(c) == "down" else ""
    return down + (" · ".join(wounds[:6]) + (" …" if len(wounds) > 6 else "") or "Unhurt.")


def hurts_card(c: CharacterRef) -> Card:
    def put(changed: tuple[Hurt, ...]) -> None:
        c.set(with_only_hurts(c.get(), changed), "Set the hurts")

    def items() -> Iterator[MenuItem]:
        held, penalty = c.get().hurts, int(c.get().lesser)
        yield "By hand, with no roll"
        yield "Add a hit", partial(put, (*held, Hurt("Hit", 0, penalty)))
        yield "Add a wound of a week", partial(put, (*held, Hurt("Wound", 7, penalty)))
        for i, each in enumerate(held):
            yield f"Remove: {each.text}", partial(put, without_item(held, i))

    def end_turn() -> None:
        c.session.roll(lambda doc, dice: turns.next_turn(doc, c.id, dice))

    due = c.view(lambda s: turns.awaits_end_of_turn(s) and not s.present)
    card = Card(
        "Hurts",
        row(
            (Label(c.view(_hurts_text), wrap=True), 1),
            shown_when(due, Button("End turn", end_turn)),
        ),
        _condition_chips(c),
        STRETCH,
        row(
            Label("Penalty dice"),
            STRETCH,
            number_field(c.at(lambda s: s.penalty_dice), "Penalty dice", most=99),
        ),
    )
    add(card.head, MenuButton("Edit", items, "quiet", "Set the hurts"), condition_menu(c))
    card.head.setSpacing(0)
    return card
