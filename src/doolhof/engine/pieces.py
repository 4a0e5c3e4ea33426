"""What is in the box, and who sits round it."""

import unicodedata
from dataclasses import dataclass
from enum import StrEnum, auto

from doolhof.engine.squares import Square
from doolhof.engine.tiles import CORNER, STRAIGHT, TEE, Tile

NAME_LIMIT = 40


class Treasure(StrEnum):
    BOOK = auto()
    GOLD = auto()
    SCROLL = auto()
    CROWN = auto()
    KEY = auto()
    SKULL = auto()
    RING = auto()
    VASE = auto()
    GEM = auto()
    BOW = auto()
    LANTERN = auto()
    CUP = auto()
    SCORPION = auto()
    BUTTERFLY = auto()
    OWL = auto()
    RAT = auto()
    SNAIL = auto()
    LADYBIRD = auto()
    BAT = auto()
    DRAGON = auto()
    GHOST = auto()
    ORB = auto()
    UNICORN = auto()
    MUSHROOM = auto()


class Colour(StrEnum):
    """The four pawns, in clockwise order."""

    RED = auto()
    YELLOW = auto()
    BLUE = auto()
    GREEN = auto()

    @property
    def home(self) -> Square:
        return HOMES[self]


class Level(StrEnum):
    """How well a computer player plays."""

    EASY = auto()
    NORMAL = auto()
    HARD = auto()
    EXPERT = auto()


TREASURES = tuple(Treasure)
HOMES = dict(zip(Colour, map(Square.parse, ("a1", "g1", "g7", "a7")), strict=True))

_FIXED = """
    a1 ES -        c1 ESW book     e1 ESW gold    g1 SW -
    a3 NES scroll  c3 NES crown    e3 ESW key     g3 NSW skull
    a5 NES ring    c5 NEW vase     e5 NSW gem     g5 NSW bow
    a7 NE -        c7 NEW lantern  e7 NEW cup     g7 NW -
"""
_PRINTED = list(zip(*[iter(_FIXED.split())] * 3, strict=True))
FIXED_TILES = {Square.parse(square): Tile.parse(tile) for square, tile, _ in _PRINTED}
FIXED_TREASURES = {Treasure(name): Square.parse(square) for square, _, name in _PRINTED if name != "-"}

LOOSE_TREASURES = tuple(treasure for treasure in Treasure if treasure not in FIXED_TREASURES)
LOOSE_TILES: tuple[tuple[Tile, Treasure | None], ...] = (
    *[(STRAIGHT, None)] * 12,
    *[(CORNER, None)] * 10,
    *((CORNER, treasure) for treasure in LOOSE_TREASURES[:6]),
    *((TEE, treasure) for treasure in LOOSE_TREASURES[6:]),
)


def is_control(character: str) -> bool:
    """Whether a terminal would obey this character, or reorder its line, instead of showing it."""
    return unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp") or (
        "\u202a" <= character <= "\u202e" or "\u2066" <= character <= "\u2069"
    )


@dataclass(frozen=True, slots=True)
class Player:
    """Someone at the table, with the rules that they play by. A player without a name goes by their colour."""

    colour: Colour
    name: str = ""
    open_cards: bool = False
    return_home: bool = True
    bot: Level | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "colour", Colour(self.colour))
        object.__setattr__(self, "bot", None if self.bot is None else Level(self.bot))
        if len(self.name) > NAME_LIMIT or any(map(is_control, self.name)):
            raise ValueError(f"a name has at most {NAME_LIMIT} characters, and no control characters")
