"""The maze with its arrows, at rest."""

from itertools import pairwise
from typing import NamedTuple

from doolhof.engine.history import Played
from doolhof.engine.maze import NEIGHBOURS, Maze
from doolhof.engine.pieces import Colour, Player
from doolhof.engine.squares import SPARE, Square
from doolhof.engine.tiles import Tile
from doolhof.engine.view import View
from doolhof.text import words
from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.painting.face import MIDDLE, Face, Goal, Halo, Owner, Wall
from doolhof.tui.painting.layout import Layout
from doolhof.tui.painting.margins import Rim, draw_rim
from doolhof.tui.painting.tile import sprite


class Scene(NamedTuple):
    """What the board shows."""

    maze: Maze
    players: tuple[Player, ...]
    mover: int
    shifting: bool = False  # whether the arrows are on offer
    arrow: Square | None = None
    spare: Tile | None = None  # as it is turned
    previewing: bool = False
    lit: tuple[Square, ...] = ()
    cursor: Square | None = None
    path: tuple[Square, ...] = ()
    goals: tuple[int, ...] = ()
    beacons: tuple[int, ...] = ()  # goals that shine even when they are out of reach
    away: tuple[int, ...] = ()  # seats whose pawn is in motion, and so is drawn apart from its tile
    last: Played | None = None  # the turn whose arrow and walk are marked
    hopping: bool = False
    hovered: Square | None = None  # the arrow under the mouse
    crossed: Square | None = None  # an arrow that was tried when it was time to walk
    beckoning: bool = False  # whether the arrows call out, after something else was tried
    pointer: object = None  # what a tip points at, as the target of a click

    @property
    def shown(self) -> Maze:
        """The maze on screen, which in a preview is the one after the chosen shift."""
        return self.maze.shift(self.arrow, self.spare) if self.previewing and self.arrow and self.spare else self.maze

    def previewed(self, square: Square | None = None) -> "Scene":
        """As the chosen shift would leave it, with the mover's reach lit and the way to `square`."""
        scene = self._replace(previewing=True)
        maze = scene.shown
        return scene._replace(lit=maze.reach(maze.pawn(self.mover))).towards(square)

    def towards(self, square: Square | None) -> "Scene":
        """With the cursor on a square, and the way there, or as near to it as the lit squares come."""
        if square is None or not self.lit:
            return self
        maze = self.shown
        return self._replace(cursor=square, path=maze.path(maze.pawn(self.mover), min(self.lit, key=square.distance)))

    def standing(self, maze: Maze, square: Square) -> tuple[Colour, ...]:
        """The mover first."""
        seats = sorted(
            (seat for seat, at in enumerate(maze.pawns) if at == square), key=lambda seat: seat != self.mover
        )
        return tuple(self.players[seat].colour for seat in seats if seat not in self.away)


def draw_board(canvas: Canvas, layout: Layout, scene: Scene) -> None:
    for square, face in faces(scene).items():
        place = layout.tile(square)
        canvas.clickable(place, square)
        canvas.paste(place.x, place.y, sprite(face, layout.height, canvas.look))
    pushed = scene.last and (scene.last.turn.arrow, scene.players[scene.last.seat].colour)
    mover = scene.shown.pawn(scene.mover), scene.players[scene.mover].colour
    draw_rim(
        canvas,
        layout,
        Rim(
            scene.shifting,
            scene.maze.forbidden,
            scene.arrow,
            scene.spare,
            pushed,
            mover,
            scene.hovered,
            scene.crossed,
            scene.beckoning,
        ),
    )
    if scene.cursor and scene.lit and scene.cursor not in scene.lit:
        _draw_obstacle(canvas, layout, scene.lit, scene.cursor)


