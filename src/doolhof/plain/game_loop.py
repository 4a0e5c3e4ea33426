"""The main loop of `--plain`: prompts, reads a line, passes it to the session, and prints what has changed."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple, Protocol, assert_never

from doolhof.engine import IllegalAction, Phase, Reason, Square, Turn
from doolhof.plain import answers, player_names, seat_changes, sentences
from doolhof.plain.lines import PositionChanged, RepeatableOutput, ask_yes_or_no, say
from doolhof.plain.parsing import Request, is_deliberate, parse_action, parse_request
from doolhof.plain.player_names import Whose
from doolhof.session.actions import Move, PlayOn, Redo, Refusal, Shift, TakeBack, WholeTurn, refusal_text
from doolhof.session.consent import ConsentNeeded
from doolhof.session.fair_play import may_have_tips
from doolhof.session.hot_seat import HotSeat
from doolhof.session.session import Session
from doolhof.session.updates import Change, Update
from doolhof.text import words
from doolhof.text.language import _
from doolhof.training.exercise import Exercise

# What these mean depends on whose turn it is, so they can come too late after a phone has played.
_FOR_THE_MOVER = (Request.STAY, Request.UNDO, Request.REDO, Request.CARD, Request.TIP)


class ExtraCommands(Protocol):
    """Commands that only some games have, such as those for phones."""

    def handle(self, line: str) -> bool:
        """Do what the line asks. False if it is not one of these commands."""

    def help(self) -> str: ...


class Task(NamedTuple):
    """What a lesson or a puzzle adds to a game."""

    exercise: Exercise
    describe: Callable[[], None]  # prints what to do, after each retry
    show_solution: Callable[[], None] | None = None


class GameLoop:
    def __init__(
        self,
        session: Session,
        lines: Iterator[str],
        *,
        output: RepeatableOutput | None = None,
        extra_commands: ExtraCommands | None = None,
        task: Task | None = None,
    ) -> None:
        self._session, self._lines, self._output = session, lines, output or RepeatableOutput()
        self._extra_commands, self._task = extra_commands, task
        self._latest = session.listen(self._on_update)
        self._hot_seat = HotSeat.opening(self._latest)
        self._has_quit = False
        self._my_card_is_unclear = False  # whether someone else than the mover may be the one who types "my card"

    @property
    def can_take_back(self) -> bool:
        return self._latest.can_take_back

    @property
    def _is_over(self) -> bool:
        return self._task.exercise.done if self._task else self._latest.view.phase is Phase.OVER

    def run(self) -> bool:
        """Play until the end, which returns True, or until the player quits or the input ends."""
        prompted_for = None
        while not self._is_over and not self._has_quit:
            if self._session.bot_to_play:
                self._session.play_bot_turn()
                continue
            if prompted_for != self._session.position_id:
                prompted_for = self._session.position_id
                say(self._session.cards_seen_warning, *self._prompt())
            with suppress(PositionChanged):
                if (line := next(self._lines, None)) is None:
                    break
                self._handle_or_refuse(line)
        return self._is_over

    def _prompt(self) -> list[str]:
        away = seat_changes.who_is_away(self._session)
        return away if self._session.seats.everyone_is_away else [*away, *sentences.prompt(self._latest.view)]

    def after_the_end(self, play_again: Callable[[], None] | None) -> bool:
        """Read one line, which can only take the last turn back or start again. Returns False if the player leaves."""
        try:
            line = next(self._lines, "")
        except PositionChanged:  # a page has taken the last turn back, or has asked for another game
            return True
        request = parse_request(line)
        if self._extra_commands and self._handles(line, self._extra_commands):
            return True
        if request is Request.UNDO:
            self._handle_or_refuse(line)
        elif request is Request.RETRY and play_again:
            play_again()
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
        if self._session.guests_asked:
            self._session.answer_take_back(agreed=False)
        if self._extra_commands and self._handles(line, self._extra_commands):
            return
        if not self._task and seat_changes.handle(self._session, line):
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
        """The line may have been begun before a phone played. The next one is typed after reading this refusal."""
        try:
            self._session.check_keyboard_is_in_time()
        finally:
            self._session.keyboard_has_noticed()

    def _play(self, action: Turn | Square) -> None:
        session, seat = self._session, self._latest.view.to_play
        match action:
            case Turn(arrow, tile, square):
                session.game.play(action)  # only a check: if the square is refused, the push must not be played either
                if session.game.phase is Phase.SHIFT:
                    session.act(Shift(seat, arrow, tile))
                if square and not self._is_over:
                    session.act(Move(seat, square))
            case Square():
                session.act(Move(seat, action))
            case _:
                assert_never(action)

    def _do(self, request: Request, line: str) -> bool:
        """Carry out a request. False if it means nothing here."""
        session, view, task = self._session, self._latest.view, self._task
        seat = self._hot_seat.acting_seat if self._is_over else view.to_play
        match request:
            case Request.STAY:
                session.act(Move(seat, view.maze.pawn(seat)))
            case Request.CARD:
                self._say_card(line)
            case Request.TIP:
                if may_have_tips(view, seat):  # otherwise the session says that there are none
                    session.seats.check_card_is_on_screen(seat)
                say(" ".join(session.tip(seat).sentences(view, Request.TIP.word)))
            case Request.UNDO:
                self._take_back(seat)
            case Request.REDO:
                session.act(Redo(seat))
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
                    say(*seat_changes.who_is_away(session))
                if question is Request.HELP and not task:
                    say(*seat_changes.help_lines(session))
                if question is Request.HELP and self._extra_commands:
                    say(self._extra_commands.help())
        return True

    def _take_back(self, seat: int) -> None:
        try:
            self._session.act(TakeBack(seat))
        except ConsentNeeded as needed:
            agreed = False
            with suppress(PositionChanged):
                agreed = ask_yes_or_no(f"{needed.warning} {_('Does everyone agree?')}", self._lines)
            self._session.answer_take_back(agreed=agreed)
            if not agreed:
                say(_("Nothing is taken back."))

    def _say_card(self, line: str) -> None:
        seats, view = self._session.seats, self._latest.view
        asked = player_names.whose_card(line, seats.players)
        if asked is Whose.MINE and self._my_card_is_unclear:
            asked, self._my_card_is_unclear = Whose.UNCLEAR, False
        if asked is Whose.UNCLEAR and seats.has_secret_on_screen(view.to_play):
            examples = (player_names.card_request_for(seat, seats.players) for seat in seats.people)
            say(_("Whose card? Type one of these: {list}.", list=", ".join(examples)))
            return
        owner = view.to_play if isinstance(asked, Whose) else asked
        seats.check_card_is_on_screen(owner)
        if owner in seats.people:
            self._my_card_is_unclear = owner != view.mover
        last = view.history.last
        has_just_found = last and last.seat == owner and last.found  # and so may hear their next card
        if self._hot_seat.is_out_of_turn(owner) and not has_just_found:
            self._session.note_card_seen(owner)
        shown = self._session.view(owner if owner in seats.people else None).seats[owner]
        is_hidden = shown.left and not shown.cards
        say(_("The computer's card is a secret.") if is_hidden else sentences.goals(shown, view.maze))

    def _on_update(self, update: Update) -> None:
        self._latest, self._hot_seat = update, self._hot_seat.after(update)
        if not isinstance(update.cause, Change) and update.cause.seat in update.seats.people and not update.by_phone:
            self._my_card_is_unclear = False
        match update.cause:
            case Change.OPENED:
                if self._task:
                    self._task.describe()
            case Change.PHONES:
                pass  # the phones announce that themselves
            case Change.PLAYERS:
                self._my_card_is_unclear = True  # its notice says who has come or gone
            case Change.CONSENT:
                if asked := [self._session.players[seat] for seat in sorted(self._session.guests_asked)]:
                    say(
                        _("The take-back waits for a yes from {list}.", list=words.names(asked)), _("Enter cancels it.")
                    )
            case TakeBack():
                self._output.say(_("Taken back."))
            case Redo():
                self._output.say(_("Redone."))
            case Shift() | Move() | WholeTurn() | PlayOn():
                self._output.say(*sentences.last_action(update.view, whole=isinstance(update.cause, WholeTurn)))
            case _:
                assert_never(update.cause)
        say(*update.notices)
        if (finder := self._hot_seat.finder) is not None:
            # Here a finder does not keep the keyboard, so the next "my card" could be theirs or the mover's.
            self._hot_seat, self._my_card_is_unclear = self._hot_seat.passed_on(), True
            if update.view.seats[finder].left:
                example = player_names.card_request_for(finder, update.view.players)
                say(_("For the next card, type: {example}", example=example))
