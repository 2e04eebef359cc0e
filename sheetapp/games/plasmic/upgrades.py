"""The steps that bring an older file's JSON, or a spell file's, up to the present format."""

from sheetapp.core.older_sessions import number_sessions
from sheetapp.core.text import name_key
from sheetapp.core.upgrading import Raw, give_ids, objects, text_of

# What format 2 adds to the catalogue that format 1's files hold copies of.
_TAG_EFFECTS = {
    "weightlessness": (
        "Nothing but its lower price to resettle.",
        "Nothing but its higher price to resettle.",
    ),
    "utter discernment": (
        "It warns you, unasked, when you are lied to.",
        "Whoever you discern learns one thing about you.",
    ),
    "the officious porter": ("It waives its tip.", "It also carries off something of yours."),
    "ombrel's belated rejoinder": (
        "You choose who ends up with the unsaid words.",
        "One listener remembers both versions.",
    ),
    "the importunate door": (
        "A discreet scratch will do for the knock.",
        "Somebody answers the door.",
    ),
    "the lesser indignation of furniture": (
        "Afterwards it all goes back to its place.",
        "One piece has a grievance against you.",
    ),
    "quill's provisional demise": (
        "The subject can still hear.",
        "The subject resumes an awkward while late.",
    ),
    "the borrowed afternoon": ("You repay only what you borrowed.", "You repay threefold."),
    "the vermilion reproach": (
        "It scorches nothing that you did not mean.",
        "It takes your own eyebrows on the way out.",
    ),
    "pandrume's plausible cousin": (
        "You know everyone's name.",
        "A real cousin is expected at any moment.",
    ),
    "the inclement familiar": (
        "It never falls on you or your friends.",
        "A little of it stays over your own head.",
    ),
    "the deposition of small objects": (
        "The witness volunteers one useful thing.",
        "The witness testifies about you first.",
    ),
    "yssolm's convenient abridgement": (
        "Hats arrive too.",
        "Some of the baggage is left in the omitted part.",
    ),
    "the sumptuous insufficiency": ("The wine is real as well.", "You are as tempted as anyone."),
    "the emancipated shadow": (
        "The right shadow always comes home.",
        "It runs an errand of its own first.",
    ),
    "orlo's tactful diminution": (
        "You can end it early with a kind word.",
        "Clothes stay at full size.",
    ),
    "the contagious somnolence": (
        "You choose what they dream about.",
        "Even if spared, you yawn loudly for an hour.",
    ),
    "the summary exchange of persons": (
        "You choose the small thing that is kept.",
        "Each now and then speaks from the wrong mouth.",
    ),
    "murl's forensic avalanche": ("It waives your own audit.", "It audits your friends as well."),
    "the adjournment of the sun": (
        "It comes back early if you ask.",
        "It is late in coming back, and blames you.",
    ),
}
_SPANS = {
    "a minute": "minutes",
    "for a minute": "minutes",
    "gone in a minute": "minutes",
    "a count of a hundred": "minutes",
    "one conversation": "minutes",
    "a doze, on the feet": "minutes",
    "the next sneeze": "minutes",
    "at your heels for an hour": "hour",
    "an hour": "hour",
    "an hour, with cheese": "hour",
    "an hour is up": "hour",
    "a quarter of an hour": "hour",
    "until morning": "night",
    "cockcrow": "night",
    "until moonset": "night",
    "in your sleep": "night",
    "a sleep proof against trumpets": "night",
    "for a day": "day",
    "until tomorrow": "day",
    "at the next sunset": "day",
    "when the GM likes": "open",
}
_HOURS = {"minutes": 0, "hour": 1, "night": 8, "day": 24}


def to_format_2(raw: Raw) -> Raw:
    """Give rows ids, and turn the links of picks, effects and items into ids."""
    number_sessions(raw)
    own = objects(raw, "rules", "spells")
    give_ids(own, lambda listing: _identifying_name(listing | {"source": "table"}))
    for listing in own:
        _listing_to_format_2(listing)
    for wizard in objects(raw, "sheets"):
        _wizard_to_format_2(wizard)
    return raw


