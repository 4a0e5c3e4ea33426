"""The hand that shows a player what to click."""

from collections.abc import Sequence

from textual.geometry import Region

from doolhof.tui.board.layout import Layout
from doolhof.tui.board.overlays import of_drawing, of_pixels
from doolhof.tui.board.scene import Scene
from doolhof.tui.canvas.grid import cells, centred
from doolhof.tui.canvas.look import Look
from doolhof.tui.canvas.pixels import Pixels
from doolhof.tui.canvas.strips import CellOverlay, Overlay
from doolhof.tui.pieces import drawings, pixel_art

_UP, _RIGHT, _DOWN, _LEFT = range(4)  # the way that it points, in quarter turns
_EMOJI, _LETTERS = "👆👉👇👈", ("/\\", "->", "\\/", "<-")


def pointing_at(target: Region, keep_clear: Sequence[Region], tile_height: int, screen: Region, look: Look) -> Overlay:
    """From whichever side it can, the largest hand that covers none of `keep_clear`. Failing that, the least."""

    def harm(place: Region) -> int:
        """The number of its cells that cover something or lie off the screen."""
        region = place
        off_screen = region.area - region.intersection(screen).area
        return off_screen + sum(region.intersection(area).area for area in keep_clear)

    options = [
        (rows == 1, shifted > 0, place, way)
        for rows in _heights(tile_height, look)
        for way in (_UP, _LEFT, _RIGHT, _DOWN)
        for shifted, place in enumerate(_beside(target, way, rows, look))
    ]
    # Among those that do no harm, the very smallest comes last, and one that points at the middle comes first.
    *_rank, place, way = min(options, key=lambda each: (harm(each[2]), each[:2]))
    return _hand(place, way, look)


def what_must_stay_visible(scene: Scene, layout: Layout) -> list[Region]:
    """The arrows, the pawns and the treasures that are wanted."""
    squares = (square for square in layout.shape.squares if square in (*scene.shown.pawns, *scene.goals))
    return [*map(layout.arrow, layout.shape.arrows), *map(layout.middle, squares)]


def travelling(
    start: Region, goal: Region, progress: float, pressing: bool, layout: Layout, screen: Region, look: Look
) -> Overlay:
    """The hand of a lesson's demonstration. It points up; at the foot of the screen, it points down."""
    (x0, y0, _width, _height), (x1, y1, _width, _height) = centred(start, 2, 1), centred(goal, 2, 1)
    x, y = round(x0 + (x1 - x0) * progress), round(y0 + (y1 - y0) * progress)
    spot, rows = Region(x, y - pressing, 2, 1), _heights(layout.height, look)[0]
    way = _UP if spot.bottom + rows <= screen.bottom else _DOWN
    place = _beside(spot, way, rows, look)[0]
    return _hand(place._replace(x=max(0, min(place.x, screen.width - place.width))), way, look)


def _heights(tile_height: int, look: Look) -> Sequence[int]:
    """In rows, the largest first."""
    if look.images:
        return range(min(tile_height, 4), 0, -1)
    return (pixel_art.SMALL // 2, 1) if look.half_blocks else (1,)


def _beside(target: Region, way: int, rows: int, look: Look) -> list[Region]:
    """The places from which a hand points that way at the target: opposite its middle, or else one of its ends."""
    place = centred(target, 4 if rows == 1 and not look.images else 2 * rows, rows)
    if way in (_UP, _DOWN):
        y = target.bottom if way == _UP else target.y - rows
        return [place._replace(x=x, y=y) for x in (place.x, target.x, target.right - place.width)]
    x = target.right if way == _LEFT else target.x - place.width
    return [place._replace(x=x, y=y) for y in (place.y, target.y, target.bottom - rows)]


def _hand(place: Region, way: int, look: Look) -> Overlay:
    if look.images:
        return of_drawing(drawings.hand(way), (place.x + place.width / 2, 2 * place.y + place.height), place.width)
    if place.height == 1:
        sign = _LETTERS[way] if look.ascii else _EMOJI[way]
        return CellOverlay(place.x, place.y, [cells(f" {sign} ", "on-accent", "accent", True)])
    pixels: Pixels = pixel_art.icon("hand", place.width)
    for _turn in range(way):
        pixels = list(zip(*reversed(pixels), strict=True))
    return of_pixels(place.x, 2 * place.y, pixels, look)
