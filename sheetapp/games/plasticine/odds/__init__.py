"""Plasticine's exact odds."""
