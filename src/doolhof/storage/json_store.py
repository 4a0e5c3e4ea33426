"""A JSON file that is read whole and changed under a lock. A damaged one is reported, and never overwritten."""

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from doolhof.storage import files
from doolhof.text import words
from doolhof.text.language import _

T = TypeVar("T")

SIZE_LIMIT = 16 << 20  # bytes: room for the scores of more than 15,000 games of four players


class StoreError(Exception):
    """Its text names the file and the cause."""

    def __init__(self, text: str, advice: str) -> None:
        super().__init__(text)
        self.with_advice = f"{text} {advice}".rstrip()  # with advice on what to do


def typed(value: object, *types: type | None) -> Any:
    """Return the value if it has exactly one of these types. `isinstance` would accept True as an int."""
    if (None if value is None else type(value)) not in types:
        raise TypeError(value)
    return value


class JsonStore(NamedTuple, Generic[T]):
    name: str
    format: int  # the latest, which is the one written
    empty: T
    read: Callable[[dict[str, Any]], T]  # raises ValueError, TypeError or KeyError
    write: Callable[[T], dict[str, Any]]

    @property
    def path(self) -> Path:
        return files.data_folder() / self.name

    def load(self) -> T:
        try:
            stored = json.loads(self._within_limit(files.read(self.path, SIZE_LIMIT)))
            if (number := typed(stored["format"], int)) > self.format:
                raise self._error(_("Format {number} needs a later version of Doolhof.", number=number))
            return self.read(stored)
        except (FileNotFoundError, NotADirectoryError):
            if self.path.is_symlink():  # perhaps to a disk that is not plugged in, which must not read as no results
                target = words.printable(os.path.realpath(self.path))
                raise self._error(_("It is a link to {path}, which does not exist.", path=target)) from None
            return self.empty
        except OSError as error:
            raise self._error(words.os_error_text(error)) from None
        except (ValueError, TypeError, KeyError, RecursionError):
            raise self._error(_("The file is damaged, and is left as it is."), self._how_to_start_afresh) from None

    def change(self, changed: Callable[[T], T]) -> T:
        """The file is read again under the lock, so that what another terminal has added is kept."""
        try:
            file = Path(os.path.realpath(self.path)) if self.path.exists() else self.path  # a link stays a link
            with files.locked(file.parent):
                if (contents := changed(before := self.load())) != before:
                    text = json.dumps({"format": self.format, **self.write(contents)}, default=str)
                    files.replace(file, self._within_limit(text.encode()))
        except OSError as error:
            raise self._error(words.os_error_text(error)) from None
        return contents

    def _within_limit(self, data: bytes) -> bytes:
        if len(data) > SIZE_LIMIT:
            raise self._error(_("The file may not be larger than 16 MiB."), self._how_to_start_afresh)
        return data

    @property
    def _how_to_start_afresh(self) -> str:
        return _("To start afresh, move it out of {folder}.", folder=self.path.parent)

    def _error(self, cause: str, advice: str = "") -> StoreError:
        return StoreError(words.labelled(self.name, cause), advice)
