"""Platemail's tables: the columns of each kind of row, the house tables, and the NPCs."""
