"""A campaign's sheets: making and copying NPCs, moving them in and out of the scene, deleting."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

from sheetapp.core.document import MAX_SHEETS, AnyDocument, D, Outcome, S
from sheetapp.core.game import AnyGame, Game
from sheetapp.core.journal import Entry
from sheetapp.core.late import late_imports
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import new_id
from sheetapp.core.text import listed, plural, shortened

with late_imports():
    from random import Random

    from sheetapp.core.diff import describe


def names(sheets: Sequence[Any]) -> str:
    """Name a few sheets, or count many: `Ilse and Vera`, `12 sheets`."""
    return listed(s.title for s in sheets) if len(sheets) <= 3 else plural(len(sheets), "sheet")


def sheets_by_id(doc: AnyDocument, sheet_ids: Iterable[str]) -> list[Any]:
    wanted = set(sheet_ids)
    return [sheet for sheet in doc.sheets if sheet.id in wanted]


def families(doc: AnyDocument, sheet_ids: Iterable[str]) -> list[list[Any]]:
    """`Document.family` for many sheets in one pass. A helper of one of them is not repeated."""
    helpers = defaultdict(list)
    for sheet in doc.sheets:
        helpers[sheet.owner].append(sheet)
    found = [[sheet] for sheet in sheets_by_id(doc, sheet_ids)]
    for family in found:
        for sheet in family:
            family.extend(helpers[sheet.id])
    owned = {sheet.id for family in found for sheet in family[1:]}
    return [family for family in found if family[0].id not in owned]


def with_new_ids(family: Sequence[S], rng: Random) -> list[S]:
    """A sheet and its helpers under new ids, so that they are not taken for the originals."""
    return with_changed_ids(family, {sheet.id: new_id(rng) for sheet in family})


def with_changed_ids(family: Sequence[S], ids: Mapping[str, str]) -> list[S]:
    """The sheets with each id and owner that is in `ids` changed for its new one."""
    return [replace(s, id=ids.get(s.id, s.id), owner=ids.get(s.owner, s.owner)) for s in family]


def free_name(doc: AnyDocument, name: str) -> str:
    """The name, with a number if a sheet has it."""
    return _FreeNames(doc).unique(name)


def set_present(game: Game[D, Any], doc: D, sheet_ids: Collection[str], present: bool) -> D:
    chosen = (sheet for sheet in sheets_by_id(doc, sheet_ids) if not sheet.pattern)
    moving = [replace(sheet, present=present) for sheet in chosen if sheet.present != present]
    return game.on_cast_changed(doc.put(*moving), {sheet.id for sheet in moving}) if moving else doc


def parse_tags(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, (" ".join(tag.split()) for tag in text.split(",")))))


def tagged(doc: D, sheet_ids: Collection[str], tags: Sequence[str], adding: bool) -> D:
    def after(own: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*own, *tags)) if adding else (t for t in own if t not in tags))

    return doc.put(
        *(replace(sheet, tags=after(sheet.tags)) for sheet in sheets_by_id(doc, sheet_ids))
    )


def quick_npc(game: Game[D, Any], doc: D, rng: Random, present: bool) -> D:
    """Add an unfilled NPC at the end, with a name to type over."""
    npc = replace(game.new_sheet(doc, new_id(rng), "npc"), name=next(_FreeNames(doc).after("NPC")))
    return set_present(game, doc.put(npc), [npc.id], present)


def random_npcs(game: Game[D, Any], doc: D, number: int, rng: Random, present: bool) -> D:
    """Add random NPCs at the end. A name that is taken gets a number."""
    _check_room(doc, number)
    free_names = _FreeNames(doc)
    made = (game.random_npc(doc, rng) for _ in range(number))
    npcs = [replace(npc, name=free_names.unique(npc.name)) for npc in made]
    return set_present(game, doc.put(*npcs), [npc.id for npc in npcs], present)


def with_families(doc: D, lot: Sequence[Sequence[Any]]) -> D:
    """Add new sheets, each with its helpers. Namesakes, here or in the file, get numbers."""
    _check_room(doc, sum(map(len, lot)))
    free_names, alike = _FreeNames(doc), Counter(family[0].title for family in lot)
    added = []
    for first, *helpers in lot:
        name = first.title
        several = alike[name] > 1
        name = (
            next(free_names.after(stem_and_number(name)[0])) if several else free_names.unique(name)
        )
        added += [replace(first, name=name), *helpers]
    return doc.put(*added)


def copies(game: Game[D, Any], doc: D, sheet_ids: Collection[str], number: int, rng: Random) -> D:
    """Add numbered copies with their helpers, each lot after its original."""
    originals = families(doc, sheet_ids)
    _check_room(doc, number * sum(map(len, originals)))
    free_names = _FreeNames(doc)
    after: dict[str, list[Any]] = defaultdict(list)
    last = {
        stem_and_number(sheet.title)[0]: sheet.id
        for sheet in sorted(doc.sheets, key=lambda s: not s.pattern)
    }
    for family in originals:
        stem = stem_and_number(family[0].title)[0]
        for _, name in zip(range(number), free_names.after(stem), strict=False):
            first, *helpers = with_new_ids(family, rng)
            after[last[stem]] += [replace(first, name=name), *helpers]
    sheets = tuple(each for sheet in doc.sheets for each in (sheet, *after.get(sheet.id, ())))
    return game.on_cast_changed(
        replace(doc, sheets=sheets), {s.id for lot in after.values() for s in lot}
    )


def delete(game: Game[D, Any], doc: D, sheet_ids: Collection[str]) -> Outcome[D]:
    chosen = sheets_by_id(doc, sheet_ids)
    lines = tuple(shortened(deletion_effects(game, doc, sheet_ids)))
    return Outcome(without_sheets(game, doc, sheet_ids), Entry(f"{names(chosen)} deleted", lines))


def deletion_effects(game: AnyGame, doc: AnyDocument, sheet_ids: Collection[str]) -> list[str]:
    """What deleting these sheets does to the rest of the file."""
    chosen = set(sheet_ids)
    after = without_sheets(game, doc, sheet_ids)
    left = {sheet.id for sheet in after.sheets}
    titles = {sheet.id: sheet.title for sheet in doc.sheets}
    lines = []
    for sheet in doc.sheets:
        if sheet.id not in left and sheet.id not in chosen:
            lines.append(f"{sheet.title} belongs to {titles.get(sheet.owner)}, and goes too.")
        elif sheet.id in chosen and sheet.owner in left:
            lines.append(f"{titles[sheet.owner]} loses {sheet.title}.")
    lines += _scene_losses(doc, {i: title for i, title in titles.items() if i not in left})
    rest = replace(doc, sheets=tuple(sheets_by_id(doc, left)), scenes=after.scenes)
    return lines + describe(rest, after)


def without_sheets(game: Game[D, Any], doc: D, sheet_ids: Collection[str]) -> D:
    going = [sheet.id for family in families(doc, sheet_ids) for sheet in family]
    return game.remove(set_present(game, doc, going, False), set(sheet_ids))


def _scene_losses(doc: AnyDocument, going: Mapping[str, str]) -> Iterator[str]:
    for scene in doc.scenes:
        there = scene.saved_turn.present if scene.saved_turn else ()
        used = dict.fromkeys((*(member.sheet for member in scene.members), *scene.hidden, *there))
        yield from (f"The scene “{scene.title}” loses {going[i]}." for i in used if i in going)


def _check_room(doc: AnyDocument, more: int) -> None:
    if len(doc.sheets) + more > MAX_SHEETS:
        raise Refused(f"One file holds {MAX_SHEETS:,} sheets at most.")


def stem_and_number(name: str) -> tuple[str, int]:
    """Part a name from its number: `Guard 3` is Guard and 3, and a plain `Guard` is the first."""
    stem, _, number = name.rpartition(" ")
    return (stem, int(number)) if stem and re.fullmatch("[0-9]{1,6}", number) else (name, 1)


class _FreeNames:
    """Gives out names that no sheet has."""

    def __init__(self, doc: AnyDocument) -> None:
        self._highest: dict[str, int] = defaultdict(int)
        self._taken = {sheet.title for sheet in doc.roster}
        for stem, number in map(stem_and_number, self._taken):
            self._highest[stem] = max(self._highest[stem], number)

    def after(self, stem: str) -> Iterator[str]:
        while True:
            self._highest[stem] += 1
            self._taken.add(name := f"{stem} {self._highest[stem]}")
            yield name

    def unique(self, name: str) -> str:
        stem, number = stem_and_number(name)
        if name in self._taken or (name == stem and self._highest[stem]):
            return next(self.after(stem))
        self._taken.add(name)
        self._highest[stem] = max(self._highest[stem], number)
        return name
