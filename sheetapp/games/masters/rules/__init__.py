"""The rules of The Masters, as pure functions."""
