"""What a click on the board screen can be aimed at."""

from dataclasses import dataclass

from doolhof.engine.squares import Square
from doolhof.text.commands import Command


@dataclass(frozen=True)
class ArrowTarget:
    """An arrow in the board's margin. A click on a tile is aimed at its `Square`."""

    arrow: Square


@dataclass(frozen=True)
class SeatTarget:
    """A player's row in the list."""

    seat: int


@dataclass(frozen=True)
class TimelineTarget:
    """A place on a replay's progress bar."""

    index: int


Target = Command | Square | ArrowTarget | SeatTarget | TimelineTarget
