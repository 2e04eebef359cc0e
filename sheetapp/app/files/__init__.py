"""Keeping files: the banner, the History and Deleted files dialogs, and the library's rows."""
