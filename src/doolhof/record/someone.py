"""A person, apart from any seat."""

from typing import NamedTuple


class Someone(NamedTuple):
    id: str  # empty in a record that only names them
    name: str
