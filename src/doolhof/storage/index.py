"""Caches a summary of each save, so that a listing need not open them all. A damaged cache is ignored."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any
from zlib import crc32

from doolhof.storage import files, saves
from doolhof.storage.json_store import SIZE_LIMIT
from doolhof.storage.saves import Damaged, Entry, Opened

_NAME = ".index"
_VERSION = 4  # increase it when the content of a summary changes
Note = dict[str, Any]  # the summary of one save


def notes(summarise: Callable[[Opened], Note]) -> Iterator[tuple[Entry, Note | Damaged]]:
    """Every save with its summary, the last played first. Only a new or changed save is opened and summarised."""
    cached, current = _load(), {}
    for entry in saves.entries():
        key = f"{entry.name} {entry.changed!r} {entry.size}"
        if key in cached:
            current[key] = cached[key]
        elif isinstance(opened := entry.open(), Damaged):
            yield entry, opened
            continue
        else:
            current[key] = json.loads(json.dumps(summarise(opened)))  # as it will come back from the file
        yield entry, current[key]
    if current.keys() != cached.keys():
        body = json.dumps(current).encode()
        with suppress(OSError), files.locked(saves.folder()):
            files.replace(saves.folder() / _NAME, _checksum(body) + b"\n" + body)


def _checksum(body: bytes) -> bytes:
    return f"{_VERSION} {crc32(body)}".encode()


def _load() -> dict[str, Note]:
    with suppress(OSError):
        checksum, _newline, body = files.read(saves.folder() / _NAME, SIZE_LIMIT).partition(b"\n")
        if checksum == _checksum(body):
            cached: dict[str, Note] = json.loads(body)
            return cached
    return {}
