"""Buttons, inputs, fields bound to the document, meters and dice."""
