"""An animation that is running. The game has already moved on, so skipping an animation loses nothing."""

from __future__ import annotations

from typing import NamedTuple

from doolhof.bots.helping import seat_to_thank
from doolhof.engine.turn import Phase
from doolhof.engine.view import View
from doolhof.tui.board.motion import Motion


class Animation(NamedTuple):
    motion: Motion
    before: View
    began: float
    backwards: bool
    elapsed: float = 0  # in the motion's own time
    then: Motion | None = None  # the walk, after a shift that was played with it
    speed: float = 1  # how much faster than usual it goes

    @staticmethod
    def between(before: View, after: View, now: float, pace: float, *, whole: bool = False) -> Animation | None:
        """The way from `before` to `after`, if they are one push or walk apart, or else a `whole` turn."""
        apart = _phases_played(after) - _phases_played(before)
        earlier, later = (before, after) if apart > 0 else (after, before)
        last = later.history.last
        if (abs(apart) != 1 and not whole) or last is None:
            return None
        goals = earlier.seats[last.seat].goals(last.shifted)
        is_shift, finishes = earlier.phase is Phase.SHIFT, last.seat in later.places[1:]
        thanked, costs_a_candle = seat_to_thank(later), later.candles != earlier.candles
        motion = Motion(last, earlier.players, is_shift, earlier.owned, goals, finishes, thanked, costs_a_candle)
        then = motion._replace(is_shift=False) if whole else None
        return Animation(motion, earlier, now, apart < 0, then=then).at(now, pace)

    def at(self, now: float, pace: float) -> Animation | None:
        """None once it is over."""
        pace /= self.speed
        passed, length = now - self.began, self.motion.arrival if self.backwards else self.motion.duration
        if passed >= length * pace:
            return self.then and Animation(self.then, self.before, self.began + length * pace, False).at(now, pace)
        return self._replace(elapsed=max(0.0, length - passed / pace - 1e-6) if self.backwards else passed / pace)

    def after_a_preview(self) -> Animation:
        return self._replace(motion=self.motion._replace(was_previewed=True))

    def within(self, seconds: float) -> Animation:
        """Sped up, if it would take longer than that."""
        return self._replace(speed=max(1, self.motion.duration / seconds))

    @property
    def moving(self) -> tuple[Motion, float]:
        return self.motion, self.elapsed

    @property
    def is_walk(self) -> bool:
        """Whether it ends in a walk. The panel keeps showing the walker until then."""
        return (self.then is not None or not self.motion.is_shift) and not self.backwards


def _phases_played(view: View) -> int:
    return 2 * len(view.history) - (1 if view.phase is Phase.MOVE else 0)
