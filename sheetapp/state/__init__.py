"""The open document as views reach it: the session, refs and preferences. Qt, but no controls."""
