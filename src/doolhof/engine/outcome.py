"""How a game has ended."""

from enum import StrEnum, auto
from typing import NamedTuple


class Ending(StrEnum):
    FINISHED_FIRST = auto()  # in a race
    ALL_FOUND = auto()  # these two in Together
    CANDLES_OUT = auto()


class Outcome(NamedTuple):
    ending: Ending
    winners: tuple[int, ...]  # one seat in a race; in Together every seat, or none
