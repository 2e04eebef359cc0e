"""Catalogues, rules summaries, examples, fonts, icons and the print template."""
