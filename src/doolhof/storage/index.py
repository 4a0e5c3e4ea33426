"""What is known of each save without opening it. It is only a cache: any fault in it costs time and nothing else."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any
from zlib import crc32

from doolhof.engine import Game
from doolhof.storage import files, saves
from doolhof.storage.saves import Damaged, Entry

_NAME = ".index"
_VERSION = 1  # raise it when what is noted changes
Note = dict[str, Any]


def notes(noted: Callable[[Game], Note]) -> Iterator[tuple[Entry, Note | Damaged]]:
    """Of every save, the last played first. One that is new or has changed is opened, and `noted` for next time."""
    known, fresh = _load(), {}
    for entry in saves.entries():
        key = f"{entry.name} {entry.changed!r} {entry.size}"
        if key in known:
            fresh[key] = known[key]
        elif isinstance(opened := entry.open(), Damaged):
            yield entry, opened
            continue
        else:
            fresh[key] = json.loads(json.dumps(noted(opened.game)))  # as it will come back from the file
        yield entry, fresh[key]
    if fresh.keys() != known.keys():
        body = json.dumps(fresh).encode()
        with suppress(OSError), files.locked(saves.folder()):
            files.replace(saves.folder() / _NAME, _seal(body) + b"\n" + body)


def _seal(body: bytes) -> bytes:
    return f"{_VERSION} {crc32(body)}".encode()


def _load() -> dict[str, Note]:
    with suppress(OSError):
        seal, _newline, body = (saves.folder() / _NAME).read_bytes().partition(b"\n")
        if seal == _seal(body):
            known: dict[str, Note] = json.loads(body)
            return known
    return {}
