"""The process that sets pages for the window. It imports no Qt.

A Typst compile cannot be interrupted, and keeps its memory afterwards. A process can be ended.
"""

import pickle
import sys

from sheetapp.core.record import Refused
from sheetapp.games import GAMES
from sheetapp.printing.layouts import compose
from sheetapp.printing.pdf import Printed, typeset


def serve() -> int:
    """Reads a document and its options, and answers with the pages or a refusal's text.

    Lines of progress come first, and then an empty one.
    """
    doc, options = pickle.load(sys.stdin.buffer)
    answer: Printed | str
    try:
        answer = typeset(compose([(GAMES[doc.game], doc)], options), _report)
    except Refused as refusal:
        answer = str(refusal)
    sys.stdout.buffer.write(b"\n")
    pickle.dump(answer, sys.stdout.buffer)
    sys.stdout.buffer.flush()
    return 0


def _report(done: int, steps: int) -> None:
    sys.stdout.buffer.write(b"%d %d\n" % (done, steps))
    sys.stdout.buffer.flush()
