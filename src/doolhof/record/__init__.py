"""A game as TOML text, and back. The names in `__all__` are public; docs/record.md describes the format."""

from doolhof.record.errors import RecordError
from doolhof.record.reading import load, loads
from doolhof.record.writing import dumps

__all__ = ["RecordError", "dumps", "load", "loads"]
