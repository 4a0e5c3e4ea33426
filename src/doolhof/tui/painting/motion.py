"""Animations. Each frame is a function of the turn that was played and the time since it began."""

import math
from itertools import pairwise
from typing import NamedTuple

from doolhof.engine.history import Played
from doolhof.engine.pieces import Player
from doolhof.engine.squares import Square
from doolhof.tui.painting import pixel_art
from doolhof.tui.painting.canvas import Canvas, Rect, Sprite
from doolhof.tui.painting.face import Wall
from doolhof.tui.painting.layout import Layout
from doolhof.tui.painting.pieces import draw_token
from doolhof.tui.painting.pixels import halfway, lowered, stamp
from doolhof.tui.painting.scene import Scene, draw_board, faces, falling_face
from doolhof.tui.painting.tile import sprite

SLIDE, COME_ROUND, STEP, LONGEST_WALK = 0.4, 0.9, 0.14, 1.2  # seconds
SHINE, FLIGHT, TWINKLE = 0.6, 0.6, 0.4  # of a find: on its square, on its way, and in its finder's row
_FEWEST_STEPS = 12  # of a slide. A tile with fewer pixels goes by halves
_STAR = (("", "paint-y", ""), ("paint-y", "white", "paint-y"), ("", "paint-y", ""))
Point = tuple[int, int]  # in pixels


class Motion(NamedTuple):
    """One shift or one move."""

    played: Played
    players: tuple[Player, ...]
    is_shift: bool
    goals: tuple[int, ...] = ()  # that the mover is known to have, on the shifted maze
    finishes: bool = False  # for a place after the winner's, who has the end screen to be cheered on

    @property
    def wrapped(self) -> tuple[int, ...]:
        off = self.played.line.exit
        return tuple(seat for seat, square in enumerate(self.played.before.pawns) if square == off)

    @property
    def arrival(self) -> float:
        """When the pieces have come to rest."""
        if self.is_shift:
            return SLIDE + COME_ROUND if self.wrapped else SLIDE
        return min(LONGEST_WALK, STEP * (len(self.played.walk) - 1))

    @property
    def landing(self) -> float:
        """When a find has flown to its finder."""
        return self.arrival + SHINE + FLIGHT

    def in_the_air(self, elapsed: float) -> bool:
        """Whether a treasure has been found by then, and has yet to land."""
        return not self.is_shift and self.played.found is not None and self.arrival <= elapsed < self.landing

    @property
    def duration(self) -> float:
        cheered = not self.is_shift and (self.played.found or self.finishes)
        return self.landing + TWINKLE if cheered else self.arrival


def draw_motion(canvas: Canvas, layout: Layout, motion: Motion, elapsed: float) -> None:
    played, path = motion.played, motion.played.walk
    scene = Scene(played.shifted, motion.players, played.seat, goals=motion.goals)
    if motion.is_shift:
        _shift(
            canvas,
            layout,
            motion,
            scene._replace(last=played._replace(turn=played.turn._replace(square=None))),
            elapsed,
        )
    elif elapsed < motion.arrival:
        draw_board(canvas, layout, scene._replace(last=played, away=(played.seat,)))
        way = [layout.centre(square) for square in path]
        _pawn(canvas, layout, motion.players[played.seat], _along(way, elapsed / motion.arrival))
    else:
        maze, hopping = scene.maze.with_pawn(played.seat, path[-1]), int((elapsed - motion.arrival) / 0.2) % 2 == 1
        draw_board(canvas, layout, scene._replace(maze=maze, goals=(), last=played, hopping=hopping))


