"""A desktop character sheet for five tabletop games."""

__version__ = "1.0.0"
