"""A session that saves the game after every action, records its result, and reports when either fails."""

import time
from datetime import date

from doolhof.engine import Game, Phase
from doolhof.session.session import REACTION_TIME, Clock, Session
from doolhof.storage import scores
from doolhof.storage.json_store import StoreError
from doolhof.storage.saves import Save
from doolhof.storage.scores import Entrant, Score, TeamResult
from doolhof.text.language import _


class SavedSession(Session):
    def __init__(
        self, game: Game, save: Save, clock: Clock = time.monotonic, reaction_time: float = REACTION_TIME
    ) -> None:
        super().__init__(game, clock, reaction_time)
        self.save = save
        self.score_error = ""  # why the result is not among the scores yet
        self._scored = score_of(game)  # a game that is opened after its end is already among the scores

    def play_again(self) -> None:
        """The same deal from its start, with a save of its own."""
        self.save_again()
        self.save, self._scored, self.score_error = Save(), None, ""
        self._restart(self.game.from_the_start())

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
        score = score_of(self.game)
        try:
            if score and (self._scored is None or score != self._scored._replace(day=score.day)):
                scores.add(score)
            elif self._scored and not score:  # the end has been taken back
                scores.remove(self._scored)
            self._scored, self.score_error = score, ""
        except StoreError as error:
            self.score_error = str(error)


def score_of(game: Game) -> Score | None:
    """None until a race is won or a Together game is over. A race for one has none, nor has a game without people."""
    view = game.table_view()
    has_result = view.outcome if view.together else view.places and len(view.seats) > 1
    if not has_result or all(player.bot for player in view.players):
        return None
    from doolhof.session.fingerprint import attempt_id, fingerprint

    ranks = {seat: rank for rank, seat in view.standings()}
    entrants = tuple(
        Entrant(seat.player, ranks[number], len(seat.found), seat.dealt, helped=number in view.helped)
        for number, seat in enumerate(view.seats)
    )
    team = game.position.team
    result = team and TeamResult(view.cards_in_all, team.candles_at_start, team.candles, attempt_id(game))
    return Score(fingerprint(game), date.today(), game.board, entrants, bool(game.even), result)
