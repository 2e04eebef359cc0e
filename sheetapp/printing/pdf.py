"""A job to a PDF, through Typst, and the PDF to disk."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec

from sheetapp.core.diff import clipped
from sheetapp.core.direction import isolated, unmarked
from sheetapp.core.record import Refused, replace
from sheetapp.core.resources import resource
from sheetapp.core.text import listed
from sheetapp.printing.job import Job
from sheetapp.printing.letters import printable, unusual_letters
from sheetapp.storage.attachment import ATTACHMENT_NAME
from sheetapp.storage.codec import encode
from sheetapp.storage.disk import FileError, write_atomic

if TYPE_CHECKING:
    from typst import Fonts

_NAMED_LETTERS = 12


class Printed(NamedTuple):
    """A PDF, and a sentence on each thing that could not be printed."""

    pdf: bytes
    warnings: tuple[str, ...]


def typeset(job: Job) -> Printed:
    """Make the PDF. Raises `Refused` if Typst cannot set the pages."""
    titles = {p.portrait: p.title for part in job.parts for p in part.pieces if p.portrait}
    if not titles:
        return _typeset(job, {}, resource("print"))
    from tempfile import TemporaryDirectory

    # Typst takes text from memory, but pictures only from files.
    try:
        with TemporaryDirectory(prefix="sheetapp-") as folder:
            pictures = _write_pictures(titles, Path(folder))
            pdf, warnings = _typeset(job, pictures, Path(folder))
    except OSError as error:
        raise Refused(f"The portraits need a temporary folder: {error.strerror}") from error
    damaged = (clipped(titles[each]) for each in titles if each not in pictures)
    lost = (f"The portrait of {name} is damaged, and was left out." for name in damaged)
    return Printed(pdf, (*warnings, *lost))


def check_target(path: Path, inputs: Sequence[Path] = ()) -> None:
    """Raises `FileError` unless `path` is free, or a PDF that is not one of the `inputs`."""
    try:
        if not path.exists():
            return
        if any(each.exists() and path.samefile(each) for each in inputs):
            raise FileError(path, "This file is being read, so it cannot also be the output.")
        if path.is_file():
            with path.open("rb") as file:
                if file.read(5) == b"%PDF-":
                    return
    except OSError as error:
        raise FileError(path, error) from error
    raise FileError(path, "This is not a PDF, so it was not overwritten.")


def write_pdf(path: Path, pdf: bytes) -> None:
    check_target(path)
    write_atomic(path, pdf)


def _typeset(job: Job, pictures: Mapping[bytes, str], root: Path) -> Printed:
    import typst

    files = {path.name: path.read_bytes() for path in resource("print").glob("*.typ")}
    for game_id in {part.design for part in job.parts if part.design}:
        folder = resource("games", game_id)
        files |= {f"{game_id}/{path.name}": path.read_bytes() for path in folder.glob("print/*")}
        for path in folder.glob("*/*.svg"):
            files[f"{game_id}/{path.parent.name}/{path.name}"] = path.read_bytes()
    parts = msgspec.to_builtins(job.parts, builtin_types=[bytes])
    phrases = [printable(each) for each in job.phrases]
    data = {
        "title": printable(job.title),
        "paper": job.paper,
        "parts": _template_data(parts, pictures, phrases),
        "attachment": None,
    }
    if doc := job.attachment:
        sheets = (s if s.portrait in pictures else replace(s, portrait=b"") for s in doc.sheets)
        files[ATTACHMENT_NAME] = encode(doc.put(*sheets))
        data["attachment"] = ATTACHMENT_NAME
    files["job.json"] = msgspec.json.encode(data)
    fonts = typst.Fonts(False, font_paths=[resource("print", "fonts")])
    if missing := _missing_letters(unusual_letters(unmarked(files["job.json"].decode())), fonts):
        fonts = typst.Fonts(
            font_paths=[resource("print", "fonts")]
        )  # searching the system's fonts takes as long as setting a page
        missing = _missing_letters(missing, fonts)
    try:
        return Printed(_compile(files, fonts, root=root), _letter_warnings(missing))
    except typst.TypstError as error:
        raise Refused(f"The pages could not be set: {error.message}") from error


def _template_data(value: Any, pictures: Mapping[bytes, str], phrases: Sequence[str]) -> Any:
    """The value with printable, directed text, and a file's name or None for each portrait."""
    if isinstance(value, str):
        return isolated(printable(value), phrases)
    if isinstance(value, dict):
        return {key: _template_data(each, pictures, phrases) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_template_data(each, pictures, phrases) for each in value]
    return pictures.get(value) if isinstance(value, bytes) else value


def _write_pictures(portraits: Iterable[bytes], folder: Path) -> dict[bytes, str]:
    """Writes each portrait to a file, and names those that Typst can read."""
    import typst

    names = {}
    for i, portrait in enumerate(portraits):
        name = f"{i}.png" if portrait.startswith(b"\x89PNG") else f"{i}.jpg"
        (folder / name).write_bytes(portrait)
        trial = f'#image("{name}", width: 1cm, height: 1cm)'.encode()
        with suppress(typst.TypstError):
            _compile({"main.typ": trial}, typst.Fonts(False, False), root=folder)
            names[portrait] = name
    return names


def _missing_letters(letters: Sequence[str], fonts: "Fonts") -> list[str]:
    """The letters that the fonts lack.

    Typst drops such letters silently, but PDF/A makes each an error that quotes it.
    """
    import typst

    if not letters:
        return []
    source = "\n".join(f'#par("{_escape(letter)}")' for letter in letters)
    try:
        _compile({"main.typ": source.encode()}, fonts, pdf_standards="a-3b", pdf_tags=False)
    except typst.TypstError as error:
        quoted = set(re.findall(r'`"(.+?)"` could not be displayed', error.diagnostic))
        return [letter for letter in letters if {letter, _escape(letter)} & quoted]
    return []


def _escape(letter: str) -> str:
    return f"\\u{{{ord(letter):x}}}"


def _letter_warnings(missing: Sequence[str]) -> tuple[str, ...]:
    if not missing:
        return ()
    names = [_letter_name(letter) for letter in missing[:_NAMED_LETTERS]]
    if more := len(missing) - len(names):
        names.append(f"{more} more")
    return (f"No installed font has these letters, so they could not be printed: {listed(names)}.",)


def _letter_name(letter: str) -> str:
    code = f"(U+{ord(letter):04X})"
    return f"{letter} {code}" if letter.isprintable() else code


def _compile(files: dict[str, bytes], fonts: "Fonts", **options: Any) -> bytes:
    import typst

    # The stubs leave out that the input may be a project held in memory.
    pdf: bytes = typst.compile(files, font_paths=fonts, **options)  # type: ignore[call-overload]
    return pdf
