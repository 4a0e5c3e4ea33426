"""Chooses the folders for files, and writes them so that a crash or a second terminal cannot corrupt them."""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

_LOCK_TIMEOUT = 1.0  # seconds; a lock is only ever held for one write
_RETRY_PAUSES = (0.005, 0.01, 0.02, 0.04, 0.08, 0.16)  # seconds between tries; short, because the player is waiting


def data_folder() -> Path:
    """Where new data goes. Use `data_path` for anything that an earlier release may have stored."""
    return _home() or _mac_folder() or Path(platformdirs.user_data_dir("doolhof", appauthor=False))


def config_folder() -> Path:
    """Where new settings go. Use `config_path` for anything that an earlier release may have stored."""
    return _home() or _mac_folder() or Path(platformdirs.user_config_dir("doolhof", appauthor=False))


def data_path(name: str) -> Path:
    return _existing_on_mac("XDG_DATA_HOME", name) or data_folder() / name


def config_path(name: str) -> Path:
    return _existing_on_mac("XDG_CONFIG_HOME", name) or config_folder() / name


def unused_copy(name: str) -> Path | None:
    """On a Mac, this data can exist in two folders. Returns the one that `data_path` does not use, if so."""
    usual = data_folder() / name
    return usual if data_path(name) != usual and os.path.exists(usual) else None  # noqa: PTH110


def _mac_folder() -> Path | None:
    """Not from platformdirs, whose answer on macOS depends on its version: 4.16 obeys the XDG variables, 4.2 not."""
    if sys.platform != "darwin":
        return None
    return Path(os.path.expanduser("~/Library/Application Support/doolhof"))  # noqa: PTH111


def _existing_on_mac(variable: str, name: str) -> Path | None:
    """What was stored under an XDG variable, when platformdirs chose the folder, stays in use there."""
    base = Path(os.environ.get(variable, ""))
    if _home() or not _mac_folder() or not base.is_absolute():
        return None
    path = base / "doolhof" / name
    return path if os.path.exists(path) else None  # noqa: PTH110 - pathlib's raises without permission


def _home() -> Path | None:
    """`DOOLHOF_HOME`, if it is set. The shell does not expand a `~` in quotes or on Windows, so that is done here."""
    named = os.environ.get("DOOLHOF_HOME")
    return Path(os.path.expanduser(named)) if named else None  # noqa: PTH111 - pathlib's raises for an unknown user


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Lock a folder for writing. The system releases the lock when the process ends, so it never goes stale."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / ".lock").open("ab") as file:
        deadline = time.monotonic() + _LOCK_TIMEOUT
        while not _try_lock(file.fileno()):
            if time.monotonic() > deadline:
                raise OSError(errno.EBUSY, os.strerror(errno.EBUSY))
            time.sleep(0.002)
        yield


def _try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return error.errno not in (errno.EAGAIN, errno.EACCES)  # on a disk that has no locks, write without
    return True


def replace(path: Path, data: bytes) -> None:
    """Write atomically: the file holds either the old or the new data, whatever happens. Call it under `locked`."""
    temporary = path.with_name(".draft")
    try:
        with open(temporary, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _rename(temporary, path)
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise
    with suppress(OSError):  # the new name must reach the disk too, but not every system can sync a folder
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _rename(temporary: Path, path: Path) -> None:
    """Windows refuses while either file is open elsewhere, as it is for a moment in a virus scanner or an indexer."""
    for pause in _RETRY_PAUSES if sys.platform == "win32" else ():
        with suppress(PermissionError):
            temporary.replace(path)
            return
        time.sleep(pause)
    temporary.replace(path)
