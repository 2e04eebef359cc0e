"""The open file's journal."""
