"""The Play page's list of powers, limited attributes, skills and helpers."""

from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.core.journal import Tone
from sheetapp.games.plasticine.model.character import FULL_BODY, Character
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.power import Power
from sheetapp.games.plasticine.model.traits import Skill
from sheetapp.games.plasticine.model.units import ATTRIBUTES
from sheetapp.games.plasticine.rules import derived, helpers, limits, owned
from sheetapp.games.plasticine.rules.checks import Check
from sheetapp.games.plasticine.rules.notation import dice_text
from sheetapp.games.plasticine.rules.parts import KINDS
from sheetapp.games.plasticine.rules.wording import (
    amount_text,
    limitations_text,
    modifier_text,
    power_text,
)
from sheetapp.games.plasticine.text import listed_title, split_text
from sheetapp.games.plasticine.views.play.pick_buttons import Caption, PickRow
from sheetapp.games.plasticine.views.shared.fields import CharacterRef
from sheetapp.games.plasticine.views.shared.roller import Roller
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.fields import check_field
from sheetapp.ui.labels import Elided, Label, set_tip
from sheetapp.ui.layout import STRETCH, Card, Repeated, Scrolled, box, column, row, shown_when

LAST_KEY = 9  # the digits pick the attributes, and then the first powers


def abilities(sheet: CharacterRef, roller: Roller) -> Card:
    powers, extras = sheet.with_doc(derived.powers), sheet.with_doc(owned.extras)
    skills, hired = sheet.with_doc(derived.skills), sheet.with_doc(_helpers)
    power, extra = (partial(_power, sheet, roller, keyed) for keyed in (True, False))
    groups = (
        ("POWERS", powers.view(bool), Repeated(powers, power, column(gap=0))),
        ("LIMITED ATTRIBUTES", extras.view(bool), Repeated(extras, extra, column(gap=0))),
        (
            "SKILLS",
            skills.view(bool),
            Repeated(skills, partial(_skill, sheet, roller), column(gap=0)),
        ),
        ("HELPERS", hired.view(bool), Repeated(hired, partial(_helper, sheet), column(gap=0))),
    )
    parts = (
        shown_when(some, box(column(_heading(title), rows, gap=2))) for title, some, rows in groups
    )
    listed = column(*parts, STRETCH, gap=8)
    card = Card("", Scrolled(listed))
    card.setAccessibleName("Abilities")
    card.body.setContentsMargins(8, 10, 6, 6)
    return card


def _heading(text: str) -> Label:
    label = Label(text, "heading")
    label.setIndent(5)
    return label


def follow(button: Button, roller: Roller, subject: Ref[Check]) -> None:
    """Make the button pick an attribute or a power, and stay down while that is picked."""

    def show(_: object) -> None:
        subject.show_now(lambda mine: button.setChecked(mine == roller.subject))

    button.clicked.connect(lambda: roller.pick(subject.get()))
    roller.watch(button, show)
    subject.watch(button, show)


def _power(
    sheet: CharacterRef, roller: Roller, keyed: bool, power: Ref[Power], place: int
) -> QWidget:
    key = len(ATTRIBUTES) + place + 1

    def caption(p: Power) -> Caption:
        now = limits.readiness_of(sheet.doc, sheet.get(), p.id)
        limited = limitations_text(p.limitations, values=False)
        split = split_text(p.state.split) if p.pool else ""
        does = limited if p.id.startswith(owned.EXTRA) else _does(p)
        detail = " · ".join(filter(None, (now.text, split, does)))
        about = "\n".join(filter(None, (p.special_effect, power_text(p), limited)))
        main = p.parts[0] if p.parts else None
        return Caption(
            listed_title(p),
            amount_text(main) if main else "",
            detail,
            about,
            "bad" if now.exhausted else "plain",
            main.kind if main else None,
            key if keyed and key <= LAST_KEY else 0,
        )

    def put(s: Character, in_use: bool) -> Character:
        return owned.put_in_use(sheet.doc, s, power.get().id, in_use)

    button = PickRow(power.view(caption))
    follow(button, roller, power.view(lambda p: Check(power=p.id)))
    in_use = check_field(sheet.via(lambda _: power.get().state.in_use, put), "In use")
    set_tip(in_use, "Its resistance, attributes and pool count while this is ticked.")
    power.view(lambda p: f"{p.title} is in use").watch(in_use, in_use.setAccessibleName)
    return box(row((button, 1), shown_when(power.view(lambda p: p.passive), in_use), gap=4))


def _does(power: Power) -> str:
    """As `power_text`, without the amount that a row shows already."""
    if len(power.parts) != 1 or power.parts[0].kind == "attribute":
        return power_text(power)
    (part,) = power.parts
    name = f"{KINDS[part.kind].title} {part.statistic}".strip()
    return ", ".join((name, *map(modifier_text, part.modifiers)))


def _skill(sheet: CharacterRef, roller: Roller, skill: Ref[Skill], _: int) -> QWidget:
    def caption(s: Skill) -> Caption:
        if not s.limitations:
            return Caption(s.title, dice_text(s.pips), about=s.title)
        now = limits.readiness_of(sheet.doc, sheet.get(), s.id)
        limited = limitations_text(s.limitations, values=False)
        tone: Tone = "bad" if now.exhausted else "plain"
        return Caption(
            s.title, dice_text(s.pips), now.text or limited, f"{s.title}\n{limited}", tone
        )

    def show(_: object) -> None:
        skill.show_now(lambda s: button.setChecked(s.id in roller.subject.skills))

    button = PickRow(skill.view(caption))
    button.clicked.connect(lambda: roller.switch_skill(skill.get().id))
    roller.watch(button, show)
    skill.watch(button, show)
    return button


def _helpers(doc: Plasticine, sheet: Character) -> tuple[Character, ...]:
    return tuple(
        each for first in helpers.bought(doc, sheet.id) for each in helpers.lot(doc, first)
    )


def _helper(sheet: CharacterRef, helper: Ref[Character], _: int) -> QWidget:
    def open_play() -> None:
        session, chosen = sheet.session, helper.get()
        if session.doc.find(chosen.id) or session.edit(
            helpers.mustered(session.doc, [chosen.owner]), "Give each helper a sheet"
        ):
            session.jump(chosen.id, "play")

    text = helper.view(lambda h: f"{h.title} · Body {derived.body(h)} / {FULL_BODY}")
    play = Button("Play", open_play, "quiet")
    helper.view(lambda h: f"Play {h.title}").watch(play, play.setAccessibleName)
    layout = row((Elided(text), 1), play)
    layout.setContentsMargins(8, 0, 0, 0)
    return box(layout)
