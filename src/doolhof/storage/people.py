"""Stores the saved people: each one's name, favourite pawn, and whether they are a little one."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from doolhof.engine import Colour, Player
from doolhof.storage.json_store import JsonStore, typed
from doolhof.text import words


class Person(NamedTuple):
    name: str
    colour: Colour
    little: bool = False
    former_names: tuple[str, ...] = ()  # results under these names are theirs too
    removed: bool = False  # they are no longer offered, but their names still belong together in the scores

    @property
    def player(self) -> Player:
        return Player(self.colour, self.name, open_cards=self.little, return_home=not self.little)

    @property
    def name_keys(self) -> set[str]:
        return {words.name_key(name) for name in (self.name, *self.former_names)}


People = tuple[Person, ...]


def _name(value: object) -> str:
    name: str = typed(value, str)
    if not words.name_key(name) or words.name_error(name):
        raise ValueError(name)
    return name


def _read(stored: dict[str, Any]) -> People:
    return tuple(
        Person(
            _name(row["name"]),
            Colour(row["colour"]),
            typed(row["little"], bool),
            tuple(map(_name, typed(row["former_names"], list))),
            typed(row["removed"], bool),
        )
        for row in typed(stored["people"], list)
    )


def _write(people: People | None) -> dict[str, Any]:
    return {"people": [person._asdict() for person in people or ()]}


_STORE = JsonStore[People | None]("people.json", 1, None, _read, _write)


def path() -> Path:
    return _STORE.path


def load() -> People | None:
    """None until someone has been saved."""
    return _STORE.load()


def change(changed: Callable[[People | None], People]) -> None:
    _STORE.change(changed)
