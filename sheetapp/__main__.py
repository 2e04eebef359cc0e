from sheetapp.cli.main import program

program()
