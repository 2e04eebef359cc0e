"""The locks and the steps of a safe write that differ between Linux, macOS and Windows."""

import os
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl


def copy_access(source: Path, path: Path) -> None:
    """Copy the owner, mode and attributes, as far as the disk and the user's rights allow."""
    if sys.platform == "linux":  # where tags and access lists are attributes
        with suppress(OSError):
            for name in os.listxattr(source):
                with suppress(OSError):
                    os.setxattr(path, name, os.getxattr(source, name))
    if sys.platform != "win32":
        try:
            old = source.stat()
        except OSError:
            return
        for owner in ((-1, old.st_gid), (old.st_uid, -1)):
            with suppress(OSError):
                os.chown(path, *owner)
        with suppress(OSError):
            path.chmod(stat.S_IMODE(old.st_mode) | stat.S_IWUSR)


def sync_file(handle: int) -> None:
    os.fsync(handle)
    if sys.platform == "darwin":  # where fsync stops at the drive's cache
        with suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)


def replace_file(source: Path, target: Path) -> None:
    # Windows refuses while a virus scanner or a sync client is reading the file.
    for _ in range(5 if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(0.04)
    source.replace(target)


@contextmanager
def folder_lock(folder: Path) -> Iterator[None]:
    """Keep other instances from renaming in a folder meanwhile, and then make the change last.

    Windows and some network disks can do neither.
    """
    with ExitStack() as stack:
        if sys.platform != "win32":
            with suppress(OSError):
                handle = os.open(folder, os.O_RDONLY)
                stack.callback(_sync_and_close, handle)
                for _ in range(200):  # the holder may have been suspended
                    with suppress(BlockingIOError):
                        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
                        stack.callback(fcntl.flock, handle, fcntl.LOCK_UN)
                        break
                    time.sleep(0.002)
        yield


def try_lock(handle: int) -> bool:
    """Lock an open file until this process ends. False if another has it; else raises `OSError`."""
    try:
        if sys.platform == "win32":
            msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # Wine does not say why it refuses.
        if sys.platform != "win32" and not isinstance(error, BlockingIOError | PermissionError):
            raise
        return False
    return True


def _sync_and_close(handle: int) -> None:
    with suppress(OSError):
        os.fsync(handle)
    os.close(handle)
