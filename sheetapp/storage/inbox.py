"""The folder through which a second start hands its files to the window that is running.

That window holds a lock, which the system frees however it ends. A request is a file of paths.
The window renames it as it takes it, and removes it once it has dealt with it.
"""

import os
import sys
import time
from binascii import crc32
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from sheetapp.storage.folders import folders
from sheetapp.storage.system_calls import try_lock

ANSWER_SECONDS = 3.0
BUSY_SECONDS = 15.0  # for a window that is starting, or is opening the files
_WAITING, _TAKEN = ".waiting", ".taken"


class Inbox:
    """Raises `OSError` if the folder cannot be made, or is not this user's alone."""

    def __init__(self) -> None:
        self.folder = folders().settings / f"inbox-{crc32(os.fsencode(_desktop())):08x}"
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if sys.platform != "win32":
            status = self.folder.lstat()
            if status.st_uid != os.getuid() or status.st_mode & 0o022:
                raise PermissionError(f"Others can write in {self.folder}")
        self._lock = self.folder / "lock"
        self._handle = os.open(self._lock, os.O_RDWR | os.O_CREAT, 0o600)
        self._held = False

    def claim(self) -> bool:
        """Become the running window, unless another is."""
        if not self._held and try_lock(self._handle):
            self._held = True
            with suppress(OSError):  # its time tells others that this window is starting
                self._lock.touch()
        return self._held

    def hand_over(self, paths: list[Path]) -> bool:
        """Have the running window come forward with these files. False if none does."""
        if self.claim():
            return False
        if sys.platform == "win32":  # where only the program in front may bring another there
            import ctypes

            ctypes.windll.user32.AllowSetForegroundWindow(-1)
        draft = self.folder / f"{time.time_ns()}-{os.getpid()}"
        waiting, taken = draft.with_suffix(_WAITING), draft.with_suffix(_TAKEN)
        try:
            draft.write_bytes(b"\0".join(os.fsencode(path.absolute()) for path in paths))
            draft.rename(waiting)
            return self._is_answered(waiting, taken)
        finally:
            for path in (draft, waiting, taken):
                with suppress(OSError):
                    path.unlink()

    def take(self) -> Iterator[tuple[Path, list[Path]]]:
        """Each request, oldest first: the file to remove once it is dealt with, and its paths."""
        with suppress(OSError):
            for waiting in sorted(self.folder.glob(f"*{_WAITING}")):
                taken = waiting.rename(waiting.with_suffix(_TAKEN))
                if _age(taken) > 4 * BUSY_SECONDS:  # its sender was killed
                    taken.unlink()
                else:
                    names = filter(None, taken.read_bytes().split(b"\0"))
                    yield taken, [Path(os.fsdecode(name)) for name in names]

    def _is_answered(self, waiting: Path, taken: Path) -> bool:
        start = time.monotonic()
        while True:
            has_ended = self.claim()
            is_waiting = waiting.exists()
            if not is_waiting and not taken.exists():
                return True
            is_busy = not is_waiting or _age(self._lock) < BUSY_SECONDS
            patience = BUSY_SECONDS if is_busy else ANSWER_SECONDS
            if has_ended or time.monotonic() - start > patience:
                return False
            time.sleep(0.02)


def _desktop() -> str:
    """Who is looking, and where: a window is of no use to another user or on another display."""
    if sys.platform == "win32":
        return os.environ.get("USERNAME", "")
    if sys.platform == "darwin":
        return str(os.getuid())
    display = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("DISPLAY", "")
    return f"{os.getuid()} {os.uname().nodename} {display.removesuffix('.0')}"


def _age(path: Path) -> float:
    return time.time() - path.stat().st_mtime
