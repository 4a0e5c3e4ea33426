"""What is on the screen only for a moment, or until the next key: a peek, or a tip."""

from math import inf
from typing import NamedTuple

from doolhof.engine.turn import Phase, Turn
from doolhof.session.hot_seat import OPEN, Guard
from doolhof.session.tips import Tip, TipDetail
from doolhof.tui.controller.selection import Selection


class Peek(NamedTuple):
    """At the card of the box's owner."""

    until: float
    where: bool = False  # whether the board shows its treasure too
    guard: Guard = OPEN  # while the key that asked for it may yet turn out to be held


class LookAway(NamedTuple):
    """The warning before a secret tip."""

    until: float
    guard: Guard


class ShownTip(NamedTuple):
    until: float  # infinite if it is no secret
    tip: Tip
    more_at: float = inf  # when it goes on to its next step by itself

    def selection(self, phase: Phase) -> Selection:
        arrow, tile, square = self.tip.turn
        if phase is Phase.MOVE:
            return Selection(square)
        return Selection(arrow, tile if self.tip.detail >= TipDetail.SPARE else None)


class Mark(NamedTuple):
    """A tip's whole turn, whose square stays marked once its shift is played."""

    turn: Turn
    until: float  # infinite if it is no secret


TimedReveal = Peek | LookAway | ShownTip
