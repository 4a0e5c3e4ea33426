"""Remembers which terminals have shown the test image, and that a larger window has been mentioned.

None of it is precious. If the file cannot be read or written, the game only asks again.
"""

from contextlib import suppress
from typing import Any, NamedTuple

from doolhof.storage.json_store import JsonStore, StoreError, typed


class _Known(NamedTuple):
    shows_images: dict[str, bool]  # by the terminal's name
    window_size_mentioned: bool


def _read(stored: dict[str, Any]) -> _Known:
    shows_images = {name: typed(answer, bool) for name, answer in typed(stored["shows_images"], dict).items()}
    return _Known(shows_images, typed(stored["window_size_mentioned"], bool))


_STORE = JsonStore("terminals.json", 1, _Known({}, False), _read, _Known._asdict)


def shows_images(name: str) -> bool | None:
    """None if the players have not been asked about this terminal."""
    with suppress(StoreError):
        return _STORE.load().shows_images.get(name)
    return None


def remember_images(name: str, *, shown: bool) -> None:
    with suppress(StoreError):
        _STORE.change(lambda known: known._replace(shows_images=known.shows_images | {name: shown}))


def is_first_mention_of_window_size() -> bool:
    """True only once."""
    with suppress(StoreError):
        if not _STORE.load().window_size_mentioned:
            _STORE.change(lambda known: known._replace(window_size_mentioned=True))
            return True
    return False
