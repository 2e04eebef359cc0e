"""Exact odds for each kind of roll."""
