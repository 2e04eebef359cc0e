"""The steps that bring an older file's JSON up to the present format."""

from typing import Any

from sheetapp.core.older_sessions import number_sessions
from sheetapp.core.rows import invented_id
from sheetapp.core.upgrading import Raw, give_ids, objects, text_of

_SHEET_LISTS = ("gifts", "abilities", "weapons", "armour", "items", "spells")
_TABLES = (*_SHEET_LISTS, "classes", "races", "miracles", "consequences", "monsters")

# Format 1 had these rules only as words. A row gains one if it has the name and the words.
_RULES_FOR_WORDS: dict[tuple[str, str, str], Raw] = {
    ("abilities", "swordmaster", "a sword"): {"weapon_kind": "sword"},
    ("gifts", "filthy rich", "twenty times"): {"grants": "wealth"},
    ("gifts", "rage!", "When struck"): {"grants": "rage"},
    ("items", "amulet of warding", "against spells"): {"uses": ["magic"]},
    ("items", "healing potion", "two hits, once"): {"heals": 2},
    ("monsters", "troll", "a hit each turn"): {"regenerates": 1},
    ("miracles", "confound magical forces", "one encounter"): {"duration": "One fight"},
    ("miracles", "defy evil or the undead", "its save"): {"save": "Yes"},
}
_EFFECTS_FOR_WORDS: dict[tuple[str, str], Raw] = {
    ("blur", "+1 AC"): {"aim": "self", "ac": 1},
    ("call forth the devil's playground", "heals you a hit each turn"): {
        "aim": "self",
        "heals": 1,
        "each_turn": True,
        "special": "holy ground",
    },
    ("charm", "dear friend"): {"condition": "charmed"},
    ("clumsiness", "−1 on each die"): {"bonus": -1},
    ("clutch of satan", "a hit each turn"): {"hits": 1, "each_turn": True, "condition": "held"},
    ("control", "limbs as your own"): {"condition": "controlled"},
    ("black binding", "do your bidding"): {"condition": "bound"},
    ("dispel", "Ends an enchantment"): {"aim": "friends", "special": "dispel"},
    ("fire ball", "A hit on everyone"): {"hits": 1},
    ("firestorm", "two hits a turn"): {"hits": 2, "each_turn": True},
    ("lightning", "as many hits as its CL"): {"hits": 1, "per_cl": True},
    ("magic wood", "aligned with you"): {"aim": "self", "special": "holy ground"},
    ("blessing", "+1 morale"): {"aim": "friends", "morale": 1},
    ("confession", "freed from sin"): {"aim": "friends", "special": "absolve"},
    ("holy place", "holy ground"): {"aim": "self", "special": "holy ground"},
    ("last rites", "cannot be called back"): {"aim": "friends", "condition": "shriven"},
    ("laying on of hands", "hits as its CL"): {"aim": "friends", "heals": 1, "per_cl": True},
    ("courage of the righteous", "terror"): {"aim": "self", "ends": ["fleeing", "mad"]},
    ("confound magical forces", "spells fail"): {"aim": "friends", "condition": "spell-proof"},
    ("defy evil or the undead", "flees"): {"condition": "fleeing"},
    ("call back the dying", "lives"): {"aim": "friends", "special": "revive"},
}
_SWORDMASTER = "Untick it when you fight with anything but a sword.", "Counts with a sword in hand."
_MONSTER_NOTES: dict[str, Raw] = {
    "Heals a hit each turn, unless burnt.": {"name": "Troll", "regenerates": 1},
    "Save against its venom, or be stunned.": {"name": "Giant spider"},
    "Undead, and over 100 m tall. Mortals who see it check morale at −2, or flee and go mad for a "
    "time.": {"name": "Colossus"},
}


def to_format_2(raw: Raw) -> Raw:
    """Give rows ids, turn links into ids, and give stock rows the rules that their words state."""
    number_sessions(raw)
    tables = {name: objects(raw, "rules", name) for name in _TABLES}
    for name, rows in tables.items():
        give_ids(rows)
        _add_rules(name, rows)
    known = {name: _ids_by_name(rows) for name, rows in tables.items()}
    _link(tables["races"], tables["classes"], tables["abilities"], known)
    for sheet in objects(raw, "sheets"):
        _upgrade_sheet(sheet, known)
    return raw


