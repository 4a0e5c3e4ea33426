"""What is particular to Together, the game that everyone wins or loses: one stack of cards, and the candles."""

from collections.abc import Sequence
from typing import NamedTuple

from doolhof.engine.board import Board
from doolhof.engine.pieces import Level, Treasure

MOST_CANDLES = 99
USUAL_STACK = {Board.CLASSIC: 12, Board.SMALL: 8}

FaceUp = Sequence[Treasure | None]  # the card in front of each seat, if it has one


class Team(NamedTuple):
    """What the players share."""

    stack: tuple[Treasure, ...]  # the cards that are not drawn yet, top card first
    candles: int  # that still burn
    candles_at_start: int


def may_find(face_up: FaceUp, seat: int) -> tuple[Treasure, ...]:
    """A player's own card. Someone who has none may find anyone's."""
    own = face_up[seat]
    return (own,) if own else tuple(card for card in face_up if card)


def level_played(level: Level) -> Level:
    """`match` adapts to an opponent, and here it has none, so it plays as `normal`."""
    return Level.NORMAL if level is Level.MATCH else level
