"""The main loop of `--plain`: prompts, reads a line, passes it to the table, and prints what has changed."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple, Protocol, assert_never

from doolhof.engine import IllegalAction, Phase, Reason, Square, Turn
from doolhof.plain import answers, player_names, questions, seat_changes, sentences
from doolhof.plain.lines import PositionChanged, RepeatableOutput, say
from doolhof.plain.parsing import Request, is_deliberate, parse_action, parse_request
from doolhof.plain.player_names import Whose
from doolhof.session.actions import (
    Action,
    Change,
    Move,
    PlayOn,
    Redo,
    Refusal,
    Shift,
    TakeBack,
    WholeTurn,
    refusal_text,
)
from doolhof.table.hot_seat import HotSeat
from doolhof.table.rematch import Next
from doolhof.table.table import Table
from doolhof.table.updates import Event
from doolhof.text import words
from doolhof.text.language import _
from doolhof.training.exercise import Exercise

# What these mean depends on whose turn it is, so they can come too late after a page has played.
_FOR_THE_MOVER = (Request.STAY, Request.UNDO, Request.REDO, Request.CARD, Request.TIP)


class ExtraCommands(Protocol):
    """Commands that only some games have, such as those for phones."""

    def handle(self, line: str) -> bool:
        """Do what the line asks. False if it is not one of these commands."""

    def help(self) -> str: ...


class Keyboard(NamedTuple):
    """What lasts from one game to the next."""

    lines: Iterator[str]
    output: RepeatableOutput
    extra_commands: ExtraCommands | None = None


class Task(NamedTuple):
    """What a lesson or a puzzle adds to a game."""

    exercise: Exercise
    describe: Callable[[], None]  # prints what to do, after each retry
    show_solution: Callable[[], None] | None = None


class GameLoop:
    """For what is being played when it is made."""

    def __init__(self, table: Table, keyboard: Keyboard, task: Task | None = None) -> None:
        self._table, self._playing, self._session, self._task = table, table.now_playing, table.session, task
        self._lines, self._output, self._extra_commands = keyboard
        self._latest = table.update_for_terminal()
        self._hot_seat = HotSeat.opening(self._latest)
        table.listeners.append(self._follow)
        self._has_quit = False
        self._my_card_is_unclear = False  # whether someone else than the mover may be the one who types "my card"

    @property
    def _is_over(self) -> bool:
        return self._task.exercise.done if self._task else self._latest.view.phase is Phase.OVER

    def run(self) -> bool:
        """Play until the end, which returns True; or until the player quits, the input ends or the table moves on."""
        table, prompted_for, typed_ahead = self._table, None, None
        while table.playing is self._playing and not self._has_quit:
            with suppress(PositionChanged):
                typed_ahead = questions.put_all(table, self._lines) or typed_ahead
                if self._is_over:
                    return True
                if table.computer.is_to_play:
                    table.computer.play_turn()
                    continue
                if prompted_for != self._session.position_id:
                    prompted_for = self._session.position_id
                    say(table.seen_warning, *self._prompt())
                line, typed_ahead = typed_ahead or next(self._lines, None), None
                if line is None:
                    break
                self._handle_or_refuse(line)
        return False

    def _prompt(self) -> list[str]:
        away = seat_changes.who_is_away(self._table)
        return away if self._latest.seats.everyone_is_away else [*away, *sentences.prompt(self._latest.view)]

    def after_the_end(self) -> bool:
        """Read one line, which can only take the last turn back or start again. Returns False if the player leaves."""
        try:
            line = next(self._lines, "")
        except PositionChanged:  # a page has taken the last turn back, or has asked for another game
            return True
        request, games = parse_request(line), self._table.games
        if self._extra_commands and self._handles(line, self._extra_commands):
            return True
        if request is Request.UNDO:
            self._handle_or_refuse(line)
        elif request is Request.RETRY and games.end and Next.SAME_MAZE in games.end.choices:
            games.choose(self._table.terminal, Next.SAME_MAZE)
        return bool(line) and not (request is Request.QUIT and is_deliberate(request, line))

    def _handles(self, line: str, commands: ExtraCommands) -> bool:
        try:
            return commands.handle(line)
        except Refusal as refusal:
            self._output.say(str(refusal))
            return True

    def _handle_or_refuse(self, line: str) -> None:
        try:
            self._handle(line)
        except (IllegalAction, Refusal) as error:
            self._output.say(refusal_text(error))
            if isinstance(error, IllegalAction) and error.reason is Reason.WRONG_SHAPE:
                self._do(Request.SPARE, line)

    def _handle(self, line: str) -> None:
        questions.cancel_take_back(self._table)
        if self._extra_commands and self._handles(line, self._extra_commands):
            return
        if not self._task and seat_changes.handle(self._table, line):
            return
        view, request = self._latest.view, parse_request(line)
        action = parse_action(line, view.maze.spare, shifted=view.phase is Phase.MOVE)
        if action is not None or request in _FOR_THE_MOVER:
            self._refuse_once_if_late()
        if request is Request.REPEAT:
            self._output.repeat()
            say(*self._prompt())
            return
        self._output.clear()
        if action is not None:
            self._play(action)
        elif not line:
            say(*self._prompt())
        elif request and request is not Request.YES and not is_deliberate(request, line):
            self._output.say(_("Nothing has changed. If you do want that, type just: {word}", word=request.word))
        elif not (request and self._do(request, line)):
            unknown = _("{word} is not understood.", word=words.quoted(line))
            say(f"{unknown} {self._prompt()[-1]} {_('Type {word} for more.', word=Request.HELP.word)}")

    def _refuse_once_if_late(self) -> None:
        """The line may have been begun before a page played. The next one is typed after reading this refusal."""
        try:
            self._table.turns.check_keyboard_is_in_time()
        finally:
            self._table.turns.keyboard_has_noticed()

    def _play(self, action: Turn | Square) -> None:
        session, seat = self._session, self._latest.view.to_play
        match action:
            case Turn(arrow, tile, square):
                session.game.play(action)  # only a check: if the square is refused, the push must not be played either
                if session.game.phase is Phase.SHIFT:
                    self._act(Shift(seat, arrow, tile))
                if square and not self._is_over:
                    self._act(Move(seat, square))
            case Square():
                self._act(Move(seat, action))
            case _:
                assert_never(action)

    def _do(self, request: Request, line: str) -> bool:
        """Carry out a request. False if it means nothing here."""
        table, view, task = self._table, self._latest.view, self._task
        seat = self._hot_seat.acting_seat if self._is_over else view.to_play
        match request:
            case Request.STAY:
                self._act(Move(seat, view.maze.pawn(seat)))
            case Request.CARD:
                self._say_card(line)
            case Request.TIP:
                say(" ".join(table.turns.tip(table.terminal, seat).sentences(view, Request.TIP.word)))
            case Request.UNDO:
                self._act(TakeBack(seat))
            case Request.REDO:
                self._act(Redo(seat))
            case Request.QUIT:
                self._has_quit = True
            case Request.RETRY if task:
                task.exercise.retry()
            case Request.SOLUTION if task and task.show_solution:
                task.show_solution()
            case Request.RETRY | Request.SOLUTION | Request.REPEAT | Request.YES:
                return False
            case question:  # the type checker makes sure that `answer` takes all that is left
                self._output.say(*answers.answer(question, line, view))
                if question is Request.PLAYERS:
                    say(*seat_changes.who_is_away(table))
                if question is Request.HELP and not task:
                    say(*seat_changes.help_lines(table))
                if question is Request.HELP and self._extra_commands:
                    say(self._extra_commands.help())
        return True

    def _act(self, action: Action) -> None:
        self._table.turns.act(self._table.terminal, action)

    def _say_card(self, line: str) -> None:
        seats, view = self._latest.seats, self._latest.view
        asked = player_names.whose_card(line, seats.players)
        if asked is Whose.MINE and self._my_card_is_unclear:
            asked, self._my_card_is_unclear = Whose.UNCLEAR, False
        if asked is Whose.UNCLEAR and seats.has_secret_on_screen(view.to_play):
            examples = (player_names.card_request_for(seat, seats.players) for seat in seats.people)
            say(_("Whose card? Type one of these: {list}.", list=", ".join(examples)))
            return
        owner = view.to_play if isinstance(asked, Whose) else asked
        shown = self._table.view_for(self._table.terminal, owner).seats[owner]
        if owner in seats.people:
            self._my_card_is_unclear = owner != view.mover
        say(sentences.goals(shown, view.maze))

    def _follow(self, event: Event) -> None:
        if self._table.playing is not self._playing:
            self._table.listeners.remove(self._follow)
            return
        update = self._latest = self._table.update_for_terminal(event.cause)
        self._hot_seat = self._hot_seat.after(update)
        if not isinstance(update.cause, Change) and update.cause.seat in update.seats.people and not event.by_page:
            self._my_card_is_unclear = False
        match update.cause:
            case Change.OPENED:
                if self._task:
                    self._task.describe()
            case Change.SCREENS | Change.NEWS | Change.PLAYING:
                pass
            case Change.PLAYERS:
                self._my_card_is_unclear = True  # its notice says who has come or gone
            case TakeBack():
                self._output.say(_("Taken back."))
            case Redo():
                self._output.say(_("Redone."))
            case Shift() | Move() | WholeTurn() | PlayOn():
                self._output.say(*sentences.last_action(update.view, whole=isinstance(update.cause, WholeTurn)))
            case _:
                assert_never(update.cause)
        if event.only_for in (None, self._table.terminal):
            say(*event.notices)
        if (finder := self._hot_seat.finder) is not None:
            # Here a finder does not keep the keyboard, so the next "my card" could be theirs or the mover's.
            self._hot_seat, self._my_card_is_unclear = self._hot_seat.passed_on(), True
            if update.view.seats[finder].left:
                example = player_names.card_request_for(finder, update.view.players)
                say(_("For the next card, type: {example}", example=example))
