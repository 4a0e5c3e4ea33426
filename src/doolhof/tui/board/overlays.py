"""What lies over a board that is at rest: the waiting spare, a sign on a blocking wall, and the hand.

The layouts and regions given to these functions are in the screen's coordinates.
"""

from collections.abc import Sequence

from textual.geometry import Region

from doolhof.engine.maze import NEIGHBOURS
from doolhof.engine.squares import Square
from doolhof.tui.board.layout import Layout
from doolhof.tui.board.margins import look_at
from doolhof.tui.board.scene import Scene
from doolhof.tui.canvas.grid import centred
from doolhof.tui.canvas.look import Look
from doolhof.tui.canvas.strips import Overlay
from doolhof.tui.pieces import pieces_for
from doolhof.tui.pieces.face import Face

_UP, _RIGHT, _DOWN, _LEFT = range(4)  # the way that the hand points, in quarter turns


def waiting_spare(face: Face, arrow: Square, layout: Layout, look: Look) -> Overlay | None:
    """The spare at its arrow, as large as the margin allows."""
    margin, (across, down) = layout.margin(arrow), layout.shape.lines[arrow].direction
    depth = margin.width if across else 2 * margin.height
    if across and layout.board.y - layout.surround.y == 1:
        depth -= 1  # beside the narrowest margin there may be no gap before the panel
    side, (x, y) = min(2 * layout.height, max(3, depth)), layout.centre(arrow)
    # From the middle of the edge tile to the middle of the spare, which must not stick out of the margin.
    away = layout.height + min(side / 2, depth - side / 2)
    return pieces_for(look_at(layout, arrow, look)).waiting_spare(face, (x - across * away, y - down * away), side)


def blocking_wall(lit: tuple[Square, ...], wanted: Square, layout: Layout, look: Look) -> Overlay | None:
    """A sign on the wall that ends the way to a square which is out of reach."""
    end = min(lit, key=wanted.distance)
    beyond = min((square for _side, square, _back in NEIGHBOURS[end]), key=wanted.distance)
    (x0, y0), (x1, y1) = layout.centre(end), layout.centre(beyond)
    return pieces_for(look).no_entry(((x0 + x1) / 2, (y0 + y1) / 2), layout.height)


def hand(target: Region, scene: Scene, others: Sequence[Region], layout: Layout, screen: Region, look: Look) -> Overlay:
    """From whichever side it can, the largest hand that covers nothing that matters, nor any of the `others`."""
    pieces = pieces_for(look)
    squares = (square for square in layout.shape.squares if square in (*scene.shown.pawns, *scene.goals))
    keep_clear = [*others, *map(layout.arrow, layout.shape.arrows), *map(layout.middle, squares)]
    forbidden = [layout.board] if pieces.HAND_STAYS_IN_MARGIN else []
    # From the margin, it points along the row or the column of a square.
    stands_off = layout.board if forbidden and layout.board.contains_region(target) else target

    def rank(option: tuple[Region, int, bool]) -> tuple[int, int, bool, bool, int]:
        place, _way, is_off_centre = option
        outside = place.area - place.intersection(screen).area + sum(place.intersection(x).area for x in forbidden)
        is_split = 0 < place.intersection(layout.surround).area < place.area  # between widgets, an emoji is lost
        outside += is_split and pieces.HAND_STAYS_IN_MARGIN
        covered = sum(place.intersection(area).area for area in keep_clear)
        distance = place.union(target).width - place.width + 2 * (place.union(target).height - place.height)
        return outside, covered, place.area <= 2, is_off_centre, distance if stands_off is not target else 0

    options = (
        (place, way, number > 0)
        for size in pieces.hand_sizes(layout.height)
        for way in (_UP, _LEFT, _RIGHT, _DOWN)
        for number, place in enumerate(_places(centred(target, *size), target, stands_off, way))
    )
    place, way, _is_off_centre = min(options, key=rank)
    return pieces.hand(place, way)


def _places(place: Region, target: Region, stands_off: Region, way: int) -> list[Region]:
    """From where a hand points that way at the target: opposite its middle, or else one of its ends."""
    if way in (_UP, _DOWN):
        y = stands_off.bottom if way == _UP else stands_off.y - place.height
        return [place._replace(x=x, y=y) for x in (place.x, target.x, target.right - place.width)]
    x = stands_off.right if way == _LEFT else stands_off.x - place.width
    return [place._replace(x=x, y=y) for y in (place.y, target.y, target.bottom - place.height)]
