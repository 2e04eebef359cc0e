"""The book's layout of a listing as plain text, and writing listings in it.

A backslash starts a line or an option that would otherwise be read as part of the layout.
"""

import re
from collections.abc import Iterator, Sequence

from sheetapp.games.plasmic.model import Category, Listing, Span
from sheetapp.games.plasmic.rules.wording import SPAN_NAMES

MAGNITUDE = re.compile(r"(?i)(?:plasmic )?magnitude ?(?::\s*(.*)|(\d+)\.?)")
SPEND = re.compile(r"(?i)spend motivity:?")
OPTION = re.compile(r"(?:[-*•] ?)?(\d{1,9})(?:[.):]|\s+[-–—:])?(?:\s+(.*))?")
NOTE = re.compile(
    r"(?i)(wrinkle|temperament|excess)(?: motivity)?:(.*)"
    r"|(?:when|if|with the tag)? ?[\"“]?(accommodating|unsettled)[\"”]?:(.*)"
)
NAME = re.compile(r"(?i)(?:the )?spell of .{0,80}[^.:,;]")
RULE = re.compile(r"[-=_*]{3,}")
LASTS = re.compile(r"(?i)(.*?) ?\[(?:lasts:? ?([^\[\]]*)|does not last)\]")
NOTES = {
    "accommodating": "when_accommodating",
    "unsettled": "when_unsettled",
    "wrinkle": "wrinkle",
    "temperament": "temperament",
}
_RESETTLING = {
    "accommodating": 'with the tag "accommodating"',
    "normal": "normally",
    "unsettled": 'with the tag "unsettled"',
    "settle": 'to remove the tag "unsettled"',
}
SPANS: dict[str, Span] = {"minute": "minutes", "hour": "hour", "night": "night", "day": "day"}
_EXCESS = "At the GM's judgment"


def to_text(listings: Sequence[Listing]) -> str:
    return "\n\n".join("\n\n".join(filter(None, _paragraphs(each))) for each in listings) + "\n"


def categories_text(categories: Sequence[Category]) -> str:
    return "\n\n".join("\n".join(_category_lines(each)) for each in categories)


def _paragraphs(listing: Listing) -> Iterator[str]:
    magnitude = f"Plasmic Magnitude: {listing.magnitude or 'not yet given'}"
    name = listing.title if NAME.fullmatch(listing.title) else _escaped(listing.title)
    yield "\n".join(filter(None, (name, magnitude, _prose(listing.effect))))
    prices = (f"{getattr(listing.resettling, name)} {text}" for name, text in _RESETTLING.items())
    yield "\n".join(("Spend Motivity:", "To resettle the spell in your mind:", *prices))
    yield categories_text(listing.categories)
    yield f"Excess motivity:\n{_EXCESS}"
    for field in NOTES.values():
        if text := _prose(getattr(listing, field)):
            yield f"{field.replace('_', ' ').capitalize()}:\n{text}"


def _category_lines(category: Category) -> Iterator[str]:
    name = category.name.strip()
    if re.match(r"To (?!resettle)", name):
        yield f"{name}:"
    else:
        yield f"For {name if name[1:2].isupper() else name[:1].lower() + name[1:]}:"
    for option in category.options:
        text, span = option.text.strip(), option.span if option.lasts else None
        line = (
            f"{option.price} \\{text}" if re.match(r"[-–—:\\]", text) else f"{option.price} {text}"
        )
        if span != usual_span(name, text) or LASTS.fullmatch(text):
            line += f" [lasts {SPAN_NAMES[span].lower()}]" if span else " [does not last]"
        yield line.rstrip()


def _prose(text: str) -> str:
    return "\n".join(_escaped(line.strip()) for line in text.strip().splitlines())


def _escaped(line: str) -> str:
    layout = (MAGNITUDE, SPEND, NOTE, NAME, RULE, OPTION)
    plain = line == bare(line) and not line.startswith("\\") and not line.endswith(":")
    return line if plain and not any(each.fullmatch(line) for each in layout) else f"\\{line}"


def bare(line: str) -> str:
    """A line without what chat, mail or Markdown put round it."""
    line = line.replace("\xa0", " ").lstrip("> \t\ufeff").strip()
    if line.startswith("\\") or RULE.fullmatch(line):
        return line
    line = re.sub(r"^#+ +", "", line)
    return re.sub(r"^\*\*([^*]+)\*\*", r"\1", line).strip()


def usual_span(category: str, text: str) -> Span | None:
    """How long an option lasts if it has no mark, which only a duration's words say."""
    if not re.search(r"(?i)duration|how long", category):
        return None
    unit = re.fullmatch(r"(for )?(an?|one|the|all)( full| whole)? (\w+)\.?", text.lower())
    if unit and unit[4] in SPANS:
        return SPANS[unit[4]]
    longer = r"\b(until|forever|permanent|minute|hour|night|day|week|month|year)"
    return "open" if re.search(longer, text.lower()) else None
