"""A turn, its notation (`b1 NES c3`), and whose it is."""

from __future__ import annotations

import re
from enum import StrEnum, auto
from typing import NamedTuple

from doolhof.engine.errors import IllegalAction, NotationError, Reason
from doolhof.engine.squares import Square
from doolhof.engine.tiles import Tile

_NOTATION = re.compile(r"([a-g][1-7]) ?([nesw]+|\W) ?([a-g][1-7])?")


class Phase(StrEnum):
    SHIFT = auto()
    MOVE = auto()
    OVER = auto()


class Turn(NamedTuple):
    """Where the spare enters, how it is turned, and where the pawn ends: None if it has yet to move."""

    arrow: Square
    tile: Tile
    square: Square | None = None

    @staticmethod
    def parse(text: str) -> Turn:
        match = _NOTATION.fullmatch(" ".join(str(text).lower().split()))
        if match is None:
            raise NotationError(f"{text!r} is not a turn")
        arrow, tile, square = match.groups()
        return Turn(Square.parse(arrow), Tile.parse(tile), Square.parse(square) if square else None)

    def __str__(self) -> str:
        arrow, tile, square = self
        return f"{arrow!s} {tile!s}" if square is None else f"{arrow!s} {tile!s} {square!s}"


def to_play(mover: int | None) -> int:
    """The mover, for whatever makes sense only while the game is on."""
    if mover is None:
        raise IllegalAction(Reason.GAME_OVER)
    return mover


def checked_seat(seat: int, seats: int) -> int:
    if seat not in range(seats):
        raise ValueError(f"there is no seat {seat!r}")
    return seat


def next_seat(seat: int, seats: int, finished: tuple[int, ...]) -> int | None:
    """Who plays after `seat`: themselves if they are the last one playing, nobody if all have finished."""
    if len(finished) == seats:
        return None
    while (seat := (seat + 1) % seats) in finished:
        pass
    return seat
