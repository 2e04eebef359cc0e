"""The pages of Plasmic Spellcasting."""
