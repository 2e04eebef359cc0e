MOVED = []
"""The places in older files that the upgrade rewrites. Each is tested here."""
