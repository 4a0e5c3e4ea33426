"""What people do in a game, from any screen: turns, tips and take-backs. Of two actions at once, the first counts."""

from math import inf

from doolhof.engine import Phase
from doolhof.session.actions import Action, Change, Move, Play, Redo, Refusal, Shift, TakeBack, WholeTurn
from doolhof.session.tips import Tip, TipDetail
from doolhof.table import cards
from doolhof.table.screens import Screen
from doolhof.table.state import TableState, too_late
from doolhof.table.take_backs import ask_for_take_back
from doolhof.table.updates import ANOTHER_SCREEN_WAS_FIRST, Event
from doolhof.text.language import _


class Turns:
    def __init__(self, state: TableState, reaction_time: float) -> None:
        self._state, self._reaction_time = state, reaction_time
        state.listeners.append(self._follow)

    def act(self, screen: Screen, action: Action) -> None:
        """The terminal may play any person's seat, and a page only its own. Raises `IllegalAction` or `Refusal`."""
        state = self._state
        if screen is state.screens.terminal:
            self.check_keyboard_is_in_time()
        else:
            self.check_holds(screen, action.seat)
        if state.session.players[action.seat].bot:
            raise Refusal(_("It is the computer's turn."))
        if not (isinstance(action, Play) or screen.is_shared):
            raise Refusal(_("Ask the table to take that back."))
        if isinstance(action, TakeBack):
            ask_for_take_back(state, screen, action.seat, lambda by: self._carry_out(by, action))
        else:
            self._carry_out(screen, action)

    def tip(self, screen: Screen, seat: int) -> Tip:
        """It gives the card away, so it goes only where that may go."""
        self._state.session.check_may_have_tip(seat)
        self.take(screen, seat)
        cards.view_for(self._state, screen, seat)
        return self._state.session.tip(seat)

    def play_tip(self, screen: Screen, seat: int) -> None:
        """The whole of the last one, which is no longer on show. Raises `Refusal`."""
        session = self._state.session
        if session.last_tip is None or session.last_tip.detail is not TipDetail.SQUARE:
            raise too_late()
        arrow, tile, square = session.last_tip.turn
        assert square is not None
        self.act(
            screen, Move(seat, square) if session.game.phase is Phase.MOVE else WholeTurn(seat, arrow, tile, square)
        )

    def pass_on(self, screen: Screen) -> None:
        """Whoever has just found a treasure there has seen their next card."""
        if self._state.now_playing.finders.pop(screen, None) is not None:
            self._state.tell_news()

    def take(self, screen: Screen, seat: int) -> None:
        """The mover takes a page that they share, also by trying a push."""
        state = self._state
        if seat == state.session.game.mover and state.is_shut(screen) and state.finder_with(screen) is None:
            state.now_playing.last_taken_by[screen] = seat
            state.tell_news()

    def check_holds(self, screen: Screen, seat: int) -> None:
        if seat not in self._state.seats_of(screen):
            raise Refusal(_("That is not your seat."))

    def check_position(self, position_id: int) -> None:
        """What a page asks counts only in the position that it was showing."""
        if position_id != self._state.session.position_id:
            raise too_late()

    def check_keyboard_is_in_time(self) -> None:
        """What the keyboard asks just after a page's action was meant for the position before that."""
        if self._state.clock() < self._state.now_playing.keyboard_refused_until:
            raise Refusal(_(ANOTHER_SCREEN_WAS_FIRST))

    def keyboard_has_noticed(self) -> None:
        """The person at the keyboard has been told that a page played first, so their next action is meant."""
        self._state.now_playing.keyboard_refused_until = -inf

    def _carry_out(self, screen: Screen, action: Action) -> None:
        state = self._state
        state.acting_page = None if screen is state.screens.terminal else screen
        try:
            state.session.act(action)
        finally:
            state.acting_page = None

    def _follow(self, event: Event) -> None:
        """Keep track of who has played and who has just found a treasure, on each screen that people share."""
        state, cause = self._state, event.cause
        if (playing := state.playing) is None or cause is Change.NEWS:
            return
        if event.by_page:
            playing.keyboard_refused_until = state.clock() + self._reaction_time
        if isinstance(cause, Play) and (screen := state.screen_of(cause.seat)):
            playing.last_taken_by[screen] = cause.seat
        elif cause is Change.OPENED:
            playing.last_taken_by.clear()
        if isinstance(cause, TakeBack | Redo) or cause is Change.OPENED:
            playing.finders.clear()
        elif isinstance(cause, Shift | WholeTurn) and (screen := state.screen_of(cause.seat)):
            playing.finders.pop(screen, None)
        game, last = playing.session.game, playing.session.game.history.last
        has_walked = isinstance(cause, Move | WholeTurn | Redo) and game.phase is Phase.SHIFT
        if has_walked and last and last.found and state.seats.is_secret(last.seat):
            playing.finders[state.screens.holder_of(state.key_of(last.seat))] = last.seat
        playing.finders = {screen: seat for screen, seat in playing.finders.items() if state.screen_of(seat) is screen}
