"""Moved to `sheetapp.core.tables.columns`."""

from sheetapp.core.tables.columns import (
    Column,
    Pick,
    check_column,
    choice_column,
    meter_column,
    number_column,
    parsed_column,
    text_column,
)

__all__ = [
    "Column",
    "Pick",
    "check_column",
    "choice_column",
    "meter_column",
    "number_column",
    "parsed_column",
    "text_column",
]
