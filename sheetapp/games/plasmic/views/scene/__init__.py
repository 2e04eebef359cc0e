"""The Scene page."""
