"""What campaigns do in every game: the roster, scenes, and files taken in or handed out."""
