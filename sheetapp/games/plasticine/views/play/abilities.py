"""The Play page's list of powers, limited attributes, skills and helpers."""

from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.core.journal import Tone
from sheetapp.games.plasticine.model.character import FULL_BODY, Character
from sheetapp.games.plasticine.model.power import Power
from sheetapp.games.plasticine.model.traits import Extra, Skill
from sheetapp.games.plasticine.rules import derived
from sheetapp.games.plasticine.rules.checks import Check, readiness, unavailable
from sheetapp.games.plasticine.rules.creation import helpers_of
from sheetapp.games.plasticine.rules.notation import dice_text
from sheetapp.games.plasticine.rules.wording import (
    amount_text,
    limitations_text,
    part_name,
    power_text,
)
from sheetapp.games.plasticine.text import extra_text, listed_title, split_text
from sheetapp.games.plasticine.views.play.pick_buttons import Caption, PickRow
from sheetapp.games.plasticine.views.shared.fields import CharacterRef
from sheetapp.games.plasticine.views.shared.roller import Roller
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.fields import check_field
from sheetapp.ui.labels import Elided, Label, set_tip
from sheetapp.ui.layout import STRETCH, Repeated, Scrolled, box, column, row, shown_when


def abilities(sheet: CharacterRef, roller: Roller) -> QWidget:
    powers = sheet.with_doc(lambda doc, s: derived.powers(doc.rules, s))
    skills = sheet.with_doc(lambda doc, s: derived.skills(doc.rules, s))
    helpers = sheet.with_doc(lambda doc, s: tuple(helpers_of(doc, s.id)))
    extras = sheet.at(lambda s: s.extras)
    groups = (
        (
            "POWERS",
            powers.view(bool),
            Repeated(powers, partial(_power, sheet, roller), column(gap=0)),
        ),
        ("LIMITED ATTRIBUTES", extras.view(bool), Repeated(extras, _extra, column(gap=2))),
        ("SKILLS", skills.view(bool), Repeated(skills, partial(_skill, roller), column(gap=0))),
        ("HELPERS", helpers.view(bool), Repeated(helpers, partial(_helper, sheet), column(gap=0))),
    )
    parts = (
        shown_when(some, box(column(Label(title, "heading"), rows, gap=2)))
        for title, some, rows in groups
    )
    listed = column(*parts, STRETCH, gap=8)
    listed.setContentsMargins(0, 2, 4, 0)
    return Scrolled(listed)


def follow(button: Button, roller: Roller, subject: Check) -> None:
    """The button picks an attribute or a power, and is down while that is picked."""
    button.clicked.connect(lambda: roller.pick(subject))
    roller.watch(button, lambda now: button.setChecked(now == subject))


def _power(sheet: CharacterRef, roller: Roller, power: Ref[Power], index: int) -> QWidget:
    def caption(p: Power) -> Caption:
        split = split_text(p.state.split) if p.pool else ""
        detail = " · ".join(filter(None, (readiness(p), split)))
        about = (p.special_effect, power_text(p), limitations_text(p.limitations, values=False))
        dice, brief = (part_name(p.parts[0]), amount_text(p.parts[0])) if p.parts else ("", "")
        tone: Tone = "bad" if unavailable(p) else "plain"
        title = listed_title(p)
        return Caption(title, dice, detail, "\n".join(filter(None, about)), tone, brief)

    def put(s: Character, in_use: bool) -> Character:
        return derived.put_in_use(sheet.doc.rules, s, index, in_use)

    button = PickRow(power.view(caption))
    follow(button, roller, Check(power=index))
    in_use = check_field(sheet.via(lambda _: power.get().state.in_use, put), "In use")
    set_tip(in_use, "Its resistance, attributes and pool count while this is ticked.")
    power.view(lambda p: f"{p.title} is in use").watch(in_use, in_use.setAccessibleName)
    return box(row((button, 1), shown_when(power.view(lambda p: p.passive), in_use), gap=4))


def _extra(extra: Ref[Extra], _: int) -> QWidget:
    text = extra.view(extra_text)
    in_use = check_field(extra.at(lambda e: e.in_use), "In use")
    text.watch(in_use, lambda name: in_use.setAccessibleName(f"{name} is in use"))
    layout = row((Elided(text), 1), in_use)
    layout.setContentsMargins(8, 0, 0, 0)
    return box(layout)


def _skill(roller: Roller, skill: Ref[Skill], index: int) -> QWidget:
    def caption(s: Skill) -> Caption:
        limits = limitations_text(s.limitations, values=False)
        return Caption(s.title, dice_text(s.pips), limits, f"{s.title}\n{limits}".strip())

    button = PickRow(skill.view(caption))
    button.clicked.connect(lambda: roller.switch_skill(index))
    roller.watch(button, lambda now: button.setChecked(index in now.skills))
    return button


def _helper(sheet: CharacterRef, helper: Ref[Character], _: int) -> QWidget:
    def text(h: Character) -> str:
        count = f" × {h.helper_count}" if h.helper_count > 1 else ""
        return f"{h.title}{count} · Body {derived.body(h)} / {FULL_BODY}"

    play = Button("Play", lambda: sheet.session.jump(helper.get().id, "play"), "quiet")
    helper.view(lambda h: f"Play {h.title}").watch(play, play.setAccessibleName)
    layout = row((Elided(helper.view(text)), 1), play)
    layout.setContentsMargins(8, 0, 0, 0)
    return box(layout)
