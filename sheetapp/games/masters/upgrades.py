"""The steps that bring an older file's JSON up to the present format."""

from sheetapp.core.upgrading import Raw


def to_format_2(raw: Raw) -> Raw:
    return raw


UPGRADES = (to_format_2,)
