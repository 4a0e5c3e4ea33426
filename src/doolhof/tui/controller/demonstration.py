"""A lesson's answer, shown first: a hand travels to each thing that must be clicked, and clicks it."""

from __future__ import annotations

from typing import NamedTuple

from doolhof.engine.turn import Phase, Turn
from doolhof.engine.view import View
from doolhof.text.commands import Command
from doolhof.tui.canvas.targets import ArrowTarget, Target

_ARRIVES, _PRESSES, _CLICKS = 0.8, 1.1, 1.3  # seconds after the hand has set off


class Hand(NamedTuple):
    start: Target | None  # None for the middle of the screen
    goal: Target
    progress: float  # from 0 to 1
    pressing: bool


class Demonstration(NamedTuple):
    targets: tuple[Target, ...]  # still to be clicked
    since: float  # when the hand set off for the first of them
    pace: float
    last: Target | None = None

    @staticmethod
    def of(answer: Turn, view: View, *, with_walk: bool, now: float, pace: float) -> Demonstration:
        targets: list[Target] = []
        if view.phase is Phase.SHIFT:
            targets += [Command.TURN] * view.maze.spare.rotations.index(answer.tile)
            targets += [ArrowTarget(answer.arrow)] * 2
        if with_walk and answer.square:
            targets.append(answer.square)
        return Demonstration(tuple(targets), now, pace)

    def advanced(self, now: float, *, animating: bool) -> tuple[Demonstration | None, Target | None]:
        """What follows, which is None at the end, and what to click now. The hand waits for an animation."""
        if animating:
            return self._replace(since=now), None
        if now < self.since + _CLICKS * self.pace:
            return self, None
        if not self.targets:
            return None, None
        return self._replace(targets=self.targets[1:], since=now, last=self.targets[0]), self.targets[0]

    def hand(self, now: float) -> Hand | None:
        elapsed = (now - self.since) / self.pace
        return (
            Hand(self.last, self.targets[0], min(1, elapsed / _ARRIVES), elapsed >= _PRESSES) if self.targets else None
        )
