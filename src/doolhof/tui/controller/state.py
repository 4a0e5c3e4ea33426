"""All that the board screen remembers. It holds no hidden card: a peek only says who is looking."""

from __future__ import annotations

from math import inf
from typing import NamedTuple

from doolhof.engine.errors import Reason
from doolhof.engine.maze import Maze
from doolhof.engine.squares import Square
from doolhof.engine.turn import Phase
from doolhof.engine.view import View
from doolhof.session.actions import Update
from doolhof.session.hot_seat import SHUT, HotSeat
from doolhof.session.players import is_little
from doolhof.session.tips import TipDetail
from doolhof.tui.controller.animation import Animation
from doolhof.tui.controller.computer import Computer
from doolhof.tui.controller.recap import Recap
from doolhof.tui.controller.reveals import LookAway, Mark, Peek, ShownTip, TimedReveal
from doolhof.tui.controller.selection import Selection

_HOP = 0.22  # seconds
_PATIENCE, _BLINK, _BLINKS = 12, 0.5, 20  # seconds until a little one's tip button calls out, and how it then blinks


class Timing(NamedTuple):
    """The settings that matter here."""

    pace: float = 1  # how long animations take; 0 for none
    peek_seconds: float = 3


class Fault(NamedTuple):
    """What the rules refused, to be shown on the board."""

    reason: Reason
    square: Square | None


class Click(NamedTuple):
    target: object
    spot: tuple[int, int]
    at: float


class State(NamedTuple):
    news: Update  # the table's last
    seats: HotSeat
    timing: Timing
    now: float  # when it was last stepped
    previewers: frozenset[int]  # the seats that play with the preview on
    selection: Selection = Selection()
    glimpse: TimedReveal | None = None
    refusal: str = ""  # any {name} in it is the box's owner
    fault: Fault | None = None
    hovered: object = None  # what the mouse is over
    played_by: Click | None = None  # the last click that pushed or walked
    mark: Mark | None = None
    idle_since: float = inf
    animation: Animation | None = None
    recap: Recap | None = None
    called_at: float = -inf  # when a person's turn came into view; their pawn then hops for a moment
    computer: Computer = Computer()
    spurned_at: float = -inf  # when a peek was last asked for in vain

    @staticmethod
    def opening(news: Update, timing: Timing, now: float) -> State:
        seats = HotSeat(news.view.players, news.view.mover)
        return State(
            news,
            seats,
            timing,
            now,
            frozenset(seat for seat in seats.people if seats.players[seat].open_cards),
            idle_since=now,
        )

    @property
    def view(self) -> View:
        """What may stay on the screen."""
        return self.news.view

    @property
    def onlooker(self) -> int | None:
        """The seat that has the box to itself at this moment, if one has. Nobody looks with the computer's eyes."""
        peeking = isinstance(self.glimpse, Peek) and self.glimpse.guard.is_open(self.now)
        if peeking and self.seats.owner in self.seats.people and not self.seats.card_is_away(self.seats.owner):
            return self.seats.owner
        return self.seats.viewer

    @property
    def chosen(self) -> Selection:
        """What stands chosen on the screen: by a tip, the computer or the mover."""
        if isinstance(self.glimpse, ShownTip):
            return self.glimpse.selection(self.view.phase)
        return self.computer.selection(self.view.phase) or self.selection

    @property
    def previewed(self) -> Maze | None:
        """The maze after the chosen shift, while that is what the board shows."""
        view, (arrow, tile, _column) = self.view, self.chosen
        tipped = isinstance(self.glimpse, ShownTip) and self.glimpse.tip.detail is TipDetail.SQUARE
        if view.phase is not Phase.SHIFT or arrow is None or arrow == view.maze.forbidden:
            return None
        return view.maze.shift(arrow, tile or view.maze.spare) if tipped or view.mover in self.previewers else None

    @property
    def choosing(self) -> bool:
        """Whether a person is to choose an arrow or a square."""
        return self.seats.finder is None and self.view.mover in self.seats.people

    @property
    def walking(self) -> Animation | None:
        """A walk being shown. Until it ends, the panel and the box stay the walker's."""
        return self.animation if self.animation and self.animation.is_walk else None

    @property
    def computer_may_play(self) -> bool:
        # It waits for a peek to end: its hand-over would put another's card under a held key.
        return self.seats.bot_to_play and not self.animation and not self.glimpse and not self.recap

    @property
    def hopping(self) -> bool:
        return len([hop for hop in self._hops() if hop <= self.now]) % 2 == 1

    @property
    def little(self) -> bool:
        """Whether a young child is to choose."""
        return self.choosing and is_little(self.view.players[self.view.to_play])

    @property
    def nudging(self) -> bool:
        """Whether the tip's button is calling out."""
        return len([blink for blink in self._blinks() if blink <= self.now]) % 2 == 1

    def _blinks(self) -> list[float]:
        """When it lights up and goes dark. In the end it stays lit."""
        count = 0 if not self.little or self.glimpse or self.mark else _BLINKS + 1 if self.timing.pace else 1
        return [self.idle_since + _PATIENCE + _BLINK * number for number in range(count)]

    def _hops(self) -> list[float]:
        """When the mover's pawn goes up, and down again."""
        return [self.called_at + _HOP * number for number in range(1, 7)] if self.timing.pace and self.choosing else []

    def wake_at(self) -> float | None:
        """When this state next changes by itself."""
        seats, glimpse = self.seats, self.glimpse
        if self.animation or seats.peeking == SHUT:
            return self.now
        guards = [seats.peeking, seats.passing, *([glimpse.guard] if isinstance(glimpse, LookAway | Peek) else [])]
        moments = [guard.opens_at for guard in guards if not guard.is_open(self.now)]
        if self.recap:
            moments.append(self.recap.wake_at(self.now))
        moments += [moment for moment in (*self._hops(), *self._blinks()) if moment > self.now]
        if isinstance(glimpse, ShownTip):
            moments.append(glimpse.more_at)
        if self.mark:
            moments.append(self.mark.until)
        if glimpse:
            moments.append(glimpse.until)
        if self.computer_may_play and (due := self.computer.wake_at(self.now)) is not None:
            moments.append(due)
        return min((moment for moment in moments if moment < inf), default=None)
