"""The computer's turns. A front end only sets their pace."""

from collections.abc import Callable
from typing import NamedTuple

from doolhof import bots
from doolhof.engine import Phase, Turn
from doolhof.session.actions import Move, Shift
from doolhof.table.state import Activity, TableState


class BotChoice(NamedTuple):
    position_id: int  # of the position that it was chosen for
    turn: Turn


class Computer:
    def __init__(self, state: TableState) -> None:
        self._state = state
        self._chosen: BotChoice | None = None  # what it has chosen and not yet finished playing

    @property
    def is_to_play(self) -> bool:
        """It waits while the people are being asked about the game, and while they are all away.

        It never plays in a lesson, which ends with the learner's turn.
        """
        state = self._state
        if state.playing is None or state.playing.activity is not Activity.GAME:
            return False
        if (mover := state.session.game.mover) is None or not state.session.players[mover].bot:
            return False
        return not (state.questions.hold_up_the_computer or state.seats.everyone_is_away)

    def job(self) -> Callable[[], BotChoice]:
        """The work of choosing its turn. It has only that seat's view, and can run in any thread."""
        session = self._state.session
        view, position_id = session.game.view(), session.position_id
        player = session.players[view.to_play]

        def choose() -> BotChoice:
            assert player.bot is not None
            return BotChoice(position_id, bots.choose(view, player.bot, strength=player.strength or 0))

        return choose

    def accept(self, choice: BotChoice) -> bool:
        """False if the game has changed while it was thinking."""
        if self._is_current(choice):
            self._chosen = choice
        return self._is_current(choice)

    def play_phase(self) -> None:
        """Play the push of the accepted turn, or else its walk. Does nothing unless the computer is to play."""
        if not (self.is_to_play and self._chosen and self._is_current(self._chosen)):
            return
        session, turn = self._state.session, self._chosen.turn
        seat = session.view().to_play
        if session.game.phase is Phase.SHIFT:
            session.act(Shift(seat, turn.arrow, turn.tile))
            self._chosen = BotChoice(session.position_id, turn)
        else:
            assert turn.square is not None
            session.act(Move(seat, turn.square))

    def play_turn(self) -> None:
        """Think and play in one go, for a front end that has nothing to animate."""
        self.accept(self.job()())
        self.play_phase()
        self.play_phase()

    def _is_current(self, choice: BotChoice) -> bool:
        return self._state.playing is not None and choice.position_id == self._state.session.position_id
