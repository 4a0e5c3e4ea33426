"""How a game has ended."""

from enum import StrEnum, auto
from typing import NamedTuple


class Ending(StrEnum):
    FINISHED_FIRST = auto()  # in a race
    ALL_FOUND = auto()  # Together is won
    CANDLES_OUT = auto()  # Together is lost


class Outcome(NamedTuple):
    ending: Ending
    winners: tuple[int, ...]  # one seat in a race; in Together every seat, or none
