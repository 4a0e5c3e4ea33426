"""One tile as a drawing, in a square of 100: its walls, its corridor, the marks on those, and what stands on it."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product

from doolhof.art import shapes, svg
from doolhof.art.shapes import circle, counter, house
from doolhof.engine.pieces import Colour, Treasure
from doolhof.engine.tiles import EAST, NORTH, SOUTH, WEST, Tile
from doolhof.tui.canvas.images import Drawing, Layer
from doolhof.tui.canvas.look import Look
from doolhof.tui.pieces.drawings import colours
from doolhof.tui.pieces.face import MIDDLE, Face, Goal, Wall

_DIRECTIONS = {NORTH: (0, -1), EAST: (1, 0), SOUTH: (0, 1), WEST: (-1, 0)}
_CORNERS = ((79, 21), (21, 77), (79, 77), (21, 21))  # wall on every tile, so what stands there hides no opening
_ROUND_A_TREASURE = 0.19  # of the tile's side, on each side


@lru_cache(maxsize=1024)
def tile_drawing(face: Face, look: Look) -> Drawing:
    treasure = face.treasure and _treasure(face.treasure)
    return tuple(
        Layer(each, stretched=True, margin=_ROUND_A_TREASURE if each == treasure else 0)
        for each in _layers(face, look)
        if each
    )


def framed(face: Face, look: Look) -> Drawing:
    """The spare, marked as the tile that is about to go in."""
    frame = f'<rect width="100" height="100" fill="none" stroke="{colours(look)["day-path"]}" stroke-width="12"/>'
    return (*tile_drawing(face, look), Layer(frame, stretched=True))


def _layers(face: Face, look: Look) -> Iterator[str]:
    yield _walls(face.wall, look)
    if face.mover:
        yield shapes.glow(face.pawns[0], colours(look))
    yield _corridor(face.tile, face.lit, look)
    yield _dots(face, look)
    yield from _treasure_or_home(face, look)
    for colour, corner in zip(face.pawns[1:], _CORNERS[1:], strict=False):
        yield counter(colour, *corner, 21, colours(look))
    if face.pawns:
        yield counter(face.pawns[0], 50, 42 if face.hopping else 49, 34 if face.mover else 29, colours(look))
        yield _treasure_under_a_pawn(face, look)
    if face.cursor:
        yield shapes.cursor(colours(look), reachable=face.lit)


@cache
def _walls(wall: Wall, look: Look) -> str:
    if wall is Wall.FIXED:
        return shapes.stone(colours(look))
    return shapes.hedge(colours(look), "day-wall" if wall is Wall.ODD else f"day-{wall}", wall)


@cache
def _corridor(tile: Tile, lit: bool, look: Look) -> str:
    return shapes.corridor(str(tile), colours(look), lit=lit)


def _dots(face: Face, look: Look) -> str:
    """Large ones for a walk. Small ones say what the blue floor says, for eyes that do not tell colours apart."""
    palette, dots = colours(look), []
    walked = palette[f"day-{face.walker}-stage" if face.walker else "day-path-dot"]
    for part, (across, down) in ((MIDDLE, (0, 0)), *_DIRECTIONS.items()):
        if face.path & part:
            spots = [(50 + across * far, 50 + down * far) for far in (20, 40)]
            dots += [circle(x, y, 4.5 if face.walker else 6, walked, palette["day-edge"], 1.5) for x, y in spots]
        elif face.lit and part & (face.tile | MIDDLE):
            dots.append(circle(50 + across * 33.3, 50 + down * 33.3, 3.5, palette["day-dot"]))
    return "".join(dots)


def _treasure_or_home(face: Face, look: Look) -> Iterator[str]:
    if (face.goal or face.treasure_owner) and not (face.pawns and face.treasure):
        yield _goal_ring(face, 50, 50, 33, look)
    if face.treasure and not face.pawns:
        yield _treasure(face.treasure)
        if face.treasure_owner:
            yield _owners_tag(face.treasure_owner.colour, look)
    elif face.home_owner:
        place, size = (_CORNERS[0], 36) if face.pawns else ((50, 49), 58)
        yield house(face.home_owner.colour, *place, size, colours(look))


def _treasure(treasure: Treasure) -> str:
    return svg.piece(treasure, size=58)


def _owners_tag(colour: Colour, look: Look) -> str:
    """It is square, so that it is not taken for a pawn."""
    border = f'stroke="{colours(look)[colour]}" stroke-width="4"'
    tag = f'<rect x="2" y="2" width="28" height="28" rx="4" fill="#fff" {border}/>'
    return tag + svg.piece(colour, 16, 16, 23)


def _treasure_under_a_pawn(face: Face, look: Look) -> str:
    if not face.treasure:
        return ""
    x, y = 77, 23
    disc = _goal_ring(face, x, y, 20, look) if face.goal or face.owner else circle(x, y, 21, "#fff8e6", svg.INK, 2)
    return disc + svg.piece(face.treasure, x, y, 36)


def _goal_ring(face: Face, x: float, y: float, radius: float, look: Look) -> str:
    """In Together it has its owner's colour. Within reach, it has stars round it too."""
    ring = circle(x, y, radius, "#fff", colours(look)["day-ring"], radius / 5)
    if owner := face.treasure_owner:
        rim = circle(x, y, radius * 1.1, colours(look)[f"day-{owner.colour}-stage"], "#fff", radius / 14)
        ring = rim + circle(x, y, radius * 0.86, "#fff")
    corners = product((x - radius, x + radius), (y - radius, y + radius)) if face.goal is Goal.NEAR else ()
    return ring + "".join(svg.piece("star", *corner, radius * 0.72) for corner in corners)
