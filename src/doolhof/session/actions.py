"""What a player can ask a session to do, and how a session refuses. Each action names the seat that takes it."""

from dataclasses import dataclass
from enum import Enum, auto

from doolhof.engine.errors import IllegalAction
from doolhof.engine.squares import Square
from doolhof.engine.tiles import Tile
from doolhof.text import words


@dataclass(frozen=True)
class Shift:
    seat: int
    arrow: Square
    tile: Tile


@dataclass(frozen=True)
class Move:
    seat: int
    square: Square


@dataclass(frozen=True)
class WholeTurn:
    """A shift and a move in one, which are taken back as one."""

    seat: int
    arrow: Square
    tile: Tile
    square: Square


@dataclass(frozen=True)
class TakeBack:
    """Undo a person's last shift or move, with whatever the computer has played since."""

    seat: int


@dataclass(frozen=True)
class Redo:
    """Play again what was taken back."""

    seat: int


@dataclass(frozen=True)
class PlayOn:
    """After the win, let the others play for their places."""

    seat: int


Play = Shift | Move | WholeTurn
Action = Play | TakeBack | Redo | PlayOn


class Change(Enum):
    """What can happen besides a player's action. A session has only the first two; the rest are its table's."""

    OPENED = auto()  # a game, lesson or puzzle has begun again from its start
    PLAYERS = auto()  # someone has left, come back, or taken over a seat
    SCREENS = auto()  # a screen has taken a seat or lost one
    NEWS = auto()  # a question has opened or closed, a screen has come or gone, or a card was seen
    PLAYING = auto()  # something else is being played, or nothing


class Refusal(Exception):
    """Something that the rules allow, but not now or not from this seat. Its text says why."""


def refusal_text(error: IllegalAction | Refusal) -> str:
    return words.refusal(error) if isinstance(error, IllegalAction) else str(error)
