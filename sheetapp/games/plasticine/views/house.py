"""The House rules page: the budget, caps, optional rules, base package and homebrew."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.core.record import replace
from sheetapp.games.plasticine.model.character import Character
from sheetapp.games.plasticine.model.document import EVERYDAY_HUMAN, Package, Plasticine, Rules
from sheetapp.games.plasticine.model.units import ATTRIBUTES, Attribute
from sheetapp.games.plasticine.rules import owned
from sheetapp.games.plasticine.rules.catalogue import Tier, catalogue
from sheetapp.games.plasticine.rules.creation import package_worth
from sheetapp.games.plasticine.views.shared.fields import DiceField
from sheetapp.games.plasticine.views.shared.limitations import SkillNames, limitation_editor
from sheetapp.games.plasticine.views.shared.lists import problem_list, skill_list
from sheetapp.games.plasticine.views.shared.power_list import PowerList
from sheetapp.state.ref import FileRef, Ref
from sheetapp.ui.controls.buttons import MenuButton, MenuItem
from sheetapp.ui.controls.fields import check_field, number_field, text_field
from sheetapp.ui.labels import Label, house_badge
from sheetapp.ui.layout import (
    STRETCH,
    Card,
    Scrolled,
    add,
    box,
    column,
    labelled,
    row,
    stacked,
    wants,
)
from sheetapp.ui.newspaper import Newspaper


def page(file: FileRef[Plasticine]) -> QWidget:
    rules = file.at(lambda doc: doc.rules)
    skills = file.view(lambda doc: {s.id: s.title for s in owned.skills(doc, Character(id="any"))})
    own = Card(
        "This campaign's catalogue",
        _about("Powers and limitations to offer beside the book's. Random NPCs draw on them too."),
        Label("Powers", "strong"),
        PowerList(rules.at(lambda r: r.powers), skills, "Powers", secrets=True),
        Label("Limitations", "strong"),
        limitation_editor(rules.at(lambda r: r.limitations), skills, "Limitations"),
        aside=house_badge(),
    )
    top = row((_budget(rules), 1), (_caps(rules), 1), gap=10)
    cards = Newspaper(least=560, most=1010)
    add(cards, box(top), _options(rules), own, _package(rules, skills))
    return Scrolled(column(cards, STRETCH))


def _about(text: str) -> Label:
    return Label(text, "muted", wrap=True)


def _budget(rules: Ref[Rules]) -> Card:
    def take(tier: Tier) -> None:
        changed = replace(
            rules.get(),
            starting_points=tier.points,
            least_from_problems=tier.least_from_problems,
            most_from_problems=tier.most_from_problems,
        )
        rules.set(changed, "Change the power level")

    def tiers() -> Iterator[MenuItem]:
        return (
            (f"{tier.name}: {tier.points} CP", partial(take, tier)) for tier in catalogue().tiers
        )

    fields = {
        "Starting CP": rules.at(lambda r: r.starting_points),
        "Least from problems": rules.at(lambda r: r.least_from_problems),
        "Most from problems": rules.at(lambda r: r.most_from_problems),
    }
    return Card(
        "Budget",
        _about("The book advises 20–30% of all CP from problems."),
        *(labelled(name, number_field(ref, name)) for name, ref in fields.items()),
        aside=MenuButton("Power level", tiers, "quiet"),
    )


def _caps(rules: Ref[Rules]) -> Card:
    raw = number_field(rules.at(lambda r: r.raw_strength_cap), "Cap on raw strength")
    return Card(
        "Caps",
        _about("0 is no cap. Passing one is a hint, never a lock."),
        STRETCH,
        labelled("Attributes", DiceField(rules.at(lambda r: r.attribute_cap), "Cap on attributes")),
        labelled("Skills", DiceField(rules.at(lambda r: r.skill_cap), "Cap on skills")),
        labelled("Raw strength, in CP", raw),
    )


def _options(rules: Ref[Rules]) -> Card:
    options = (
        (rules.at(lambda r: r.fate_points), "Fate points", "One doubles the pips of an action."),
        (rules.at(lambda r: r.wild_die), "Wild die", "A 6 rolls on, and a 1 subtracts."),
        (
            rules.at(lambda r: r.later_prices),
            "The author's later prices",
            "ACT is 3 a pip. Attack range is × 2 to 30 m, and × 2.5 beyond.",
        ),
    )
    parts = (
        column(check_field(r, name), _about(text), STRETCH, gap=0) for r, name, text in options
    )
    return Card("Optional rules", row(*((part, 1) for part in parts), gap=14))


def _package(rules: Ref[Rules], skills: SkillNames) -> Card:
    package = rules.at(lambda r: r.package)

    def presets() -> Iterator[MenuItem]:
        for name, each in ((EVERYDAY_HUMAN.name, EVERYDAY_HUMAN), ("Nothing", Package())):
            yield name, partial(package.set, each, "Change the base package")

    def attribute(name: Attribute) -> QWidget:
        attributes = package.at(lambda p: p.attributes)
        pips = attributes.via(lambda a: a.of(name), lambda a, pips: a.with_pips(name, pips))
        return stacked(name, DiceField(pips, f"Free {name}"))

    worth = rules.view(
        lambda r: (
            f"Everyone has this for free. It is worth {package_worth(r, r.package)} CP; "
            "the book advises 30 to 50."
        )
    )
    name = stacked("Name", text_field(package.at(lambda p: p.name), "Package's name"))
    return Card(
        "Base package",
        Label(worth, "muted", wrap=True),
        row((wants(150, name), 1), row(*map(attribute, ATTRIBUTES), gap=10), gap=10),
        Label("Skills", "strong"),
        skill_list(package.at(lambda p: p.skills), skills).offer_spreadsheets("Package skills"),
        Label("Powers", "strong"),
        PowerList(package.at(lambda p: p.powers), skills, "Package powers"),
        Label("Problems", "strong"),
        problem_list(package.at(lambda p: p.problems), priced=False).offer_spreadsheets(
            "Package problems"
        ),
        aside=MenuButton("Start from", presets, "quiet"),
    )
