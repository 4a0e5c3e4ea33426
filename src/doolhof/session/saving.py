"""Opening a save, and a session that saves after every action, stores its result, and reports when either fails."""

from dataclasses import replace
from datetime import datetime
from pathlib import Path

from doolhof.engine import Game, Phase, Player
from doolhof.household import scoring
from doolhof.household.adaptive_difficulty import strength_of, suitable_level
from doolhof.household.household import Household
from doolhof.record.notes import COMPUTER, Handover, Handovers, Notes
from doolhof.record.someone import Someone
from doolhof.session.handovers import with_todays_people
from doolhof.session.session import Session
from doolhof.storage import files, saves
from doolhof.storage.fingerprint import nameless_id
from doolhof.storage.json_store import StoreError
from doolhof.storage.saves import Damaged, Entry, Opened, Save
from doolhof.text.language import _


def open_save(entry: Entry, household: Household) -> Opened | Damaged:
    """The game, with today's names. If its result could not be stored when it was played, it is stored now."""
    if isinstance(opened := entry.open(), Damaged):
        return opened
    game, save = household.game_today(opened.game), opened.save
    save.notes = _notes_today(save.notes, household)
    if save.notes.result_pending:
        _store_result(game, save, may_add=True)
    return Opened(game, save)


def as_played(opened: Opened) -> Game:
    """For whatever names the players: see `with_todays_people`."""
    return with_todays_people(opened.game, opened.save.notes)


def open_record(path: str, household: Household) -> Opened:
    """A record that is not one of the saves, as a game of its own. Raises `RecordError`."""
    from doolhof.record.reading import load_with_bytes

    record = load_with_bytes(Path(path))[0]
    migrated = saves.with_ids(record)
    # It may be a copy of an old save, whose names have changed since. Any other name belongs to whoever has it today.
    pairs = zip(migrated.game.players, record.game.players, strict=True)
    players = [with_id if household.saved_person(with_id.id) else written for with_id, written in pairs]
    save = Save.for_copy_of(_notes_today(migrated.notes, household))
    return Opened(household.game_today(record.game.with_players(players)), save)


def _notes_today(notes: Notes, household: Household) -> Notes:
    def today(someone: Someone) -> Someone:
        if someone == COMPUTER:
            return someone
        return household.someone_today(someone) if any(someone) else Someone(nameless_id(notes.id), "")

    def all_today(handovers: Handovers) -> Handovers:
        return tuple(Handover(away, by and today(by), tuple(map(today, played))) for away, by, played in handovers)

    at_win = notes.at_win and notes.at_win._replace(handovers=all_today(notes.at_win.handovers))
    return notes._replace(handovers=all_today(notes.handovers), at_win=at_win)


def _with_an_id_for_everyone(game: Game) -> Game:
    players = (each if each.id or each.bot else replace(each, id=nameless_id(files.new_id())) for each in game.players)
    return game.with_players(list(players))


def _store_result(game: Game, save: Save, *, may_add: bool) -> str:
    """Tell the scores how the game stands, and note in the save that this is done. Returns why it failed, if it did."""
    try:
        day = (save.notes.last_played or datetime.now()).date()
        scoring.store(game, save.notes.id, day, save.notes.at_win, may_add=may_add)
    except StoreError as error:
        return str(error)
    save.notes = save.notes._replace(result_pending=False)
    was_forked = save.forked
    save.write(game)
    save.forked = save.forked or was_forked
    return ""


class SavedSession(Session):
    def __init__(self, game: Game, save: Save) -> None:
        super().__init__(_with_an_id_for_everyone(game), save.notes)
        self._use(save, self.game)

    def _use(self, save: Save, game: Game) -> None:
        self.save = save
        self.score_error = ""  # why the result is not among the scores yet
        self._result = scoring.entrants_of(game, self.at_win)
        self._may_add = not self._result or save.notes.result_pending  # a game that is opened after its end does not

    def play_same_maze(self) -> None:
        """The same deal from its start, as a new game with a save of its own."""
        self.save_again()
        handovers = tuple(each._replace(stand_ins=()) for each in self.handovers)
        notes = Notes(handovers=handovers, set_by_hand=self.save.notes.set_by_hand)
        self._use(Save(notes=notes), game := self.game.from_the_start())
        self._restart(game, notes)

    @property
    def notes(self) -> Notes:
        """As they would be saved now."""
        return self.save.notes._replace(
            seen_out_of_turn=self.seen_out_of_turn, handovers=self.handovers, at_win=self.at_win, had_tip=self.had_tip
        )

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
        before, save, result = self.save.error, self.save, scoring.entrants_of(self.game, self.at_win)
        pending = save.notes.result_pending or result != self._result
        self._result, self._may_add = result, self._may_add or not result
        save.notes = self.notes._replace(last_played=datetime.now().astimezone(), result_pending=pending)
        save.write(self.game)
        self.score_error = _store_result(self.game, save, may_add=self._may_add) if pending else ""
        if save.error:
            return () if save.error == before else (self.warning,)
        return tuple(filter(None, (_("Saving works again.") if before else "", self.warning)))
