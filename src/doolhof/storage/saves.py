"""Writes, lists and opens saved games. Each is a record in a numbered file."""

from __future__ import annotations

import os
import re
import shlex
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from doolhof.engine import Game, Phase
from doolhof.record.notes import Notes, Record
from doolhof.storage import files
from doolhof.storage.fingerprint import id_from_name, id_of_old_game, is_old_game
from doolhof.text import words

_NAME = re.compile(r"game-(\d+)\.toml")
_COPY = re.compile(r"game-\d+|conflict", re.IGNORECASE)  # in a name that a sync program or a file manager gives
_LAST_PLAYED = re.compile(rb'^last_played = "(.+)"', re.MULTILINE)
_HEAD = 200  # bytes at the start of a save, in which it says when it was last played
RECENT = 100  # saves that the start screen looks through, so that it is as quick with ten thousand


def folder() -> Path:
    return files.data_folder() / "games"


def prepare_to_write() -> None:
    """These imports take as long as several keys. Call this at a quiet moment, before the first write."""
    for module in ("filelock", "doolhof.record.writing"):
        import_module(module)


class Save:
    """The file that a game in play is kept in. It is made by the first write."""

    def __init__(self, path: Path | None = None, content: bytes = b"", notes: Notes | None = None) -> None:
        self.path = path
        self._content = content  # as this process last read or wrote it
        notes = notes or Notes()
        self.notes = notes._replace(id=notes.id or files.new_id())  # the next write stores them
        self.error = ""  # why the last write failed
        self.forked = False  # whether the last write made a new file, because another process had changed this one

    @staticmethod
    def for_copy_of(notes: Notes) -> Save:
        """For a game that goes on from where another stands."""
        return Save(notes=notes._replace(id=_id_of_copy(notes.id), last_played=None, result_pending=False))

    @property
    def resume_command(self) -> str:
        """The command that opens it again: with its number, unless it is the last one played."""
        if self.path is None or next((entry.path for entry in entries() if not entry.is_copy), None) == self.path:
            return "doolhof resume"
        return f"doolhof resume {shlex.quote(_number_of(self.path.name))}"

    def write(self, game: Game) -> None:
        """Never raises, so that the game can go on. A failure sets `error`, and the next write tries again."""
        from doolhof.record import RecordError
        from doolhof.record.writing import dumps_with_notes

        self.forked = False
        try:
            with files.locked(folder()):
                forked = self._changed_by_another_process()
                path = _unused_path() if self.path is None or forked else self.path
                notes = self.notes._replace(id=_id_of_copy(self.notes.id)) if forked else self.notes
                files.replace(path, content := dumps_with_notes(game, notes).encode())
        except OSError as error:
            self.error = words.os_error_text(error)
        except RecordError as error:
            self.error = error.cause
        else:
            self.path, self._content, self.notes, self.error, self.forked = path, content, notes, "", forked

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

    is_dated: bool  # whether it says when it was last played. Those that do not were played before those that do
    last_played: float  # or else when the file was changed
    name: str
    changed: float
    size: int

    @property
    def path(self) -> Path:
        return folder() / self.name

    @property
    def number(self) -> str:
        return _number_of(self.name)

    @property
    def is_copy(self) -> bool:
        return bool(_COPY.search(self.name)) and not _NAME.fullmatch(self.name)

    def open(self) -> Opened | Damaged:
        """The game, or what is wrong with the file. The file is left as it is. A copy goes on in a new save."""
        from doolhof.record import RecordError
        from doolhof.record.reading import load_with_bytes

        try:
            record, content = load_with_bytes(self.path)
        except RecordError as error:
            return Damaged(": ".join(filter(None, (error.place, error.cause))))
        game, notes, _format = with_ids(record)
        return Opened(game, Save.for_copy_of(notes) if self.is_copy else Save(self.path, content, notes))

    def delete(self) -> None:
        self.path.unlink(missing_ok=True)


def _id_of_copy(game_id: str) -> str:
    """A copy of a game from before ids must not change the scores either, so it keeps the id that says so."""
    return game_id if is_old_game(game_id) else files.new_id()


def with_ids(record: Record) -> Record:
    """A record from before format 4 gets the ids that its people and its result got when they were migrated."""
    if record.format == 4 and is_old_game(record.notes.id) and not record.game.position.has_result:
        return record._replace(notes=record.notes._replace(id=""))  # that release took its result out of the scores
    if record.format >= 4:
        return record
    game = record.game
    players = [each if each.bot or each.id else replace(each, id=id_from_name(each.name)) for each in game.players]
    game_id = record.notes.id or (id_of_old_game(game) if game.position.has_result else "")
    return record._replace(game=game.with_players(players), notes=record.notes._replace(id=game_id))


def entries() -> list[Entry]:
    """Every save, the last played first. Only the first lines of each are read."""
    found = []
    with suppress(OSError), os.scandir(folder()) as listing:
        for item in listing:
            with suppress(OSError):  # another terminal may delete it meanwhile
                if item.name.endswith(".toml") and not item.name.startswith(".") and item.is_file():
                    stat, played = item.stat(), _last_played(item.path)
                    found.append(Entry(bool(played), played or stat.st_mtime, item.name, stat.st_mtime, stat.st_size))
    return sorted(found, reverse=True)


def _last_played(path: str) -> float | None:
    with suppress(OSError, ValueError, OverflowError):
        if match := _LAST_PLAYED.search(files.read(Path(path), _HEAD)):
            return datetime.fromisoformat(match[1].decode()).astimezone().timestamp()
    return None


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


def is_unfinished(opened: Opened | Damaged) -> bool:
    return isinstance(opened, Opened) and opened.game.phase is not Phase.OVER


def _number_of(name: str) -> str:
    match = _NAME.fullmatch(name)
    return str(int(match[1])) if match else words.printable(name.removesuffix(".toml"))


def _unused_path() -> Path:
    numbers = (int(match[1]) for name in os.listdir(folder()) if (match := _NAME.fullmatch(name)))  # noqa: PTH208
    return folder() / f"game-{max(numbers, default=0) + 1:04}.toml"
