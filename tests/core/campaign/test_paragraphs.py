import pytest

from sheetapp.core.campaign.merge.paragraphs import merged_text

CASES = {
    "only theirs": ("a", "b", "a", "b"),
    "only ours": ("a", "a", "b", "b"),
    "the same change": ("a|b", "a|c", "a|c", "a|c"),
    "neighbours": ("a|b", "a|B", "A|b", "A|B"),
    "one paragraph": ("a|b|c", "a|theirs|c", "a|ours|c", "a|ours|theirs|c"),
    "both add": ("a", "a|theirs", "a|ours", "a|ours|theirs"),
    "both add, with blank lines": ("a", "a||theirs", "a||ours", "a||ours||theirs"),
    "both begin": ("", "theirs", "ours", "ours|theirs"),
    "one deletes": ("a|b|c", "a|c", "a|b|c|d", "a|c|d"),
    "one deletes what the other rewrites": ("a|b", "a|B", "a", "a|B"),
    "both add one line, and more": ("a", "a|x|theirs", "x|a", "x|a|theirs"),
}


@pytest.mark.parametrize("texts", CASES.values(), ids=CASES)
def test_text_merges_by_paragraph(texts):
    base, theirs, ours, merged = (each.replace("|", "\n") for each in texts)
    assert merged_text(base, theirs, ours) == merged
