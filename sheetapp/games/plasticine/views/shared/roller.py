"""Rolling whatever is picked, with its odds, on Play and in the scene."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from sheetapp.core.rows import find_row
from sheetapp.games.plasticine.model.character import Character
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.power import Power
from sheetapp.games.plasticine.odds import plans
from sheetapp.games.plasticine.odds.plans import Plan
from sheetapp.games.plasticine.rules import attacks, checks, derived, owned, reminders
from sheetapp.games.plasticine.rules.attacks import Attack
from sheetapp.games.plasticine.rules.checks import Check
from sheetapp.games.plasticine.text import subject_text
from sheetapp.games.plasticine.views.shared.choices import Choices, RollKind
from sheetapp.games.plasticine.views.shared.fields import CharacterRef
from sheetapp.games.plasticine.views.shared.habits import Habits
from sheetapp.games.plasticine.views.shared.power_state import power_state_row
from sheetapp.games.plasticine.views.shared.subjects import (
    first_subject,
    skills_button,
    subject_choice,
)
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.roll_controller import RollController
from sheetapp.ui.controls.roll_parts import RollParts
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import Part, box, column, row, set_shown, wants


class Roller(QObject):
    """`subject` says what is rolled; the rest of its fields come from the choices."""

    def __init__(self, sheet: CharacterRef, habits: Habits) -> None:
        self._holder = QWidget()
        super().__init__(self._holder)
        self._sheet, self._habits, self._picks = sheet, habits, 0
        self._stale = False  # something has been rolled since the subject was picked
        self.subject = habits.subjects.get(sheet.id) or first_subject(sheet.doc, sheet.get())
        self._about = Label(look="small", wrap=True)
        more_skills = skills_button(sheet, lambda: self.subject, self._add_skill)
        self._choices = Choices(sheet, habits, more_skills)
        state = power_state_row(sheet, self._picked)
        self._layout = column(self._choices, state, self._about, gap=4)
        self._holder.setLayout(self._layout)
        self._controller = RollController(self._holder, sheet.session, self._plan)
        self._choices.changed.connect(self._refresh)
        self._controller.rolled.connect(self._rolled)
        facts = sheet.with_doc(lambda doc, s: (s, doc.cast, doc.rules, doc.round, self._picks))
        facts.watch(self, self._refresh)

    def parts(self, *naming: Part, after: tuple[QWidget, ...] = ()) -> RollParts:
        """The first line has what names the subject, some of the choices, and those `after`."""
        self._layout.insert(0, row(*naming, *self._choices.heading, *after, gap=4))
        parts = self._controller.parts(self._holder, questions=self._question(), room=130)
        return parts._replace(share=50)

    def drop_down(self) -> QWidget:
        return subject_choice(self._sheet, lambda: self.subject, self.pick)

    def pick(self, subject: Check) -> None:
        self.subject, self._picks, self._stale = subject, self._picks + 1, False
        if subject.power:
            self._habits.subjects[self._sheet.id] = subject
        self._sheet.page.changed.emit()  # for all that follows the subject

    def switch_skill(self, skill_id: str) -> None:
        """Skills add up as they are picked. After a roll, the next pick starts a new sum."""
        if self._stale:
            self.pick(Check(skills=(skill_id,)))
        else:
            self._add_skill(skill_id)

    def watch(self, owner: QObject, show: Callable[[Check], object]) -> None:
        """Call `show` with the subject now, and whenever one is picked, even the same again."""
        self._sheet.view(lambda _: (self.subject, self._picks)).watch(owner, lambda v: show(v[0]))

    def _add_skill(self, skill_id: str) -> None:
        """Add it to the sum, or take it out again."""
        self.pick(Check(skills=tuple(sorted({*self.subject.skills} ^ {skill_id}))))

    def _picked(self) -> str:
        return self.subject.power or next(iter(self.subject.skills), "")

    def _power(self) -> Power | None:
        doc, sheet = self._sheet.doc, self._sheet.get()
        return find_row(
            (*derived.powers(doc, sheet), *owned.extras(doc, sheet)), self.subject.power
        )

    def _kind(self) -> RollKind:
        if (power := self._power()) is None:
            return self.subject.attribute or "skill"
        return "attack" if power.adjusts else "sense" if power.senses else "use"

    def _refresh(self, _: object = None) -> None:
        doc, sheet, power = self._sheet.doc, self._sheet.get(), self._power()
        if self.subject.power and power is None:
            self.pick(first_subject(doc, sheet))
            return
        self._choices.offer(kind := self._kind(), self.subject)
        if kind == "attack":
            judged = attacks.attack_reminders(doc, sheet, Attack(self.subject.power))
        else:
            judged = checks.check_reminders(doc, sheet, self.subject)
        does = subject_text(doc, sheet, self.subject)
        words = (self._choices.conditions.words, does, *reminders.as_lines(judged))
        self._about.setText(" ".join(filter(None, words)))
        self._controller.refresh()

    def _plan(self) -> Plan:
        doc, sheet, choices = self._sheet.doc, self._sheet.get(), self._choices
        match self._kind():
            case "ACT":
                return plans.act_plan(doc, sheet, choices.situation, choices.fate)
            case "attack":
                return plans.attack_plan(doc, sheet, choices.attack(self.subject.power))
            case "use":
                power_id = self.subject.power
                return plans.use_plan(doc, sheet, power_id, choices.fate, choices.out_of_turn)
            case _:
                return plans.check_plan(doc, sheet, choices.check(self.subject))

    def _rolled(self) -> None:
        self._stale = True
        self._sheet.show_now(lambda _: self._choices.rolled())

    def _question(self) -> QWidget:
        sheet = self._sheet

        def text(doc: Plasticine, s: Character) -> str:
            name, waiting = attacks.open_attack_name(doc, s), s.open_attack
            return f"{name}: does {waiting.accuracy} beat their DEF?" if waiting else ""

        def settle(hit: bool) -> None:
            sheet.session.roll(lambda doc, dice: attacks.settle_attack(doc, sheet.id, hit, dice))

        answers = (
            Button("It hits", lambda: settle(True), "primary"),
            Button("It misses", lambda: settle(False)),
        )
        asked = wants(110, Label(sheet.with_doc(text), "strong", wrap=True))
        notice = box(layout := row((asked, 1), *answers), "notice")
        layout.setContentsMargins(8, 4, 4, 4)

        def follow(asked: bool) -> None:
            set_shown(notice, asked)
            if notice.isVisible():
                answers[0].setFocus()

        sheet.view(lambda s: bool(s.open_attack)).watch(notice, follow)
        return notice
