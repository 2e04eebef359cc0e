import unicodedata
from pathlib import PureWindowsPath

from hypothesis import example, given
from hypothesis import strategies as st

from sheetapp.storage.disk import (
    write_document,
)
from sheetapp.storage.file_names import free_path, is_named_after, legal_stem
from tests.storage.builders import character


@given(st.text(st.characters(exclude_categories=())))
@example("AC/DC: <b>?</b>")
@example("con.txt")
@example("COM¹")
@example(". . ..")
@example("🎲" * 300)
def test_any_title_gives_a_name_that_is_legal_everywhere_and_never_shared(tmp_path_factory, title):
    folder = tmp_path_factory.mktemp("names")
    for _ in range(2):
        (path := free_path(folder, title, ".campaign.json")).touch(exist_ok=False)
        assert path.parent == folder and is_named_after(path, title)
        assert not set(path.name) & set('<>:"/\\|?*') and min(path.name) >= " "
        assert not PureWindowsPath(path.name).is_reserved()
        assert path.name[0] not in ". " and len(path.name.encode()) <= 255
    assert legal_stem(title)[-1] not in ". "


def test_names_that_differ_only_in_case_or_composition_do_not_share_a_file(tmp_path):
    write_document(tmp_path / unicodedata.normalize("NFD", "ZOË.sheet.json"), character())
    assert free_path(tmp_path, "Zoë", ".sheet.json").name == "Zoë (2).sheet.json"