def _upgrade_sheet(sheet: Raw, known: dict[str, dict[str, str]]) -> None:
    _add_monster_trait(sheet)
    lists = {name: objects(sheet, name) for name in _SHEET_LISTS}
    lists |= {"races": objects(sheet, "race"), "classes": objects(sheet, "character_class")}
    for name, rows in lists.items():
        if name in _SHEET_LISTS:
            give_ids(rows)
        _add_rules(name, rows)
        for row in rows:
            row.setdefault("table_id", known[name].get(_key(text_of(row, "name")), ""))
    in_reach = {name: _ids_by_name(lists[name]) | known[name] for name in ("gifts", "abilities")}
    _link(lists["races"], lists["classes"], lists["abilities"], in_reach)

    weapons, place = lists["weapons"], sheet.get("in_hand", 0)
    if type(place) is int and place >= 0:
        empty = "none" if weapons else ""
        sheet["in_hand"] = weapons[place]["id"] if place < len(weapons) else empty
    spells = _ids_by_name(lists["spells"])
    for casting in objects(sheet, "casting"):
        casting.setdefault("spell_id", spells.get(_key(text_of(casting, "spell")), ""))

    hurts = objects(sheet, "hurts")
    give_ids(hurts, "text")
    dice = [sheet.get("penalty_dice", 0), *(hurt.get("penalty", 0) for hurt in hurts)]
    if all(type(each) is int for each in dice):
        sheet.pop("penalty_dice", None)
        sheet.setdefault("extra_penalty", dice[0] - sum(dice[1:]))


def _link(
    races: list[Raw], classes: list[Raw], abilities: list[Raw], ids: dict[str, dict[str, str]]
) -> None:
    def linked(value: Any, table: str) -> Any:
        if isinstance(value, list):
            return [linked(each, table) for each in value]
        return ids[table].get(_key(value), value) if isinstance(value, str) else value

    for rows, field, table in (
        (races, "gifts", "gifts"),
        (classes, "abilities", "abilities"),
        (abilities, "needs", "abilities"),
    ):
        for row in rows:
            if field in row:
                row[field] = linked(row[field], table)


def _add_rules(table: str, rows: list[Raw]) -> None:
    for row in rows:
        name, text = _key(text_of(row, "name")), text_of(row, "text")
        if table == "weapons" and "sword" in name:
            row.setdefault("kind", "sword")
        for (its_table, its_name, words), fields in _RULES_FOR_WORDS.items():
            if (table, name) == (its_table, its_name) and words in text:
                row.update(_over_stock(row, fields))
        if table in ("spells", "miracles"):
            for (its_name, words), effect in _EFFECTS_FOR_WORDS.items():
                if name == its_name and words in text:
                    row.setdefault("effect", dict(effect))
        if text == _SWORDMASTER[0] and name == "swordmaster":
            row["text"] = _SWORDMASTER[1]


def _over_stock(row: Raw, fields: Raw) -> Raw:
    """The fields that the user has not set otherwise."""
    return {name: new for name, new in fields.items() if row.get(name, "") in ("", ["save"])}


def _add_monster_trait(sheet: Raw) -> None:
    notes = text_of(sheet, "notes")
    if notes in _MONSTER_NOTES and not sheet.get("abilities"):
        trait = {"text": notes, "source": "house", "uses": ["any"]}
        sheet["abilities"] = [trait | _MONSTER_NOTES[notes]]


def _ids_by_name(rows: list[Raw]) -> dict[str, str]:
    """Of rows that share a name, format 1 meant the last."""
    named = ((_key(text_of(row, "name")), row) for row in rows)
    return {name: text_of(row, "id", invented_id(name)) for name, row in named if name}


def _key(name: str) -> str:
    return " ".join(name.casefold().split())
