"""The Windows bundle as an installer. NSIS makes it, on Windows or on Linux.

python packaging/installer.py BUNDLE ICON VERSION     makes one to try under Wine
"""

import subprocess
import sys
from pathlib import Path

from make import HERE

# A 64-bit Wine runs no 32-bit program, and zlib saves a minute.
FOR_WINE = ("-XTarget amd64-unicode", "-DCOMPRESSOR=zlib")


def make(bundle: Path, icon: Path, version: str, *options: str) -> Path:
    """Writes it beside the bundle. The options go to makensis."""
    output = bundle.with_name(f"sheetapp-{version}-windows-setup.exe")
    names = {"BUNDLE": bundle, "ICON": icon, "VERSION": version, "OUTPUT": output}
    defines = (f"-D{name}={value}" for name, value in names.items())
    script = HERE / "windows/installer.nsi"
    subprocess.run(["makensis", "-V2", "-WX", *defines, *options, script], check=True)
    return output


if __name__ == "__main__":
    print(make(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve(), sys.argv[3], *FOR_WINE))
