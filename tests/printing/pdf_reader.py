"""Real PDFs, and what poppler reads from them."""

import html
import re
import struct
import subprocess
import zlib
from itertools import pairwise
from random import Random
from typing import NamedTuple

from sheetapp.core.journal import Entry, Face, Throw
from sheetapp.core.record import replace
from sheetapp.games import GAMES
from sheetapp.printing.job import Options
from sheetapp.printing.layouts import compose
from sheetapp.printing.pdf import typeset

MM = 72 / 25.4
SECRETS = ("sheetsecret", "npcsecret", "campaignsecret", "tagsecret")


class Word(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    text: str


class Page(NamedTuple):
    width: float
    height: float
    words: list[Word]


def character(game_id, seed=1, **fields):
    game, rng = GAMES[game_id], Random(seed)
    doc = game.new_character(rng)
    return doc.put(replace(game.surprise(doc, doc.sheets[0], rng), **fields))


def campaign(game_id):
    game, rng = GAMES[game_id], Random(3)
    doc = replace(game.new_campaign("Campaignname"), notes="campaignsecret")
    first = character(game_id, name="Anna", notes="annanote", gm_notes="sheetsecret").sheets[0]
    second = character(game_id, 2, name="Boris").sheets[0]
    npc = replace(game.random_npc(doc, rng), name="Villain", notes="npcnote", present=True)
    other = replace(game.random_npc(doc, rng), name="Bystander", gm_notes="npcsecret")
    throw = Throw((Face(6, 5, "hit"),), "Attack")
    entry = Entry("journalentry", ("workings",), (throw,), time="2026-03-04T19:30:00+01:00")
    doc = doc.put(replace(first, tags=("tagsecret",)), second, npc, other)
    return replace(doc, journal=(entry,))


def printed(*docs, **options):
    return typeset(compose([(GAMES[doc.game], doc) for doc in docs], Options(**options)))


def poppler(pdf, *options):
    command = ["pdftotext", "-enc", "UTF-8", *options, "-", "-"]
    return subprocess.run(command, input=pdf, capture_output=True, check=True).stdout.decode()


def text_of(pdf):
    """In reading order, with every run of white space as one space."""
    return " ".join(poppler(pdf, "-raw").split())


def pages_of(pdf):
    pages = []
    for chunk in poppler(pdf, "-bbox").split("<page ")[1:]:
        size = map(float, re.match(r'width="(.+?)" height="(.+?)"', chunk).groups())
        found = re.findall(r'xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)<', chunk)
        pages.append(Page(*size, [Word(*map(float, w[:4]), html.unescape(w[4])) for w in found]))
    return pages


def assert_tidy(pdf, cards=False):
    """No word passes a margin or a card's edge, or lies on another, and pages are numbered."""
    pages = pages_of(pdf)
    for number, page in enumerate(pages, 1):
        foot = max(word.top for word in page.words) - 2
        footer = sorted(word for word in page.words if word.top > foot)
        assert "".join(word.text for word in footer).endswith(f"{number}/{len(pages)}")
        assert all(word.bottom < page.height - 5 * MM for word in footer)
        body = [word for word in page.words if word.top <= foot]
        assert body, f"page {number} is empty"
        for word in body:
            left, top, right, bottom = (_card if cards else _margins)(page, word)
            assert left <= word.left and word.right <= right, (number, word)
            assert top <= word.top and word.bottom <= bottom, (number, word)
        _assert_apart(page.words)


def _margins(page, _):
    return 14.5 * MM, 8 * MM, page.width - 14.5 * MM, page.height - 16.5 * MM


def _card(page, word):
    width, height = 63 * MM, 84 * MM
    left, top = (page.width - 3 * width) / 2, (page.height - 3 * height) / 2 - 2 * MM
    left += min(2, max(0, (word.left - left) // width)) * width
    top += min(2, max(0, (word.top - top) // height)) * height
    return left + 3.5 * MM, top, left + width - 3.5 * MM, top + height - 2 * MM


def _assert_apart(words):
    lines = {}
    for word in words:
        lines.setdefault((word.top + word.bottom) // 4, []).append(word)
    for line in lines.values():
        for first, second in pairwise(sorted(line)):
            assert first.right <= second.left + 1, (first, second)


def png(width=4, height=4):
    def chunk(kind, data):
        body = kind + data
        return struct.pack(">I", len(data)) + body + struct.pack(">I", zlib.crc32(body))

    header = struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
    pixels = zlib.compress((b"\0" + b"\x80" * width) * height)
    chunks = chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + chunks
