"""The entry point, the subcommands, and the check of Qt's system libraries."""
