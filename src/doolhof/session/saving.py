"""Opening a save, and a session that saves after every action, stores its result, and reports when either fails."""

import time
from datetime import datetime
from pathlib import Path

from doolhof.engine import Game, Phase, Player
from doolhof.household import scoring
from doolhof.household.adaptive_difficulty import strength_of, suitable_level
from doolhof.household.household import Household
from doolhof.record.notes import Notes
from doolhof.session.session import REACTION_TIME, Clock, Session
from doolhof.storage import saves
from doolhof.storage.json_store import StoreError
from doolhof.storage.saves import Damaged, Entry, Opened, Save
from doolhof.text.language import _


def open_save(entry: Entry, household: Household) -> Opened | Damaged:
    """The game, with today's names. If its result could not be stored when it was played, it is stored now."""
    if isinstance(opened := entry.open(), Damaged):
        return opened
    game, save = household.game_today(opened.game), opened.save
    if save.notes.result_pending:
        _store_result(game, save, may_add=True)
    return Opened(game, save)


def open_record(path: str, household: Household) -> Opened:
    """A record that is not one of the saves, as a game of its own. Raises `RecordError`."""
    from doolhof.record.reading import load_with_bytes

    record = load_with_bytes(Path(path))[0]
    # It may be a copy of an old save, whose names have changed since. Any other name belongs to whoever has it today.
    pairs = zip(saves.with_ids(record).game.players, record.game.players, strict=True)
    players = [migrated if household.saved_person(migrated.id) else written for migrated, written in pairs]
    return Opened(household.game_today(record.game.with_players(players)), Save.for_copy_of(record.notes))


def _store_result(game: Game, save: Save, *, may_add: bool) -> str:
    """Tell the scores how the game stands, and note in the save that this is done. Returns why it failed, if it did."""
    try:
        day = (save.notes.last_played or datetime.now()).date()
        scoring.store(game, save.notes.id, day, save.notes.handovers, may_add=may_add)
    except StoreError as error:
        return str(error)
    save.notes = save.notes._replace(result_pending=False)
    was_forked = save.forked
    save.write(game)
    save.forked = save.forked or was_forked
    return ""


class SavedSession(Session):
    def __init__(
        self, game: Game, save: Save, clock: Clock = time.monotonic, reaction_time: float = REACTION_TIME
    ) -> None:
        super().__init__(game, clock, reaction_time)
        self._begin_with(game, save)

    def _begin_with(self, game: Game, save: Save) -> None:
        self.save, self.seen_out_of_turn = save, save.notes.seen_out_of_turn
        self.handovers = save.notes.handovers
        self._seat_the_players()
        self.score_error = ""  # why the result is not among the scores yet
        self._result = scoring.entrants_of(game, self.handovers)
        self._may_add = not self._result or save.notes.result_pending  # a game that is opened after its end does not

    def play_again(self) -> None:
        """The same deal from its start, as a new game with a save of its own."""
        self.save_again()
        notes = Notes(handovers=tuple(each._replace(stand_ins=()) for each in self.handovers))
        self._begin_with(game := self.game.from_the_start(), Save(notes=notes))
        self._restart(game)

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

    def why_not_saved(self) -> str:
        """For someone who leaves. If saving has been failing, this tries once more."""
        self.save_again()
        if self.save.error:
            return _("The last turns could not be saved. {cause}", cause=self.save.error)
        if self.score_error:
            return self.warning
        is_new = self.save.path is None and self.game.phase is not Phase.OVER
        return _("Nobody has moved yet, so this game is not saved.") if is_new else ""

    def exit_message(self, flags: str = "") -> str:
        if (why := self.why_not_saved()) or self.game.phase is Phase.OVER:
            return why
        return _("The game is saved. Go on with: {command}", command=f"{self.save.resume_command} {flags}".rstrip())

    def _strength_for(self, person: Player) -> float:
        return strength_of(suitable_level([person], self.game.board, Household()))

    def _store(self) -> tuple[str, ...]:
        """The save comes first, and calls the result pending until that is stored too. So a crash loses neither."""
        before, save, result = self.save.error, self.save, scoring.entrants_of(self.game, self.handovers)
        pending = save.notes.result_pending or result != self._result
        self._result, self._may_add = result, self._may_add or not result
        save.notes = save.notes._replace(
            last_played=datetime.now().astimezone(),
            result_pending=pending,
            seen_out_of_turn=self.seen_out_of_turn,
            handovers=self.handovers,
        )
        save.write(self.game)
        self.score_error = _store_result(self.game, save, may_add=self._may_add) if pending else ""
        if save.error:
            return () if save.error == before else (self.warning,)
        return tuple(filter(None, (_("Saving works again.") if before else "", self.warning)))
