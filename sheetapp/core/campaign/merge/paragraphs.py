"""Merging long text by its paragraphs."""

from difflib import SequenceMatcher


def merged_text(base: str, theirs: str, ours: str) -> str:
    """Both sides' changes. Where both changed one paragraph, ours comes first and then theirs."""
    if ours in (base, theirs):
        return theirs
    old = _paragraphs(base)
    (our_kept, our_new), (their_kept, their_new) = _changes(old, ours), _changes(old, theirs)
    written = {each for added in our_new.values() for each in added if each.strip()}
    merged: list[str] = []
    for i in range(len(old) + 1):
        fresh = [each for each in their_new.get(i, ()) if each not in written]
        merged += our_new.get(i, ())
        if i not in our_new or any(map(str.strip, fresh)):
            merged += fresh
        if i in our_kept and i in their_kept:
            merged.append(old[i])
    return "\n".join(merged)


def shared_text(one: str, other: str) -> str:
    """The paragraphs that two texts have in common, as a base for those that have none."""
    own = _paragraphs(one)
    return "\n".join(own[i] for i in sorted(_changes(own, other)[0]))


def _paragraphs(text: str) -> list[str]:
    return text.split("\n") if text else []


def _changes(old: list[str], text: str) -> tuple[set[int], dict[int, list[str]]]:
    """The positions of the paragraphs that stay, and the new ones before each position."""
    new = _paragraphs(text)
    kept: set[int] = set()
    added: dict[int, list[str]] = {}
    for verb, start, end, first, last in SequenceMatcher(None, old, new).get_opcodes():
        if verb == "equal":
            kept.update(range(start, end))
            continue
        for i, paragraph in enumerate(new[first:last]):
            added.setdefault(min(start + i, end), []).append(paragraph)
    return kept, added
