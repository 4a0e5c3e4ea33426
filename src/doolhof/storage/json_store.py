"""A JSON file that is read whole and changed under a lock. One that is damaged is named, and never written over."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from doolhof.storage import files
from doolhof.text import words
from doolhof.text.language import _

T = TypeVar("T")


class StoreError(Exception):
    """Its text names the file and the cause."""

    def __init__(self, text: str, advice: str) -> None:
        super().__init__(text)
        self.in_full = f"{text} {advice}".rstrip()  # for where there is room


def typed(value: object, *kinds: type | None) -> Any:
    """The value, if it is of one of those kinds. Not isinstance: true is no number."""
    if (None if value is None else type(value)) not in kinds:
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
        return files.data_path(self.name)

    def load(self) -> T:
        try:
            stored = json.loads(self.path.read_bytes())
            if (number := typed(stored["format"], int)) > self.format:
                raise self._error(_("Format {number} needs a later version of Doolhof.", number=number))
            return self.read(stored)
        except (FileNotFoundError, NotADirectoryError):
            return self.empty
        except OSError as error:
            raise self._error(words.os_fault(error)) from None
        except (ValueError, TypeError, KeyError, RecursionError):
            afresh = _("To start afresh, move it out of {folder}.", folder=self.path.parent)
            raise self._error(_("The file is damaged, and is left as it is."), afresh) from None

    def change(self, changed: Callable[[T], T]) -> T:
        """The file is read again under the lock, so that what another terminal has added is kept."""
        try:
            with files.locked(self.path.parent):
                kept = changed(self.load())
                files.replace(self.path, json.dumps({"format": self.format, **self.write(kept)}, default=str).encode())
        except OSError as error:
            raise self._error(words.os_fault(error)) from None
        return kept

    def _error(self, cause: str, advice: str = "") -> StoreError:
        return StoreError(words.labelled(self.name, cause), advice)
