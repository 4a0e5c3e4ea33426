"""Animations. Each frame is a function of the view before, the view after and the time between."""

import math
from itertools import pairwise
from typing import NamedTuple

from doolhof.engine.history import Played
from doolhof.engine.squares import LINES, Square
from doolhof.engine.turn import Phase
from doolhof.engine.view import View
from doolhof.tui.drawing.board import Scene, draw_board, faces, spare_face
from doolhof.tui.drawing.layout import Layout
from doolhof.tui.drawing.players import draw_pawn
from doolhof.tui.drawing.tile import sprite
from doolhof.tui.kit.canvas import Canvas

SLIDE, COME_ROUND, STEP, LONGEST_WALK, CHEER = 0.35, 0.7, 0.11, 1.1, 1.6  # seconds
Point = tuple[int, int]


class Motion(NamedTuple):
    """One shift or one move."""

    before: View
    played: Played
    finishes: bool = False  # for a place after the winner's, who has the end screen to be cheered on

    @property
    def is_shift(self) -> bool:
        return self.before.phase is Phase.SHIFT

    @property
    def wrapped(self) -> tuple[int, ...]:
        off = LINES[self.played.turn.arrow].exit
        return tuple(seat for seat, square in enumerate(self.played.before.pawns) if square == off)

    @property
    def path(self) -> tuple[Square, ...]:
        start = self.before.maze.pawn(self.played.seat)
        return self.before.maze.path(start, self.played.turn.square or start)

    @property
    def arrival(self) -> float:
        """When the pieces have come to rest."""
        if self.is_shift:
            return SLIDE + COME_ROUND if self.wrapped else SLIDE
        return min(LONGEST_WALK, STEP * (len(self.path) - 1))

    @property
    def duration(self) -> float:
        cheered = not self.is_shift and (self.played.found or self.finishes)
        return self.arrival + CHEER if cheered else self.arrival


def draw_motion(canvas: Canvas, layout: Layout, motion: Motion, elapsed: float) -> None:
    view, seat = motion.before, motion.played.seat
    players = tuple(each.player for each in view.seats)
    maze = motion.played.shifted
    scene = Scene(maze, players, seat, goals=view.seats[seat].goals(maze))
    if motion.is_shift:
        _shift(canvas, layout, motion, scene._replace(away=motion.wrapped), elapsed)
    elif elapsed < motion.arrival:
        scene = scene._replace(lit=view.reachable, path=motion.path, away=(seat,))
        draw_board(canvas, layout, scene)
        _pawn(canvas, scene, seat, _along([layout.middle(square) for square in motion.path], elapsed / motion.arrival))
    else:
        end = motion.path[-1]
        draw_board(canvas, layout, scene._replace(maze=maze.with_pawn(seat, end), lit=(end,), goals=(end,)))
        _sparkle(canvas, layout, end, (elapsed - motion.arrival) / CHEER)


def _shift(canvas: Canvas, layout: Layout, motion: Motion, scene: Scene, elapsed: float) -> None:
    draw_board(canvas, layout, scene)
    arrow = motion.played.turn.arrow
    line = LINES[arrow]
    if elapsed >= SLIDE:
        for behind, seat in enumerate(motion.wrapped):  # several pawns come round in single file
            progress = (elapsed - SLIDE) / COME_ROUND
            _pawn(canvas, scene, seat, _along(_way_round(layout, arrow), progress - 0.06 * behind * (1 - progress)))
        return
    across, down = line.direction
    lag = 1 - _ease(elapsed / SLIDE)
    dx, dy = -round(lag * 2 * layout.height) * across, -round(lag * layout.height) * down
    shown = faces(scene, canvas.look)
    riders = tuple(scene.players[seat].colour for seat in motion.wrapped)
    falling = spare_face(scene, canvas.look)._replace(pawns=riders)
    for number, face in enumerate([*(shown[square]._replace(wall="line") for square in line.squares), falling]):
        place = layout.tile(arrow, number * across, number * down)
        canvas.paste(place.x + dx, place.y + dy, sprite(face, layout.height, canvas.look), layout.surround)


def _way_round(layout: Layout, arrow: Square) -> list[Point]:
    """From where a tile falls out, round the nearer side of the board, to the tile just pushed in."""
    start, end, board = layout.arrow(LINES[arrow].exit), layout.arrow(arrow), layout.board
    if LINES[arrow].direction[0]:
        y = board.y - 1 if arrow.row <= 3 else board.bottom
        return [start, (start[0], y), (end[0], y), end, layout.middle(arrow)]
    x = board.x - 3 if arrow.column <= 3 else board.right + 1
    return [start, (x, start[1]), (x, end[1]), end, layout.middle(arrow)]


def _ease(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def _along(points: list[Point], progress: float) -> Point:
    """The point that far along a line, at an even pace: a row is as long as two columns."""
    legs = [(a, b, abs(b[0] - a[0]) + 2 * abs(b[1] - a[1])) for a, b in pairwise(points)]
    left = max(0.0, progress) * sum(length for _, _, length in legs)
    for (x0, y0), (x1, y1), length in legs:
        if left < length:
            return round(x0 + (x1 - x0) * left / length), round(y0 + (y1 - y0) * left / length)
        left -= length
    return points[-1]


def _pawn(canvas: Canvas, scene: Scene, seat: int, at: Point) -> None:
    draw_pawn(canvas, at[0] - 1, at[1], scene.players[seat].colour)


def _sparkle(canvas: Canvas, layout: Layout, square: Square, progress: float) -> None:
    x, y = layout.middle(square)
    for ring, reach in enumerate((1.0, 0.6)):
        radius = layout.height * (0.6 + 1.5 * reach * progress)
        for ray in range(12):
            angle = (ray + ring / 2) * math.tau / 12
            column, row = x + round(2 * radius * math.cos(angle) + 0.5), y + round(radius * math.sin(angle))
            if layout.surround.holds(column, row):
                canvas.write(column, row, "★✦"[ring], ("accent", "cursor")[ring], bold=True)
