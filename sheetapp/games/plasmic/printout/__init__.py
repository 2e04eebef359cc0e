"""Plasmic Spellcasting on paper."""
