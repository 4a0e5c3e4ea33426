"""A session that saves the game after every action, records its result, and reports when either fails."""

import time
from datetime import date

from doolhof.engine import Game, Phase
from doolhof.session.session import REACTION_TIME, Clock, Session
from doolhof.storage import scores
from doolhof.storage.json_store import StoreError
from doolhof.storage.saves import Save
from doolhof.storage.scores import Entrant, Score
from doolhof.text.language import _


class SavedSession(Session):
    def __init__(
        self, game: Game, save: Save, clock: Clock = time.monotonic, reaction_time: float = REACTION_TIME
    ) -> None:
        super().__init__(game, clock, reaction_time)
        self.save = save
        self.score_error = ""  # why the result is not among the scores yet
        self._scored = score_of(game)  # a game that is opened after its win is already among the scores
        self._is_among_scores = bool(self._scored)

    @property
    def warning(self) -> str:
        """What the players should know about the last attempt to save."""
        if self.save.error:
            return _("Saving fails. {cause} You can play on.", cause=self.save.error)
        if self.score_error:
            return _("The result could not be kept. {cause}", cause=self.score_error)
        return _("This game went on in another terminal too. Yours has its own save now.") if self.save.forked else ""

    @property
    def failing(self) -> bool:
        return bool(self.save.error or self.score_error)

    def save_again(self) -> None:
        if self.failing:
            self._store()

    def exit_message(self, flags: str = "") -> str:
        """What to say on leaving. If saving has been failing, this tries once more."""
        self.save_again()
        if self.save.error:
            return _("The last turns could not be saved. {cause}", cause=self.save.error)
        if self.score_error:
            return self.warning
        if self.game.phase is Phase.OVER:
            return ""
        if self.save.path is None:
            return _("Nobody has moved yet, so this game is not saved.")
        return _("The game is saved. Go on with: {command}", command=f"{self.save.resume_command} {flags}".rstrip())

    def _store(self) -> tuple[str, ...]:
        before = self.save.error
        self._store_score()  # first: after a crash in between, the last move is replayed and its result counts once
        self.save.write(self.game)
        if self.save.error:
            return () if self.save.error == before else (self.warning,)
        return tuple(filter(None, (_("Saving works again.") if before else "", self.warning)))

    def _store_score(self) -> None:
        entrants = score_of(self.game)
        if entrants != self._scored or self.score_error:
            from doolhof.session.fingerprint import fingerprint

            try:
                if entrants:
                    scores.add(
                        Score(fingerprint(self.game), date.today(), self.game.board, entrants, bool(self.game.even))
                    )
                elif self._is_among_scores:  # the win has been taken back
                    scores.remove(fingerprint(self.game))
                self.score_error, self._is_among_scores = "", bool(entrants)
            except StoreError as error:
                self.score_error = str(error)
        self._scored = entrants


def score_of(game: Game) -> tuple[Entrant, ...]:
    """Each player's result. Empty until someone has won, for a solo game, and for a game without people."""
    view = game.table_view()
    if not view.places or len(view.seats) == 1 or all(player.bot for player in view.players):
        return ()
    ranks = {seat: rank for rank, seat in view.standings()}
    return tuple(
        Entrant(seat.player, ranks[number], len(seat.found), seat.dealt, helped=number in view.helped)
        for number, seat in enumerate(view.seats)
    )
