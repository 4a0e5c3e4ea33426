"""A tile is the set of its open sides."""

from __future__ import annotations

from doolhof.engine.errors import NotationError

NORTH, EAST, SOUTH, WEST = SIDES = 1, 2, 4, 8
STEPS = {NORTH: (0, -1), EAST: (1, 0), SOUTH: (0, 1), WEST: (-1, 0)}
FACING = {NORTH: SOUTH, EAST: WEST, SOUTH: NORTH, WEST: EAST}


class Tile(int):
    """A straight, corner or T in one orientation, with one bit for each open side."""

    __slots__ = ()

    @staticmethod
    def parse(text: str) -> Tile:
        """Read open sides in any order and case, or a line-drawing character."""
        try:
            return _BY_NAME["".join(sorted(str(text).strip().upper()))]
        except KeyError:
            raise NotationError(f"{text!r} is not a tile") from None

    def turned(self, quarters: int = 1) -> Tile:
        """This tile turned clockwise; anticlockwise if `quarters` is negative."""
        bits = self << quarters % 4  # each side becomes the next, and what passes west comes round to north
        return TILES[(bits | bits >> 4) & 15]

    @property
    def rotations(self) -> tuple[Tile, ...]:
        """Its different orientations, clockwise from this one: two for a straight, otherwise four."""
        return ROTATIONS[self]

    @property
    def glyph(self) -> str:
        return _GLYPHS[self]

    def __repr__(self) -> str:
        return _NAMES[self]


TILES = tuple(Tile(bits) for bits in range(16))
ROTATIONS = tuple(tuple(dict.fromkeys(tile.turned(quarters) for quarters in range(4))) for tile in TILES)
_NAMES = tuple("".join(letter for letter, side in zip("NESW", SIDES, strict=True) if tile & side) for tile in TILES)
_GLYPHS = "   └ │┌├ ┘─┴┐┤┬ "  # blank where no such tile exists
_BY_NAME = {name: tile for tile in TILES if tile.glyph != " " for name in (tile.glyph, "".join(sorted(_NAMES[tile])))}

STRAIGHT, CORNER, TEE = Tile.parse("NS"), Tile.parse("NE"), Tile.parse("NES")
