"""What the board shows at one moment, and the face that this gives each tile."""

from itertools import pairwise
from typing import NamedTuple

from doolhof.engine.history import Played
from doolhof.engine.maze import NEIGHBOURS, Maze
from doolhof.engine.pieces import Colour, Player, Treasure
from doolhof.engine.squares import NOWHERE, SPARE, Square
from doolhof.engine.tiles import Tile
from doolhof.engine.view import View
from doolhof.session.players import seat_to_show
from doolhof.text import words
from doolhof.tui.canvas.targets import Target
from doolhof.tui.pieces.face import MIDDLE, Face, Goal, Owner, Wall

Owners = tuple[tuple[Square | Treasure, int], ...]  # as `View.owned` gives them


class Scene(NamedTuple):
    maze: Maze
    players: tuple[Player, ...]
    mover: int
    owners: Owners
    shifting: bool = False  # whether an arrow can be chosen
    arrow: Square | None = None
    spare: Tile | None = None  # as it is turned
    previewing: bool = False
    lit: tuple[Square, ...] = ()
    cursor: Square | None = None
    path: tuple[Square, ...] = ()
    goals: tuple[int, ...] = ()
    highlighted_goals: tuple[int, ...] = ()  # goals that are highlighted even when they are out of reach
    moving: tuple[int, ...] = ()  # seats whose pawn is in motion, and so is drawn apart from its tile
    last: Played | None = None  # the turn whose arrow and walk are marked
    hopping: bool = False  # whether the mover's pawn is at the top of a hop
    hovered: Square | None = None  # the arrow under the mouse
    crossed: Square | None = None  # an arrow that was tried when it was time to walk
    arrows_highlighted: bool = False  # after a player has tried to walk before pushing
    pointer: Target | None = None  # what the hand of a tip points at

    @staticmethod
    def of(view: View) -> "Scene":
        """With nothing chosen or lit."""
        return Scene(view.maze, view.players, seat_to_show(view), view.owned)

    @property
    def shown(self) -> Maze:
        """The maze on screen, which in a preview is the one after the chosen shift."""
        return self.maze.shift(self.arrow, self.spare) if self.previewing and self.arrow and self.spare else self.maze

    @property
    def spare_waits(self) -> bool:
        """Whether the spare lies ready at the chosen arrow. In a preview it has already gone in."""
        return self.arrow not in (None, self.maze.forbidden) and self.spare is not None and not self.previewing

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
        """The pawns on a square, the mover's first."""
        seats = sorted(
            (seat for seat, at in enumerate(maze.pawns) if at == square), key=lambda seat: seat != self.mover
        )
        return tuple(self.players[seat].colour for seat in seats if seat not in self.moving)


def faces(scene: Scene) -> dict[Square, Face]:
    maze = scene.shown
    owners = _owners(scene)
    line = maze.board.lines[scene.arrow].squares if scene.arrow and scene.arrow != scene.maze.forbidden else ()
    hovered = maze.board.lines[scene.hovered].squares if scene.hovered else ()
    path, walker = _parts_of(scene.path), None
    if scene.last and not path:
        path, walker = _parts_of(scene.last.walk), scene.players[scene.last.seat].colour
    pawn = None if scene.mover in scene.moving else maze.pawn(scene.mover)
    return {
        square: Face(
            maze.tile_at(square),
            _wall(square, sliding=square in line or square in hovered),
            maze.treasure_at(square),
            owners.get(square),
            square in scene.lit,
            path.get(square, 0),
            walker if square in path else None,
            _goal(scene, square, owners),
            scene.standing(maze, square) if square in maze.pawns else (),
            square == pawn,
            square == pawn and scene.hopping,
            square == scene.cursor,
            square == scene.pointer,
        )
        for square in maze.board.squares
    }


def spare_face(scene: Scene) -> Face:
    treasure = scene.maze.treasure_at(SPARE)
    # Goals are places on the maze as shown, and a preview has already pushed the spare in.
    place = scene.shown.place_of(treasure) if treasure else NOWHERE
    owners = _owners(scene)
    tile = scene.spare or scene.maze.spare
    return Face(tile, Wall.SPARE, treasure, owners.get(place), goal=_goal(scene, place, owners))


def falling_face(scene: Scene) -> Face | None:
    """The tile that the previewed shift pushes out, with the pawns that it carries off."""
    if not (scene.previewing and scene.arrow):
        return None
    riders = scene.standing(scene.maze, scene.maze.board.lines[scene.arrow].exit)
    maze, owners = scene.shown, _owners(scene)
    goal = _goal(scene, SPARE, owners)
    return Face(maze.spare, Wall.SPARE, maze.treasure_at(SPARE), owners.get(SPARE), goal=goal, pawns=riders)


def _wall(square: Square, *, sliding: bool) -> Wall:
    if square.fixed or sliding:
        return Wall.FIXED if square.fixed else Wall.LINE
    return Wall.ODD if square % 2 else Wall.LOOSE


def _owners(scene: Scene) -> dict[int, Owner]:
    """By place: the homes in a race, and in Together each player's treasure."""
    owners = [Owner(player.colour, words.name(player)) for player in scene.players]
    maze = scene.shown
    return {(each if isinstance(each, Square) else maze.place_of(each)): owners[seat] for each, seat in scene.owners}


def _goal(scene: Scene, place: int, owners: dict[int, Owner]) -> Goal | None:
    if place in scene.highlighted_goals or (place in scene.goals and place in scene.lit):
        return Goal.NEAR
    if place in scene.goals:
        return Goal.WANTED
    if place not in owners or place in scene.maze.board.homes.values():
        return None
    mover, following = (scene.players[seat % len(scene.players)].colour for seat in (scene.mover, scene.mover + 1))
    return {following: Goal.NEXT, mover: Goal.WANTED}.get(owners[place].colour)


def _parts_of(path: tuple[Square, ...]) -> dict[Square, int]:
    parts = dict.fromkeys(path, MIDDLE) if len(path) > 1 else {}
    for here, there in pairwise(path):
        side, back = next((side, back) for side, beyond, back in NEIGHBOURS[here] if beyond == there)
        parts[here] |= side
        parts[there] |= back
    return parts
