"""The Notes tab: pages of notes, and sessions with their recaps."""
