"""Rolling whatever is picked, with its odds. Play and the Scene each lay these pieces out."""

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
from sheetapp.games.plasticine.text import subject_text, subject_title
from sheetapp.games.plasticine.views.shared.choices import Choices, RollKind
from sheetapp.games.plasticine.views.shared.fields import CharacterRef
from sheetapp.games.plasticine.views.shared.power_state import power_state_row
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.roll_controller import RollController
from sheetapp.ui.labels import Elided, Label
from sheetapp.ui.layout import box, row, set_shown


class Roller(QObject):
    """`subject` says what is rolled; the rest of its fields come from the choices."""

    def __init__(self, owner: QWidget, sheet: CharacterRef) -> None:
        super().__init__(owner)
        self._sheet, self._picks = sheet, 0
        self._stale = False  # something has been rolled since the subject was picked
        self.subject = _first_subject(sheet.doc, sheet.get())
        self.title = sheet.with_doc(lambda doc, s: subject_title(doc, s, self.subject))
        self.about = Elided(
            sheet.with_doc(lambda doc, s: subject_text(doc, s, self.subject)), "small"
        )
        self.reminders = Label(look="small", wrap=True)
        self.reminders.setAccessibleName("To judge")
        self.state = power_state_row(sheet, self._picked)
        self.choices = Choices(sheet)
        self.controller = RollController(owner, sheet.session, self._plan)
        self.question = self._question()
        self.choices.changed.connect(self._refresh)
        self.controller.rolled.connect(self._rolled)
        facts = sheet.with_doc(lambda doc, s: (s, doc.cast, doc.rules, doc.round, self._picks))
        facts.watch(self, self._refresh)

    def pick(self, subject: Check) -> None:
        self.subject, self._picks, self._stale = subject, self._picks + 1, False
        self._sheet.page.changed.emit()  # for all that follows the subject

    def switch_skill(self, skill_id: str) -> None:
        """Skills add up as they are picked. After a roll, the next pick starts a new sum."""
        picked = set(() if self._stale else self.subject.skills)
        self.pick(Check(skills=tuple(sorted(picked ^ {skill_id}))))

    def watch(self, owner: QObject, show: Callable[[Check], object]) -> None:
        """Call `show` with the subject now, and whenever one is picked, even the same again."""
        self._sheet.view(lambda _: (self.subject, self._picks)).watch(owner, lambda v: show(v[0]))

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
            self.pick(_first_subject(doc, sheet))
            return
        kind = self._kind()
        self.choices.offer(None if sheet.open_attack and kind == "attack" else kind, self.subject)
        if kind == "attack":
            judged = attacks.attack_reminders(doc, sheet, Attack(self.subject.power))
        else:
            judged = checks.check_reminders(doc, sheet, self.subject)
        self.reminders.setText("".join(reminders.as_lines(judged)))
        set_shown(self.reminders, bool(judged))
        self.controller.refresh()

    def _plan(self) -> Plan:
        doc, sheet, choices = self._sheet.doc, self._sheet.get(), self.choices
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
        self._sheet.show_now(lambda _: self.choices.rolled())

    def _question(self) -> QWidget:
        sheet = self._sheet

        def text(doc: Plasticine, s: Character) -> str:
            name, waiting = attacks.open_attack_name(doc, s), s.open_attack
            return f"{name}: does ACC {waiting.accuracy} beat their DEF?" if waiting else ""

        def settle(hit: bool) -> None:
            sheet.session.roll(lambda doc, dice: attacks.settle_attack(doc, sheet.id, hit, dice))

        answers = (
            Button("It hits", lambda: settle(True)),
            Button("It misses", lambda: settle(False)),
        )
        notice = box(row((Label(sheet.with_doc(text), "strong", wrap=True), 1), *answers), "notice")

        def follow(asked: bool) -> None:
            set_shown(notice, asked)
            if notice.isVisible():
                answers[0].setFocus()

        sheet.view(lambda s: bool(s.open_attack)).watch(notice, follow)
        return notice


def _first_subject(doc: Plasticine, sheet: Character) -> Check:
    """The attack that is in use, or any attack, or else PER."""
    armed = [power for power in derived.powers(doc, sheet) if power.adjusts]
    first = min(armed, key=lambda power: not power.state.in_use, default=None)
    return Check(power=first.id) if first else Check("PER")
