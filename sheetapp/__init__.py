"""A desktop character sheet for five tabletop games."""

__version__ = "2.0.0"
