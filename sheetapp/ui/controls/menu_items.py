"""What a menu, or a list to search, is made from."""

from collections.abc import Callable

MenuItem = tuple[str, Callable[[], object]] | str
"""A caption and what it does, or a heading."""

LONG = 12
"""A list of more entries than this opens with its search box."""
