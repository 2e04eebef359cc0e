"""The four attributes on the Build page, each with what it costs."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from sheetapp.games.plasticine.model.character import Character
from sheetapp.games.plasticine.model.traits import ADVISED_PIPS
from sheetapp.games.plasticine.model.units import ATTRIBUTES, Attribute
from sheetapp.games.plasticine.rules import costs, owned
from sheetapp.games.plasticine.rules.derived import base_pips
from sheetapp.games.plasticine.rules.edits import with_base_pips
from sheetapp.games.plasticine.rules.notation import dice_text
from sheetapp.games.plasticine.views.shared.art import CLAY, paint_burst
from sheetapp.games.plasticine.views.shared.fields import CharacterRef, DiceField
from sheetapp.ui.labels import Label, set_tip
from sheetapp.ui.layout import STRETCH, box, column, row
from sheetapp.ui.pages.form import Form
from sheetapp.ui.reflow import Grid
from sheetapp.ui.theme import font, px

_USES: dict[Attribute, str] = {
    "ACT": "how often you act",
    "ACC": "to hit",
    "DEF": "not to be hit",
    "PER": "to notice",
}


class _Name(QWidget):
    """An attribute's name on its burst, as on the Play page."""

    def __init__(self, attribute: Attribute) -> None:
        super().__init__()
        self._attribute = attribute
        self.setAccessibleName(attribute)
        self.setFixedSize(QSize(px(80), px(44)))

    def paintEvent(self, event: QPaintEvent) -> None:
        name = self._attribute
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_burst(painter, QRectF(self.rect()), CLAY[name], list(CLAY).index(name) + 1)
            painter.setFont(font(18, serif=True))
            painter.setPen(QColor("#fff"))
            painter.drawText(self.rect().translated(-1, -1), Qt.AlignmentFlag.AlignCenter, name)


def attribute_fields(form: Form, sheet: CharacterRef) -> Grid:
    return Grid(*(_attribute(form, sheet, each) for each in ATTRIBUTES), least=116, gap=4)


def _attribute(form: Form, sheet: CharacterRef, attribute: Attribute) -> QWidget:
    def free() -> int:
        return owned.package_of(sheet.doc, sheet.get()).attributes.of(attribute)

    def cost(s: Character) -> tuple[str, str]:
        bought = s.attributes.of(attribute)
        price = costs.pip_price(attribute, sheet.doc.rules.later_prices)
        gift = f"{dice_text(free())} free + " if free() else ""
        working = f"{free()} pips free, and {bought} bought × {price} = {bought * price} CP."
        low = " 3d6 is advised." if free() + bought < ADVISED_PIPS else ""
        return f"{gift}{bought * price} CP", working + low

    pips = sheet.via(
        lambda s: base_pips(sheet.doc, s, attribute),
        lambda s, total: with_base_pips(sheet.doc, s, attribute, total),
    )
    field = form.anchor(attribute, DiceField(pips, attribute, free))
    sheet.view(cost).watch(field, lambda told: set_tip(field.line, told[1]))
    paid = Label(sheet.view(lambda s: cost(s)[0]), "small")
    parts = (_Name(attribute), Label(_USES[attribute], "small"), field, paid)
    inset = box(layout := column(*(row(STRETCH, each, STRETCH) for each in parts), gap=3), "inset")
    layout.setContentsMargins(4, 6, 4, 6)
    return inset
