"""The kit that every view is made from."""
