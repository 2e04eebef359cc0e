import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused, replace
from sheetapp.storage.codec import encode
from sheetapp.storage.encoder import Encoder
from tests.storage.builders import campaign, character, noted


@given(st.lists(st.tuples(st.integers(0, 40), st.integers(0, 40), st.text()), max_size=4))
def test_saving_only_what_changed_gives_the_same_bytes_as_saving_all(steps):
    whole, encoder = campaign(npcs=40, entries=40), Encoder()
    for sheets, entries, text in steps:
        doc = replace(whole, sheets=whole.sheets[sheets:], journal=whole.journal[:entries])
        doc = replace(noted(doc, text) if doc.sheets else doc, notes=f'\n  "sheets": [{text}')
        assert encoder.encode(doc) == encode(doc)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda doc: noted(doc, "\ud800"),
        lambda doc: replace(doc, name=7),
        lambda doc: replace(doc, journal=(Entry("", points=0.5),)),
        lambda doc: replace(doc, sheets=doc.sheets * 2),
        lambda doc: doc.put(replace(doc.sheets[0], role="gm")),
    ],
)
def test_what_would_not_reopen_is_not_written(spoil):
    with pytest.raises(Refused, match="would not open again"):
        Encoder().encode(spoil(character()))
