"""The other players' last turns, shown again. The game is not touched."""

from __future__ import annotations

from typing import NamedTuple

from doolhof.engine.history import Played
from doolhof.engine.pieces import Player
from doolhof.tui.board.motion import Motion
from doolhof.tui.board.scene import Owners, Scene

_PAUSE_BEFORE, _PAUSE_AFTER = 0.6, 0.8  # seconds, round each turn. With animations off they are a little longer


class Recap(NamedTuple):
    turns: tuple[Played, ...]  # still to show, the one on the screen first
    players: tuple[Player, ...]
    owners: Owners
    began: float  # when the turn on the screen began
    pace: float  # a factor on the duration of animations; 0 if they are off

    def at(self, now: float) -> Recap | None:
        """None once it is over."""
        recap = self
        while recap.turns and now >= (ended := recap._times()[-1]):
            recap = recap._replace(turns=recap.turns[1:], began=ended)
        return recap if recap.turns else None

    def scene(self, now: float) -> Scene:
        played = self.turns[0]
        arrow, tile, square = played.turn
        if now < self._times()[0]:
            return Scene(played.before, self.players, played.seat, self.owners, arrow=arrow, spare=tile)
        assert square is not None
        return Scene(played.shifted.with_pawn(played.seat, square), self.players, played.seat, self.owners, last=played)

    def moving(self, now: float) -> tuple[Motion, float] | None:
        for motion, began in zip(self._motions(), self._times(), strict=False):
            if began <= now < began + motion.arrival * self.pace:
                return motion, (now - began) / self.pace
        return None

    def wake_at(self, now: float) -> float:
        return now if self.moving(now) else next(time for time in self._times() if time > now)

    def _motions(self) -> tuple[Motion, Motion]:
        shift = Motion(self.turns[0], self.players, is_shift=True, owners=self.owners)
        return shift, shift._replace(is_shift=False)

    def _times(self) -> tuple[float, float, float]:
        """When this turn's shift begins, when its walk does, and when it makes way for the next."""
        shift, walk = (motion.arrival * self.pace for motion in self._motions())
        shift_starts = self.began + _PAUSE_BEFORE * (self.pace or 1.5)
        return shift_starts, shift_starts + shift, shift_starts + shift + walk + _PAUSE_AFTER * (self.pace or 1.5)
