"""Freezes each format that has no folder yet: `python -m tests.storage.freeze`.

It never touches a file that is there. See `test_frozen_values` for what the files hold.
"""

import json
import re
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from random import Random

import msgspec
from msgspec import inspect

from sheetapp.core.campaign import roster, running
from sheetapp.core.campaign.recording import recorded
from sheetapp.core.dice import RandomDice
from sheetapp.core.document import Draft, NotePage, Outcome
from sheetapp.core.record import Refused, replace
from sheetapp.core.resources import examples
from sheetapp.games import GAMES
from sheetapp.games.plasmic import spell_file
from sheetapp.games.plasmic.model import Listing
from sheetapp.storage.codec import decode, encode
from sheetapp.storage.disk import read_document
from tests.core.campaign.laptops import seated
from tests.storage.builders import written_out

HERE = Path(__file__).parent
NAME = "Zoë, Ζωή, Зоя"


def played_files(game):
    """A character, its GM's campaign and a hand-back, with changes and a clash still on the way."""
    character, campaign = (read_document(examples(game.info.id)[n], GAMES) for n in (0, -1))
    hero = replace(character.sheets[0], id="zoe", name=NAME)
    own = {"pages": (NotePage("Clues", "One.\n\nTwo.", id="p"),), "drafts": (Draft("Note", "So"),)}
    gm, player = seated(replace(character, sheets=(hero,), **own), replace(campaign, **own))
    gm.doc = roster.set_present(game, gm.doc, [hero.id], True)
    rng = Random(2)
    for side in (gm, player, gm, player):
        play(game, side, rng)
        (gm if side is player else player).take(side.share())
    for side, name in ((gm, "Zoë the Bold"), (player, f"{NAME}!")):
        side.set(name=name)
    player.take(gm.share())
    gm.take(player.share())
    gm.do(running.set_aside(game, gm.doc, rng))
    gm.do(running.start(game, gm.doc, running.next_scene(gm.doc).id, rng))
    hand_back = gm.set(notes="Owes the ferryman.").share()
    return {"sheet": player.doc, "campaign": gm.doc, "hand-back": hand_back}


def play(game, side, rng):
    for move in rng.choices(import_module(f"tests.games.{game.info.id}.moves").MOVES, k=12):
        with suppress(Refused):
            outcome = move(side.doc, rng, RandomDice(rng))
            if outcome.doc.find(side.id):
                side.do(Outcome(outcome.doc, recorded(game, side.doc, outcome)))


def least(kind, depth, nth):
    """The least JSON of a type, with a record in each list down to `depth`.

    Of a union of records, it takes the `nth`.
    """
    match kind:
        case inspect.Metadata():
            return least(kind.type, depth, nth)
        case inspect.StructType():
            wanted = (f for f in kind.fields if f.required or (depth and holds_records(f.type)))
            tag = {kind.tag_field: kind.tag} if kind.tag else {}
            return tag | {f.name: least(f.type, max(depth - 1, 0), nth) for f in wanted}
        case inspect.UnionType():
            options = [each for each in kind.types if holds_records(each)] or kind.types
            return least(options[nth % len(options)], depth, nth)
        case inspect.VarTupleType():
            return [least(kind.item_type, depth, nth)] * (kind.min_length or 1)
        case inspect.TupleType():
            return [least(each, depth, nth) for each in kind.item_types]
        case inspect.LiteralType():
            return kind.values[0]
        case inspect.IntType():
            return max(kind.ge or 0, 1)
        case inspect.StrType():
            return next(text for text in ("1", "a" * 16) if re.search(kind.pattern or "", text))
        case inspect.BoolType():
            return False
        case inspect.DictType():
            return {}
    raise TypeError(kind)


def holds_records(kind):
    inner = getattr(kind, "types", None) or [getattr(kind, n, None) for n in ("type", "item_type")]
    return isinstance(kind, inspect.StructType) or any(holds_records(k) for k in inner if k)


def defaults(game):
    """Files that between them leave out every field that has a default."""
    kind, seen = inspect.type_info(game.document), set()
    start = {"format": game.info.format, "game": game.info.id}
    for depth in range(8):
        for nth in range(8):
            file = least(kind, depth, nth) | start | ({} if depth else {"kind": "campaign"})
            doc = decode(json.dumps(file).encode(), GAMES)
            if new := set(left_out(doc, file)) - seen:
                seen |= new
                yield {"file": file, "decoded": written_out(doc)}


def left_out(value, raw):
    if isinstance(value, tuple):
        for pair in zip(value, raw, strict=True):
            yield from left_out(*pair)
    elif isinstance(value, msgspec.Struct):
        for name in value.__struct_fields__:
            yield from (
                left_out(getattr(value, name), raw[name]) if name in raw else [(type(value), name)]
            )


def write(path, content):
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, str) else json.dumps(content, ensure_ascii=False)
        path.write_text(text.rstrip() + "\n", encoding="utf-8", newline="\n")
        print(path.relative_to(HERE))


def freeze(game):
    folder = HERE / f"format-{game.info.format}"
    if not any(folder.glob(f"{game.info.id}.*")):
        write(folder / "defaults" / f"{game.info.id}.json", list(defaults(game)))
        for kind, doc in played_files(game).items():
            name = f"{game.info.id}.{kind}.json"
            write(folder / name, encode(doc).decode())
            write(folder / "decoded" / name, written_out(decode(encode(doc), GAMES)))


def freeze_spells():
    folder, start = HERE / f"format-{spell_file.FORMAT}", {"format": spell_file.FORMAT}
    wizard = read_document(examples("plasmic")[0], GAMES).sheets[0]
    texts = {
        "bare": json.dumps(start | {"plasmic_spell": least(inspect.type_info(Listing), 2, 0)}),
        "written": spell_file.to_text(wizard.spells[0].listing),
    }
    for name, text in texts.items():
        decoded = start | {"plasmic_spell": written_out(spell_file.from_text(text))}
        write(folder / "spells" / f"{name}.spell.json", text)
        write(folder / "decoded" / f"{name}.spell.json", decoded)


if __name__ == "__main__":
    for each in GAMES.values():
        freeze(each)
    freeze_spells()
