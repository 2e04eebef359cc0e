"""Item models over the document's lists, and the tables that show and edit them."""
