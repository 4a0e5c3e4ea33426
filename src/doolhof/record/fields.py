"""Typed access to a TOML table, with errors that name the place."""

from __future__ import annotations

from collections.abc import Collection
from datetime import datetime
from enum import StrEnum
from typing import TypeVar

from doolhof.record.errors import RecordError
from doolhof.text.language import N_, _
from doolhof.text.words import name_error, unknown

T = TypeVar("T")
Named = TypeVar("Named", bound=StrEnum)

_EXPECTED: dict[type, str] = {
    str: N_("This must be text in quotes."),
    int: N_("This must be a whole number."),
    bool: N_("This must be true or false."),
    list: N_("This must be a list in square brackets."),
    dict: N_("This must be a table of keys."),
}
_OTHER_SPELLINGS = {"color": "colour", "ladybug": "ladybird"}


def expect(value: object, kind: type[T], place: str) -> T:
    if type(value) is not kind:  # `isinstance` would accept True as an int
        raise RecordError(_(_EXPECTED[kind]), place)
    return value


def checked_name(value: object, place: str) -> str:
    if fault := name_error(name := expect(value, str, place)):
        raise RecordError(fault, place)
    return name


def normalise(word: str) -> str:
    word = word.strip().lower()
    return _OTHER_SPELLINGS.get(word, word)


def enum_member(value: object, options: type[Named], place: str) -> Named:
    text = expect(value, str, place)
    try:
        return options(normalise(text))
    except ValueError:
        raise RecordError(unknown(text, list(options)), place) from None


class Fields:
    """A table whose keys are read in any letter case, and must all be known."""

    def __init__(self, table: object, place: str, known: Collection[str]) -> None:
        self._prefix = f"{place}." if place else ""
        self._values: dict[str, object] = {}
        for key, value in expect(table, dict, place).items():
            if normalise(key) not in known:
                raise RecordError(unknown(key, known), place)
            if normalise(key) in self._values:
                raise RecordError(_("This key is given twice."), self.place(normalise(key)))
            self._values[normalise(key)] = value

    def place(self, key: str) -> str:
        return self._prefix + key

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def get(self, key: str, kind: type[T], default: T | None = None) -> T:
        """The value of a key, which is required unless it has a default."""
        value = self._values.get(key, default)
        if value is None:
            raise RecordError(_("This key is missing."), self.place(key))
        return expect(value, kind, self.place(key))

    def choice(self, key: str, options: type[Named]) -> Named:
        return enum_member(self.get(key, str), options, self.place(key))

    def between(self, key: str, least: int, most: int) -> int:
        if not least <= (number := self.get(key, int)) <= most:
            raise RecordError(_("This must be from {least} to {most}.", least=least, most=most), self.place(key))
        return number

    def moment(self, key: str) -> datetime:
        try:
            return datetime.fromisoformat(str(self._values[key]))
        except ValueError:
            raise RecordError(_("This must be a date and time, such as 2026-01-31T19:30."), self.place(key)) from None

    def fraction(self, key: str) -> float:
        value = self._values[key]
        if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= 1:
            raise RecordError(_("This must be from {least} to {most}.", least=0, most=1), self.place(key))
        return value
