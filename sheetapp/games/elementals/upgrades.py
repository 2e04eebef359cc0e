"""The steps that bring an older file's JSON up to the present format."""

from sheetapp.core.older_sessions import number_sessions
from sheetapp.core.text import name_key
from sheetapp.core.upgrading import Raw, give_ids, objects, text_of

_LISTS = ("book", "house", "physical")
# What a format 1 file has if it leaves out its templates: a name, a being, and the three lists.
_FORMAT_1_TEMPLATES = (
    (
        "Acid",
        "elemental",
        "Acidic,Spit,Splash",
        "Dissolve,Fumes,Etch,Fizz,Seep,Sour,Sharp-tongued",
        "",
    ),
    (
        "Air",
        "elemental",
        "Speed,Gust,Fly,Pressure,Vacuum,Chaotic",
        "Unseen,Whisper,Whirl,Scent",
        "",
    ),
    (
        "Chocolate",
        "elemental",
        "Tasty,Melty,Glossy,Caffeine,Dark,Romantic,Comfort",
        "Sticky,Snap,Mouldable",
        "",
    ),
    (
        "Electric",
        "elemental",
        "Shock,Split,Reflexes",
        "Arc,Conduct,Magnetic,Static,Power up,Short out,Jittery",
        "",
    ),
    (
        "Fabric",
        "elemental",
        "Flexible,Colors",
        "Weave,Unravel,Knot,Soak up,Glide,Muffle,Disguise,Cosy",
        "",
    ),
    ("Fire", "elemental", "Heat,Intensity,Burn,Ignite,Speed,Blast,Anger", "Smoke,Glow,Hungry", ""),
    (
        "Light",
        "elemental",
        "Fast,Bright",
        "Dazzle,Beam,Reflect,Mirage,Rainbow,Reveal,Weightless,Honest",
        "",
    ),
    (
        "Mineral",
        "elemental",
        "Heavy,Hard,Dig,Crystal,Vibration,Carve,Stubborn",
        "Roll,Crumble,Ancient",
        "",
    ),
    (
        "Metal",
        "elemental",
        "Shiny,Cold",
        "Sharp,Armoured,Magnetic,Conduct,Spring,Reshape,Clang,Precise",
        "",
    ),
    (
        "Shadow",
        "elemental",
        "Dark,Hide,Shroud,Cunning",
        "Silent,Flat,Stretch,Mimic,Dread,Night eyes",
        "",
    ),
    (
        "Water",
        "elemental",
        "Flow,Drench,Chilling,Patience,Adaptable",
        "Mist,Freeze,Surge,Clear,Slippery",
        "",
    ),
    ("Wood", "elemental", "Growth,Leaves,Bend,Thorns,Vines,Roots", "Bark,Sap,Blossom,Float", ""),
    (
        "Human",
        "human",
        "Presence,Tough,Mass,Reach,Intelligent,Diplomatic,Violent,Empathetic,Greedy,Notice",
        "",
        "Tough,Mass,Reach",
    ),
    (
        "Pet",
        "animal",
        "",
        "Mass,Quick,Paws,Bite,Nose,Playful,Loyal,Noisy,Curious,Spoiled",
        "Mass,Quick,Paws,Bite",
    ),
    (
        "Predator",
        "animal",
        "",
        "Mass,Quick,Claws,Bite,Pounce,Stalk,Keen senses,Hungry,Territorial,Wary",
        "Mass,Quick,Claws,Bite,Pounce",
    ),
)


def to_format_2(raw: Raw) -> Raw:
    """Turn templates' lists of names into rows, and link by id what was linked by name.

    Ids follow from names, so an aspect gets the id of the template's entry of the same name.
    """
    number_sessions(raw)
    if isinstance(rules := raw.setdefault("rules", {}), dict):
        rules.setdefault("templates", _format_1_templates())
    house = objects(raw, "rules", "templates")
    give_ids(house)
    for template in (*house, *objects(raw, "sheets", "templates")):
        _make_entries(template)
    house_ids = {_identity(template): template["id"] for template in reversed(house)}
    for sheet in objects(raw, "sheets"):
        give_ids(objects(sheet, "aspects"), _aspect_identity)
        for copy in objects(sheet, "templates"):
            if _identity(copy) in house_ids and not copy.get("own"):
                copy.setdefault("id", house_ids[_identity(copy)])
        give_ids(objects(sheet, "templates"), _template_identity)
    return raw


def _format_1_templates() -> list[Raw]:
    return [
        {"name": name, "being": being}
        | {part: text.split(",") for part, text in zip(_LISTS, lists, strict=True) if text}
        for name, being, *lists in _FORMAT_1_TEMPLATES
    ]


def _make_entries(template: Raw) -> None:
    lists = [template.get(part, []) for part in _LISTS]
    if all(isinstance(each, list) and all(isinstance(n, str) for n in each) for each in lists):
        book, house, physical = (template.pop(part, []) for part in _LISTS)
        sized = set(map(name_key, physical))
        entries = [
            {
                "name": name,
                "house": added and not template.get("own"),
                "physical": name_key(name) in sized,
            }
            for names, added in ((book, False), (house, True))
            for name in names
        ]
        give_ids(entries)
        template.setdefault("aspects", entries)


def _identity(template: Raw) -> tuple[str, str]:
    return name_key(text_of(template, "being", "elemental")), name_key(text_of(template, "name"))


def _template_identity(copy: Raw) -> str:
    return "my own" if copy.get("own") else text_of(copy, "name")


def _aspect_identity(aspect: Raw) -> str:
    """A trait, skill or vice is known by its kind, since it is reworded freely."""
    kind = name_key(text_of(aspect, "kind"))
    return f"my {kind}" if kind in ("trait", "skill", "vice") else text_of(aspect, "name")
