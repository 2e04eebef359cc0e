import zlib
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfWriter
from pypdf.generic import NameObject

from sheetapp.core.record import Refused
from sheetapp.storage.attachment import ATTACHMENT_NAME, MAX_ATTACHMENT, attached_json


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
    assert attached_json(pdf_with(zlib.compress(b"{}"), deflated=True)) == b"{}"


def test_another_apps_attachment_is_not_a_character():
    with pytest.raises(Refused, match="carries no character"):
        attached_json(pdf_with(b"{}", "invoice.json"))


def test_a_locked_pdf_says_so():
    with pytest.raises(Refused, match="password"):
        attached_json(pdf_with(b"{}", password="secret"))


@pytest.mark.parametrize("deflated", [False, True])
def test_an_attachment_past_the_limit_is_refused(deflated):
    content = bytes(MAX_ATTACHMENT + 1000)
    with pytest.raises(Refused, match="limit of 20 MB"):
        attached_json(
            pdf_with(zlib.compress(content, 1) if deflated else content, deflated=deflated)
        )


@given(st.integers(0, 700), st.integers(1, 700))
def test_a_damaged_pdf_is_read_or_refused(start, length):
    pdf = pdf_with(b"{}")
    try:
        assert isinstance(attached_json(pdf[:start] + pdf[start + length :]), bytes)
    except Refused as refusal:
        assert str(refusal).startswith("This PDF")
