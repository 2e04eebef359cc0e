"""Ctrl+K: one box for any roll, action, command or name."""
