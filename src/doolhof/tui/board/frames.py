"""The moving parts of one frame of an animation, as overlays. A frame depends only on the motion and the time."""

import math
from collections.abc import Callable, Iterator
from itertools import pairwise

from textual.geometry import Region

from doolhof.engine.pieces import Colour, Treasure
from doolhof.engine.squares import Square
from doolhof.tui.board.layout import Layout
from doolhof.tui.board.motion import COME_ROUND, FLIGHT, NOT_MOVED_YET, SHINE, SLIDE, TWINKLE, Motion
from doolhof.tui.board.scene import faces, falling_face
from doolhof.tui.canvas.grid import Canvas, Sprite
from doolhof.tui.canvas.images import ImageOverlay, Placed
from doolhof.tui.canvas.look import Look
from doolhof.tui.canvas.pixels import blend_halfway, lowered
from doolhof.tui.canvas.strips import CellOverlay, Overlay, Point
from doolhof.tui.pieces import pieces_for
from doolhof.tui.pieces.face import Face, Wall

_FEWEST_POSITIONS = 12  # of a sliding line. A tile with fewer pixels than this moves by half pixels


def frame(
    motion: Motion, elapsed: float, layout: Layout, find_place: Callable[[], Region], screen: Region, look: Look
) -> list[Overlay]:
    """`find_place` gives where in the player list a treasure that is found should land."""
    if elapsed < min(NOT_MOVED_YET, motion.arrival):
        return []
    if motion.is_shift and elapsed < SLIDE:
        return [_sliding_line(motion, elapsed, layout, look)]
    if elapsed < motion.arrival:
        pawns = _moving_pawns(motion, elapsed, layout)
        return [_moving_piece(motion.players[seat].colour, at, layout, screen, look) for seat, at in pawns]
    if motion.is_shift or motion.puts_out_a_candle:
        return []
    return list(_celebration(motion, elapsed, layout, find_place(), screen, look))


def _moving_pawns(motion: Motion, elapsed: float, layout: Layout) -> list[tuple[int, Point]]:
    played = motion.played
    if not motion.is_shift:
        return [(played.seat, _along([layout.centre(square) for square in played.walk], elapsed / motion.arrival))]
    way, progress = _way_round(layout, played.turn.arrow), (elapsed - SLIDE) / COME_ROUND
    # Several pawns come round one behind the other.
    return [(seat, _along(way, progress - 0.06 * place * (1 - progress))) for place, seat in enumerate(motion.wrapped)]


def _celebration(
    motion: Motion, elapsed: float, layout: Layout, place: Region, screen: Region, look: Look
) -> Iterator[Overlay]:
    """Stars round the pawn. A treasure that was found rises among them, and flies to its place.

    A heart flies to the pawn whose push made the find possible.
    """
    since, found = elapsed - motion.arrival, motion.played.found
    x, y = layout.centre(motion.played.walk[-1])
    top, end = (x, y - 2 * layout.height), (place.x + place.width // 2, 2 * place.y + place.height)
    if motion.thanked is not None:
        helper = layout.centre(motion.played.shifted.pawn(motion.thanked))
        across, down = _along([(x, y), helper], _ease(min(1, since / (1.5 * SHINE))))
        yield pieces_for(look).heart((across, max(4, down - layout.height - 1)), layout.height)
    if since < SHINE or not found:
        progress = since / (SHINE if found else SHINE + FLIGHT + TWINKLE)
        yield from _ring_of_stars((x, y), layout.height * (1.2 + 2.4 * _ease(progress)), layout, look)
        if found:
            yield _moving_piece(found, _along([(x, y), top], _ease(min(1, 2 * progress))), layout, screen, look)
    elif since < SHINE + FLIGHT:
        progress = _ease((since - SHINE) / FLIGHT)
        across, down = _along([top, end], progress)
        yield _moving_piece(
            found, (across, down - 2 * layout.height * math.sin(math.pi * progress)), layout, screen, look
        )
    else:
        yield from _ring_of_stars(end, place.width / 2 + 2 + 4 * (since - SHINE - FLIGHT) / TWINKLE, layout, look)


def _moving_piece(piece: Treasure | Colour, centre: Point, layout: Layout, screen: Region, look: Look) -> Overlay:
    """It stays on the screen, wherever the point is."""
    pieces, (x, y) = pieces_for(look), centre
    wanted = pieces.moving_piece(piece, centre, layout.height).region
    across, down = wanted.translate_inside(screen).offset - wanted.offset
    return pieces.moving_piece(piece, (x + across, y + 2 * down), layout.height)


def _ring_of_stars(centre: Point, radius: float, layout: Layout, look: Look) -> Iterator[Overlay]:
    for angle in (ray * math.tau / 10 for ray in range(10)):
        spot = centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)
        yield pieces_for(look).star(spot, layout.height)


