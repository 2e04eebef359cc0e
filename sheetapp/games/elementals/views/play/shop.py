"""The four things that XP buys."""

from collections.abc import Callable
from typing import Literal

from sheetapp.core.document import Outcome
from sheetapp.core.record import Refused
from sheetapp.games.elementals.model import Creature, Elementals, Prices, Template, TemplateEntry
from sheetapp.games.elementals.rules import advancement, catalogue
from sheetapp.games.elementals.views.shared.chips import (
    Chip,
    Chips,
    CreatureRef,
    house_legend,
)
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.choice import Choice
from sheetapp.ui.controls.fields import draft_field
from sheetapp.ui.controls.inputs import Segments
from sheetapp.ui.labels import Label, house_badge
from sheetapp.ui.layout import STRETCH, Card, add, row, set_shown, shown_when

Purchase = Literal["raise_aspect", "template_aspect", "custom_aspect", "element"]

PURCHASES: dict[Purchase, str] = {
    "raise_aspect": "Raise an aspect",
    "template_aspect": "Template aspect",
    "custom_aspect": "Other aspect",
    "element": "New element",
}


class Shop(Card):
    def __init__(self, creature: CreatureRef, close: Callable[[], object]) -> None:
        changed = creature.file.view(lambda doc: doc.rules.prices != Prices())
        super().__init__("Spend XP", aside=shown_when(changed, house_badge()))
        self._creature = creature
        self._picks: list[str] = []  # ids of aspects to raise, or of entries to buy
        self._purchase = Segments("Purchase", PURCHASES)
        self._element: Choice[str] = Choice("From the template", {})
        self._custom = draft_field(creature, "Custom aspect", "Or write in one of your own")
        self._chips = Chips(self._pick)
        self._legend = house_legend()
        self._effect = Label(look="muted", wrap=True)
        self._buy = Button("Buy", self._bought, "primary")
        add(
            self.body,
            self._purchase,
            row(self._element, (self._custom, 9), STRETCH),
            self._chips,
            STRETCH,
            row(
                (self._effect, 1),
                self._legend,
                self._buy,
                Button("Close", close, name="Close the shop"),
                gap=8,
            ),
        )
        for name, button in self._purchase.buttons.items():
            button.setAccessibleName(PURCHASES[name])
        self.setFocusProxy(self._purchase.buttons["raise_aspect"])
        if self._custom.text():
            self._purchase.set_value("custom_aspect")
        self._purchase.edited.connect(self._restart)
        self._element.edited.connect(self._restart)
        self._custom.edited.connect(self._written)
        self._custom.returnPressed.connect(self._bought)
        creature.with_doc(lambda doc, c: catalogue.other_elements(doc.rules, c)).watch(
            self, self._offer
        )
        creature.with_doc(lambda doc, c: (doc.rules, c)).watch(self, self._refresh)

    def _offer(self, elements: list[Template]) -> None:
        self._element.set_options({each.id: each.title for each in elements})
        self._written("")

    def _restart(self, _: object = None) -> None:
        self._custom.clear()
        self._written("")

    def _written(self, _: str) -> None:
        self._picks = []
        self._refresh()

    def _pick(self, picked: str) -> None:
        wanted = advancement.ASPECTS_WITH_AN_ELEMENT if self._purchase.value() == "element" else 1
        others = [each for each in self._picks if each != picked]
        self._picks = others if picked in self._picks else [*others, picked][-wanted:]
        self._custom.clear()
        self._refresh()

    def _rule(self, doc: Elementals) -> Outcome[Elementals]:
        purchase, sheet_id = self._purchase.value(), self._creature.id
        if purchase == "element":
            if not self._element.count():
                raise Refused("No other element has a template. Make one under House rules.")
            return advancement.buy_element(doc, sheet_id, self._element.value(), self._picks)
        if purchase == "raise_aspect" and self._picks:
            return advancement.raise_aspect(doc, sheet_id, self._picks[0])
        if purchase == "custom_aspect" and self._custom.text().strip():
            sold = advancement.on_sale(doc.rules, doc.sheet(sheet_id))
            return advancement.buy_aspect(
                doc, sheet_id, catalogue.typed_entry(self._custom.text(), sold)
            )
        for entry in self._entries():
            if entry.id in self._picks:
                return advancement.buy_aspect(doc, sheet_id, entry)
        raise Refused("Choose an aspect.")

    def _bought(self) -> None:
        if self._creature.session.act(self._rule):
            self._restart()

    def _entries(self) -> list[TemplateEntry]:
        rules, creature = self._creature.shown.rules, self._creature.get()
        if self._purchase.value() == "template_aspect":
            return catalogue.not_held(creature, catalogue.sheet_templates(rules, creature))
        chosen = self._element.value() if self._element.count() else ""
        return catalogue.not_held(creature, (t for t in rules.templates if t.id == chosen))

    def _on_offer(self) -> list[Chip]:
        if self._purchase.value() == "raise_aspect":
            titles = _titles(self._creature.get())
            return [Chip(each, title, each in self._picks) for each, title in titles.items()]
        return [Chip(e.id, e.name, e.id in self._picks, e.house) for e in self._entries()]

    def _refresh(self, _: object = None) -> None:
        doc, purchase, chips = self._creature.shown, self._purchase.value(), self._on_offer()
        for name, button in self._purchase.buttons.items():
            button.setText(f"{PURCHASES[name]}\n{getattr(doc.rules.prices, name)} XP")
        self._chips.show_chips(chips)
        set_shown(self._element, purchase in ("custom_aspect", "element"))
        set_shown(self._custom, purchase == "custom_aspect")
        set_shown(self._legend, any(chip.house for chip in chips))
        try:
            self._effect.setText(" ".join(self._rule(doc).entry.lines))
        except Refused as refusal:
            self._effect.setText(str(refusal))


def _titles(creature: Creature) -> dict[str, str]:
    """Each aspect's title by its id. Namesakes are numbered, so that they can be told apart."""
    titles = [aspect.title for aspect in creature.aspects]
    return {
        aspect.id: f"{aspect.title} ({i + 1})" if titles.count(aspect.title) > 1 else aspect.title
        for i, aspect in enumerate(creature.aspects)
    }
