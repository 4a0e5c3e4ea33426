"""Writes a game as TOML text (a record), and reads it back. `__all__` is public; docs/record.md has the format."""

from importlib import import_module
from typing import TYPE_CHECKING

from doolhof.record.errors import RecordError

if TYPE_CHECKING:
    from doolhof.record.reading import load, loads
    from doolhof.record.writing import dumps

__all__ = ["RecordError", "dumps", "load", "loads"]

_MODULES = {"dumps": "writing", "load": "reading", "loads": "reading"}


def __getattr__(name: str) -> object:
    # A new game is on the screen before anything is read or written, and need not wait for these imports.
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
