"""The four things that XP buys."""

from collections.abc import Callable
from typing import Literal

from sheetapp.core.document import Outcome
from sheetapp.core.record import Refused
from sheetapp.games.elementals.model import Creature, Elementals, Prices, Template
from sheetapp.games.elementals.rules import advancement, catalogue
from sheetapp.games.elementals.views.shared.chips import (
    Chip,
    Chips,
    CreatureRef,
    aspect_chips,
    house_legend,
)
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.inputs import Choice, Line, Segments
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
        self._picks: list[str] = []
        self._purchase = Segments("Purchase", PURCHASES)
        self._element: Choice[Template] = Choice("From the template", {})
        self._custom = Line("Custom aspect", "Or write in one of your own")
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
                (self._effect, 1), self._legend, self._buy, Button("Back to rolling", close), gap=8
            ),
        )
        for name, button in self._purchase.buttons.items():
            button.setAccessibleName(PURCHASES[name])
        self.setFocusProxy(self._purchase.buttons["raise_aspect"])
        self._purchase.edited.connect(self._restart)
        self._element.edited.connect(self._restart)
        self._custom.edited.connect(self._written)
        self._custom.returnPressed.connect(self._bought)
        creature.with_doc(lambda doc, c: advancement.other_elements(doc.rules, c)).watch(
            self, self._offer
        )
        creature.with_doc(lambda doc, c: (doc.rules, c)).watch(self, self._refresh)

    def _offer(self, elements: list[Template]) -> None:
        self._element.set_options({each: each.title for each in elements})
        self._restart()

    def _restart(self, _: object = None) -> None:
        self._custom.clear()
        self._written("")

    def _written(self, text: str) -> None:
        self._picks = [text] if text.strip() else []
        self._refresh()

    def _pick(self, name: str) -> None:
        wanted = advancement.ASPECTS_WITH_AN_ELEMENT if self._purchase.value() == "element" else 1
        others = [each for each in self._picks if each != name]
        self._picks = others if name in self._picks else [*others, name][-wanted:]
        self._custom.clear()
        self._refresh()

    def _rule(self, doc: Elementals) -> Outcome[Elementals]:
        purchase, sheet_id = self._purchase.value(), self._creature.id
        if purchase == "element":
            if not self._element.count():
                raise Refused("No other element has a template. Make one under House rules.")
            return advancement.buy_element(doc, sheet_id, self._element.value(), self._picks)
        titles = _titles(doc.sheet(sheet_id))
        if purchase == "raise_aspect" and self._picks and self._picks[0] in titles:
            return advancement.raise_aspect(doc, sheet_id, titles.index(self._picks[0]))
        if purchase != "raise_aspect" and self._picks:
            return advancement.buy_aspect(doc, sheet_id, self._picks[0])
        raise Refused("Choose an aspect.")

    def _bought(self) -> None:
        if self._creature.session.act(self._rule):
            self._restart()

    def _on_offer(self) -> list[Chip]:
        purchase, creature = self._purchase.value(), self._creature.get()
        if purchase == "raise_aspect":
            return [Chip(title, title in self._picks) for title in _titles(creature)]
        if purchase == "template_aspect":
            sources = catalogue.sheet_templates(self._creature.doc.rules, creature)
        else:
            sources = (self._element.value(),) if self._element.count() else ()
        chips = (chip for each in sources for chip in aspect_chips(each, self._picks.__contains__))
        return list({chip.name: chip for chip in chips if not creature.has(chip.name)}.values())

    def _refresh(self, _: object = None) -> None:
        doc, purchase, chips = self._creature.doc, self._purchase.value(), self._on_offer()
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


def _titles(creature: Creature) -> list[str]:
    """Namesakes are numbered, so that each can be chosen."""
    titles = [aspect.title for aspect in creature.aspects]
    return [f"{t} ({i + 1})" if titles.count(t) > 1 else t for i, t in enumerate(titles)]
