"""Cards as the pieces of a deck."""

from collections.abc import Sequence

from sheetapp.core.blocks import Card, Text
from sheetapp.core.record import replace
from sheetapp.printing.job import Deck, Pages, Piece

_CARD_TITLE = 60


def card_piece(card: Card, portrait: bytes = b"") -> Piece:
    """A card as a piece. A very long heading is clipped, and given in full below."""
    heads, blocks = [], card.blocks
    for text in (card.subtitle, card.title):
        line = " ".join(text.split())
        heads.append(line if len(line) <= _CARD_TITLE else f"{line[:_CARD_TITLE]}…")
        if len(line) > _CARD_TITLE:
            blocks = (Text(text), *blocks)
    return Piece(heads[1], blocks, heads[0], portrait)


def decks_joined(parts: Sequence[Pages | Deck]) -> tuple[Pages | Deck, ...]:
    """Join neighbouring decks of one game, so that their cards share pages."""
    joined: list[Pages | Deck] = []
    for part in parts:
        last = joined[-1] if joined else None
        if isinstance(part, Deck) and isinstance(last, Deck) and part.credit == last.credit:
            joined[-1] = replace(last, title="", pieces=last.pieces + part.pieces)
        else:
            joined.append(part)
    return tuple(joined)
