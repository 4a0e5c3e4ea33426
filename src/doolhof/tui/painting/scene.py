"""What the board shows at one moment: the maze, and everything that is chosen, lit or marked on it."""

from typing import NamedTuple

from doolhof.engine.history import Played
from doolhof.engine.maze import Maze
from doolhof.engine.pieces import Colour, Player, Treasure
from doolhof.engine.squares import Square
from doolhof.engine.tiles import Tile
from doolhof.engine.view import View
from doolhof.session.players import seat_to_show
from doolhof.tui.painting.targets import Target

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

    def choices(self) -> list["Scene"]:
        """The scenes that one more choice of an arrow or a square leads to."""
        if self.shifting:
            return [
                self._replace(arrow=arrow, last=None)
                for arrow in self.maze.board.arrows
                if arrow != self.maze.forbidden
            ]
        return [self._replace(last=None).towards(square) for square in self.lit]

    def standing(self, maze: Maze, square: Square) -> tuple[Colour, ...]:
        """The pawns on a square, the mover's first."""
        seats = sorted(
            (seat for seat, at in enumerate(maze.pawns) if at == square), key=lambda seat: seat != self.mover
        )
        return tuple(self.players[seat].colour for seat in seats if seat not in self.moving)
