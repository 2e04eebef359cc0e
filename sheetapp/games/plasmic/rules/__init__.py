"""The rules of Plasmic Spellcasting, as pure functions."""
