"""One push or one walk as an animation: how long its parts take, and what the board shows meanwhile."""

from typing import NamedTuple

from doolhof.engine.history import Played
from doolhof.engine.pieces import Player
from doolhof.tui.board.scene import Owners, Scene

SLIDE, COME_ROUND, ONE_SQUARE, LONGEST_WALK = 0.4, 0.9, 0.14, 1.2  # seconds
NOT_MOVED_YET = 0.012  # seconds. In the first frame nothing has visibly moved, so nothing need be drawn anew
SHINE, FLIGHT, TWINKLE = 0.6, 0.6, 0.4  # seconds that a find spends on its square, on its way, and in its finder's row
FLAME, SMOKE = 0.35, 0.75  # seconds that a candle is shown burning, and then going out


class Motion(NamedTuple):
    """One shift or one move."""

    played: Played
    players: tuple[Player, ...]
    is_shift: bool
    owners: Owners
    goals: tuple[int, ...] = ()  # that the mover is known to have, on the shifted maze
    finishes: bool = False  # whether the player comes home with it, after the winner
    thanked: int | None = None  # the seat whose push made its find possible
    costs_a_candle: bool = False  # whether its turn does
    was_previewed: bool = False  # whether the board shows the result of this shift already

    @property
    def wrapped(self) -> tuple[int, ...]:
        """The seats whose pawns are pushed off the board, and come round to the other side."""
        off = self.played.line.exit
        return tuple(seat for seat, square in enumerate(self.played.before.pawns) if square == off)

    @property
    def arrival(self) -> float:
        """When the pieces have come to rest."""
        if self.is_shift:
            return SLIDE + COME_ROUND if self.wrapped else SLIDE
        return min(LONGEST_WALK, ONE_SQUARE * (len(self.played.walk) - 1))

    @property
    def landing(self) -> float:
        """When a find has flown to its finder."""
        return self.arrival + SHINE + FLIGHT

    def in_the_air(self, elapsed: float) -> bool:
        """Whether a treasure has been found by then, and has yet to land."""
        return not self.is_shift and self.played.found is not None and self.arrival <= elapsed < self.landing

    @property
    def puts_out_a_candle(self) -> bool:
        return self.costs_a_candle and not self.is_shift

    @property
    def duration(self) -> float:
        if self.puts_out_a_candle:
            return self.arrival + FLAME + SMOKE
        cheered = not self.is_shift and (self.played.found or self.finishes)
        return self.landing + TWINKLE if cheered else self.arrival

    def scene(self, elapsed: float) -> Scene:
        """The board under whatever is moving."""
        played = self.played
        scene = Scene(played.shifted, self.players, played.seat, self.owners, goals=self.goals, last=played)
        if self.is_shift:
            return self._while_shifting(scene, elapsed)
        if elapsed < self.arrival:
            scene = scene._replace(lit=played.shifted.reach(played.walk[0])).towards(played.walk[-1])
            return scene if elapsed < NOT_MOVED_YET else scene._replace(moving=(played.seat,))
        hopping = not self.puts_out_a_candle and int((elapsed - self.arrival) / 0.2) % 2 == 1
        owners = tuple(each for each in self.owners if each[0] != played.found)
        return scene._replace(
            maze=scene.maze.with_pawn(played.seat, played.walk[-1]), owners=owners, goals=(), hopping=hopping
        )

    def _while_shifting(self, scene: Scene, elapsed: float) -> Scene:
        """Squares that a preview has lit stay lit, since they are lit again afterwards."""
        played = self.played
        if self.was_previewed:
            scene = scene._replace(lit=played.shifted.reach(played.shifted.pawn(played.seat)))
        if elapsed >= NOT_MOVED_YET:
            return scene._replace(last=played._replace(turn=played.turn._replace(square=None)), moving=self.wrapped)
        scene = scene._replace(maze=played.before, last=None, shifting=True, arrow=played.turn.arrow)
        return (
            scene._replace(spare=played.turn.tile, previewing=True) if self.was_previewed else scene._replace(goals=())
        )
