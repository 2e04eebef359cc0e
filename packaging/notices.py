"""The third-party licences of a bundle, gathered from what is installed."""

import json
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

from make import HERE
from packaging.requirements import Requirement

from sheetapp.core.resources import resource

NAME = "THIRD-PARTY-LICENCES.txt"


def write(target: Path) -> None:
    rule = "=" * 79
    text = "\n\n".join(f"{rule}\n{title}\n{rule}\n\n{body.strip()}" for title, body in _sections())
    target.write_text(f"{text}\n", encoding="utf-8")


def _sections() -> Iterator[tuple[str, str]]:
    yield "Third-party licences", _read(HERE / "notice.txt")
    yield "The fonts of the window and the printed sheets", _read(resource("fonts", "OFL.txt"))
    yield f"Python {sys.version.split()[0]}", _read(_python_licence())
    for name in (*sorted(_needs("sheetapp"), key=str.lower), "pyinstaller"):  # for its launcher
        package = distribution(name)
        yield f"{package.name} {package.version}", _terms(package)
    for name in ("typst", "python-calamine"):
        yield f"Rust crates within {name}", "\n".join(sorted(_crates(name)))
    for path in sorted((HERE / "licences").glob("*.txt")):
        yield path.stem, _read(path)


def _python_licence() -> Path:
    """It is beside the library, but at the top on Windows, where conda also renames it."""
    if sys.platform == "win32":
        return min(Path(sys.base_prefix).glob("LICENSE*.txt"))
    return Path(sysconfig.get_path("stdlib"), "LICENSE.txt")


def _needs(name: str) -> set[str]:
    wanted = map(Requirement, distribution(name).requires or ())
    names = {each.name for each in wanted if not each.marker or each.marker.evaluate()}
    return names.union(*map(_needs, names))


def _terms(package: Distribution) -> str:
    names = ("LICENSE", "LICENCE", "COPYING", "NOTICE")
    files = (file for file in package.files or () if file.parts[0].endswith(".dist-info"))
    texts = [file.read_text("utf-8") for file in files if file.name.upper().startswith(names)]
    terms = "\n".join(texts) or package.metadata.get("License-Expression")
    if not terms:
        sys.exit(f"{package.name} states no licence.")
    return terms


def _crates(name: str) -> Iterator[str]:
    (bill,) = (f for f in distribution(name).files or () if f.name.endswith("cyclonedx.json"))
    for crate in json.loads(bill.read_text("utf-8"))["components"]:
        authors = f", by {crate['author']}" if crate.get("author") else ""
        yield f"{crate['name']} {crate['version']}{authors}: {crate['licenses'][0]['expression']}"


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
