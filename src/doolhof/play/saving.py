"""A table whose game and result keep themselves, and what there is to say when that goes wrong."""

from datetime import date

from doolhof.engine import Game, Phase
from doolhof.play.table import Table
from doolhof.storage import scores
from doolhof.storage.ledger import LedgerError
from doolhof.storage.saves import Save
from doolhof.storage.scores import Entrant, Score
from doolhof.text.language import _


class SavedTable(Table):
    def __init__(self, game: Game, save: Save) -> None:
        super().__init__(game)
        self.save = save
        self.score_fault = ""  # why the result is not among the scores yet
        self._scored = score_of(game)  # a result that was there when the game was opened has been counted

    @property
    def warning(self) -> str:
        """What the players should know about the last attempt to save."""
        if self.save.fault:
            return _("Saving fails. {cause} You can play on.", cause=self.save.fault)
        if self.score_fault:
            return _("The result could not be kept. {cause}", cause=self.score_fault)
        return _("This game went on in another terminal too. Yours has its own save now.") if self.save.parted else ""

    @property
    def failing(self) -> bool:
        return bool(self.save.fault or self.score_fault)

    def save_again(self) -> None:
        if self.failing:
            self._keep()

    def farewell(self, flags: str = "") -> str:
        """What to say on leaving. If saving has been failing, this is its last chance."""
        self.save_again()
        if self.save.fault:
            return _("The last turns could not be saved. {cause}", cause=self.save.fault)
        if self.score_fault:
            return self.warning
        if self.save.path and self._game.phase is not Phase.OVER:
            return _("The game is saved. Go on with: {command}", command=f"{self.save.resuming} {flags}".rstrip())
        return ""

    def _keep(self) -> tuple[str, ...]:
        before = self.save.fault
        self._keep_score()  # first: after a kill in between, the last move is played again, and counts once
        self.save.write(self._game)
        if self.save.fault:
            return () if self.save.fault == before else (self.warning,)
        return tuple(filter(None, (_("Saving works again.") if before else "", self.warning)))

    def _keep_score(self) -> None:
        entrants = score_of(self._game)
        if entrants and (entrants != self._scored or self.score_fault):
            from doolhof.play.fingerprint import fingerprint

            try:
                scores.add(Score(fingerprint(self._game), date.today(), self._game.board, entrants))
                self.score_fault = ""
            except LedgerError as error:
                self.score_fault = str(error)
        self._scored = entrants


def score_of(game: Game) -> tuple[Entrant, ...]:
    """Nothing until someone has won, and nothing for practice or for the computer on its own."""
    view = game.table_view()
    if not view.places or len(view.seats) == 1 or all(player.bot for player in view.players):
        return ()
    ranks = {seat: rank for rank, seat in view.standings()}
    return tuple(
        Entrant(seat.player, ranks[number], len(seat.found), seat.dealt) for number, seat in enumerate(view.seats)
    )
