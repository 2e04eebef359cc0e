"""The drawing of the public view of a campaign."""
