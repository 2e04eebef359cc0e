"""Plasticine's rules, as pure functions."""
