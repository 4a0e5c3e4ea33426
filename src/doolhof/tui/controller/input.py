"""What one key or click does at the board."""

from math import inf
from typing import NamedTuple

from doolhof.engine.errors import IllegalAction, Reason
from doolhof.engine.squares import Square
from doolhof.engine.turn import Phase
from doolhof.session.actions import Action, Move, Redo, Refusal, Shift, TakeBack, WholeTurn, refusal_text
from doolhof.session.hot_seat import OPEN, PHONE_PLAYED_FIRST, WAIT, Guard
from doolhof.session.recap import last_turns
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui.controller.recap import Recap
from doolhof.tui.controller.reveals import LookAway, Peek, ShownTip, TimedReveal
from doolhof.tui.controller.selection import Selection, across_the_board, is_column, is_row, round_the_rim
from doolhof.tui.controller.state import Click, Fault, State
from doolhof.tui.kit.offers import DIRECTIONS, REPEAT
from doolhof.tui.painting.margins import ArrowTarget
from doolhof.tui.painting.players import SeatTarget

_WARNING_SECONDS, _DOUBLE_CLICK = 10, 0.5
_MOVERS = (*DIRECTIONS, Command.TURN, Command.TURN_BACK, Command.PREVIEW, Command.STAY, Command.TIP, Command.CONFIRM)
_PLAYING = (Command.CONFIRM, Command.STAY, Command.TAKE_BACK, Command.REDO)
_ONLY_STOPPING = (Command.RECAP, Command.CONFIRM, Command.STAY)  # a recap

Outcome = tuple[State, Action | None]


class Press(NamedTuple):
    wish: object  # a command, any other key, or what was clicked on
    held: bool = False
    spot: tuple[int, int] | None = None  # of a click


class _NothingChosen(Refusal):
    pass


class AskTip(Action):
    """Answered with a `Tip`."""


def press(before: State, event: Press) -> Outcome:
    """A click is trusted less than a key: it may be the second of a double click, or meant to skip an animation."""
    if event.spot is None:
        return _press(before, event)
    last = before.played_by
    if last and before.now - last.at < _DOUBLE_CLICK and (last.spot == event.spot or _same(last.target, event.wish)):
        return before, None
    state, action = _press(before, event)
    if before.animation and isinstance(action, Move | WholeTurn):
        return state, None
    if isinstance(action, Shift | Move | WholeTurn):
        state = state._replace(played_by=Click(event.wish, event.spot, state.now))
    return state, action


def _same(one: object, other: object) -> bool:
    return type(one) is type(other) and one == other


def _press(before: State, event: Press) -> Outcome:
    """It ends any animation, refusal and glimpse, and then does its own job. What is refused does nothing more."""
    wish, glimpse = event.wish, before.glimpse
    state = before._replace(animation=None, recap=None, called_at=-inf, refusal="", fault=None, glimpse=None)
    state = state._replace(selection=before.selection._replace(column=""), hovered=None, idle_since=before.now)
    if before.recap and (isinstance(wish, Square | ArrowTarget) or wish in _ONLY_STOPPING):
        return state, None  # the board that it was aimed at has gone
    if isinstance(wish, str) and not isinstance(wish, Command) and is_row(wish) and before.selection.column:
        wish = _Named(Square.parse(before.selection.column + wish))
    if isinstance(glimpse, Peek) and not _is_about_the_box(wish):
        state = state._replace(seats=state.seats.peek_ended())
    elif _is_the_movers(wish):
        state = state._replace(seats=state.seats.mover_acts())
    try:
        if wish in _PLAYING or isinstance(wish, Square | ArrowTarget):
            state.seats.check_in_time(state.now)
        state, action = _obey(state, event._replace(wish=wish), glimpse)
    except IllegalAction as error:
        fault = Fault(error.reason, error.subject if isinstance(error.subject, Square) else None)
        state, action = state._replace(refusal=refusal_text(error), fault=fault), None
    except Refusal as error:
        unpushed = isinstance(error, _NothingChosen) and state.view.phase is Phase.SHIFT
        state, action = (
            state._replace(refusal=refusal_text(error), fault=Fault(Reason.SHIFT_FIRST, None) if unpushed else None),
            None,
        )
    if state.mark and state.mark.until < inf and not isinstance(action, Shift):  # a secret one hides as its tip does
        state = state._replace(mark=None)
    return state, action


