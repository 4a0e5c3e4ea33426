"""Stores the saved people: each one's id, name, favourite pawn, and whether they are a little one."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from doolhof.engine import Colour, Player
from doolhof.storage.fingerprint import id_from_name
from doolhof.storage.json_store import JsonStore, typed
from doolhof.text import words


class Person(NamedTuple):
    id: str
    name: str
    colour: Colour
    little: bool = False
    removed: bool = False  # they are no longer offered, but the scores still show their latest name
    former_ids: tuple[str, ...] = ()  # of the names that they had before there were ids

    @property
    def player(self) -> Player:
        return Player(self.colour, self.name, self.little, not self.little, little=self.little, id=self.id)


People = tuple[Person, ...]


def _name(value: object) -> str:
    name: str = typed(value, str)
    if not words.name_key(name) or words.name_error(name):
        raise ValueError(name)
    return name


def _read(stored: dict[str, Any]) -> People:
    rows = typed(stored["people"], list)
    return tuple(map(_person, map(_with_ids, rows) if stored["format"] == 1 else rows))


def _with_ids(row: dict[str, Any]) -> dict[str, Any]:
    """Format 1 knew a person by their name and their former names."""
    former_ids = [id_from_name(_name(name)) for name in typed(row["former_names"], list)]
    return row | {"id": id_from_name(_name(row["name"])), "former_ids": former_ids}


def _person(row: dict[str, Any]) -> Person:
    return Person(
        typed(row["id"], str),
        _name(row["name"]),
        Colour(row["colour"]),
        typed(row["little"], bool),
        typed(row["removed"], bool),
        tuple(typed(each, str) for each in typed(row["former_ids"], list)),
    )


def _write(people: People | None) -> dict[str, Any]:
    return {"people": [person._asdict() for person in people or ()]}


_STORE = JsonStore[People | None]("people.json", 2, None, _read, _write)


def path() -> Path:
    return _STORE.path


def load() -> People | None:
    """None until someone has been saved."""
    return _STORE.load()


def change(changed: Callable[[People | None], People]) -> None:
    _STORE.change(changed)


def twin_number(person: Person, everyone: Sequence[Person]) -> int:
    """It is 0 if nobody else has their favourite pawn. Otherwise they are the first, second or later one to have it."""
    twins = [each.id for each in everyone if each.colour is person.colour]
    return twins.index(person.id) + 1 if len(twins) > 1 else 0
