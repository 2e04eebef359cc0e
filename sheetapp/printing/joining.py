"""Joining the PDFs of a job's lots."""

from io import BytesIO

from pypdf import PdfReader, PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, StreamObject


class Joined:
    def __init__(self, title: str) -> None:
        self._writer = PdfWriter()
        self._writer.pdf_header = "%PDF-1.7"
        self._writer.add_metadata({"/Title": title})

    @property
    def page_count(self) -> int:
        return len(self._writer.pages)

    def add(self, pdf: bytes) -> str:
        """Add its pages and bookmarks, and give its keywords."""
        reader = PdfReader(BytesIO(pdf))
        self._writer.append(reader)
        self._writer.reset_translation(reader)  # or the writer keeps every reader
        return str(reader.metadata and reader.metadata.keywords)

    def with_overlay(self, overlay: bytes) -> bytes:
        """The PDF, with each page of `overlay` laid over the same page of it."""
        writer = self._writer
        before, after = (_stream(data) for data in (b"q\n", b"\nQ /Overlay Do\n"))
        around = [writer._add_object(each) for each in (before, after)]
        # As a form, since pypdf's own merging parses both pages and takes minutes on a large deck.
        for page, over in zip(writer.pages, PdfReader(BytesIO(overlay)).pages, strict=True):
            form = _stream(over["/Contents"].get_data())  # type: ignore[attr-defined]
            form[NameObject("/Subtype")] = NameObject("/Form")
            form[NameObject("/BBox")] = page.mediabox
            form[NameObject("/Resources")] = over["/Resources"].clone(writer)
            resources = DictionaryObject(page["/Resources"])  # type: ignore[call-overload]
            forms = DictionaryObject(resources.get("/XObject", DictionaryObject()).get_object())
            forms[NameObject("/Overlay")] = writer._add_object(form)
            resources[NameObject("/XObject")] = forms
            page[NameObject("/Resources")] = resources
            own = page.raw_get("/Contents")
            page[NameObject("/Contents")] = ArrayObject((around[0], own, around[1]))
        output = BytesIO()
        writer.write(output)
        return output.getvalue()


def _stream(data: bytes) -> StreamObject:
    stream = StreamObject()
    stream.set_data(data)
    return stream
