"""Remembers where the lessons were left. If the file cannot be read or written, they start from the first."""

from contextlib import suppress

from doolhof.storage.json_store import JsonStore, StoreError, typed

_STORE = JsonStore[int](
    "lessons.json", 1, 0, lambda stored: typed(stored["next"], int), lambda number: {"next": number}
)


def next_lesson() -> int:
    """Counting from 0."""
    with suppress(StoreError):
        return _STORE.load()
    return 0


def remember_next(number: int) -> None:
    with suppress(StoreError):
        _STORE.change(lambda _stored: number)
