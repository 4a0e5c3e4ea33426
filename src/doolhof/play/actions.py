"""What is asked of a table, and what it announces. Each action names the seat that takes it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from doolhof.engine.errors import IllegalAction
from doolhof.engine.squares import Square
from doolhof.engine.tiles import Tile
from doolhof.engine.view import View
from doolhof.text import words


@dataclass(frozen=True)
class Action:
    seat: int
    by_phone: bool = field(default=False, kw_only=True)


@dataclass(frozen=True)
class Shift(Action):
    arrow: Square
    tile: Tile


@dataclass(frozen=True)
class Move(Action):
    square: Square


@dataclass(frozen=True)
class WholeTurn(Action):
    """A shift and a move in one, which are taken back as one."""

    arrow: Square
    tile: Tile
    square: Square


class TakeBack(Action):
    """Undo a person's last shift or move, with whatever the computer has played since."""


class Redo(Action):
    """Play again what was taken back."""


class PlayOn(Action):
    """After the win, let the others play for their places."""


class News(NamedTuple):
    """How the game stands, as one listener may know it."""

    view: View
    action: Action | None = None  # that brought it there; None when the table opens, or begins afresh
    can_take_back: bool = False
    can_redo: bool = False
    notices: tuple[str, ...] = ()  # what has changed about saving


class Refusal(Exception):
    """Something that the rules allow, but not now or not from this seat. Its text says why."""


def why(error: IllegalAction | Refusal) -> str:
    return words.refusal(error) if isinstance(error, IllegalAction) else str(error)
