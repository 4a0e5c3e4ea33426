"""Works out each tile's face from a scene."""

from itertools import pairwise

from doolhof.engine.maze import NEIGHBOURS
from doolhof.engine.squares import NOWHERE, SPARE, Square
from doolhof.engine.view import View
from doolhof.text import words
from doolhof.tui.painting.canvas import Canvas
from doolhof.tui.painting.face import MIDDLE, Face, Goal, Halo, Owner, Wall
from doolhof.tui.painting.scene import Scene
from doolhof.tui.painting.tile import tile_sprite


def draw_miniature(canvas: Canvas, view: View) -> None:
    """A game's maze in the smallest tiles, with no margins."""
    for square, face in faces(Scene.of(view)).items():
        canvas.paste(6 * square.column, 3 * square.row, tile_sprite(face, 3, canvas.look))


def faces(scene: Scene) -> dict[Square, Face]:
    maze = scene.shown
    owners = _owners(scene)
    line = maze.board.lines[scene.arrow].squares if scene.arrow and scene.arrow != scene.maze.forbidden else ()
    hovered = maze.board.lines[scene.hovered].squares if scene.hovered else ()
    path, walker = _parts_of(scene.path), None
    if scene.last and not path:
        path, walker = _parts_of(scene.last.walk), scene.players[scene.last.seat].colour
    pawn = None if scene.mover in scene.moving else maze.pawn(scene.mover)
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
            owners.get(square),
            square in scene.lit,
            path.get(square, 0),
            walker if square in path else None,
            _goal(scene, square, owners),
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
    place = scene.shown.place_of(treasure) if treasure else NOWHERE
    owners = _owners(scene)
    tile = scene.spare or scene.maze.spare
    return Face(tile, Wall.LOOSE, treasure, owners.get(place), goal=_goal(scene, place, owners))


def falling_face(scene: Scene) -> Face | None:
    """The tile that the previewed shift pushes out, with the pawns that it carries off."""
    if not (scene.previewing and scene.arrow):
        return None
    riders = scene.standing(scene.maze, scene.maze.board.lines[scene.arrow].exit)
    maze, owners = scene.shown, _owners(scene)
    goal = _goal(scene, SPARE, owners)
    return Face(maze.spare, Wall.LOOSE, maze.treasure_at(SPARE), owners.get(SPARE), goal=goal, pawns=riders)


def _owners(scene: Scene) -> dict[int, Owner]:
    """By place: the homes in a race, and in Together each player's treasure."""
    owners = [Owner(player.colour, words.name(player)) for player in scene.players]
    maze = scene.shown
    return {(each if isinstance(each, Square) else maze.place_of(each)): owners[seat] for each, seat in scene.owners}


def _goal(scene: Scene, place: int, owners: dict[int, Owner]) -> Goal | None:
    if place in scene.highlighted_goals or (place in scene.goals and place in scene.lit):
        return Goal.NEAR
    is_owned_treasure = place in owners and place not in scene.maze.board.homes.values()
    return Goal.WANTED if place in scene.goals or is_owned_treasure else None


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
