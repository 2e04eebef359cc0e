"""The pages that every game's campaigns share, and handing files in and out."""