def spell_to_format_2(raw: Raw) -> Raw:
    for listing in objects(raw, "plasmic_spell"):
        give_ids([listing], _identifying_name)
        _listing_to_format_2(listing)
    return raw


def _listing_to_format_2(listing: Raw) -> None:
    """Give the categories and options ids, and a copy from the catalogue its new terms."""
    effects = _TAG_EFFECTS.get(name_key(text_of(listing, "name"))) if _is_shipped(listing) else None
    if effects:
        listing.setdefault("when_accommodating", effects[0])
        listing.setdefault("when_unsettled", effects[1])
    give_ids(categories := objects(listing, "categories"))
    for category in categories:
        give_ids(options := objects(category, "options"), "text")
        for option in options:
            span = _SPANS.get(text_of(option, "text"))
            if span and effects and option.get("lasts", False) is False:
                option["lasts"] = True
            if span and option.get("lasts") is True:
                option.setdefault("span", span)


def _wizard_to_format_2(wizard: Raw) -> None:
    spells = objects(wizard, "spells")
    for spell in spells:
        spell.setdefault("listing", {})
    listings = objects(wizard, "spells", "listing")
    # Two wizards' unnamed drafts are not one spell.
    give_ids(listings, lambda listing: _identifying_name(listing) or text_of(wizard, "id"))
    by_name: dict[str, Raw] = {}
    for spell in spells:
        for listing in objects(spell, "listing"):
            spell.setdefault("id", listing["id"])
            _listing_to_format_2(listing)
            by_name.setdefault(name_key(text_of(listing, "name")), spell)
            for casting in objects(spell, "casting"):
                _link_picks(casting, objects(listing, "categories"))
    by_name.pop("", None)
    effects, items = objects(wizard, "effects"), objects(wizard, "items")
    give_ids(effects, lambda effect: f"{text_of(effect, 'spell')} {text_of(effect, 'text')}")
    give_ids(items)
    for row in (*effects, *items):
        if named := by_name.get(name_key(text_of(row, "spell"))):
            row.setdefault("spell_id", named["id"])
    for effect in effects:
        _time_effect(effect, by_name.get(name_key(text_of(effect, "spell")), {}))


def _link_picks(casting: Raw, categories: list[Raw]) -> None:
    """Format 1 has the position of an option, or null, for each category in turn."""
    picks = casting.get("picks")
    if isinstance(picks, list) and all(p is None or (type(p) is int and p >= 0) for p in picks):
        casting["picks"] = [
            {"category": category["id"], "option": option["id"]}
            for category, pick in zip(categories, picks, strict=False)
            for position, option in enumerate(objects(category, "options"))
            if position == pick
        ]


def _time_effect(effect: Raw, spell: Raw) -> None:
    """Give it the longest span among the options that its text names, unless one is open."""
    text = f"; {text_of(effect, 'text')}; "
    spans = [
        text_of(option, "span")
        for category in objects(spell, "listing", "categories")
        for option in objects(category, "options")
        if option.get("lasts")
        and f"; {text_of(category, 'name')}: {text_of(option, 'text')}; " in text
    ]
    if spans and all(span in _HOURS for span in spans):
        effect.setdefault("hours_left", max(_HOURS[span] for span in spans))


def _identifying_name(listing: Raw) -> str:
    """The name that its id follows from. A table's own namesake is not the catalogue's spell."""
    name = name_key(text_of(listing, "name"))
    return f"{name} (table)" if name in _TAG_EFFECTS and not _is_shipped(listing) else name


def _is_shipped(listing: Raw) -> bool:
    return listing.get("source") in ("book", "house")


SPELL_UPGRADES = (spell_to_format_2,)
