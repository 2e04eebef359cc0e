"""Plasticine on paper."""
