"""The pages of The Masters."""
