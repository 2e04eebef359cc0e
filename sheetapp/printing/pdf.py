"""A job to a PDF, through Typst, and the PDF to disk."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec

from sheetapp.core.direction import isolated, unmarked
from sheetapp.core.record import Refused, replace
from sheetapp.core.resources import resource
from sheetapp.core.text import clipped
from sheetapp.printing.fonts import fonts_for, letter_warnings
from sheetapp.printing.job import Deck, Job
from sheetapp.printing.letters import printable
from sheetapp.printing.lots import lots
from sheetapp.storage.codec import encode
from sheetapp.storage.disk import FileError, write_atomic

if TYPE_CHECKING:
    from typst import Fonts

ATTACHMENT_NAME = "character.sheet.json"  # by which storage/attachment.py finds it
Progress = Callable[[int, int], None]
_REMEMBERED = 10  # compiles, after which Typst frees what it cached of an earlier one
# Typst parses every template that it is given. These go only with a job whose JSON has this.
_ONLY_FOR = {"cards.typ": '"type":"deck"', "members.typ": '"name":"member"'}


class Printed(NamedTuple):
    """A PDF, and a sentence on each thing that could not be printed."""

    pdf: bytes
    warnings: tuple[str, ...]


def typeset(job: Job, progress: Progress = lambda done, steps: None) -> Printed:
    """Make the PDF. Raises `Refused` if Typst cannot set the pages.

    A job of several lots reports its `progress`: the steps that are done, and all of them.
    """
    titles = {p.portrait: p.title for part in job.parts for p in part.pieces if p.portrait}
    if not titles:
        return _Setter({}, resource("print")).run(job, progress)
    from tempfile import TemporaryDirectory

    # Typst takes text from memory, but pictures only from files.
    try:
        with TemporaryDirectory(prefix="sheetapp-") as folder:
            pictures = _write_pictures(titles, Path(folder))
            pdf, warnings = _Setter(pictures, Path(folder)).run(job, progress)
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


class _Setter:
    """Sets one job. `pictures` names the file under `root` of each portrait that can be read."""

    def __init__(self, pictures: Mapping[bytes, str], root: Path) -> None:
        self._pictures, self._root = pictures, root
        self._missing: set[str] = set()

    def run(self, job: Job, progress: Progress) -> Printed:
        import typst

        try:
            jobs = lots(job)
            pdf = self._in_lots(jobs, progress) if len(jobs) > 1 else self._set(job)
        except typst.TypstError as error:
            raise Refused(f"The pages could not be set: {error.message}") from error
        return Printed(pdf, letter_warnings(sorted(self._missing)))

    def _in_lots(self, jobs: list[Job], progress: Progress) -> bytes:
        """Set the lots without page numbers, join them, and lay the numbers over the whole."""
        from sheetapp.printing.joining import Joined

        joined = Joined(printable(jobs[0].title))
        for i, job in enumerate(jobs):
            progress(i, len(jobs) + 1)
            keywords = joined.add(self._set(job, lot=True))
            if isinstance(deck := job.parts[-1], Deck) and deck.runs_on:
                done, faces = map(int, keywords.split())
                start, *others = jobs[i + 1].parts
                start = replace(start, pieces=deck.pieces[done:] + start.pieces, skipped=faces)
                jobs[i + 1] = replace(jobs[i + 1], parts=(start, *others))
            _free_cache()
        progress(len(jobs), len(jobs) + 1)
        return joined.with_overlay(self._set(replace(jobs[0], parts=()), bare=joined.page_count))

    def _set(self, job: Job, lot: bool = False, bare: int = 0) -> bytes:
        """`bare` pages follow the job's own, with nothing on them but their numbers."""
        parts = msgspec.to_builtins(job.parts, builtin_types=[bytes])
        phrases = [printable(each) for each in job.phrases]
        data = {
            "title": printable(job.title),
            "paper": job.paper,
            "parts": _template_data(parts, self._pictures, phrases),
            "attachment": ATTACHMENT_NAME if job.attachment else None,
            "numbered": not lot,
            "bare": bare,
        }
        # Not as files: Typst parses each of those as source, which users' text can crash.
        inputs = {"job": msgspec.json.encode(data).decode()}
        if doc := job.attachment:
            damaged = (s for s in doc.sheets if s.portrait not in self._pictures)
            attached = doc.put(*(replace(s, portrait=b"") for s in damaged))
            inputs["attachment"] = encode(attached).decode()
        files = _templates({part.design for part in job.parts if part.design}, inputs["job"])
        fonts, missing = fonts_for(unmarked(inputs["job"]))
        self._missing.update(missing)
        return _compile(
            files, fonts, root=self._root, sys_inputs=inputs, pdf_tags=not (lot or bare)
        )


def _templates(game_ids: Iterable[str], job_json: str) -> dict[str, bytes]:
    """The shared templates that the job uses, and a folder of each game's design and emblems."""
    shared = (p for p in resource("print").glob("*.typ") if _ONLY_FOR.get(p.name, "") in job_json)
    files = {path.name: path.read_bytes() for path in shared}
    for game_id in game_ids:
        folder = resource("games", game_id)
        for path in (*folder.glob("print/*.typ"), *folder.glob("emblems/*.svg")):
            files[f"{game_id}/{path.name}"] = path.read_bytes()
    return files


def _template_data(value: Any, pictures: Mapping[bytes, str], phrases: Sequence[str]) -> Any:
    """The value with printable, directed text, and a file's name or None for each portrait."""
    if isinstance(value, str):
        return isolated(printable(value), phrases)
    if isinstance(value, dict):
        if value.get("type") == "figure" and value["name"] != "head":
            value = value | {"blocks": ()}  # it is always drawn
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
        with suppress(typst.TypstError):
            trial = f'#image("{name}", width: 1cm, height: 1cm)'.encode()
            _compile({"main.typ": trial}, typst.Fonts(False, False), root=folder)
            names[portrait] = name
    return names


def _free_cache() -> None:
    import typst

    for _ in range(_REMEMBERED + 1):
        typst.compile(b"", font_paths=typst.Fonts(False, False))


def _compile(files: dict[str, bytes], fonts: "Fonts", **options: Any) -> bytes:
    import typst

    # The stubs leave out that the input may be a project held in memory.
    pdf: bytes = typst.compile(files, font_paths=fonts, **options)  # type: ignore[call-overload]
    return pdf
