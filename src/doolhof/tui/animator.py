"""The animation that is running, if one is."""

from doolhof.engine import View
from doolhof.storage.settings import PACES
from doolhof.tui.drawing.motion import Motion
from doolhof.tui.shell import Shell


class Animator:
    """The game has always moved on already, so skipping an animation loses nothing."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.motion: Motion | None = None
        self.elapsed = 0.0
        self._began = 0.0
        self._backwards = False

    def start(self, before: View, after: View, *, backwards: bool = False) -> None:
        """Show the one action that leads from `before` to `after`."""
        played = after.history.last
        acted = played is not None and played is not before.history.last
        self.motion = Motion(before, played) if played and acted else None
        self._began, self._backwards = self._shell.clock(), backwards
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
    def travelling(self) -> Motion | None:
        """The motion, until its pieces have come to rest."""
        return self.motion if self.motion and self.elapsed < self.motion.arrival else None
