"""The rules of Platemail, as pure functions."""
