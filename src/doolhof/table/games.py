"""Whole games: dealing one, going on with a saved one, its end, and the rematch."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from doolhof.engine import Colour, Game
from doolhof.record.notes import Notes
from doolhof.session.actions import PlayOn, Refusal
from doolhof.session.saving import SavedSession, open_save
from doolhof.setup import dealing
from doolhof.setup.choices import SeatChoice, Setup, Size
from doolhof.storage import saves
from doolhof.storage.saves import Entry, Opened, Save
from doolhof.storage.scores import identity
from doolhof.table.joining import Joining
from doolhof.table.questions import Answer, Question, Topic, only
from doolhof.table.rematch import Next, Wins, rematch_setup, wins_by_colour, with_this_game
from doolhof.table.screens import Screen
from doolhof.table.state import Activity, Playing, TableState, too_late
from doolhof.text import words
from doolhof.text.kinds import wording
from doolhof.text.language import _, current_language

if TYPE_CHECKING:
    from doolhof.table.game_end import GameEnd

_MOST_OFFERED = 4  # games to go on with


@dataclass(eq=False, kw_only=True)
class WholeGame(Playing):
    session: SavedSession
    setup: Setup  # that it was dealt from, with each seat's pawn
    earlier_wins: Wins = field(default_factory=Wins)
    is_rematch: bool = False

    @property
    def wins(self) -> dict[Colour, int] | None:
        """Each player's over the rematches, from the second game on."""
        if not self.earlier_wins:
            return None
        return wins_by_colour(with_this_game(self.earlier_wins, self.session), self.session.people)


def describe_save(entry: Entry, opened: Opened) -> str:
    """Its kind, how long it has run, and when it was played."""
    kind, turns = _(wording(opened.game.kind).name), words.turn_count(len(opened.game.history))
    return f"{kind}, {turns}  {words.date(entry.last_played)}"


class Games:
    def __init__(self, state: TableState, joining: Joining) -> None:
        self._state, self._joining = state, joining
        self._end: tuple[object, GameEnd] | None = None  # the last one, after what it was worked out for

    @property
    def current(self) -> WholeGame:
        """Raises `Refusal` if something else is being played."""
        if not isinstance(self._state.playing, WholeGame):
            raise too_late()
        return self._state.playing

    @property
    def is_under_way(self) -> bool:
        """Whether a whole game is being played, and has not ended yet."""
        return isinstance(self._state.playing, WholeGame) and self._state.session.game.mover is not None

    def start(self, setup: Setup, earlier_wins: Wins | None = None) -> None:
        """`earlier_wins` are given for a rematch."""
        household = self._state.household()
        for seat, player in enumerate(dealing.plan(setup, household).players):
            setup = setup.with_seat(seat, colour=player.colour)
        save = Save(notes=Notes(set_by_hand=dealing.set_by_hand(setup)))
        session = SavedSession(dealing.deal(setup, household), save)
        wins, is_rematch = earlier_wins or Wins(), earlier_wins is not None
        self._state.begin(
            WholeGame(Activity.GAME, session=session, setup=setup, earlier_wins=wins, is_rematch=is_rematch)
        )

    def start_for_little_one(self, person_id: str) -> None:
        """Alone against the computer. It leaves the family's choices in New game as they are."""
        self.start(Setup((SeatChoice(person_id),), size=Size.SMALL))

    def open(self, game: Game, save: Save) -> None:
        """Go on with a game that has been dealt."""
        session = SavedSession(game, save)
        setup = dealing.setup_of(session.game, save.notes.set_by_hand)
        self._state.begin(WholeGame(Activity.GAME, session=session, setup=setup))
        self._joining.ask_who_is_back()

    # Continue

    def unfinished(self) -> Iterator[tuple[Entry, Opened]]:
        """The last played first. Safe to call from any thread."""
        household = self._state.household()
        for entry in saves.entries()[: saves.RECENT]:
            opened = None if entry.is_copy else open_save(entry, household)
            if isinstance(opened, Opened) and saves.is_unfinished(opened):
                yield entry, opened

    def to_continue(self) -> list[tuple[Entry, Opened]]:
        """The last game of each group of players comes first, so that one group's games bury no other's."""
        games = list(self.unfinished())
        groups = [sorted(identity(each) for each in opened.game.players if not each.bot) for _entry, opened in games]
        order = sorted(range(len(games)), key=lambda number: groups.index(groups[number]) != number)
        return [games[number] for number in order[:_MOST_OFFERED]]

    def resume(self, entry: Entry) -> bool:
        """As that save is now. False if it can no longer be opened."""
        if isinstance(opened := open_save(entry, self._state.household()), Opened):
            self.open(*opened)
        return isinstance(opened, Opened)

    # The end

    @property
    def end(self) -> GameEnd | None:
        """None unless a whole game is over."""
        game = self._state.playing
        if not isinstance(game, WholeGame) or game.session.game.mover is not None:
            return None
        wanted = game.session.position_id, game.session.score_error, current_language()
        if self._end is None or self._end[0] != wanted:
            from doolhof.table.game_end import game_end

            self._end = wanted, game_end(game.session, game.setup, self._state.household())
        return self._end[1]

    def choose(self, screen: Screen, choice: Next) -> None:
        """One of the end's choices. Raises `Refusal`."""
        if (end := self.end) is None or choice not in end.choices:
            raise too_late()
        if not (screen.has_menus or self._state.seats_of(screen)):
            raise Refusal(_("That is not your seat."))
        game = self.current
        if choice is Next.SAME_MAZE:
            game.session.play_same_maze()
        elif choice is Next.PLAY_ON:
            game.session.act(PlayOn(0))
        elif game.session.away:
            self._ask_who_still_plays(screen, game)
        else:
            self._rematch(game, without=())

    def _ask_who_still_plays(self, screen: Screen, game: WholeGame) -> None:
        session, away, position_id = game.session, sorted(game.session.away), game.session.position_id
        options = [away, *([[each for each in away if each != back] for back in away] if len(away) > 1 else []), []]
        answers = (
            Answer(str(number), _("Without {list}", list=words.names(session.people[seat] for seat in without)))
            if without
            else Answer(str(number), _("With everyone"))
            for number, without in enumerate(options)
        )
        self._state.questions.ask(
            (Topic.WHO_STILL_PLAYS, screen),
            Question(Topic.WHO_STILL_PLAYS, _("Who still plays?"), "", tuple(answers), only(screen)),
            lambda: self._state.playing is game and session.position_id == position_id,
            lambda _screen, key: self._rematch(game, without=options[int(key)]),
        )

    def _rematch(self, game: WholeGame, *, without: Collection[int]) -> None:
        staying = [seat for seat in range(len(game.session.players)) if seat not in without]
        game.session.save_again()
        self.start(rematch_setup(game.session, game.setup, staying), with_this_game(game.earlier_wins, game.session))
