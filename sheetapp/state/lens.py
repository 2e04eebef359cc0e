"""Moved to `sheetapp.core.lens`."""

from sheetapp.core.lens import Gone, Lens, lens

__all__ = ["Gone", "Lens", "lens"]
