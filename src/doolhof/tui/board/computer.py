"""A computer player's turn, spread out in time so that people can follow it."""

from collections.abc import Callable
from functools import partial

from doolhof.engine import Phase, Turn, View
from doolhof.play.table import Table
from doolhof.storage.settings import PACES
from doolhof.tui.board.interaction import Selection
from doolhof.tui.kit.shell import Shell

_BEFORE_POINTING, _POINTING = 0.5, 0.8  # seconds


class Computer:
    """It thinks in the background, points at what it has chosen, and then plays it."""

    def __init__(self, shell: Shell, table: Table) -> None:
        self._shell, self._table = shell, table
        self._view: View | None = None  # the position that it is busy with
        self._turn: Turn | None = None
        self._due = 0.0
        self.pointing: Selection | None = None

    def forget(self) -> None:
        """Drop what it was thinking; an answer that is still on its way will be ignored."""
        self._view = self._turn = self.pointing = None

    def hurry(self) -> None:
        self._due = 0.0

    def wake_at(self) -> float | None:
        return self._due if self._turn and self._table.bot_to_play else None

    def next_action(self) -> Callable[[], None] | None:
        """The action to play now, if it is time for one."""
        table, view = self._table, self._table.view
        if not table.bot_to_play:
            return None
        if view is not self._view:
            self._view = view
            self._wait(_BEFORE_POINTING)
            if self._turn is None:
                self._shell.in_background(table.thought(), partial(self._decided, view))
        if self._turn is None or self._shell.clock() < self._due:
            return None
        arrow, tile, square = self._turn
        shifting = view.phase is Phase.SHIFT
        if self.pointing is None:
            self.pointing = Selection(arrow, tile) if shifting else Selection(square)
            self._wait(_POINTING)
            return None
        self.pointing = None
        if shifting:
            return partial(table.shift, arrow, tile)
        self._turn = None
        assert square is not None
        return partial(table.move, square)

    def _decided(self, view: View, turn: Turn) -> None:
        if view is self._view:
            self._turn = turn

    def _wait(self, seconds: float) -> None:
        # With animations off the pauses are all there is to follow it by.
        self._due = self._shell.clock() + seconds * (PACES[self._shell.settings.animation] or 1)
