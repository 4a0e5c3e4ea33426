"""A lesson's answer, shown first: a hand points at each thing that must be clicked, and clicks it."""

from __future__ import annotations

from typing import NamedTuple

from doolhof.engine.turn import Phase, Turn
from doolhof.engine.view import View
from doolhof.text.commands import Command
from doolhof.tui.canvas.targets import ArrowTarget, Target

_POINTING = 1.3  # seconds


class Demonstration(NamedTuple):
    targets: tuple[Target, ...]  # still to be clicked
    since: float  # when the hand began to point at the first of them
    pace: float

    @staticmethod
    def of(answer: Turn, view: View, *, with_walk: bool, now: float, pace: float) -> Demonstration:
        targets: list[Target] = []
        if view.phase is Phase.SHIFT:
            targets += [Command.TURN] * view.maze.spare.rotations.index(answer.tile)
            targets += [ArrowTarget(answer.arrow)] * 2
        if with_walk and answer.square:
            targets.append(answer.square)
        return Demonstration(tuple(targets), now, pace)

    @property
    def clicks_at(self) -> float:
        return self.since + _POINTING * self.pace

    def advanced(self, now: float, *, animating: bool) -> tuple[Demonstration | None, Target | None]:
        """What follows, which is None at the end, and what to click now. The hand waits for an animation."""
        if animating:
            return self._replace(since=now), None
        if now < self.clicks_at:
            return self, None
        if not self.targets:
            return None, None
        return self._replace(targets=self.targets[1:], since=now), self.targets[0]
