"""The open files, and the banner and dialogs that tell of saving, history and deletion."""