class _Named(NamedTuple):
    """A square whose column and row have both been typed."""

    square: Square


def _is_about_the_box(wish: object) -> bool:
    return isinstance(wish, SeatTarget) or wish in (Command.PEEK, Command.WHERE, Command.WHOSE_CARD)


def _is_the_movers(wish: object) -> bool:
    if isinstance(wish, str) and not isinstance(wish, Command):
        return is_column(wish)
    return isinstance(wish, Square | ArrowTarget | _Named) or wish in _MOVERS


def _obey(state: State, event: Press, ended: TimedReveal | None) -> Outcome:
    seats, now = state.seats, state.now
    match event.wish:
        case Command.PEEK | Command.WHERE:
            return _peek(state, event, ended), None
        case Command.WHOSE_CARD if not seats.catching_up.is_open(now):  # it would count on from another name
            return state._replace(seats=seats._replace(unsure=True), refusal=_(PHONE_PLAYED_FIRST)), None
        case Command.WHOSE_CARD:
            return state._replace(seats=seats.picking_next(now)), None
        case SeatTarget(seat):
            returned = seats.peek_ended() if isinstance(ended, Peek) else seats  # in case it is the computer's name
            return state._replace(seats=returned.picking(seat, now)), None
        case Command.CANCEL:
            return state._replace(selection=state.selection.choosing(None), seats=seats.peek_ended()), None
        case Command.RECAP:
            turns = last_turns(state.view, seats.speaker)
            return state._replace(recap=Recap(turns, seats.players, now, state.timing.pace)), None
        case Command.TAKE_BACK:
            return state, TakeBack(seats.speaker)
        case Command.REDO:
            return state, Redo(seats.speaker)
        case Command.CONFIRM if seats.finder is not None:
            return state._replace(
                seats=seats.passed_on() if seats.passing.passes(now, held=event.held) else seats
            ), None
        case Command.CONFIRM if seats.bot_to_play:
            return state._replace(computer=state.computer.hurried(now)), None
    return _play(state, _mover(state), event, ended) if _is_the_movers(event.wish) else (state, None)


def _peek(state: State, event: Press, ended: TimedReveal | None) -> State:
    seats, owner = state.seats, state.seats.owner
    if owner is None or not state.view.seats[owner].left:
        return state
    if owner not in seats.people and not state.view.seats[owner].cards:
        raise Refusal(_("The computer's card is a secret."))
    seats.check_card_is_here(owner)
    where, until = event.wish is Command.WHERE, state.now + state.timing.peek_seconds
    if isinstance(ended, Peek) and ended.guard.is_open(state.now):
        return state._replace(glimpse=Peek(until, where or ended.where))
    if not seats.keeps_secrets(owner):
        return state._replace(glimpse=Peek(until, where))
    if where:
        raise Refusal(_("Peek at the card first."))
    spurned = state._replace(spurned_at=state.now)
    if not seats.peeking.passes(state.now, held=event.held):
        return spurned
    if seats.unsure:
        reminder = _("The box is {name}'s again. Only {name} may peek.")
        return spurned._replace(seats=seats._replace(unsure=False), refusal=reminder)
    # A held key pauses before its first repeat, which so looks like a new press. Only its second gives it away.
    doubtful = seats.picked is None and state.now < state.spurned_at + WAIT
    return state._replace(glimpse=Peek(until, guard=Guard(state.now + REPEAT) if doubtful else OPEN))


def _mover(state: State) -> int:
    """The mover's seat, if the person at the keyboard may play for it."""
    if state.seats.finder is not None:
        raise Refusal(_("Pass the keyboard on first."))
    if state.seats.bot_to_play:
        raise Refusal(_("It is the computer's turn."))
    return state.view.to_play