def _draw_obstacle(canvas: Canvas, layout: Layout, lit: tuple[Square, ...], wanted: Square) -> None:
    """The wall where the way to a square ends, at the nearest that one can come."""
    end = min(lit, key=wanted.distance)
    beyond = min((square for _side, square, _back in NEIGHBOURS[end]), key=wanted.distance)
    x, y, width, height = layout.tile(max(end, beyond))
    wall = Rect(x - 1, y, 2, height) if end.row == beyond.row else Rect(x, y - 1, width, 1 if height < 5 else 2)
    for row in range(wall.y, wall.bottom):
        canvas.write(wall.x, row, "✕" * wall.width, "on-red", "red", bold=True)


def draw_miniature(canvas: Canvas, x: int, y: int, view: View) -> None:
    """A game's maze in the smallest tiles, with no rim."""
    scene = Scene(view.maze, view.players, view.places[0] if view.mover is None else view.mover)
    for square, face in faces(scene).items():
        canvas.paste(x + 6 * square.column, y + 3 * square.row, sprite(face, 3, canvas.look))


def faces(scene: Scene) -> dict[Square, Face]:
    maze = scene.shown
    homes = {maze.board.homes[player.colour]: Owner(player.colour, words.name(player)) for player in scene.players}
    line = maze.board.lines[scene.arrow].squares if scene.arrow and scene.arrow != scene.maze.forbidden else ()
    hovered = maze.board.lines[scene.hovered].squares if scene.hovered else ()
    path, walker = _parts_of(scene.path), None
    if scene.last and not path:
        path, walker = _parts_of(scene.last.walk), scene.players[scene.last.seat].colour
    pawn = None if scene.mover in scene.away else maze.pawn(scene.mover)
    halos = _halos(scene, pawn) if pawn else {}
    return {
        square: Face(
            maze.tile_at(square),
            Wall.FIXED
            if square.fixed
            else Wall.LINE
            if square in line or square in hovered
            else Wall.ODD
            if square % 2
            else Wall.LOOSE,
            maze.treasure_at(square),
            homes.get(square),
            square in scene.lit,
            path.get(square, 0),
            walker if square in path else None,
            _goal(scene, square),
            scene.standing(maze, square) if square in maze.pawns else (),
            square == pawn,
            square == pawn and scene.hopping,
            halos.get(square),
            square == scene.cursor,
            scene.previewing and square in line,
        )
        for square in maze.board.squares
    }


def spare_face(scene: Scene) -> Face:
    treasure = scene.maze.treasure_at(SPARE)
    # Goals are places on the maze as shown, and a preview has already pushed the spare in.
    goal = _goal(scene, scene.shown.place_of(treasure)) if treasure else None
    return Face(scene.spare or scene.maze.spare, Wall.LINE if scene.arrow else Wall.LOOSE, treasure, goal=goal)


def falling_face(scene: Scene) -> Face | None:
    """The tile that the previewed shift pushes out, with the pawns that it carries off."""
    if not (scene.previewing and scene.arrow):
        return None
    riders = scene.standing(scene.maze, scene.maze.board.lines[scene.arrow].exit)
    return Face(scene.shown.spare, Wall.LOOSE, scene.shown.treasure_at(SPARE), goal=_goal(scene, SPARE), pawns=riders)


def _goal(scene: Scene, place: int) -> Goal | None:
    if place in scene.beacons or (place in scene.goals and place in scene.lit):
        return Goal.NEAR
    return Goal.WANTED if place in scene.goals else None


def _halos(scene: Scene, pawn: Square) -> dict[Square, Halo]:
    colour, steps = scene.players[scene.mover].colour, (-1, 0, 1)
    return {
        square: Halo(colour, -across, -down)
        for across in steps
        for down in steps
        if (across or down) and (square := pawn.step(across, down))
    }


def _parts_of(path: tuple[Square, ...]) -> dict[Square, int]:
    parts = dict.fromkeys(path, MIDDLE) if len(path) > 1 else {}
    for here, there in pairwise(path):
        side, back = next((side, back) for side, beyond, back in NEIGHBOURS[here] if beyond == there)
        parts[here] |= side
        parts[there] |= back
    return parts
