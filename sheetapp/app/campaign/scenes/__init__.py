"""The Scenes page: the list of scenes, beside a prepared one or the one that is running."""
