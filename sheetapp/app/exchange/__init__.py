"""Keeping open files in step with other laptops: by files, and through table folders."""
