import sys

from sheetapp.cli.main import main

sys.exit(main())
