"""The maze with its arrows, at rest or in motion."""

from itertools import pairwise
from typing import NamedTuple

from doolhof.engine.maze import NEIGHBOURS, Maze
from doolhof.engine.pieces import Colour, Player
from doolhof.engine.squares import LINES, SPARE, SQUARES, Square
from doolhof.engine.tiles import Tile
from doolhof.text import words
from doolhof.tui.drawing import signs
from doolhof.tui.drawing.arrows import Rim, draw_rim
from doolhof.tui.drawing.layout import Layout
from doolhof.tui.drawing.tile import MIDDLE, Face, Goal, sprite
from doolhof.tui.kit.canvas import Canvas, Rect
from doolhof.tui.kit.look import Look


class Scene(NamedTuple):
    """What the board shows."""

    maze: Maze
    players: tuple[Player, ...]
    mover: int
    shifting: bool = False  # whether the arrows are on offer
    arrow: Square | None = None
    spare: Tile | None = None  # as it is turned, waiting at the chosen arrow
    previewing: bool = False
    lit: tuple[Square, ...] = ()
    cursor: Square | None = None
    path: tuple[Square, ...] = ()
    goals: tuple[int, ...] = ()
    beacons: tuple[int, ...] = ()  # goals that shine even when they are out of reach
    away: tuple[int, ...] = ()  # seats whose pawn is in motion, and so is drawn apart from its tile

    @property
    def shown(self) -> Maze:
        """The maze on screen, which in a preview is the one after the chosen shift."""
        return self.maze.shift(self.arrow, self.spare) if self.previewing and self.arrow and self.spare else self.maze

    def previewed(self, square: Square | None = None) -> "Scene":
        """As the chosen shift would leave it, with the mover's reach lit and the way to `square`."""
        scene = self._replace(previewing=True)
        maze = scene.shown
        pawn = maze.pawn(self.mover)
        return scene._replace(lit=maze.reach(pawn), cursor=square, path=maze.path(pawn, square) if square else ())


def draw_board(canvas: Canvas, layout: Layout, scene: Scene) -> None:
    for square, face in zip(SQUARES, faces(scene, canvas.look), strict=True):
        place = layout.tile(square)
        canvas.clickable(place, square)
        canvas.paste(place.x, place.y, sprite(face, layout.height, canvas.look))
    draw_rim(canvas, layout, Rim(scene.shifting, scene.maze.forbidden, scene.arrow, scene.spare))
    if layout.waiting and scene.arrow and scene.spare and scene.arrow != scene.maze.forbidden:
        draw_spare(canvas, layout.waiting_place(scene.arrow), scene)


def faces(scene: Scene, look: Look) -> list[Face]:
    maze = scene.shown
    homes = {player.colour.home: player for player in scene.players}
    line = LINES[scene.arrow].squares if scene.arrow and scene.arrow != scene.maze.forbidden else ()
    path = _parts_of(scene.path)
    standing: dict[int, list[Colour]] = {}
    for seat, player in enumerate(scene.players):
        if seat not in scene.away:
            standing.setdefault(maze.pawns[seat], []).append(player.colour)
    mover = scene.players[scene.mover].colour
    found = []
    for square in SQUARES:
        wall, picture, owner = "wall-odd" if square % 2 else "wall", "", ""
        if square in homes:
            wall, picture, owner = f"{homes[square].colour}-home", signs.home(look), words.name(homes[square])
        elif square.fixed:
            wall = "fixed"
        elif square in line:
            wall = "line"
        if treasure := maze.treasure_at(square):
            picture = signs.treasure(look, treasure)
        lit, pawns = square in scene.lit, tuple(standing.get(square, ()))
        goal = (Goal.NEAR if lit else Goal.WANTED) if square in scene.goals else None
        if square in scene.beacons:
            goal = Goal.NEAR
        here = mover if mover in pawns else None
        tile, cursor = maze.tile_at(square), square == scene.cursor
        found.append(Face(tile, wall, picture, owner, lit, path.get(square, 0), goal, pawns, here, cursor))
    return found


def spare_face(scene: Scene, look: Look) -> Face:
    treasure = scene.maze.treasure_at(SPARE)
    # Goals are places on the maze as shown, and a preview has already pushed the spare in.
    place = scene.shown.place_of(treasure) if treasure else None
    goal = Goal.NEAR if place in scene.beacons else Goal.WANTED if place in scene.goals else None
    return Face(scene.spare or scene.maze.spare, "line", signs.treasure(look, treasure) if treasure else "", goal=goal)


def draw_spare(canvas: Canvas, place: Rect, scene: Scene) -> None:
    canvas.paste(place.x, place.y, sprite(spare_face(scene, canvas.look), place.height, canvas.look))


def _parts_of(path: tuple[Square, ...]) -> dict[Square, int]:
    parts = dict.fromkeys(path, MIDDLE) if len(path) > 1 else {}
    for here, there in pairwise(path):
        side, back = next((side, back) for side, beyond, back in NEIGHBOURS[here] if beyond == there)
        parts[here] |= side
        parts[there] |= back
    return parts
