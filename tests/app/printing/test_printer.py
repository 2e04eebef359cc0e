"""What reaches a printer. A script stands in for CUPS's `lp`, and a file for any other."""

import json
import os
import sys
from io import BytesIO
from types import SimpleNamespace

import pytest
from pypdf import PdfReader
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo
from PySide6.QtWidgets import QFileDialog, QProgressDialog

from sheetapp.app.printing import printer, spooler
from tests.app.printing.print_helpers import PrintDialog
from tests.printing.pdf_reader import character, printed, text_of

LONG = character("masters", name="Anna", notes="line\n" * 120)
LP = """#!{python}
import json, pathlib, sys
job = pathlib.Path(__file__).with_name("job")
if job.with_name("jammed").exists():
    sys.exit("lp: Destination is not accepting jobs.")
job.with_suffix(".pdf").write_bytes(sys.stdin.buffer.read())
job.with_suffix(".json").write_text(json.dumps(sys.argv[1:]))
"""


@pytest.fixture(autouse=True)
def installed(monkeypatch):
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", lambda: ["Desk"])
    monkeypatch.setattr(QPrinter, "printerName", lambda _: "Desk")
    monkeypatch.setattr(printer, "QPrintDialog", PrintDialog)


@pytest.fixture
def queue(tmp_path, monkeypatch):
    if sys.platform == "win32":
        pytest.skip("Windows has no CUPS")
    (folder := tmp_path / "queue").mkdir()
    (folder / "lp").write_text(LP.format(python=sys.executable))
    (folder / "lp").chmod(0o755)
    monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")
    return folder


def pages(path):
    return PdfReader(BytesIO(path.read_bytes())).pages


def test_cups_gets_the_chosen_pages_as_text_with_the_settings(player, tab, queue):
    tab.open(LONG)
    player.click("Letter")
    tab.print_to(first=2, last=3, copies=2)
    assert player.notice == "Sent to Desk."
    sent = pages(queue / "job.pdf")
    assert [(page.mediabox.width, len(page.images)) for page in sent] == [(612, 0)] * 2
    assert "2 / 3" in sent[0].extract_text()
    arguments = json.loads((queue / "job.json").read_text())
    assert arguments[:6] == ["-d", "Desk", "-n", "2", "-t", "Anna"]
    assert "media=Letter" in arguments


def test_a_cancelled_dialog_an_empty_range_and_a_refusal_send_nothing(player, tab, queue):
    tab.open(character("masters"))
    tab.answer(PrintDialog, PrintDialog.reject)
    player.click("Print…")
    tab.print_to(first=5, last=6)
    assert "no pages in that range" in player.notice
    (queue / "jammed").touch()
    tab.print_to()
    assert player.notice.endswith("Destination is not accepting jobs.")
    assert not list(queue.glob("job.*"))


@pytest.mark.parametrize("cancel", [False, True])
def test_without_cups_pictures_are_sent_only_once_all_are_made(
    player, tab, tmp_path, monkeypatch, cancel
):
    monkeypatch.setattr(spooler, "takes_pdf", lambda: False)
    device = QPrinter(QPrinter.PrinterMode.HighResolution)
    device.setOutputFileName(str(path := tmp_path / "paper.pdf"))
    if cancel:
        tab.answer(QProgressDialog, QProgressDialog.close)
    told = printer.print_pdf(player.window, printed(LONG).pdf, device)
    assert ("nothing was sent" in told, path.exists()) == (cancel, not cancel)
    assert cancel or [len(page.images) for page in pages(path)] == [1, 1, 1]


def test_printing_to_a_file_keeps_the_text(player, tab, tmp_path):
    tab.open(LONG)
    tab.print_to(tmp_path / "all.pdf")
    assert text_of((tmp_path / "all.pdf").read_bytes()).split().count("line") == 120
    tab.print_to(tmp_path / "some.pdf", 2, 2)
    assert ["line" in page.extract_text() for page in pages(tmp_path / "some.pdf")] == [True]


def test_print_to_file_on_windows_asks_for_a_name(player, tab, tmp_path, monkeypatch):
    def save(dialog):
        dialog.focusWidget().setText(str(tmp_path / "named.pdf"))
        dialog.accept()

    monkeypatch.chdir(tmp_path)
    tab.open(character("masters", name="Anna"))
    tab.answer(QFileDialog, save)
    tab.print_to("FILE:")
    assert "Anna" in text_of((tmp_path / "named.pdf").read_bytes())
    assert not list(tmp_path.glob("FILE*"))


def test_windows_with_no_printer_says_so(player, tab, monkeypatch):
    monkeypatch.setattr(printer, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)
    tab.open(character("masters"))
    player.click("Print…")
    assert player.notice.startswith("No printer is installed.")
