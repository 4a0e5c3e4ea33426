"""Stores the puzzles that little ones have solved, each with the sticker that it gave."""

from collections.abc import Collection
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from doolhof.engine import Treasure
from doolhof.storage.json_store import JsonStore, typed


class Sticker(NamedTuple):
    person_id: str
    treasure: Treasure
    solved_on: date
    number: int | None  # on their path
    day: date | None  # or else the day whose puzzle it was


def _sticker(row: dict[str, Any]) -> Sticker:
    return Sticker(
        typed(row["person_id"], str),
        Treasure(row["treasure"]),
        date.fromisoformat(row["solved_on"]),
        typed(row["number"], int, None),
        None if row["day"] is None else date.fromisoformat(row["day"]),
    )


_STORE = JsonStore[tuple[Sticker, ...]](
    "stickers.json",
    1,
    (),
    lambda stored: tuple(map(_sticker, typed(stored["stickers"], list))),
    lambda stickers: {"stickers": [each._asdict() for each in stickers]},
)


def path() -> Path:
    return _STORE.path


def load() -> tuple[Sticker, ...]:
    """The oldest first."""
    return _STORE.load()


def add(new: Sticker) -> None:
    """A puzzle gives each person its sticker only once."""

    def added(stickers: tuple[Sticker, ...]) -> tuple[Sticker, ...]:
        is_there = any(each._replace(solved_on=new.solved_on) == new for each in stickers)
        return stickers if is_there else (*stickers, new)

    _STORE.change(added)


def forget(person_ids: Collection[str]) -> None:
    _STORE.change(lambda stickers: tuple(each for each in stickers if each.person_id not in person_ids))
