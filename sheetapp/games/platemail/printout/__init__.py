"""Platemail on paper."""
