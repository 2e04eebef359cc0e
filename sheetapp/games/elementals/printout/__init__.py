"""Tested on Elementals on paper."""
