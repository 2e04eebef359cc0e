"""The Build page, in the book's order, from the background to helpers."""

from PySide6.QtWidgets import QWidget

from sheetapp.core.record import replace
from sheetapp.core.rows import find_row
from sheetapp.games.plasticine.model.character import Character, SkillName
from sheetapp.games.plasticine.model.document import Package, Plasticine
from sheetapp.games.plasticine.model.traits import Skill
from sheetapp.games.plasticine.rules import creation, edits, helpers, owned
from sheetapp.games.plasticine.rules.creation import budget, counts_points, helper_price
from sheetapp.games.plasticine.rules.notation import dice_text
from sheetapp.games.plasticine.text import HELPER_KINDS, package_text
from sheetapp.games.plasticine.views.build.attributes import attribute_fields
from sheetapp.games.plasticine.views.build.helpers import HelperList
from sheetapp.games.plasticine.views.build.points import points_panel
from sheetapp.games.plasticine.views.shared.awards import confirm_button
from sheetapp.games.plasticine.views.shared.fields import CharacterRef, rules_of
from sheetapp.games.plasticine.views.shared.limitations import skill_names
from sheetapp.games.plasticine.views.shared.lists import extra_list, problem_list, skill_list
from sheetapp.games.plasticine.views.shared.power_list import PowerList
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.fields import (
    check_field,
    choice_field,
    notes_field,
    number_field,
    text_field,
)
from sheetapp.ui.labels import Derived, Elided, Label
from sheetapp.ui.layout import (
    STRETCH,
    Part,
    Repeated,
    add,
    box,
    column,
    labelled,
    row,
    shown_when,
    stacked,
)
from sheetapp.ui.pages.form import Form


def page(sheet: CharacterRef) -> QWidget:
    return _like_helper(sheet) if sheet.get().built_like_owner else Builder(sheet)


def _like_helper(sheet: CharacterRef) -> Form:
    form = Form(sheet)
    text = sheet.with_doc(lambda doc, s: f"This one is built as {owned.build_of(doc, s).title} is.")
    change = Button("Open that sheet", lambda: sheet.session.jump(sheet.get().owner, "build"))
    form.step("One of several", "", Label(text, wrap=True), row(change, STRETCH))
    return form