def _play(state: State, seat: int, event: Press, ended: TimedReveal | None) -> Outcome:
    view, selection = state.view, state.selection
    # A secret tip has just hidden, but what stood chosen on the screen can be played.
    shown = ended.selection(view.phase) if isinstance(ended, ShownTip) else selection
    previewed = state._replace(glimpse=ended).previewed
    match event.wish:
        case Command.TIP:
            return _ask_tip(state, seat, event, ended)
        case Command.CONFIRM:
            return state, _commit(state._replace(selection=shown), seat)
        case Command.STAY if previewed:
            return state, _with_walk(state, shown, seat, previewed.pawn(seat))
        case Command.STAY:
            _check_phase(state, Phase.MOVE)
            return state, Move(seat, view.maze.pawn(seat))
        case Command.TURN | Command.TURN_BACK:
            _check_phase(state, Phase.SHIFT)
            tile = (selection.tile or view.maze.spare).turned(1 if event.wish is Command.TURN else -1)
            return state._replace(selection=selection._replace(tile=tile)), None
        case Command.PREVIEW:
            _check_phase(state, Phase.SHIFT)
            return state._replace(previewers=state.previewers ^ {seat}), None
        case Command() as command if view.phase is Phase.SHIFT:
            return _choose(state, round_the_rim(view.board, selection.square, DIRECTIONS[command])), None
        case Command() as command:
            return _choose(
                state, across_the_board(view.board, selection.square or view.maze.pawn(seat), DIRECTIONS[command])
            ), None
        case _Named(square):
            return _choose(state, square), None
        case Square() as square if previewed:
            if square not in previewed.reach(previewed.pawn(seat)):
                raise IllegalAction(Reason.OUT_OF_REACH, square)
            return state, _with_walk(state, shown, seat, square)
        case Square() as square if view.phase is Phase.MOVE:
            return (state, Move(seat, square)) if square in view.reachable else (_choose(state, square), None)
        case Square() as square if square not in view.board.arrows:
            raise IllegalAction(Reason.SHIFT_FIRST, square)
        case ArrowTarget(square) | (Square() as square):
            if view.phase is Phase.MOVE:
                raise IllegalAction(Reason.ALREADY_SHIFTED, square)
            if square == shown.square:
                return state, _commit(state._replace(selection=shown), seat)
            return _choose(state, square), None
        case column:
            return state._replace(selection=selection._replace(column=str(column).lower())), None


def _ask_tip(state: State, seat: int, event: Press, ended: TimedReveal | None) -> Outcome:
    state.seats.check_card_is_here(seat)
    if not state.seats.keeps_secrets(seat) or isinstance(ended, ShownTip):
        return state, AskTip(seat)
    if not isinstance(ended, LookAway):
        return state._replace(glimpse=LookAway(state.now + _WARNING_SECONDS, Guard.raised(state.now))), None
    if ended.guard.passes(state.now, held=event.held):
        return state, AskTip(seat)
    return state._replace(glimpse=ended), None


def _check_phase(state: State, phase: Phase) -> None:
    if state.view.phase is not phase:
        raise IllegalAction(Reason.ALREADY_SHIFTED if phase is Phase.SHIFT else Reason.SHIFT_FIRST)


def _choose(state: State, square: Square) -> State:
    view = state.view
    if square not in (view.board.arrows if view.phase is Phase.SHIFT else view.board.squares):
        raise view.maze.refusing(square, Reason.NO_ARROW)
    return state._replace(selection=state.selection.choosing(square))


def _with_walk(state: State, shown: Selection, seat: int, square: Square) -> Action:
    assert shown.square is not None
    return WholeTurn(seat, shown.square, shown.tile or state.view.maze.spare, square)


def _commit(state: State, seat: int) -> Action:
    square, tile, _column = state.selection
    shifting = state.view.phase is Phase.SHIFT
    if square is None:
        raise _NothingChosen(_("Choose an arrow first.") if shifting else _("Choose a square first, or stay."))
    return Shift(seat, square, tile or state.view.maze.spare) if shifting else Move(seat, square)
