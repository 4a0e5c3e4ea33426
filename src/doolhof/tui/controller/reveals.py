"""Records of what is shown only for a while: a peeked card, a tip (a suggested turn), or the warning before a tip."""

from math import inf
from typing import NamedTuple

from doolhof.engine.turn import Phase, Turn
from doolhof.session.guard import OPEN, Guard
from doolhof.session.tips import Tip, TipDetail
from doolhof.tui.controller.selection import Selection


class Peek(NamedTuple):
    """The card in the card box is shown."""

    until: float
    shows_location: bool = False  # whether the board shows its treasure too
    guard: Guard = OPEN  # the card stays hidden until it is clear that the key is not being held down


class LookAway(NamedTuple):
    """The warning before a secret tip."""

    until: float
    guard: Guard


class ShownTip(NamedTuple):
    until: float  # infinite if it is no secret
    tip: Tip
    more_at: float = inf  # when it shows more detail by itself

    def selection(self, phase: Phase) -> Selection:
        arrow, tile, square = self.tip.turn
        if phase is Phase.MOVE:
            return Selection(square)
        return Selection(arrow, tile if self.tip.detail >= TipDetail.SPARE else None)


class TipMark(NamedTuple):
    """The turn that a tip has fully shown. Its square stays marked after the player has pushed as the tip said."""

    turn: Turn
    until: float  # infinite if it is no secret


TimedReveal = Peek | LookAway | ShownTip
