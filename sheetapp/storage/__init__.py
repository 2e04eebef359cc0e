"""Files on disk: reading, writing, history and the library folder. No Qt."""
