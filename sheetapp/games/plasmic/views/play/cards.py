"""The cards under the roll: what is still running, what is out of mind, and what is carried."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.core.campaign import passing_time
from sheetapp.core.record import without_item
from sheetapp.games.plasmic.model import Effect, Item, Spell, Wizard
from sheetapp.games.plasmic.rules import mind, scene
from sheetapp.games.plasmic.rules.derived import linked_name, named_items
from sheetapp.games.plasmic.rules.edits import with_housed, with_items
from sheetapp.games.plasmic.rules.effects import end_effect
from sheetapp.games.plasmic.text import effect_text, holdings
from sheetapp.games.plasmic.views.shared.refs import WizardRef
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import Button, MenuButton, MenuItem
from sheetapp.ui.controls.fields import text_field
from sheetapp.ui.labels import Elided, Label
from sheetapp.ui.layout import STRETCH, Card, Repeated, box, column, row, shown_when


def running_card(wizard: WizardRef) -> Card:
    session = wizard.session

    def pass_time(hours: int) -> None:
        if hours:
            session.act(lambda doc: passing_time.rest(session.game, doc, hours, wizard.id))
        else:
            session.act(lambda doc: scene.pass_time(doc, [wizard.id]))

    def ask_how_long() -> None:
        from sheetapp.ui.pages.rest_dialog import RestDialog

        RestDialog(time, pass_time)

    def passing() -> Iterator[MenuItem]:
        yield "A few minutes", partial(pass_time, 0)
        yield "A rest…", ask_how_long

    def one(named: Ref[tuple[str, Effect]], _: int) -> QWidget:
        end = Button("End", lambda: wizard.act(end_effect, named.get()[1].id), "quiet")
        named.watch(end, lambda each: end.setAccessibleName(f"End {each[0]}"))
        name = row((Elided(named.view(lambda each: each[0]), "strong"), 1), end, wraps=False)
        text = Label(named.view(lambda each: effect_text(each[1])), "small", wrap=True)
        return box(column(name, text, gap=0))

    running = wizard.view(lambda w: tuple((linked_name(w, effect), effect) for effect in w.effects))
    none = shown_when(wizard.view(lambda w: not w.effects), Label("Nothing.", "muted"))
    time = MenuButton("Time passes", passing, "quiet")
    effects = shown_when(running, Repeated(running, one, column(gap=2)))
    return Card("Still running", effects, none, STRETCH, aside=time)


def out_of_mind_card(wizard: WizardRef) -> Card:
    def one(held: Ref[Spell], _: int) -> QWidget:
        gone = Button("Gone", lambda: wizard.act(mind.lose, held.get().id), "quiet")
        held.watch(gone, lambda each: gone.setAccessibleName(f"{each.title} is gone"))
        text = Elided(held.view(lambda each: f"Loose: {each.title}"), "strong")
        return box(row((text, 1), gone, wraps=False))

    loose = wizard.view(lambda w: tuple(spell for spell in w.spells if spell.place == "loose"))
    book = Button(
        "Spellbook", partial(wizard.session.jump, wizard.id, "build", "spellbook"), "quiet"
    )
    return Card(
        "Out of mind",
        shown_when(loose, Repeated(loose, one, column(gap=0))),
        Label(wizard.view(_holdings), "muted", wrap=True),
        STRETCH,
        aside=book,
    )


def _holdings(wizard: Wizard) -> str:
    lines = (f"{kind}: {text}" for kind, text in holdings(wizard).items() if kind != "Items")
    return "\n".join(lines) or "No texts or research."


def items_card(wizard: WizardRef) -> Card:
    items = wizard.via(named_items, with_items)

    def one(item: Ref[Item], i: int) -> QWidget:
        housed = item.via(lambda x: x.spell, lambda x, name: with_housed(wizard.get(), x, name))
        name = text_field(item.at(lambda x: x.name), f"Item {i + 1}", "What you carry")
        spell = text_field(housed, f"The spell in item {i + 1}", "Any spell in it")
        remove = Button("✕", partial(drop, i), "quiet", f"Remove item {i + 1}")
        made = box(row((name, 1), (spell, 1), remove, gap=4, wraps=False))
        made.setFocusProxy(name)
        return made

    def drop(i: int) -> None:
        items.set(without_item(items.get(), i), "Remove item")

    def add() -> None:
        if items.set((*items.get(), Item()), "Add item"):
            rows.widgets[-1].show()
            rows.widgets[-1].setFocus()

    rows = Repeated(items, one, column(gap=4))
    none = shown_when(items.view(lambda all_: not all_), Label("Nothing.", "muted"))
    return Card(
        "Belongings", shown_when(items, rows), none, STRETCH, aside=Button("+ Item", add, "quiet")
    )
