"""Print blocks to PDF and to Markdown. No Qt."""
