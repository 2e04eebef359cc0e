"""What is left to do on a sheet, and where it passes the limits."""

from collections.abc import Iterator

from sheetapp.core.game import Hint
from sheetapp.core.text import plural
from sheetapp.games.plasmic.model import STATS, Listing, Rules, Wizard
from sheetapp.games.plasmic.rules.catalogue import lacks_prices
from sheetapp.games.plasmic.rules.creation import starting_spells_due
from sheetapp.games.plasmic.rules.derived import capacity, is_rigid, room_used, stat_points


def sheet_hints(rules: Rules, wizard: Wizard) -> Iterator[Hint]:
    if not wizard.name.strip():
        yield Hint("Choose a name", "name")
    if wizard.role == "player":
        yield from _stat_hints(rules, wizard)
        if due := starting_spells_due(wizard):
            yield Hint(f"Choose {plural(due, 'more spell')}: a mind starts full", "catalogue")
    if room_used(wizard) > capacity(wizard):
        text = f"The mind holds {plural(capacity(wizard), 'spell')}, not {room_used(wizard)}"
        yield Hint(text, "spellbook")
    for spell in wizard.spells:
        magnitude = spell.listing.magnitude
        if spell.place == "mind" and magnitude is None:
            yield Hint(f"{spell.title} is in the mind, but still a draft", "spellbook")
        if spell.place == "mind" and is_rigid(wizard) and magnitude in (2, 3):
            yield Hint(f"Flexibility 0 cannot host {spell.title}: only Magnitude 1", "spellbook")
        yield from listing_hints(spell.listing)


def listing_hints(listing: Listing) -> Iterator[Hint]:
    if not listing.name.strip():
        yield Hint("Name the new spell", "spellbook")
    if lacks_prices(listing):
        yield Hint(f"{listing.title} has a category with no prices", "spellbook")


def _stat_hints(rules: Rules, wizard: Wizard) -> Iterator[Hint]:
    for stat in STATS:
        if wizard.rating(stat) > rules.highest_stat:
            yield Hint(f"{stat.title()} goes up to {rules.highest_stat} (house rule)", stat)
    left = min(rules.stat_points, len(STATS) * rules.highest_stat) - stat_points(wizard)
    if left > 0:
        yield Hint(f"Spend {plural(left, 'more stat point')} (house rule)", "determination")
    elif stat_points(wizard) > rules.stat_points:
        text = f"Stats add up to {rules.stat_points}, not {stat_points(wizard)} (house rule)"
        yield Hint(text, "determination")
