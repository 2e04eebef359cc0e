"""Sets pages in a child process, so that the window stays alive and a job can be cancelled."""

import logging
import pickle
import sys

from PySide6.QtCore import (
    QCoreApplication,
    QObject,
    QProcess,
    QProcessEnvironment,
    QTemporaryDir,
    Signal,
)

from sheetapp.core.document import AnyDocument
from sheetapp.printing.job import Options


class Typesetter(QObject):
    """Runs one job at a time. Starting another, or deleting `owner`, ends the one under way."""

    done = Signal(object)  # a Printed, or the text of a failure
    advanced = Signal(int, int)  # the steps of a large job that are done, and all of them

    def __init__(self, owner: QObject) -> None:
        # Not a child of its owner, since Qt warns of a process that is deleted while it runs.
        super().__init__(QCoreApplication.instance())
        self._process: QProcess | None = None
        self._answering = False
        self._scratch = QTemporaryDir()  # a child that is killed cannot clear up after itself
        owner.destroyed.connect(self._clean_up)
        self.parent().aboutToQuit.connect(self._clean_up)  # type: ignore[attr-defined]

    @property
    def busy(self) -> bool:
        return self._process is not None

    def start(self, doc: AnyDocument, options: Options) -> None:
        self.cancel()
        self._process = process = QProcess(self)
        self._answering = False
        process.readyReadStandardOutput.connect(self._read_progress)
        process.finished.connect(self._finished)
        process.errorOccurred.connect(self._failed)
        environment = QProcessEnvironment.systemEnvironment()
        environment.insert("TMPDIR", self._scratch.path())
        process.setProcessEnvironment(environment)
        module = [] if getattr(sys, "frozen", False) else ["-P", "-m", "sheetapp"]
        process.start(sys.executable, [*module, "--typeset"])
        if self.busy:
            process.write(pickle.dumps((doc, options)))
            process.closeWriteChannel()

    def cancel(self) -> None:
        if process := self._process:
            self._process = None
            process.blockSignals(True)
            process.kill()
            process.waitForFinished(1000)
            process.deleteLater()

    def _read_progress(self) -> None:
        while self._process and not self._answering and self._process.canReadLine():
            if numbers := bytes(self._process.readLine().data()).split():
                self.advanced.emit(*map(int, numbers))
            else:
                self._answering = True

    def _finished(self, code: int, status: QProcess.ExitStatus) -> None:
        assert self._process
        if code == 0 and status == QProcess.ExitStatus.NormalExit:
            self._read_progress()
            answer = pickle.loads(self._process.readAllStandardOutput().data())
        else:
            errors = bytes(self._process.readAllStandardError().data()).decode(errors="replace")
            logging.getLogger(__name__).error("Typesetting ended with %s\n%s", code, errors)
            cause = errors.strip().rpartition("\n")[2] or "There may be too many for the memory."
            answer = f"The pages could not be set. {cause}"
        self.cancel()
        self.done.emit(answer)

    def _failed(self, error: QProcess.ProcessError) -> None:
        if self._process and error == QProcess.ProcessError.FailedToStart:
            cause = self._process.errorString()
            self.cancel()
            self.done.emit(f"The pages could not be set. {cause}")

    def _clean_up(self) -> None:
        self.cancel()
        self._scratch.remove()
        self.deleteLater()