def _sliding_line(motion: Motion, elapsed: float, layout: Layout, look: Look) -> Overlay:
    """The whole line with the margins at its ends, which hides the tiles that are already in their new places."""
    played, scene = motion.played, motion.scene(elapsed)
    arrow, tile, _square = played.turn
    falling = falling_face(scene._replace(maze=played.before, arrow=arrow, spare=tile, previewing=True, moving=()))
    assert falling is not None
    shown = faces(scene)
    line = [face._replace(wall=Wall.LINE) for face in (*map(shown.__getitem__, played.line.squares), falling)]
    slide = _line_as_image if look.images else _line_in_cells
    return slide(line, arrow, 1 - _ease(elapsed / SLIDE), layout, look)


def _line_as_image(line: list[Face], arrow: Square, share_to_go: float, layout: Layout, look: Look) -> Overlay:
    from doolhof.tui.pieces.tile_drawing import tile_drawing

    (x, y, width, height), (across, down) = layout.tile(arrow), layout.shape.lines[arrow].direction
    tiles = [
        Placed(tile_drawing(face, look), x + across * place * width, y + down * place * height, width, height)
        for face, place in ((face, number - share_to_go) for number, face in enumerate(line))
    ]
    far_margin = layout.margin(layout.shape.lines[arrow].exit)
    return ImageOverlay(layout.margin(arrow).union(far_margin), tuple(tiles))


def _line_in_cells(line: list[Face], arrow: Square, share_to_go: float, layout: Layout, look: Look) -> Overlay:
    tiles = [pieces_for(look).tile(face, layout.height) for face in line]
    side = 2 * layout.height
    parts_to_a_pixel = 2 if look.has_shades and side < _FEWEST_POSITIONS else 1
    to_go, half = divmod(round(share_to_go * side * parts_to_a_pixel), parts_to_a_pixel)
    canvas = _line_at(layout, arrow, tiles, to_go, look)
    if half:
        blend_halfway(canvas, _line_at(layout, arrow, tiles, to_go + 1, look))
    first = layout.tile(arrow)
    across, _down = layout.shape.lines[arrow].direction
    return CellOverlay(*((layout.surround.x, first.y) if across else (first.x, layout.surround.y)), canvas.rows)


def _line_at(layout: Layout, arrow: Square, tiles: list[Sprite], to_go: int, look: Look) -> Canvas:
    """The line's tiles, that many pixels short of where they are going."""
    across, down = layout.shape.lines[arrow].direction
    side, forward = 2 * layout.height, across + down > 0
    tiles, offset = (tiles, -to_go) if forward else (tiles[::-1], to_go - side)
    if across:
        canvas = Canvas(layout.surround.width, layout.height, look)
        joined = [[cell for row in rows for cell in row] for rows in zip(*tiles, strict=True)]
        canvas.paste(layout.board.x - layout.surround.x + offset, 0, joined)
    else:
        canvas = Canvas(side, layout.surround.height, look)
        column, y = [row for tile in tiles for row in tile], 2 * (layout.board.y - layout.surround.y) + offset
        canvas.paste(0, y // 2, lowered(column, "page") if y % 2 and look.half_blocks else column)
    return canvas


def _way_round(layout: Layout, arrow: Square) -> list[Point]:
    """From where a tile falls out, round the nearer side of the board, to the tile just pushed in."""
    x, y, width, height = layout.board
    left, right, top, bottom = x - 2, x + width + 2, 2 * y - 1, 2 * (y + height) + 1
    (across, down), end = layout.shape.lines[arrow].direction, layout.centre(arrow)
    if across:
        (near, far), side = (left, right)[::across], top if 2 * arrow.row < layout.shape.size else bottom
        return [(far, end[1]), (far, side), (near, side), (near, end[1]), end]
    (near, far), side = (top, bottom)[::down], left if 2 * arrow.column < layout.shape.size else right
    return [(end[0], far), (side, far), (side, near), (end[0], near), end]


def _ease(progress: float) -> float:
    """Half way between an even pace and a gentle start and stop."""
    return (progress + progress * progress * (3 - 2 * progress)) / 2


def _along(points: list[Point], progress: float) -> Point:
    """The point that far along a line, at an even pace."""
    left = max(0.0, progress) * sum(math.dist(*leg) for leg in pairwise(points))
    for (x0, y0), (x1, y1) in pairwise(points):
        if left < (length := math.dist((x0, y0), (x1, y1))):
            return x0 + (x1 - x0) * left / length, y0 + (y1 - y0) * left / length
        left -= length
    return points[-1]
