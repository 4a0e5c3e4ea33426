"""The animation that is running, if one is."""

from doolhof.engine import Phase, View
from doolhof.storage.settings import PACES
from doolhof.tui.drawing.motion import Motion
from doolhof.tui.kit.shell import Shell


class Animator:
    """The game has always moved on already, so skipping an animation loses nothing."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.motion: Motion | None = None
        self.elapsed = 0.0
        self._began = 0.0
        self._backwards = False

    def start(self, before: View, after: View) -> None:
        """Show the way from `before` to `after`, if they are one action apart in either direction."""
        apart = _actions(after) - _actions(before)
        earlier, later = (before, after) if apart > 0 else (after, before)
        last = later.history.last
        self.motion = Motion(earlier, last, last.seat in later.places[1:]) if abs(apart) == 1 and last else None
        self._began, self._backwards = self._shell.clock(), apart < 0
        self.tick()

    def skip(self) -> None:
        self.motion = None

    def tick(self) -> None:
        if self.motion is None:
            return
        pace, passed = PACES[self._shell.settings.animation], self._shell.clock() - self._began
        length = self.motion.arrival if self._backwards else self.motion.duration
        if passed >= length * pace:
            self.motion = None
        else:
            self.elapsed = max(0.0, length - passed / pace - 1e-6) if self._backwards else passed / pace

    @property
    def walk(self) -> Motion | None:
        """The motion, if it is a move being played."""
        return self.motion if self.motion and not self.motion.is_shift and not self._backwards else None


def _actions(view: View) -> int:
    return 2 * len(view.history) - (view.phase is Phase.MOVE)
