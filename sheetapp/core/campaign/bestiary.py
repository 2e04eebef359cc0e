"""Whoever can be added to a scene or the roster, and the search among them."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Any, NamedTuple, get_args

from sheetapp.core.campaign import moving, preparing, roster
from sheetapp.core.document import AnyDocument
from sheetapp.core.game import AnyGame, Strength
from sheetapp.core.record import replace
from sheetapp.core.rows import new_id
from sheetapp.core.search import fold, search_words

ROSTER, THIS_SCENE, OTHER_SCENES, RANDOM, NEW = (
    "Roster",
    "This scene",
    "Other scenes",
    "Random",
    "New NPC",
)
_COUNT_FIRST = re.compile(r"([0-9]{1,9})(?: ?[x×*])?(?: (?P<name>.*)|$)", re.I)
_COUNT_LAST = re.compile(r"(?P<name>.*) [x×*] ?([0-9]{1,9})", re.I)
_HIDDEN = re.compile(r"^hidden | \(?hidden\)?$", re.I)
_MOST_TRIES = 10
_PLURALS = (("men", "man"), ("ves", "f"), ("ies", "y"), ("es", ""), ("s", ""))


@dataclass
class Candidate:
    """`make` gives a new NPC and its helpers for a document. `sheet_id` is that of one who is here.

    Each of several `varied` ones is made afresh. `stats` may have to read a file.
    """

    title: str
    heading: str
    make: Callable[[AnyDocument, Random], list[Any]]
    stats: Callable[[], str] = str
    tags: Sequence[str] = ()
    sheet_id: str = ""
    varied: bool = False
    name_words: str = field(init=False)
    all_words: str = field(init=False)

    def __post_init__(self) -> None:
        self.name_words = " ".join(search_words(self.title.replace(",", " ")))
        self.all_words = fold(" ".join((self.name_words, self.heading, *self.tags)))


class Request(NamedTuple):
    name: str
    heads: int = 1
    hidden: bool = False


def read_request(text: str, candidates: Iterable[Candidate] = ()) -> Request:
    """Read `6 bowman`, `bowman x6` or `hidden ogre`. Somebody's whole name is just that."""
    text = " ".join(text.split())
    whole = " ".join(search_words(text.replace(",", " ")))
    if any(each.name_words == whole for each in candidates):
        return Request(text)
    text, hidden = _HIDDEN.subn("", text)
    count = 1
    if first := _COUNT_FIRST.fullmatch(text):
        count, text = int(first[1]), first["name"] or ""
    elif last := _COUNT_LAST.fullmatch(text):
        count, text = int(last[2]), last["name"]
    text, also_hidden = _HIDDEN.subn("", text)
    return Request(text, count, bool(hidden or also_hidden))


def search(game: AnyGame, candidates: Sequence[Candidate], name: str) -> list[Candidate]:
    """Those who match, the best first, and a new NPC of that name.

    The new one comes before any who match only by a tag, a heading or the middle of a word.
    Of equal matches, a numbered copy comes last.
    """
    if not (words := search_words(name.replace(",", " "))):
        return list(candidates)
    singular = [_singular(word) for word in words]
    forms = [" ".join(words), *(" ".join([*words[:-1], each]) for each in singular[-1])]
    found = list(candidates)
    for word, others in zip(words, singular, strict=True):
        found = [c for c in found if word in c.all_words or any(o in c.all_words for o in others)]
    starts = [
        re.compile(rf"(?<!\w)({'|'.join(map(re.escape, (w, *o)))})")
        for w, o in zip(words, singular, strict=True)
    ]

    def rank(candidate: Candidate) -> int:
        own = candidate.name_words
        if own in forms:
            return 0
        if own.startswith(forms[0]):
            return 1
        return 2 if all(each.search(own) for each in starts) else 4

    ranked = [*((rank(each), each) for each in found), (3, new_npc(game, name))]
    return [
        each for _, each in sorted(ranked, key=lambda pair: (pair[0], pair[1].title[-1:].isdigit()))
    ]


