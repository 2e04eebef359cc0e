import zlib
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfWriter
from pypdf.generic import NameObject

from sheetapp.core.record import Refused
from sheetapp.printing.pdf import ATTACHMENT_NAME
from sheetapp.storage.attachment import (
    MAX_ATTACHMENT,
    MAX_CHARACTERS,
    attached_characters,
)


def pdf_with(content, name=ATTACHMENT_NAME, deflated=False, password=None):
    writer, out = PdfWriter(), BytesIO()
    writer.add_blank_page(100, 100)
    file = writer.add_attachment(name, content)
    if deflated:
        file.pdf_object["/EF"]["/F"][NameObject("/Filter")] = NameObject("/FlateDecode")
    if password:
        writer.encrypt(password)
    writer.write(out)
    return out.getvalue()


def test_the_attachment_comes_back_whole():
    assert attached_characters(pdf_with(zlib.compress(b"{}"), deflated=True)) == ([b"{}"], 0)


def test_another_apps_attachment_is_not_a_character():
    with pytest.raises(Refused, match="carries no character"):
        attached_characters(pdf_with(b"{}", "invoice.json"))


def test_a_locked_pdf_says_so():
    with pytest.raises(Refused, match="password"):
        attached_characters(pdf_with(b"{}", password="secret"))


@pytest.mark.parametrize("deflated", [False, True])
def test_an_attachment_past_the_limit_is_refused(deflated):
    content = bytes(MAX_ATTACHMENT + 1000)
    with pytest.raises(Refused, match="limit of 20 MB"):
        attached_characters(
            pdf_with(zlib.compress(content, 1) if deflated else content, deflated=deflated)
        )


@given(st.integers(0, 700), st.integers(1, 700))
def test_a_damaged_pdf_is_read_or_refused(start, length):
    pdf = pdf_with(b"{}")
    try:
        assert attached_characters(pdf[:start] + pdf[start + length :]).files
    except Refused as refusal:
        assert str(refusal).startswith("This PDF")


@pytest.mark.parametrize("password", ["secret", ""])
@pytest.mark.parametrize("change", [(b"/V 2", b"/V 5"), (b"/Standard", b"/PubSecur")])
def test_a_pdf_under_any_other_encryption_says_so_too(password, change):
    writer, out = PdfWriter(clone_from=BytesIO(pdf_with(b"{}"))), BytesIO()
    writer.encrypt(password, "owner")
    writer.write(out)
    with pytest.raises(Refused, match="is encrypted"):
        attached_characters(out.getvalue().replace(*change))


def pdf_with_many(contents):
    writer, out = PdfWriter(), BytesIO()
    writer.add_blank_page(100, 100)
    for name, content in contents:
        writer.add_attachment(name, content)
    writer.write(out)
    return out.getvalue()


def test_each_character_is_found_once_however_it_was_renamed():
    names = [
        ATTACHMENT_NAME,
        f"b-{ATTACHMENT_NAME}",
        "character.sheet (2).json",
        "Character_1.sheet.json",
    ]
    contents = [(name, b"%d" % i) for i, name in enumerate(names)]
    pdf = pdf_with_many([*contents, contents[0], (ATTACHMENT_NAME, b"4"), ("other.json", b"5")])
    assert sorted(attached_characters(pdf).files) == [b"0", b"1", b"2", b"3", b"4"]


def test_more_characters_than_the_limit_are_refused():
    contents = [(ATTACHMENT_NAME, b"%d" % i) for i in range(MAX_CHARACTERS + 1)]
    assert len(attached_characters(pdf_with_many(contents[1:])).files) == MAX_CHARACTERS
    with pytest.raises(Refused, match="limit of 100 characters"):
        attached_characters(pdf_with_many(contents))
