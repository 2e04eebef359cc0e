"""The steps that bring an older file's JSON up to the present format."""

from typing import Any

from sheetapp.core.older_sessions import mark_numbered_sessions, number_sessions
from sheetapp.core.rows import invented_id
from sheetapp.core.text import name_key
from sheetapp.core.upgrading import Raw, give_ids, objects, text_of

_COMMON = {
    *("body", "act", "acc", "def", "per"),
    *("reduce", "improve", "resist", "move", "push", "detect", "signal", "style pool", "attribute"),
}
_ENFORCED: dict[str, Raw] = {
    "skill roll": {"rule": "skill roll"},
    "takes the action": {"rule": "takes the action"},
    "only when doing nothing else": {"rule": "takes the action"},
    "self only": {"rule": "self only"},
    "not oneself": {"rule": "not oneself"},
    "after a miss": {"rule": "after a miss"},
    "one action to prepare": {"prepare": 1},
    "two actions to prepare": {"prepare": 2},
}
"""What the limitations of format 1's catalogue and examples do in play."""
_PASSIVE = ("resist", "attribute", "pool")

Rows = list[tuple[str, Raw]]
"""Rows of a sheet and of its base package, each after the id by which links know it."""


def to_format_2(raw: Raw) -> Raw:
    """Give rows ids, link by them, and say what each known limitation does."""
    if raw.get("kind") == "campaign":
        mark_numbered_sessions(raw)
    else:
        number_sessions(raw)
    written = objects(raw, "rules", "package")
    package = written[0] if written else _everyday_human()
    for holder in (*objects(raw, "sheets"), *objects(raw, "rules"), package):
        _upgrade_lists(holder)
    for sheet in objects(raw, "sheets"):
        free = package if sheet.get("has_package", True) else {}
        skills = _rows(sheet, free, "skills", "skill:")
        powers = _rows(sheet, free, "powers")
        _link_statistics(sheet, skills + powers)
        _move_states(sheet, free)
        _link_ledger(sheet, objects(raw, "sheets"))
        for attack in objects(sheet, "open_attack"):
            attack.setdefault("row", _named(powers, text_of(attack, "power"))[0])
        for each in objects(sheet, "complications"):
            if isinstance(name := each.get("problem"), str):
                del each["problem"]
                each["id"] = _named(_rows(sheet, free, "problems"), name)[0] or invented_id(name)
    return raw


def _everyday_human() -> Raw:
    """What links can lead to in the package of a file that leaves it out."""
    return {
        "skills": [{"path": "Profession"}, {"path": "Communication: Native language"}],
        "powers": [{"name": "Punch", "parts": [{}]}, {"name": "Walk", "parts": [{}]}],
    }


def _upgrade_lists(holder: Raw) -> None:
    """Of a sheet, the base package or the campaign's own catalogue."""
    give_ids(objects(holder, "problems"))
    give_ids(objects(holder, "skills"), "path")
    give_ids(objects(holder, "extras"), lambda extra: text_of(extra, "attribute", "ACC"))
    give_ids(powers := objects(holder, "powers"))
    main = ""
    for power in powers:
        give_ids(objects(power, "parts"), lambda _: "")
        if isinstance(power.get("variant"), bool) and power.pop("variant") and main:
            power["variant_of"] = main
        else:
            main = text_of(power, "id")
        _drop_split_name(objects(power, "state"))
    for limited in (holder, *objects(holder, "skills"), *objects(holder, "extras"), *powers):
        for limitation in objects(limited, "limitations"):
            limitation |= _ENFORCED.get(name_key(text_of(limitation, "name")), {}) | limitation


def _drop_split_name(states: list[Raw]) -> None:
    for state in states:
        for split in objects(state, "split"):
            if isinstance(split.get("name"), str):
                del split["name"]


def _rows(sheet: Raw, package: Raw, field: str, prefix: str = "") -> Rows:
    own = [(prefix + text_of(row, "id"), row) for row in objects(sheet, field)]
    return own + [(f"{prefix}package:{text_of(row, 'id')}", row) for row in objects(package, field)]


def _title(row: Raw, noun: str) -> str:
    return (text_of(row, "name") or text_of(row, "path")).strip() or f"Unnamed {noun}"


