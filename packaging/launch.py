"""Where a bundle starts."""

import os
import sys
from pathlib import Path

from sheetapp.cli.main import main

# A windowed program on Windows has no streams, unless its parent gave it pipes.
for stream in ("stdout", "stderr"):
    if getattr(sys, stream) is None:
        setattr(sys, stream, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115

sys.exit(main())
