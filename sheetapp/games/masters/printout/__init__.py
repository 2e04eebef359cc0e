"""The Masters on paper."""
