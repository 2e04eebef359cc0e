"""Cutting a large job into lots, since Typst holds all that it sets in memory.

A thing's weight is the length of its JSON. Typst takes up to 1.5 kB of memory for each unit.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

import msgspec

from sheetapp.core.blocks import Block, Overleaf, Section, Table
from sheetapp.core.record import replace
from sheetapp.printing.job import Deck, Job, Pages, Piece

WHOLE = 200_000  # the heaviest job that is set at once
LOT = 120_000
_PIECE, _PORTRAIT, _CELL = 300, 2000, 25

T = TypeVar("T")


def lots(job: Job) -> list[Job]:
    """The job in lots that each start a page. One that carries a character is kept whole."""
    if job.attachment or sum(map(_part_weight, job.parts)) <= WHOLE:
        return [job]
    parts = (each for part in job.parts for each in _cut_part(part))
    return [replace(job, parts=group) for group in _packed(parts, _part_weight)]


def _packed(things: Iterable[T], weigh: Callable[[T], int]) -> Iterator[tuple[T, ...]]:
    """The things in order, in groups that weigh a lot at most unless one alone is heavier."""
    group: list[T] = []
    total = 0
    for thing in things:
        weight = weigh(thing)
        if group and total + weight > LOT:
            yield tuple(group)
            group, total = [], 0
        group.append(thing)
        total += weight
    yield tuple(group)


def _cut_part(part: Pages | Deck) -> Iterator[Pages | Deck]:
    if isinstance(part, Deck):
        *first, last = _packed(part.pieces, _piece_weight)
        yield from (replace(part, pieces=cards, runs_on=True) for cards in first)
        yield replace(part, pieces=last)
        return
    groups = list(_packed((each for p in part.pieces for each in _cut_piece(p)), _piece_weight))
    for i, pieces in enumerate(groups):
        ruled = part.ruled if i == len(groups) - 1 else None
        yield replace(part, pieces=pieces, ruled=ruled, resumes=part.pieces[0].title if i else None)


def _cut_piece(piece: Piece) -> Iterator[Piece]:
    first, *rest = _grouped(piece.blocks)
    yield replace(piece, blocks=first)
    yield from (Piece(piece.title, blocks, "continued") for blocks in rest)


def _grouped(blocks: tuple[Block, ...]) -> Iterator[tuple[Block, ...]]:
    return _packed((each for block in blocks for each in _cut_block(block)), _weight)


def _cut_block(block: Block) -> Iterator[Block]:
    if isinstance(block, Section | Overleaf):
        yield from (replace(block, blocks=blocks) for blocks in _grouped(block.blocks))
    elif isinstance(block, Table) and _weight(block) > LOT:
        entries = zip(block.rows, (*block.details, *[""] * len(block.rows)), strict=False)
        for group in _packed(
            entries, lambda entry: _weight(Table((), entry[:1], (), 0, entry[1:]))
        ):
            rows, details = zip(*group, strict=True)
            yield replace(block, rows=rows, details=details)
    else:
        yield block


def _weight(block: Block) -> int:
    """A table's cell costs more than its few letters."""
    if isinstance(block, Section | Overleaf):
        return sum(map(_weight, block.blocks))
    cells = sum(map(len, block.rows)) if isinstance(block, Table) else 0
    return len(msgspec.json.encode(block)) + _CELL * cells


def _piece_weight(piece: Piece) -> int:
    return _PIECE + (_PORTRAIT if piece.portrait else 0) + sum(map(_weight, piece.blocks))


def _part_weight(part: Pages | Deck) -> int:
    """A deck that runs on fills its lot, so that it is the last there."""
    return LOT if isinstance(part, Deck) and part.runs_on else sum(map(_piece_weight, part.pieces))
