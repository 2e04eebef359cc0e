import json
import subprocess
import sys

import shiboken6

from sheetapp.cli.qt_import import NEWEST_CHECKED

_WRONG_CALLS = """
import json, sys
from sheetapp.cli import qt_import
{start}
from PySide6.QtCore import QObject, QSize
from PySide6.QtWidgets import QLabel

loaded_whole = "argparse" in sys.modules  # which only the stub writer imports
errors = []
for wrong in (
    lambda: QSize("wide"),
    lambda: QSize(1, 2).grownBy(),
    lambda: QObject().setParent(3),
    lambda: QObject(nonsense=1),
    lambda: QLabel.setAlignment(QObject(), 1),
):
    try:
        wrong()
    except Exception as error:
        errors.append(repr(error))
print(json.dumps([loaded_whole, errors, QSize.grownBy.__doc__]))
"""


def after(start):
    script = _WRONG_CALLS.format(start=start)
    return json.loads(subprocess.check_output([sys.executable, "-c", script], timeout=120))


def test_a_wrong_call_is_the_same_error_as_ever_and_no_crash():
    loaded_whole, errors, about = after("qt_import.import_qt()")
    assert loaded_whole == (shiboken6.__version_info__[:2] > NEWEST_CHECKED)
    assert len(errors) == 5 and "Supported signatures" in errors[0]
    assert after("") == [True, errors, about]


def test_a_later_pyside_is_imported_whole():
    loaded_whole, errors, _ = after("qt_import.NEWEST_CHECKED = (6, 0); qt_import.import_qt()")
    assert loaded_whole and len(errors) == 5
