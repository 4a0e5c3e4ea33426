"""Writes, lists and opens saved games. Each is a record in a numbered file."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Iterator
from contextlib import suppress
from heapq import nlargest
from pathlib import Path
from typing import NamedTuple

from doolhof.engine import Game, Phase
from doolhof.storage import files
from doolhof.text import words

_NAME = re.compile(r"game-(\d+)\.toml")
_LAST_DEAL = "last-deal.toml"
RECENT = 100  # saves that the start screen looks through, so that it is as quick with ten thousand


def folder() -> Path:
    return files.data_folder() / "games"


class Save:
    """The file that a game in play is kept in. It is made by the first write."""

    def __init__(self, path: Path | None = None, content: bytes = b"") -> None:
        self.path = path
        self._content = content  # as this process last read or wrote it
        self.error = ""  # why the last write failed
        self.forked = False  # whether the last write made a new file, because another process had changed this one

    @property
    def resume_command(self) -> str:
        """The command that opens it again: with its number, unless it is the last one played."""
        if self.path is None or [entry.path for entry in entries()[:1]] == [self.path]:
            return "doolhof resume"
        return f"doolhof resume {shlex.quote(_number_of(self.path.name))}"

    def write(self, game: Game) -> None:
        """Never raises, so that the game can go on. A failure sets `error`, and the next write tries again."""
        from doolhof import record

        self.forked = False
        try:
            content = record.dumps(game).encode()
            with files.locked(folder()):
                forked = self._changed_by_another_process()
                path = _unused_path() if self.path is None or forked else self.path
                files.replace(path, content)
        except OSError as error:
            self.error = words.os_error_text(error)
        except record.RecordError as error:
            self.error = error.cause
        else:
            self.path, self._content, self.error, self.forked = path, content, "", forked

    def _changed_by_another_process(self) -> bool:
        try:
            return self.path is not None and self.path.read_bytes() != self._content
        except FileNotFoundError:
            return False


class Opened(NamedTuple):
    game: Game
    save: Save


class Damaged(NamedTuple):
    """A save that cannot be opened."""

    cause: str


class Entry(NamedTuple):
    """A file among the saves, not yet read."""

    changed: float
    name: str
    size: int

    @property
    def path(self) -> Path:
        return folder() / self.name

    @property
    def number(self) -> str:
        return _number_of(self.name)

    def open(self) -> Opened | Damaged:
        """The game, or what is wrong with the file. Either way the file is left as it is."""
        from doolhof.record import RecordError
        from doolhof.record.reading import load_with_bytes

        try:
            game, content = load_with_bytes(self.path)
        except RecordError as error:
            return Damaged(": ".join(filter(None, (error.place, error.cause))))
        return Opened(game, Save(self.path, content))

    def delete(self) -> None:
        self.path.unlink(missing_ok=True)


def entries(latest: int | None = None) -> list[Entry]:
    """Every save, the last played first. With `latest`, only that many of the highest numbers."""
    found = []
    with suppress(OSError), os.scandir(folder()) as listing:
        items = list(listing)
        for item in nlargest(latest, items, key=lambda item: (len(item.name), item.name)) if latest else items:
            with suppress(OSError):  # another terminal may delete it meanwhile
                if item.name.endswith(".toml") and item.is_file():
                    found.append(Entry((stat := item.stat()).st_mtime, item.name, stat.st_size))
    return sorted(found, reverse=True)


def folder_error() -> str:
    """Why the saves cannot be listed, if they cannot. A folder that does not exist yet is not an error."""
    try:
        os.scandir(f"{folder()}/.").close()  # with the dot, a folder that may be listed but not entered fails too
    except FileNotFoundError:
        return ""
    except OSError as error:
        return f"{words.printable(folder())}: {words.os_error_text(error)}"
    return ""


def find(number_or_path: str) -> Entry | None:
    """The save with this number or path."""
    path = Path(os.path.realpath(number_or_path))  # `resolve` raises on a loop of links
    name = path.name if str(path.parent) == os.path.realpath(folder()) else None
    return next((entry for entry in entries() if number_or_path == entry.number or entry.name == name), None)


def read_all() -> Iterator[tuple[Entry, Opened | Damaged]]:
    return ((entry, entry.open()) for entry in entries())


def is_unfinished(opened: Opened | Damaged) -> bool:
    return isinstance(opened, Opened) and opened.game.phase is not Phase.OVER


def remember_deal(game: Game) -> None:
    """For `last_deal`, since a game is not among the saves until someone has moved."""
    from doolhof import record

    with suppress(OSError), files.locked(files.data_folder()):  # if this fails, so will saving, which is reported
        files.replace(files.data_folder() / _LAST_DEAL, record.dumps(game).encode())


def last_deal() -> Game | None:
    """The game that was last played or set up, before its first turn. It tries few saves, and checks no turn."""
    from doolhof.record import RecordError, reading, text

    recent = [(entry.changed, entry.path) for entry in entries(RECENT)[:3]]
    with suppress(OSError):
        recent.append(((path := files.data_folder() / _LAST_DEAL).stat().st_mtime, path))
    for _changed, path in sorted(recent, reverse=True):
        with suppress(OSError, RecordError):
            return reading.dealt(text.parse(text.read(path)))[0]
    return None


def _number_of(name: str) -> str:
    match = _NAME.fullmatch(name)
    return str(int(match[1])) if match else words.printable(name.removesuffix(".toml"))


def _unused_path() -> Path:
    numbers = (int(match[1]) for name in os.listdir(folder()) if (match := _NAME.fullmatch(name)))  # noqa: PTH208
    return folder() / f"game-{max(numbers, default=0) + 1:04}.toml"
