import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from sheetapp.core.record import replace
from sheetapp.games import GAMES
from sheetapp.games.masters.model import Calling, Structure
from sheetapp.printing.markdown import document_markdown
from tests.printing.pdf_reader import character

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
BASE = character("masters")


def shown(text):
    """With `text` in a heading, a list, a table and a paragraph."""
    sheet = replace(
        BASE.sheets[0],
        name=text,
        notes=text,
        callings=(Calling(text, text),),
        structures=(Structure(text, 3),),
    )
    return document_markdown(GAMES["masters"], BASE.put(sheet))


def parsed(markdown):
    """The markup that a reader sees, apart from line and paragraph breaks, and the text."""
    tokens = [each for token in PARSER.parse(markdown) for each in token.children or [token]]
    breaks = ("text", "hardbreak", "softbreak", "paragraph_open", "paragraph_close")
    kinds = [t.type for t in tokens if t.type not in breaks and t.content != "<br>"]
    return kinds, "".join("".join(t.content for t in tokens if t.type == "text").split())


def assert_stays_text(text):
    kinds, words = parsed(shown(text))
    plain_kinds, plain_words = parsed(shown("Ж"))
    assert kinds == plain_kinds
    assert words == plain_words.replace("Ж", "".join(text.split()))


@pytest.mark.parametrize(
    "text",
    [
        "<script>x</script> <img src=x> ![a](b) [c](d) <http://e>",
        "*a* __b__ `c` ~~d~~ e|f &amp; &#65; \\",
        "a\n# b\n- c\n1. d\n> e\n===\n---\n    f\n```\n+ g\n2) h\n[i]: j",
    ],
)
def test_markup_stays_text(text):
    assert_stays_text(text)


@settings(max_examples=80)
@given(st.text("a1 \n\t\\`*_[]()<>|~#&;-+=.:!", max_size=12).filter(str.strip))
def test_any_punctuation_stays_text(text):
    assert_stays_text(text)


def test_ordinary_words_are_not_escaped():
    text = "Salt & pepper, snake_case (2d6+1): it's -3."
    assert shown(text).count(text) == 5


def test_terminal_codes_are_dropped():
    assert "\x1b" not in shown("\x1b[2J")