def draw_cheer(canvas: Canvas, layout: Layout, motion: Motion, elapsed: float, place: Rect) -> None:
    """Over the board and the panel: a find rises among stars, and flies to its `place`."""
    since, found = elapsed - motion.arrival, motion.played.found
    if motion.is_shift or since < 0:
        return
    size = pixel_art.size_on(layout.height, canvas.look)
    x, y = layout.centre(motion.played.walk[-1])
    top, end = (x, y - 2 * layout.height), (place.x + place.width // 2, 2 * place.y + place.height)
    if since < SHINE or not found:
        progress = since / (SHINE if found else SHINE + FLIGHT + TWINKLE)
        _sparkle(canvas, (x, y), layout.height * (1.2 + 2.4 * _ease(progress)), size)
        if found:
            draw_token(canvas, _along([(x, y), top], _ease(min(1, 2 * progress))), found, size)
    elif since < SHINE + FLIGHT:
        progress = _ease((since - SHINE) / FLIGHT)
        x, y = _along([top, end], progress)
        draw_token(canvas, (x, y - round(2 * layout.height * math.sin(math.pi * progress))), found, size)
    else:
        _sparkle(canvas, end, place.width / 2 + 2 + 4 * (since - SHINE - FLIGHT) / TWINKLE, size)


def _shift(canvas: Canvas, layout: Layout, motion: Motion, scene: Scene, elapsed: float) -> None:
    arrow, tile, _square = motion.played.turn
    scene = scene._replace(away=motion.wrapped)
    draw_board(canvas, layout, scene)
    if elapsed >= SLIDE:
        for behind, seat in enumerate(motion.wrapped):  # several pawns come round in single file
            progress = (elapsed - SLIDE) / COME_ROUND
            at = _along(_way_round(layout, arrow), progress - 0.06 * behind * (1 - progress))
            _pawn(canvas, layout, scene.players[seat], at)
        return
    shown = faces(scene)
    falling = falling_face(scene._replace(maze=motion.played.before, arrow=arrow, spare=tile, previewing=True, away=()))
    assert falling is not None
    line = [
        face._replace(wall=Wall.LINE, halo=None)
        for face in (*(shown[each] for each in motion.played.line.squares), falling)
    ]
    tiles = [sprite(face, layout.height, canvas.look) for face in line]
    side = 2 * layout.height
    halves = 2 if canvas.look.smooth and side < _FEWEST_STEPS else 1
    behind, half = divmod(round((1 - _ease(elapsed / SLIDE)) * side * halves), halves)
    lane = _slide(canvas, layout, arrow, tiles, behind)
    if half:
        _slide(further := Canvas(*canvas.area[2:], canvas.look), layout, arrow, tiles, behind + 1)
        halfway(canvas, further, lane)


def _slide(canvas: Canvas, layout: Layout, arrow: Square, tiles: list[Sprite], behind: int) -> Rect:
    """The line's tiles, that many pixels short of where they are going. Returns the lane that they slide in."""
    across, down = layout.shape.lines[arrow].direction
    tiles, first = (
        tiles[:: across + down],
        layout.tile(arrow, *((0, 0) if across + down > 0 else (across * (len(tiles) - 1), down * (len(tiles) - 1)))),
    )
    x, y = first.x - across * behind, 2 * first.y - down * behind
    if across:
        lane = layout.surround._replace(y=first.y, height=first.height)
        strip: Sprite = [[cell for row in rows for cell in row] for rows in zip(*tiles, strict=True)]
    else:
        lane = layout.surround._replace(x=first.x, width=first.width)
        strip = [row for tile in tiles for row in tile]
    canvas.paste(x, y // 2, lowered(strip, "page") if y % 2 and canvas.look.draws else strip, lane)
    return lane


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
            return round(x0 + (x1 - x0) * left / length), round(y0 + (y1 - y0) * left / length)
        left -= length
    return points[-1]


def _pawn(canvas: Canvas, layout: Layout, player: Player, at: Point) -> None:
    draw_token(canvas, at, player.colour, pixel_art.size_on(layout.height, canvas.look))


def _sparkle(canvas: Canvas, centre: Point, radius: float, size: int) -> None:
    for ray in range(10):
        angle = ray * math.tau / 10
        x, y = centre[0] + round(radius * math.cos(angle)), centre[1] + round(radius * math.sin(angle))
        if size:
            stamp(canvas, x - 1, y - 1, _STAR)
        elif canvas.area.holds(x, y // 2):
            canvas.write(x, y // 2, "★", "accent", "page", bold=True)
