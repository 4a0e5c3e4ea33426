"""What everyone at the keyboard can see besides the position itself, for the screens that only watch."""

from typing import NamedTuple

from doolhof.engine.history import Played
from doolhof.engine.squares import Square
from doolhof.engine.tiles import Tile


class Room(NamedTuple):
    """Nothing in it may come from a peek or a secret tip."""

    position_id: int
    arrow: Square | None = None
    tile: Tile | None = None  # the spare, if it has been turned
    previewing: bool = False
    square: Square | None = None
    text: str = ""  # a refusal, a question with its answers, or the warning to look away
    replayed: Played | None = None  # one of the last turns, which the terminal is showing again
    finder: int | None = None  # who has yet to pass the keyboard on
    is_paused: bool = False  # whether another screen covers the board
