"""Rolling whatever is picked, with its odds. Play and the Scene each lay these pieces out."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.odds import Odds
from sheetapp.core.record import Refused
from sheetapp.games.plasticine.model.character import Character
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.power import Power
from sheetapp.games.plasticine.odds import rolls
from sheetapp.games.plasticine.rules import attacks, checks, derived, turns
from sheetapp.games.plasticine.rules.checks import Check
from sheetapp.games.plasticine.rules.wording import limitations_text, power_text
from sheetapp.games.plasticine.views.shared.choices import Choices
from sheetapp.games.plasticine.views.shared.fields import CharacterRef
from sheetapp.games.plasticine.views.shared.power_state import power_state_row
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.odds import OddsPanel
from sheetapp.ui.controls.rolling import RollBar
from sheetapp.ui.labels import Elided, Label
from sheetapp.ui.layout import box, row, set_shown


class _Plan(NamedTuple):
    """The declared roll. `odds` may raise `Refused`, which does not stop the roll."""

    button: str
    run: Callable[[Plasticine, Dice], Outcome[Plasticine]]
    odds: Callable[[], Odds]


class Roller(QObject):
    """`subject` says what is rolled; the rest of its fields come from the choices."""

    titled = Signal(str)

    def __init__(self, owner: QWidget, sheet: CharacterRef) -> None:
        super().__init__(owner)
        self._sheet, self._picks = sheet, 0
        self._stale = False  # something has happened since the subject was picked
        self.subject = _first_subject(sheet.doc, sheet.get())
        self.about = Elided(look="small")
        self.readiness = power_state_row(sheet, lambda: self.subject.power)
        self.choices = Choices(sheet)
        self.odds = OddsPanel()
        self.bar = RollBar(sheet.session, self._roll)
        self.question = self._question()
        self.choices.changed.connect(self.refresh)
        sheet.session.acted.connect(self._acted)
        sheet.with_doc(lambda doc, s: (s, doc.cast, doc.rules, doc.round)).watch(self, self.refresh)

    def pick(self, subject: Check) -> None:
        self.subject, self._picks, self._stale = subject, self._picks + 1, False
        self._sheet.page.changed.emit()  # for the controls that follow the subject
        self.refresh()

    def switch_skill(self, index: int) -> None:
        """Skills add up as they are picked. After a roll, the next pick starts a new sum."""
        picked = set(() if self._stale else self.subject.skills)
        self.pick(Check(skills=tuple(sorted(picked ^ {index}))))

    def watch(self, owner: QObject, show: Callable[[Check], object]) -> None:
        """Call `show` with the subject now, and whenever one is picked, even the same again."""
        self._sheet.view(lambda _: (self.subject, self._picks)).watch(owner, lambda v: show(v[0]))

    def refresh(self, _: object = None) -> None:
        doc, sheet = self._sheet.doc, self._sheet.get()
        every = derived.powers(doc.rules, sheet)
        if (index := self.subject.power) is not None and index >= len(every):
            self.pick(_first_subject(doc, sheet))
            return
        power = None if index is None else every[index]
        kind = self._kind(power)
        self.choices.offer("" if sheet.open_attack and kind == "attack" else kind, power)
        self._describe(doc, sheet, power)
        self.bar.set_text("Roll")
        try:
            plan = self._plan(doc, sheet)
            self.bar.set_text(plan.button)
            self.odds.show_odds(plan.odds())
        except Refused as refusal:
            self.odds.show_odds(Odds(note=str(refusal)))

    def _kind(self, power: Power | None) -> str:
        if power is None:
            return self.subject.attribute or "skill"
        senses = any(part.kind in ("detect", "signal") for part in power.parts)
        return "attack" if power.adjusts else "sense" if senses else "use"

    def _describe(self, doc: Plasticine, sheet: Character, power: Power | None) -> None:
        if power:
            limits = limitations_text(power.limitations, values=False)
            title, about = power.title, " · ".join(filter(None, (power_text(power), limits)))
        elif attribute := self.subject.attribute:
            title, about = attribute, derived.rating(doc.rules, sheet, attribute).working
        else:
            every = enumerate(derived.skills(doc.rules, sheet))
            chosen = [skill for i, skill in every if i in self.subject.skills]
            title = " + ".join(skill.title for skill in chosen) or "Skills"
            limits = limitations_text((x for s in chosen for x in s.limitations), values=False)
            about = limits or "Pick every skill that applies: they add up."
        self.about.setText(about)
        self.titled.emit(title)

    def _plan(self, doc: Plasticine, sheet: Character) -> _Plan:
        """Raises `Refused` if the rules forbid what is declared."""
        me, choices, index = sheet.id, self.choices, self.subject.power
        fate, situation, out_of_turn = choices.fate, choices.situation, choices.out_of_turn
        power = None if index is None else checks.power_at(doc.rules, sheet, index)
        kind = self._kind(power)
        if kind == "attack" and (waiting := sheet.open_attack):
            return _Plan(
                "It hits: roll the effect",
                lambda doc, dice: attacks.settle_attack(doc, me, True, dice),
                partial(rolls.effect_odds, doc, waiting),
            )
        if kind == "ACT":
            return _Plan(
                f"Roll ACT {turns.act_pool(doc, sheet, situation, fate).text}",
                lambda doc, dice: turns.roll_act(doc, me, dice, situation, fate),
                partial(rolls.act_odds, doc, sheet, situation, fate),
            )
        waits = not (out_of_turn or turns.has_action(doc, sheet))
        if index is not None and kind == "attack":
            attack = choices.attack(index)
            foreseen = attack._replace(out_of_turn=True)  # The odds help while waiting, too.
            text = f"Roll ACC {attacks.accuracy(doc, sheet, foreseen).text}"
            plan = _Plan(
                "Roll the effect" if attack.ongoing else text,
                lambda doc, dice: attacks.roll_attack(doc, me, attack, dice),
                partial(rolls.attack_odds, doc, sheet, foreseen),
            )
            return _waiting(doc, sheet, plan) if waits and not attack.ongoing else plan
        if index is not None and power and kind == "use":
            checks.check_able(doc.rules, sheet, fate, index)
            note = "This needs no roll." + (
                " It counts while it is in use." if power.passive else ""
            )
            plan = _Plan(
                "Use it, as an action",
                lambda doc, _: attacks.use_power(doc, me, index, fate, out_of_turn),
                partial(Odds, note=f"{power.special_effect}\n{note}".strip()),
            )
            return _waiting(doc, sheet, plan) if waits else plan
        check = choices.check(self.subject)
        return _Plan(
            f"Roll {checks.pool_of(doc.rules, sheet, check).text}",
            lambda doc, dice: checks.roll_check(doc, me, check, dice),
            partial(rolls.check_odds, doc, sheet, check),
        )

    def _roll(self) -> None:
        session = self._sheet.session
        try:
            session.roll(self._plan(session.doc, self._sheet.get()).run)
        except Refused as refusal:
            session.refused.emit(str(refusal))

    def _acted(self) -> None:
        self._stale = True
        self.choices.rolled()
        self._sheet.show_now(self.refresh)

    def _question(self) -> QWidget:
        sheet = self._sheet
        waiting = sheet.view(lambda s: s.open_attack)
        text = waiting.view(
            lambda a: f"{a.power}: does ACC {a.accuracy} beat their DEF?" if a else ""
        )

        def settle(hit: bool) -> None:
            sheet.session.roll(lambda doc, dice: attacks.settle_attack(doc, sheet.id, hit, dice))

        answers = (
            Button("It hits", lambda: settle(True)),
            Button("It misses", lambda: settle(False)),
        )
        parts = row((Label(text, "strong", wrap=True), 1), *answers)
        notice = box(parts, "notice")

        def follow(asked: bool) -> None:
            if notice.isAncestorOf(QApplication.focusWidget()):
                self.bar.button.setFocus()
            set_shown(notice, asked)
            if notice.isVisible():
                answers[0].setFocus()

        waiting.view(bool).watch(notice, follow)
        return notice


def _waiting(doc: Plasticine, sheet: Character, plan: _Plan) -> _Plan:
    """With no action, Roll goes on to the next round, unless others are still in this one."""
    if not turns.in_scene(doc, sheet):
        return plan._replace(
            button=f"Next round: ACT {turns.act_pool(doc, sheet).text}",
            run=lambda doc, dice: turns.roll_act(doc, sheet.id, dice),
        )
    if turns.to_act(doc) or turns.to_roll(doc):
        return plan._replace(button="No action now")
    return plan._replace(button="Next round", run=turns.roll_round)


def _first_subject(doc: Plasticine, sheet: Character) -> Check:
    """The attack that is in use, or any attack, or else PER."""
    armed = [
        (not p.state.in_use, i) for i, p in enumerate(derived.powers(doc.rules, sheet)) if p.adjusts
    ]
    return Check(power=min(armed)[1]) if armed else Check("PER")
