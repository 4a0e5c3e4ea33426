"""A `Face` is everything that decides how one tile looks: its shape, what is on it, and how it is highlighted."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from doolhof.engine.pieces import Colour, Treasure
from doolhof.engine.tiles import Tile

MIDDLE = 16  # with the four sides, the parts of a tile that a path can cover


class Wall(StrEnum):
    LOOSE = "wall"
    ODD = "wall-odd"  # loose too, in another shade, so that no two neighbours run together
    FIXED = "fixed"
    SPARE = "spare"  # it has a colour of its own where dark walls would be lost on a dark panel
    LINE = "line"  # about to slide, or sliding


class Goal(Enum):
    WANTED = auto()
    NEAR = auto()  # wanted, and within reach
    NEXT = auto()  # in Together, wanted by the next player


class Owner(NamedTuple):
    colour: Colour
    name: str


class Face(NamedTuple):
    tile: Tile
    wall: Wall = Wall.LOOSE
    treasure: Treasure | None = None
    owner: Owner | None = None  # of a home, or in Together of the treasure
    lit: bool = False
    path: int = 0  # the parts that it covers
    walker: Colour | None = None  # who has walked that path; None while it is only chosen
    goal: Goal | None = None
    pawns: tuple[Colour, ...] = ()  # the first one stands in front
    mover: bool = False  # whether that first one is to play
    hopping: bool = False
    cursor: bool = False
    pointed_at: bool = False  # by the hand

    @property
    def treasure_owner(self) -> Owner | None:
        return self.owner if self.treasure else None

    @property
    def home_owner(self) -> Owner | None:
        return None if self.treasure else self.owner
