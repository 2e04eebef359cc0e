"""The rules of Tested on Elementals, as pure functions."""
