"""The frames that the games' Build and Scene pages fill in."""