def _named(rows: Rows, name: str) -> tuple[str, Raw]:
    """The first row that format 1 knew by this name."""
    for link, row in rows:
        nouns = ("skill",) if link.startswith("skill:") else ("power", "problem")
        if name_key(name) in (name_key(_title(row, noun)) for noun in nouns):
            return link, row
    return "", {}


def _link_statistics(sheet: Raw, rows: Rows) -> None:
    for i, adjustment in enumerate(objects(sheet, "adjustments")):
        adjustment.setdefault("sequence", i)
        if name_key(name := text_of(adjustment, "statistic", "Body")) not in _COMMON:
            link, row = _named(rows, name)
            adjustment.setdefault("row", link)
            for first in objects(row, "parts")[:1]:
                adjustment.setdefault("part", text_of(first, "id"))
    give_ids(objects(sheet, "adjustments"), lambda each: text_of(each, "statistic", "Body"))
    for part in objects(sheet, "powers", "parts"):
        name = text_of(part, "statistic")
        if part.get("kind") in ("resist", "improve") and name_key(name) not in _COMMON:
            part.setdefault("row", _named(rows, name)[0])


def _move_states(sheet: Raw, package: Raw) -> None:
    """Write down which powers were in use, which format 1 decided by their order."""
    given = sheet.get("package_states", [])
    if not isinstance(given, list) or len(given) != len(states := objects(sheet, "package_states")):
        return
    sheet.pop("package_states", None)
    _drop_split_name(states)
    moved, taken = [], set[str]()
    own = len(objects(sheet, "powers"))
    for i, (link, power) in enumerate(_rows(sheet, package, "powers")):
        before = next(iter(objects(power, "state")), {})
        state = dict(states[i - own] if 0 <= i - own < len(states) else before)
        claims = {f"{i < own} {power.get('variant_of') or power.get('id')}"}
        claims |= {
            "pool" for p in objects(power, "parts") if p.get("kind") == "pool" and p.get("amount")
        }
        if state.get("in_use", True) is True:
            if claims & taken:
                state["in_use"] = False
            else:
                taken |= claims
                state |= {"active": True} if _needs_activating(power) else {}
        if i >= own and _meaning(state) != _meaning(before):
            moved.append({"id": link, "state": state})
        elif i < own and state != before and isinstance(power.get("state", {}), dict):
            power["state"] = state
    for extra in objects(sheet, "extras"):
        if extra.get("in_use") is True and _needs_activating(
            extra | {"parts": [{"kind": "attribute"}]}
        ):
            moved.append({"id": f"extra:{text_of(extra, 'id')}", "state": {"active": True}})
    sheet.setdefault("states", moved)


def _meaning(state: Raw) -> Raw:
    """A state with its defaults written out."""
    split = {"accuracy": 0, "defense": 0, "action": 0}
    given: Any = state.get("split", {})
    whole = {"in_use": True, "used": 0, "cooling": 0} | state
    return whole | {"split": split | given if isinstance(given, dict) else given}


def _needs_activating(power: Raw) -> bool:
    passive = [part.get("kind") in _PASSIVE for part in objects(power, "parts")]
    limitations = objects(power, "limitations")
    rules = [each.get("rule") for each in limitations]
    counted = any(
        each.get(name) for each in limitations for name in ("uses", "cooldown", "prepare")
    )
    gated = all(passive) and (counted or "skill roll" in rules)
    return any(passive) and (gated or "takes the action" in rules)


def _link_ledger(sheet: Raw, sheets: list[Raw]) -> None:
    if not (ledger := objects(sheet, "ledger")):
        return
    bought = [(name, name) for name in ("ACT", "ACC", "DEF", "PER")]
    for link, extra in _rows(sheet, {}, "extras", "extra:"):
        bought.append((f"Limited {text_of(extra, 'attribute', 'ACC')}", link))
    bought += [(_title(row, "skill"), link) for link, row in _rows(sheet, {}, "skills", "skill:")]
    bought += [(_title(row, "power"), link) for link, row in _rows(sheet, {}, "powers")]
    for helper in (each for each in sheets if each.get("owner") == sheet.get("id")):
        name = text_of(helper, "name").strip() or "Unnamed"
        bought.append((name, f"helper:{text_of(helper, 'id')}"[:100]))
    for purchase in ledger:
        if found := next((each for each in bought if each[0] == purchase.get("name")), None):
            bought.remove(found)
            purchase.setdefault("id", found[1])
