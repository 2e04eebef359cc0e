"""What each game needs set up, by way of its own controls."""

CHOICES = {}
