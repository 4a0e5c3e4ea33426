"""A computer player's turn, spread out in time so that people can follow it."""

from __future__ import annotations

from typing import NamedTuple

from doolhof.engine.turn import Phase, Turn
from doolhof.engine.view import View
from doolhof.session.actions import Action, Move, Shift
from doolhof.tui.controller.selection import Selection

# Seconds. With its two animations, a whole turn takes 2.4 at most.
_BEFORE_POINTING, _POINTING = 0.1, {Phase.SHIFT: 0.35, Phase.MOVE: 0.1}
LONGEST = {Phase.SHIFT: 0.65, Phase.MOVE: 1.05}
_WITHOUT_ANIMATIONS = 3  # times as long: the pauses are then all there is to follow it by


class Think(Action):
    """Choose this seat's turn in the background, and answer with `Decided`."""


class Computer(NamedTuple):
    """It thinks, points at what it has chosen, and then plays it."""

    turn: Turn | None = None
    due: float | None = None  # None until it has seen the position
    pointing: bool = False

    def selection(self, phase: Phase) -> Selection | None:
        if self.turn is None or not self.pointing:
            return None
        return Selection(self.turn.arrow, self.turn.tile) if phase is Phase.SHIFT else Selection(self.turn.square)

    def hurried(self, now: float) -> Computer:
        return self if self.due is None else self._replace(due=now)

    def wake_at(self, now: float) -> float | None:
        if self.due is None:
            return now
        return self.due if self.turn else None

    def step(self, view: View, now: float, pace: float) -> tuple[Computer, Action | None]:
        seat, pause = view.to_play, pace or _WITHOUT_ANIMATIONS
        if self.due is None:
            return self._replace(due=now + _BEFORE_POINTING * pause), None if self.turn else Think(seat)
        if self.turn is None or now < self.due:
            return self, None
        if not self.pointing:
            return self._replace(pointing=True, due=now + _POINTING[view.phase] * pause), None
        arrow, tile, square = self.turn
        assert square is not None
        return self, Shift(seat, arrow, tile) if view.phase is Phase.SHIFT else Move(seat, square)
