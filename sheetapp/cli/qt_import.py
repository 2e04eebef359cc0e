"""Imports PySide6 without the parts of it that a window does not use.

At every start, PySide6 compiles from source its code for writing type stubs and for wording a wrong
call's error. Here each of those modules waits until something in it is asked for. If PySide6
renames one, it is simply loaded as usual.
"""

import builtins
import sys
from copy import copy
from importlib.util import find_spec, module_from_spec
from threading import Thread
from typing import Any

_SIGNATURES = ("errorhandler", "layout", "mapping", "parser")
_STUBS = ("enum_sig", "pyi_generator", "tool")
PUT_OFF = {
    *(f"shibokensupport.signature.{name}" for name in _SIGNATURES),
    *(f"shibokensupport.signature.lib.{name}" for name in _STUBS),
}


def start_listing_fonts() -> None:
    """On Linux, have Fontconfig read the system's fonts on another core, before Qt asks."""
    if sys.platform == "linux":
        from ctypes import CDLL

        Thread(target=CDLL("libfontconfig.so.1").FcInit).start()


def import_qt() -> None:
    usual = builtins.__import__

    def import_less(package: str, *args: Any, **options: Any) -> Any:
        names = args[2] if len(args) > 2 else ()
        for name in PUT_OFF.intersection(f"{package}.{each}" for each in names or ()):
            if name not in sys.modules:
                _put_off(name)
        return usual(package, *args, **options)

    builtins.__import__ = import_less  # type: ignore[assignment]
    try:
        import PySide6  # noqa: F401
    finally:
        # This also drops PySide6's own hook, which would read the source of every later module.
        builtins.__import__ = usual


def _put_off(name: str) -> None:
    spec = find_spec(name)
    if spec is None or (loader := spec.loader) is None:
        return
    module = sys.modules[name] = module_from_spec(copy(spec))  # PySide6 renames the copy

    def load(wanted: str) -> Any:
        if wanted.startswith("__"):  # as the import system asks
            raise AttributeError(wanted)
        if vars(module).pop("__getattr__", None):
            module.__spec__ = spec
            loader.exec_module(module)
        return getattr(module, wanted)

    vars(module)["__getattr__"] = load
    if name.endswith(".mapping"):  # PySide6's C++ takes this straight from the module's dictionary
        vars(module)["update_mapping"] = lambda: load("update_mapping")()
