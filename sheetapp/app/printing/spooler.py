"""Handing a PDF to CUPS, which prints its text and lines at the printer's own sharpness."""

import os
import shutil
import subprocess
import sys

from PySide6.QtPrintSupport import QPrintEngine, QPrinter

from sheetapp.core.record import Refused

_CUPS_OPTIONS = 0xFE00  # the property in which Qt's dialog keeps them, as names and values in turn
_SECONDS = 60
_SIDES = {
    QPrinter.DuplexMode.DuplexNone: "one-sided",
    QPrinter.DuplexMode.DuplexAuto: "two-sided-long-edge",
    QPrinter.DuplexMode.DuplexLongSide: "two-sided-long-edge",
    QPrinter.DuplexMode.DuplexShortSide: "two-sided-short-edge",
}


def takes_pdf() -> bool:
    return sys.platform != "win32" and shutil.which("lp") is not None


def spool(pdf: bytes, printer: QPrinter) -> None:
    """Send the PDF as one job, with the dialog's settings. Raises `Refused` with CUPS's reason."""
    command = ["lp", "-d", printer.printerName(), "-n", str(printer.copyCount())]
    command += ["-t", printer.docName()]
    for name, value in _options(printer).items():
        command += ["-o", f"{name}={value}" if value else name]
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):  # a bundle's own libraries are not for the system's programs
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    try:
        done = subprocess.run(
            command, input=pdf, capture_output=True, env=environment, timeout=_SECONDS
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise Refused("The print service did not answer. Look at the printer's queue.") from error
    if done.returncode:
        reason = done.stderr.decode(errors="replace").strip().removeprefix("lp: ")
        raise Refused(f"The printer did not take the pages. {reason}")


def _options(printer: QPrinter) -> dict[str, str]:
    """The printer's properties, and then what else the dialog set, such as a tray or some pages."""
    options = {
        "media": printer.pageLayout().pageSize().key(),
        "sides": _SIDES[printer.duplex()],
        "collate": "true" if printer.collateCopies() else "false",
    }
    if printer.colorMode() == QPrinter.ColorMode.GrayScale:
        options["print-color-mode"] = "monochrome"
    more = printer.printEngine().property(QPrintEngine.PrintEnginePropertyKey(_CUPS_OPTIONS)) or ()
    return options | dict(zip(more[::2], more[1::2], strict=True))
