"""Tables of rows: their columns, and how rows go to and come from spreadsheets."""
