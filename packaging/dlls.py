"""Checks that a Windows bundle loads on a computer that has nothing but Windows."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

import pefile

# What Windows 10 has had since 1809, which is the oldest that Qt runs on.
WINDOWS_OWN = re.compile(
    r"""
    ( api-ms-win-.* | advapi32 | authz | bcrypt | bcryptprimitives | combase | comctl32 | comdlg32
    | crypt32 | d2d1 | d3d11 | d3d12 | d3d9 | dnsapi | dwmapi | dwrite | dxgi | gdi32 | icu | icuin
    | icuuc | imm32 | iphlpapi | kernel32 | mpr | mscms | msvcrt | netapi32 | ntdll | ole32
    | oleaut32 | propsys | rpcrt4 | secur32 | setupapi | shcore | shell32 | shlwapi | ucrtbase
    | uiautomationcore | user32 | userenv | uxtheme | version | winhttp | winmm | ws2_32 | wtsapi32
    ) \.dll | winspool\.drv
    """,
    re.VERBOSE | re.IGNORECASE,
)
TABLES = [pefile.DIRECTORY_ENTRY[f"IMAGE_DIRECTORY_ENTRY_{kind}"] for kind in ("IMPORT", "EXPORT")]


def check(bundle: Path) -> None:
    if problems := sorted(set(_problems(bundle))):
        sys.exit("\n".join(["The bundle would not load on Windows.", *problems]))


def _problems(bundle: Path) -> Iterator[str]:
    paths = (path for path in bundle.rglob("*") if path.suffix.lower() in (".dll", ".exe", ".pyd"))
    tables = {path: _read(path) for path in paths}
    for path, (imports, _) in tables.items():
        if WINDOWS_OWN.fullmatch(path.name):
            yield f"{path.name} would hide Windows' own."
        for library, names in imports:
            copies = [each for each in tables if each.name.lower() == library.lower()]
            if not copies and not WINDOWS_OWN.fullmatch(library):
                yield f"{path.name} needs {library}, which is missing."
            for copy in copies:
                if lacking := names - tables[copy][1]:
                    yield f"{path.name} needs {min(lacking).decode()}, which {copy} lacks."


def _read(path: Path) -> tuple[list[tuple[str, set[bytes]]], set[bytes]]:
    """The names that a program or library takes from each other one, and those that it gives."""
    with pefile.PE(path, fast_load=True, max_symbol_exports=1 << 16) as file:
        file.parse_data_directories(TABLES)
        imports = [
            (entry.dll.decode(), {symbol.name for symbol in entry.imports if symbol.name})
            for entry in getattr(file, "DIRECTORY_ENTRY_IMPORT", ())
        ]
        table = getattr(file, "DIRECTORY_ENTRY_EXPORT", None)
        return imports, {symbol.name for symbol in table.symbols} if table else set()
