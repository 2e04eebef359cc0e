"""The cards under the Play page's roll: adjustments, problems, and CP with fate."""

from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.core.campaign import passing_time
from sheetapp.games.plasticine.model.character import Adjustment
from sheetapp.games.plasticine.model.traits import Problem
from sheetapp.games.plasticine.rules import damage, owned
from sheetapp.games.plasticine.rules.creation import budget, counts_points
from sheetapp.games.plasticine.text import adjustment_text, problem_text
from sheetapp.games.plasticine.views.shared.awards import award_field, confirm_button
from sheetapp.games.plasticine.views.shared.fields import CharacterRef
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.fields import number_field
from sheetapp.ui.labels import Derived, Elided, Label
from sheetapp.ui.layout import STRETCH, Card, Repeated, box, column, labelled, row, shown_when

_MOST_LISTED = 8
_NONE = "Nothing is drained or boosted. Type an effect under Body, and choose what it falls on."


def adjustments_card(sheet: CharacterRef) -> Card:
    def line(adjustment: Ref[Adjustment], _: int) -> QWidget:
        text = adjustment.view(adjustment_text)
        end = Button(
            "End", lambda: sheet.act(damage.remove_adjustment, adjustment.get().id), "quiet"
        )
        text.watch(end, lambda words: end.setAccessibleName(f"End {words}"))
        return box(row((Elided(text), 1), end, wraps=False))

    def edit() -> None:
        from sheetapp.games.plasticine.views.play.adjustments import edit_adjustments

        edit_adjustments(card, sheet)

    def rest_of(count: int) -> str:
        return (
            f"And {count - _MOST_LISTED} more." if count > _MOST_LISTED else "" if count else _NONE
        )

    every = sheet.with_doc(owned.adjustments)
    listed = Repeated(every.view(lambda rows: rows[:_MOST_LISTED]), line, column(gap=0))
    rest = Label(every.view(len).view(rest_of), "small", wrap=True)
    aside = Button("Edit…", edit, "quiet", "Edit the adjustments")
    card = Card("Adjustments", listed, rest, STRETCH, aside=aside)
    return card


def problems_card(sheet: CharacterRef) -> Card:
    def line(problem: Ref[Problem], _: int) -> QWidget:
        title = Label(problem.view(lambda p: p.title), "strong", wrap=True)
        return box(column(title, Elided(problem.view(problem_text), "small"), gap=0))

    problems = sheet.with_doc(owned.problems)
    return shown_when(problems, Card("Problems", Repeated(problems, line), STRETCH))


def points_card(sheet: CharacterRef) -> Card:
    session = sheet.session
    points = sheet.with_doc(budget).view(
        lambda b: (f"{b.unspent} of {b.total} CP unspent".replace("-", "−"), b.working)
    )
    fate = number_field(sheet.at(lambda s: s.fate_points), "Fate points", most=99)
    earning = column(
        row(Derived(points, "CP"), STRETCH), row(award_field(sheet), confirm_button(sheet), STRETCH)
    )
    renew = Button(
        "New session", lambda: session.act(partial(passing_time.new_session, session.game))
    )
    has_fate = sheet.file.view(lambda doc: doc.rules.fate_points)
    own_file = sheet.file.view(lambda doc: doc.kind == "character")
    card = Card(
        "Points",
        shown_when(sheet.view(counts_points), box(earning)),
        shown_when(has_fate, labelled("Fate points", fate)),
        row(shown_when(own_file, renew), STRETCH),
        STRETCH,
    )
    return shown_when(
        sheet.view(lambda s: counts_points(s) or has_fate.get() or own_file.get()), card
    )
