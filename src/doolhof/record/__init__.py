"""Writes a game as TOML text (a record), and reads it back. `__all__` is public; docs/record.md has the format."""

from doolhof.record.errors import RecordError
from doolhof.record.reading import load, loads
from doolhof.record.writing import dumps

__all__ = ["RecordError", "dumps", "load", "loads"]
