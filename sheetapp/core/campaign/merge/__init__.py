"""The three-way merge of a character and its helpers, driven by the marks on their fields."""
