"""What is in the box, and who sits round it."""

import unicodedata
from dataclasses import dataclass
from enum import StrEnum, auto

from doolhof.engine.squares import SIZE, Square

NAME_LIMIT = 40
USUAL_STRENGTH = 0.5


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
        """On the classic board. `Board.homes` has them for either."""
        return self.corner(SIZE)

    @property
    def opposite(self) -> "Colour":
        return list(Colour)[list(Colour).index(self) - 2]

    def corner(self, size: int) -> Square:
        across, down = _CORNERS[self]
        return Square.at(across * (size - 1), down * (size - 1))


class Level(StrEnum):
    """How well a computer player plays."""

    EASY = auto()
    NORMAL = auto()
    HARD = auto()
    EXPERT = auto()
    MATCH = auto()  # as strong as its `strength` says


TREASURES = tuple(Treasure)
_CORNERS = dict(zip(Colour, ((0, 0), (1, 0), (1, 1), (0, 1)), strict=True))


def checked_strength(strength: float) -> float:
    if not 0 <= strength <= 1:
        raise ValueError("a strength is a number from 0 to 1")
    return float(strength)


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
    strength: float | None = None  # from 0 to 1, for `match` alone
    little: bool = False  # a young child, whose tips and take-backs are always allowed and never counted
    id: str = ""  # tells which person this is, whatever they are called

    def __post_init__(self) -> None:
        object.__setattr__(self, "colour", Colour(self.colour))
        object.__setattr__(self, "bot", None if self.bot is None else Level(self.bot))
        object.__setattr__(self, "little", bool(self.little) and not self.bot)
        strength = (USUAL_STRENGTH if self.strength is None else self.strength) if self.bot is Level.MATCH else None
        object.__setattr__(self, "strength", strength and checked_strength(strength))
        if len(self.name) > NAME_LIMIT or any(map(is_control, self.name)):
            raise ValueError(f"a name has at most {NAME_LIMIT} characters, and no control characters")
