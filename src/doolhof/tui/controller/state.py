"""All that the board screen remembers, as one immutable value. It holds no hidden card: a peek only says who looks."""

from __future__ import annotations

from math import inf
from typing import NamedTuple

from doolhof.engine.errors import Reason
from doolhof.engine.maze import Maze
from doolhof.engine.squares import Square
from doolhof.engine.turn import Phase, Turn
from doolhof.engine.view import View
from doolhof.session.players import is_a_little_ones_first_push
from doolhof.session.tips import Tip, TipDetail
from doolhof.table.guard import OPEN, Guard
from doolhof.table.hot_seat import HotSeat
from doolhof.table.seats import Seats
from doolhof.table.updates import Update
from doolhof.tui.canvas.targets import Target
from doolhof.tui.controller.animation import Animation
from doolhof.tui.controller.computer import BotPacing
from doolhof.tui.controller.messages import Effect, Press, Timing
from doolhof.tui.controller.recap import Recap
from doolhof.tui.controller.selection import Selection


class Peek(NamedTuple):
    """The card in the card box is shown."""

    until: float
    shows_location: bool = False  # whether the board shows its treasure too


class LookAway(NamedTuple):
    """The warning before a secret tip. It stays until the next key."""

    guard: Guard


class ShownTip(NamedTuple):
    until: float  # infinite if it is no secret
    tip: Tip
    more_at: float = inf  # when it shows more detail by itself


def selection_of(tip: Tip, phase: Phase) -> Selection:
    arrow, tile, square = tip.turn
    if phase is Phase.MOVE:
        return Selection(square)
    return Selection(arrow, tile if tip.detail >= TipDetail.SPARE else None)


class TipMark(NamedTuple):
    """The turn that a tip has fully shown. Its square stays marked after the player has pushed as the tip said."""

    turn: Turn
    until: float  # infinite if it is no secret


Reveal = Peek | LookAway | ShownTip


_HOP, _HOPS = 0.22, 3  # at the start of a turn the mover's pawn is up, and then down, for this many seconds, so often
_IDLE, _BLINK, _BLINKS = 12, 0.5, 10  # seconds until a little one's tip button blinks, and how it does


class BrokenRule(NamedTuple):
    """What the rules refused, to be marked on the board."""

    reason: Reason
    square: Square | None


class PastClick(NamedTuple):
    press: Press
    at: float


