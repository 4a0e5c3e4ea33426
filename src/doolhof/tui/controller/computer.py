"""The pauses in a computer player's turn, which let people follow it. The table chooses and plays the turn."""

from __future__ import annotations

from typing import NamedTuple

from doolhof.engine.turn import Phase, Turn
from doolhof.tui.controller.messages import PlayBot, StartBot
from doolhof.tui.controller.selection import Selection

# Seconds. With its two animations, a whole turn takes 2.4 at most.
_BEFORE_POINTING, _POINTING = 0.1, {Phase.SHIFT: 0.35, Phase.MOVE: 0.1}
LONGEST_ANIMATION = {Phase.SHIFT: 0.65, Phase.MOVE: 1.05}
_WITHOUT_ANIMATIONS = 3  # with animations off, the pauses are this many times as long


class BotPacing(NamedTuple):
    """It thinks, points at what it has chosen, and then plays it."""

    turn: Turn | None = None
    due: float | None = None  # when its pause ends; None until it has started
    pointing: bool = False

    def selection(self, phase: Phase) -> Selection | None:
        if self.turn is None or not self.pointing:
            return None
        return Selection(self.turn.arrow, self.turn.tile) if phase is Phase.SHIFT else Selection(self.turn.square)

    def hurried(self, now: float) -> BotPacing:
        return self if self.due is None else self._replace(due=now)

    def wake_at(self, now: float) -> float | None:
        if self.due is None:
            return now
        return self.due if self.turn else None

    def advanced(self, phase: Phase, now: float, pace: float) -> tuple[BotPacing, StartBot | PlayBot | None]:
        pause = pace or _WITHOUT_ANIMATIONS
        if self.due is None:
            return self._replace(due=now + _BEFORE_POINTING * pause), None if self.turn else StartBot()
        if self.turn is None or now < self.due:
            return self, None
        if not self.pointing:
            return self._replace(pointing=True, due=now + _POINTING[phase] * pause), None
        return self, PlayBot()
