"""An animation under way. The game has always moved on already, so skipping one loses nothing."""

from __future__ import annotations

from typing import NamedTuple

from doolhof.engine.turn import Phase
from doolhof.engine.view import View
from doolhof.tui.drawing.motion import Motion


class Animation(NamedTuple):
    motion: Motion
    before: View
    began: float
    backwards: bool
    elapsed: float = 0  # in the motion's own time

    @staticmethod
    def between(before: View, after: View, now: float, pace: float) -> Animation | None:
        """The way from `before` to `after`, if they are one action apart in either direction."""
        apart = _actions(after) - _actions(before)
        earlier, later = (before, after) if apart > 0 else (after, before)
        last = later.history.last
        if abs(apart) != 1 or last is None:
            return None
        goals = earlier.seats[last.seat].goals(last.shifted)
        motion = Motion(last, earlier.players, earlier.phase is Phase.SHIFT, goals, last.seat in later.places[1:])
        return Animation(motion, earlier, now, apart < 0).at(now, pace)

    def at(self, now: float, pace: float) -> Animation | None:
        """None once it is over."""
        passed, length = now - self.began, self.motion.arrival if self.backwards else self.motion.duration
        if passed >= length * pace:
            return None
        return self._replace(elapsed=max(0.0, length - passed / pace - 1e-6) if self.backwards else passed / pace)

    @property
    def moving(self) -> tuple[Motion, float]:
        return self.motion, self.elapsed

    @property
    def is_walk(self) -> bool:
        """Whether it is a move being played, which the panel waits for."""
        return not self.motion.is_shift and not self.backwards


def _actions(view: View) -> int:
    return 2 * len(view.history) - (1 if view.phase is Phase.MOVE else 0)
