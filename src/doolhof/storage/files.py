"""Chooses the folders for files, and writes them so that a crash or a second terminal cannot corrupt them."""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import platformdirs

_LOCK_TIMEOUT = 1.0  # seconds; a lock is only ever held for one write
_NO_LOCKS = (errno.ENOLCK, errno.EOPNOTSUPP, errno.ENOTSUP)  # as on some network disks, which are written without one
_RETRY_PAUSES = (0.005, 0.01, 0.02, 0.04, 0.08, 0.16)  # seconds between tries; short, because the player is waiting
_MAC_FOLDER = "~/Library/Application Support/doolhof"
_MAC_DATA = ("games", "people.json", "scores.json", "puzzles.json", "terminals.json")


def data_folder() -> Path:
    return _home() or Path(platformdirs.user_data_dir("doolhof", appauthor=False))


def config_folder() -> Path:
    return _home() or Path(platformdirs.user_config_dir("doolhof", appauthor=False))


def _home() -> Path | None:
    """`DOOLHOF_HOME`, if it is set. The shell does not expand a `~` in quotes or on Windows, so that is done here."""
    named = os.environ.get("DOOLHOF_HOME")
    return Path(os.path.expanduser(named)) if named else None  # noqa: PTH111 - pathlib's raises for an unknown user


def move_mac_files() -> None:
    """Earlier releases stored a Mac's files in its Library, even when an XDG variable named another folder.

    A file that the other folder has already is left where it is. Raises `OSError`.
    """
    if sys.platform != "darwin" or _home():
        return
    import shutil

    for new in (*(data_folder() / name for name in _MAC_DATA), config_folder() / "settings.toml"):
        old = Path(_MAC_FOLDER).expanduser() / new.name
        if os.path.lexists(old) and not os.path.lexists(new):
            new.parent.mkdir(parents=True, exist_ok=True)
            if old.is_symlink():  # it may be relative to its folder
                new.symlink_to(os.path.realpath(old))
                old.unlink()
            else:
                shutil.move(old, new)


def new_id() -> str:
    """For a person or a game."""
    return os.urandom(10).hex()


def read(path: Path, limit: int) -> bytes:
    """A file's bytes. Of a file that is larger than the limit, it gives one byte more than that."""
    with path.open("rb") as file:
        return file.read(limit + 1)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Lock a folder for writing. Any account may take the lock, because two of them can share a folder."""
    from filelock import FileLock, Timeout

    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as held:
        try:
            held.enter_context(FileLock(folder / ".doolhof.lock", timeout=_LOCK_TIMEOUT, mode=0o666))
        except Timeout:
            raise OSError(errno.EBUSY, os.strerror(errno.EBUSY)) from None
        except OSError as error:
            if error.errno not in _NO_LOCKS:
                raise
        yield


def replace(path: Path, data: bytes) -> None:
    """Write atomically: the file holds either the old or the new data, whatever happens. Call it under `locked`.

    A new file is private to its owner. An existing one keeps its mode and its group.
    """
    temporary = path.with_name(".draft")
    try:
        temporary.unlink(missing_ok=True)  # another account's crash may have left one, which this one cannot write to
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            _copy_permissions(path, file.fileno())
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


def _copy_permissions(path: Path, descriptor: int) -> None:
    if sys.platform != "win32":  # there a file gets its permissions from its folder
        with suppress(OSError):  # the file may be new, or on a disk that has no modes
            old = path.stat()
            os.fchmod(descriptor, old.st_mode & 0o777)
            os.fchown(descriptor, -1, old.st_gid)


def _rename(temporary: Path, path: Path) -> None:
    """Windows refuses while either file is open elsewhere, as it is for a moment in a virus scanner or an indexer."""
    for pause in _RETRY_PAUSES if sys.platform == "win32" else ():
        with suppress(PermissionError):
            temporary.replace(path)
            return
        time.sleep(pause)
    temporary.replace(path)
