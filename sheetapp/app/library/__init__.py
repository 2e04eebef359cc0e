"""The list of characters and campaigns."""