class Builder(Form):
    def __init__(self, sheet: CharacterRef) -> None:
        super().__init__(sheet, "Such as Vera Kade")
        self._character = sheet
        self._unspent = sheet.with_doc(
            lambda doc, s: f"{budget(doc, s).unspent} CP unspent".replace("-", "−")
        )
        linked = sheet.via(lambda s: owned.linked(sheet.doc, s), lambda _, changed: changed)
        names = skill_names(sheet)
        self._skills = skill_list(linked.at(lambda s: s.skills), names)
        self._powers = PowerList(linked.at(lambda s: s.powers), names)
        counted = sheet.view(counts_points)
        background = notes_field(
            sheet.at(lambda s: s.background), "Background", "Who are you, and what do you do?", 3
        )
        self.step(
            "Background",
            "Decide this first. Being rich, poor or famous costs nothing.",
            self.anchor("background", background),
            self._package(),
        )
        problems = self.step(
            "Problems",
            "Each gives 5 CP, 5 more if it is common (every other session), and 5 more if severe.",
            self.anchor("problems", problem_list(sheet.at(lambda s: s.problems))),
        )
        share = Label(sheet.with_doc(_from_problems), "small", wrap=True)
        add(problems.body, shown_when(counted, share))
        self._priced_step(
            "Attributes",
            "3 pips are a die: type 10 or 3d6+1. The book advises 3d6 in each.",
            attribute_fields(self, sheet),
            extra_list(sheet.at(lambda s: s.extras), names),
        )
        self._priced_step(
            "Skills",
            "1 CP a pip, or a die for a background skill. Give a path, such as Science: Physics.",
            self.anchor("skills", self._skills),
            _package_skills(linked),
        )
        self._priced_step(
            "Powers",
            "Weapons, spells and gadgets alike. Add up parts, multiply, and divide by limitations.",
            self.anchor("powers", self._powers),
        )
        self._priced_step(
            "Helpers",
            "Each has its own sheet, and costs a fifth of its CP, again for each doubling.",
            self.anchor("helpers", HelperList(sheet)),
        )
        shown_when(counted, self._awards())
        confirm = self.anchor("purchases", confirm_button(sheet))
        shown_when(counted, self.totals("Character points", points_panel(sheet), confirm))
        shown_when(sheet.view(lambda s: s.owner), self._as_helper())
        shown_when(sheet.view(lambda s: s.role == "npc" and not s.owner), self._as_npc())
        if sheet.get().powers:
            self._powers.table.selectRow(0)

    def go_to(self, field: str) -> None:
        """`powers ID` and `skills ID` are the rows with those ids."""
        name, _, row_id = field.partition(" ")
        super().go_to(name)
        if row_id and name == "powers":
            self._powers.open(row_id)
        elif row_id:
            rows = self._skills.model.rows
            self._skills.table.select_rows([i for i, each in enumerate(rows) if each.id == row_id])
            self._skills.table.setFocus()

    def _package(self) -> QWidget:
        sheet = self._character
        package = sheet.file.at(lambda doc: doc.rules.package)
        ticked = sheet.via(
            lambda s: s.has_package, lambda s, has: edits.with_package(sheet.doc, s, has)
        )
        has = check_field(ticked, "Has the free base package")
        listing = Label(package.view(package_text), "small", wrap=True)
        return shown_when(package.view(lambda p: p != Package()), box(column(has, listing, gap=0)))

    def _priced_step(self, title: str, explanation: str, *parts: Part) -> None:
        """A step that spends CP says how many are left, since a narrow page hides the totals."""
        sheet, card = self._character, self.step(title, explanation, *parts)
        left = Label(self._unspent, "small")
        add(card.head, shown_when(sheet.view(counts_points), left))

    def _awards(self) -> QWidget:
        sheet = self._character
        awarded = number_field(sheet.at(lambda s: s.awarded), "CP awarded in all", -999)
        return self.step(
            "Awards",
            "A session earns 1 to 5 CP: award them in Play. Later purchases go in the journal too.",
            labelled("Awarded so far", awarded),
        )

    def _as_npc(self) -> QWidget:
        worth = self._character.with_doc(creation.worth)
        figure = worth.view(lambda points: (str(points), "What its purchases would cost a hero."))
        note = Label("beyond any base package", "small", wrap=True)
        return self.totals("Character points", Derived(figure, "CP", "title"), note)

    def _as_helper(self) -> QWidget:
        sheet = self._character

        def price(doc: Plasticine, helper: Character) -> tuple[str, str]:
            paid = helper_price(doc, helper)
            return str(paid.points), paid.working

        paid = sheet.with_doc(price)
        kind = choice_field(sheet.at(lambda s: s.helper_kind), "Kind of helper", HELPER_KINDS)
        how_many = sheet.file.via(
            lambda _: sheet.get().helper_count,
            lambda doc, n: helpers.with_helper(doc, replace(doc.sheet(sheet.id), helper_count=n)),
        )
        count = number_field(how_many, "How many", 1, 9999)
        return self.totals(
            "Its owner pays",
            Derived(paid, "CP that its owner pays", "title"),
            Label(paid.view(lambda value: value[1]), "small", wrap=True),
            stacked("Kind", kind),
            stacked("How many", count),
        )


def _package_skills(sheet: Ref[Character]) -> QWidget:
    """A box for each free skill, to say which profession or language it is."""
    free = sheet.view(lambda s: rules_of(sheet).package.skills if s.has_package else ())

    def field(skill: Ref[Skill], _: int) -> QWidget:
        def get(s: Character) -> str:
            return (find_row(s.skill_names, skill.get().id) or SkillName()).name

        name = sheet.via(get, lambda s, text: edits.with_skill_name(s, skill.get().id, text))
        line = text_field(name, "Free skill", "Which?")
        skill.view(lambda s: s.title).watch(line, line.setAccessibleName)
        caption = skill.view(lambda s: f"{s.title} {dice_text(s.pips)}, free")
        return box(row((Elided(caption, "muted"), 1), (line, 1)))

    return shown_when(free, Repeated(free, field, column(gap=3)))


def _from_problems(doc: Plasticine, sheet: Character) -> str:
    points, rules = budget(doc, sheet), doc.rules
    share = (200 * points.problems + points.total) // (2 * points.total) if points.total > 0 else 0
    allowed = f"{rules.least_from_problems}–{rules.most_from_problems}"
    return f"They give {points.problems} CP ({allowed} allowed): {share}% of all (20–30% advised)."