class State(NamedTuple):
    update: Update  # the table's latest
    hot_seat: HotSeat
    timing: Timing
    now: float  # when it was last stepped
    previewers: frozenset[int]  # the seats that play with the preview on
    idle_since: float  # the time of the last key, click or action
    selection: Selection = Selection()
    reveal: Reveal | None = None
    tip_mark: TipMark | None = None
    secret_tip: Tip | None = None  # Enter plays it, also once it is hidden, until something else is chosen
    tip_has_more: bool = False  # whether this turn has had a tip that stopped short of the square
    suggestion: Turn | None = None  # for a little one's first push
    cards_seen: frozenset[tuple[int, int]] = frozenset()  # each as a seat, and the number of cards that it had left
    refusal: str = ""
    broken_rule: BrokenRule | None = None
    confirm_guard: Guard = OPEN  # it starts at each Enter, so that a doubled one does not pass the keyboard on
    part_asked_for: TipDetail | None = None  # of the suggestion, where the hand points only when it is asked
    uses_mouse: bool = False  # whether the last press was a click
    hovered: Target | None = None
    last_playing_click: PastClick | None = None  # the last one that pushed, walked or passed the keyboard on
    animation: Animation | None = None
    recap: Recap | None = None
    turn_shown_at: float = -inf  # when a person's turn came into view; infinite while it has yet to
    bot: BotPacing = BotPacing()
    covered: bool = False  # these two are as the last `Tick` said
    bot_must_wait: bool = False

    @staticmethod
    def opening(update: Update, timing: Timing, now: float) -> State:
        view = update.view  # a little one needs the preview to follow the hand, in a fair game too
        previewers = frozenset(seat for seat, player in enumerate(view.players) if player.little or not view.fair)
        return State(update, HotSeat.opening(update), timing, now, previewers, now)

    @property
    def view(self) -> View:
        """With only the cards that may stay on the screen."""
        return self.update.view

    @property
    def seats(self) -> Seats:
        return self.update.seats

    @property
    def peeking_seat(self) -> int | None:
        """Whose card is asked for at this moment. This is never a computer player's seat."""
        owner = self.hot_seat.card_box_seat
        if isinstance(self.reveal, Peek) and owner in self.seats.people and not self.seats.card_is_on_a_page(owner):
            return owner
        return None

    @property
    def chosen(self) -> Selection:
        """What the screen shows as chosen: by a tip, by the computer or by the mover."""
        if isinstance(self.reveal, ShownTip):
            return selection_of(self.reveal.tip, self.view.phase)
        if self.tip_mark and self.view.phase is Phase.MOVE and self.selection.square is None:
            return self.selection._replace(square=self.tip_mark.turn.square)
        return self.public_choice

    @property
    def public_choice(self) -> Selection:
        """What the computer or the mover has chosen. Nothing in it comes from a secret tip."""
        square = self.selection.square or self._open_goal_within_reach
        return self.bot.selection(self.view.phase) or self.selection._replace(square=square)

    @property
    def _open_goal_within_reach(self) -> Square | None:
        """After a push at the keyboard the cursor starts there: on an open card's treasure, or on the way home."""
        view = self.view
        if not self.person_to_choose or view.mover in self.seats.on_pages:
            return None
        seat = view.seats[view.to_play]
        goals = seat.goals(view.maze) if seat.cards_are_open or seat.going_home else ()
        return next((square for square in view.reachable if square in goals), None)

    @property
    def to_confirm(self) -> Selection:
        """What Enter plays: a secret tip, or what is chosen, or else staying for a pawn that is boxed in."""
        view = self.view
        if self.secret_tip:
            tip = selection_of(self.secret_tip, view.phase)
            return tip._replace(tile=self.selection.tile or tip.tile)
        if self.chosen.square is None and len(view.reachable) == 1:
            return Selection(view.reachable[0])
        return self.chosen

    @property
    def previewed(self) -> Maze | None:
        """The maze after the chosen shift, while that is what the board shows."""
        view, arrow, tile = self.view, self.chosen.square, self.chosen.tile
        whole_tip = isinstance(self.reveal, ShownTip) and self.reveal.tip.detail is TipDetail.SQUARE
        if view.phase is not Phase.SHIFT or arrow is None or arrow == view.maze.forbidden:
            return None
        return view.maze.shift(arrow, tile or view.maze.spare) if whole_tip or self.preview_is_on else None

    @property
    def preview_is_on(self) -> bool:
        return self.view.mover in self.previewers and self.view.mover in self.seats.people

    @property
    def pushed_maze(self) -> Maze | None:
        """The maze after the mover's push, whether that is played or previewed."""
        return self.view.maze if self.view.phase is Phase.MOVE else self.previewed

    @property
    def chosen_walk(self) -> Square | None:
        """The square within reach to which the mover means to go, by their own choice or by a whole tip."""
        if self.view.phase is Phase.MOVE:
            return self.chosen.square if self.chosen.square in self.view.reachable else None
        return self.tip_mark.turn.square if self.tip_mark and isinstance(self.reveal, ShownTip) else None

    @property
    def person_to_choose(self) -> bool:
        """Whether a person is to choose an arrow or a square."""
        return self.hot_seat.finder is None and self.view.mover in self.seats.people

    @property
    def little_one_to_choose(self) -> bool:
        return self.person_to_choose and self.view.players[self.view.to_play].little

    @property
    def guides_unasked(self) -> bool:
        return self.little_one_to_choose and self.update.guides_little_ones

    @property
    def next_part(self) -> TipDetail | None:
        """The first part of the suggestion that is not chosen yet."""
        chosen, turn = self.chosen, self.suggestion
        if turn is None:
            return None
        if self.view.phase is Phase.MOVE:
            return TipDetail.SQUARE
        if chosen.square != turn.arrow:
            return TipDetail.ARROW
        return TipDetail.SQUARE if (chosen.tile or self.view.maze.spare) == turn.tile else TipDetail.SPARE

    @property
    def shows_the_way(self) -> bool:
        """Whether the hand shows a little one their first push, unasked."""
        return self.guides_unasked and is_a_little_ones_first_push(self.view)

    @property
    def mover_should_peek(self) -> bool:
        """Whether the mover has a secret card that they have not looked at yet."""
        seat = self.view.to_play
        left = self.view.seats[seat].left
        return self.seats.has_secret_on_screen(seat) and left > 0 and (seat, left) not in self.cards_seen

    @property
    def walking(self) -> Animation | None:
        """A walk that is being shown. Until it ends, the panel and the card box stay the walker's."""
        return self.animation if self.animation and self.animation.is_walk else None

    @property
    def bot_may_play(self) -> bool:
        """It waits while someone has the card box, since its turn would shut that."""
        is_busy = self.animation or self.reveal or self.recap or self.hot_seat.must_pass_on
        return self.hot_seat.bot_to_play and not (is_busy or self.bot_must_wait)

    @property
    def pawn_is_up(self) -> bool:
        return sum(moment <= self.now for moment in self._hops()) % 2 == 1

    @property
    def tip_button_is_lit(self) -> bool:
        return sum(moment <= self.now for moment in self._blinks()) % 2 == 1

    def _hops(self) -> list[float]:
        """The times at which the mover's pawn goes up and comes down."""
        count = 2 * _HOPS if self.timing.pace and self.person_to_choose else 0
        return [self.turn_shown_at + _HOP * (number + 1) for number in range(count)]

    def _blinks(self) -> list[float]:
        """The times at which the tip button lights up and goes dark. In the end it stays lit."""
        if not self.little_one_to_choose or self.reveal or self.tip_mark:
            return []
        count = 2 * _BLINKS + 1 if self.timing.pace else 1
        return [self.idle_since + _IDLE + _BLINK * number for number in range(count)]

    def wake_at(self) -> float | None:
        """When this state next changes by itself."""
        if self.animation:
            return self.now
        reveal = self.reveal
        guards = [self.confirm_guard, reveal.guard if isinstance(reveal, LookAway) else OPEN]
        moments = [guard.opens_at for guard in guards if not guard.is_open(self.now)]
        moments += [moment for moment in (*self._hops(), *self._blinks()) if moment > self.now]
        moments += [shown.until for shown in (reveal, self.tip_mark) if isinstance(shown, Peek | ShownTip | TipMark)]
        if isinstance(reveal, ShownTip):
            moments.append(reveal.more_at)
        if self.recap:
            moments.append(self.recap.wake_at(self.now))
        if self.bot_may_play and (due := self.bot.wake_at(self.now)) is not None:
            moments.append(due)
        return min((moment for moment in moments if moment < inf), default=None)


Outcome = tuple[State, Effect | None]