def new_npc(game: AnyGame, name: str) -> Candidate:
    def make(doc: AnyDocument, rng: Random) -> list[Any]:
        return [replace(game.new_sheet(doc, new_id(rng), "npc"), name=name)]

    return Candidate(name, NEW, make)


def in_campaign(game: AnyGame, doc: AnyDocument, scene_id: str, party: bool) -> list[Candidate]:
    """The scene's own patterns, the roster, the game's catalogue, and other scenes' patterns.

    With `party`, the roster includes the players' characters who are not present.
    """

    def here(sheet: Any, heading: str) -> Candidate:
        make = partial(_copy_of, game, sheet.id)
        known = "" if heading == OTHER_SCENES else sheet.id
        return Candidate(
            sheet.title, heading, make, partial(stats, game, doc, sheet), sheet.tags, known
        )

    used = {m.sheet for scene in doc.scenes if scene.id == scene_id for m in scene.members}
    patterns = [sheet for sheet in doc.sheets if sheet.pattern]
    found = [here(sheet, THIS_SCENE) for sheet in patterns if sheet.id in used]
    for sheet in doc.roster:
        wanted = not sheet.copy_for if sheet.role == "npc" else party and not sheet.present
        if wanted:
            found.append(here(sheet, ROSTER))
    seen = {_likeness(sheet) for sheet in patterns if sheet.id in used}
    for heading, npcs in game.catalogue_npcs(doc).items():
        seen.update(map(_likeness, npcs))
        found += (
            Candidate(s.title, heading, partial(_renewed, s), partial(stats, game, doc, s))
            for s in npcs
        )
    for sheet in patterns:
        if (likeness := _likeness(sheet)) not in seen:
            seen.add(likeness)
            found.append(here(sheet, OTHER_SCENES))
    return found


def from_elsewhere(
    game: AnyGame, title: str, campaign: str, tags: Sequence[str], load: Callable[[], AnyDocument]
) -> Candidate:
    """An NPC of another campaign, who comes unhurt. `load` gives the parcel that it heads."""

    def make(doc: AnyDocument, rng: Random) -> list[Any]:
        return [game.rested(doc, sheet) for sheet in moving.unpacked(game, doc, load(), rng)[0]]

    def its_stats() -> str:
        source = load()
        return stats(game, source, game.rested(source, source.sheets[0]))

    return Candidate(title, f"From {campaign}", make, its_stats, tags)


def random_npcs(game: AnyGame, doc: AnyDocument) -> Iterator[Candidate]:
    for kind in ("", *game.npc_kinds(doc)):
        for strength in sorted(get_args(Strength), key=lambda each: each != "ordinary"):
            title = f"Random {kind.lower() or 'NPC'}"
            title += "" if strength == "ordinary" else f", {strength}"
            yield Candidate(title, RANDOM, partial(_random, game, kind, strength), varied=True)


def stats(game: AnyGame, doc: AnyDocument, sheet: Any) -> str:
    return " · ".join(
        f"{label} {text}" for label, text in game.stat_line(doc, sheet).items() if text
    )


def _singular(word: str) -> list[str]:
    endings = ((many, one) for many, one in _PLURALS if word.endswith(many))
    return [word.removesuffix(many) + one for many, one in endings if len(word) > len(many) + 2]


def _likeness(sheet: Any) -> object:
    return replace(sheet, id="", pattern=False)


def _copy_of(game: AnyGame, sheet_id: str, doc: AnyDocument, rng: Random) -> list[Any]:
    return preparing.fresh_family(game, doc, sheet_id, rng)


def _renewed(sheet: Any, _: AnyDocument, rng: Random) -> list[Any]:
    return roster.with_new_ids([sheet], rng)


def _random(
    game: AnyGame, kind: str, strength: Strength, doc: AnyDocument, rng: Random
) -> list[Any]:
    """One with a name that nobody in the file has, unless the names have run out."""
    taken = {sheet.name for sheet in doc.sheets}
    tries = (game.random_npc(doc, rng, kind, strength) for _ in range(_MOST_TRIES))
    return [
        next((npc for npc in tries if npc.name not in taken), None)
        or game.random_npc(doc, rng, kind, strength)
    ]
