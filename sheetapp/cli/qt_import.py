"""Imports PySide6 without the parts of it that a window does not use.

At every start, PySide6 compiles from source its code for writing type stubs, for `__feature__` and
for wording a wrong call's error. Here each of those waits until something in it is asked for.
"""

import builtins
import sys
from copy import copy
from importlib.util import find_spec, module_from_spec
from typing import Any

NEWEST_CHECKED = (6, 12)
"""A later PySide6 is imported whole, since its C++ could reach into those modules in a new way."""

PUT_OFF = {
    "shibokensupport": ("feature",),
    "shibokensupport.signature": ("errorhandler", "layout", "mapping", "parser"),
    "shibokensupport.signature.lib": ("enum_sig", "pyi_generator", "tool"),
}


def import_qt() -> None:
    usual = builtins.__import__

    def import_less(package: str, *args: Any, **options: Any) -> Any:
        wanted = args[2] if args[2:] else None
        for name in set(PUT_OFF.get(package, ())).intersection(wanted or ()):
            if sys.modules["shiboken6"].__version_info__[:2] <= NEWEST_CHECKED:
                _put_off(f"{package}.{name}")
        return usual(package, *args, **options)

    builtins.__import__ = import_less  # type: ignore[assignment]
    try:
        import PySide6  # noqa: F401
    finally:
        # This also drops PySide6's own hook, which would read the source of every later module.
        builtins.__import__ = usual


def _put_off(name: str) -> None:
    if name in sys.modules or not (spec := find_spec(name)) or not (loader := spec.loader):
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
    elif name.endswith(".feature"):  # its hook asks these, until `import_qt` drops the hook
        vars(module).update(feature_import=_no_feature, feature_imported=_no_feature)


def _no_feature(*_: object) -> None:
    """Sheetapp never imports from `__feature__`."""
