"""What one key or click does at the board. `turn_input` has the part that chooses and plays a turn."""

from math import inf
from typing import assert_never

from doolhof.engine.errors import IllegalAction
from doolhof.engine.squares import Square
from doolhof.session.actions import (
    Move,
    Play,
    Redo,
    Refusal,
    Shift,
    TakeBack,
    WholeTurn,
    refusal_text,
)
from doolhof.session.recap import last_turns
from doolhof.table.guard import DOUBLE_CLICK, OPEN, Guard
from doolhof.table.updates import ANOTHER_SCREEN_WAS_FIRST
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui.canvas.targets import ArrowTarget, SeatTarget, TimelineTarget
from doolhof.tui.controller import turn_input
from doolhof.tui.controller.messages import ColumnKey, Press, RowKey, SpareDropped
from doolhof.tui.controller.recap import Recap
from doolhof.tui.controller.state import BrokenRule, Outcome, PastClick, Peek, Reveal, State

_CARD_BOX_COMMANDS = (Command.PEEK, Command.WHERE, Command.WHOSE_CARD, Command.CONFIRM)
_ONLY_STOP_A_RECAP = (Command.RECAP, Command.CONFIRM, Command.STAY)


def press(before: State, event: Press) -> Outcome:
    """A click is trusted less than a key: it may be the second of a double click, or meant to skip an animation."""
    if event.spot is None:
        return _press(before, event)
    last = before.last_playing_click
    if (
        last
        and before.now - last.at < DOUBLE_CLICK
        and (last.press.spot == event.spot or last.press.what == event.what)
    ):
        return before, None
    state, effect = _press(before, event)
    if before.animation and isinstance(effect, Move | WholeTurn):
        return state, None
    if isinstance(effect, Play) or (event.what is Command.CONFIRM and state.hot_seat != before.hot_seat):
        state = state._replace(last_playing_click=PastClick(event, state.now))
    return state, effect


def _press(before: State, event: Press) -> Outcome:
    """Every press first ends any animation, refusal, peek or tip, and then does its own job."""
    what, ended = event.what, before.reveal
    state = before._replace(animation=None, recap=None, turn_shown_at=-inf, reveal=None, hovered=None)
    state = state._replace(refusal="", broken_rule=None, idle_since=before.now, uses_mouse=bool(event.spot))
    state = state._replace(selection=before.selection._replace(column=""))
    state = state._replace(confirm_guard=Guard.starting(state.now) if what is Command.CONFIRM else OPEN)
    if before.recap and (isinstance(what, Square | ArrowTarget | SpareDropped) or what in _ONLY_STOP_A_RECAP):
        return state, None  # it was aimed at the old board that the recap showed
    if isinstance(ended, Peek) and not (isinstance(what, SeatTarget) or what in _CARD_BOX_COMMANDS):
        state = state._replace(hot_seat=state.hot_seat.peek_ended())
    if what is Command.CONFIRM and (state.hot_seat.is_shut or state.hot_seat.must_pass_on):
        is_meant = before.confirm_guard.accepts(state.now, held=event.held)
        return _with_keyboard_passed(state) if is_meant else state._replace(confirm_guard=before.confirm_guard), None
    try:
        state, effect = _do(state, event, ended, before.selection.column)
    except IllegalAction as error:
        broken_rule = BrokenRule(error.reason, error.subject if isinstance(error.subject, Square) else None)
        state, effect = state._replace(refusal=refusal_text(error), broken_rule=broken_rule), None
    except Refusal as error:
        state, effect = state._replace(refusal=refusal_text(error)), None
    if state.tip_mark and state.tip_mark.until < inf and not isinstance(effect, Shift):  # a secret mark hides too
        state = state._replace(tip_mark=None)
    return state, effect


def _with_keyboard_passed(state: State) -> State:
    """Whoever has it shuts the card box. After that, the mover takes it."""
    hot_seat = state.hot_seat
    return state._replace(
        hot_seat=hot_seat.taken() if hot_seat.is_shut else hot_seat.passed_on(), turn_shown_at=state.now
    )


def _do(state: State, event: Press, ended: Reveal | None, typed_column: str) -> Outcome:
    """`ended` is the peek or tip that this press has just hidden."""
    what = event.what
    match what:
        case Command():
            return _command(state, what, event.held, ended)
        case Square() | ArrowTarget():
            return turn_input.click(state, what, ended)
        case ColumnKey(letter):
            return turn_input.type_column(state, letter), None
        case RowKey(digit):
            return turn_input.type_square(state, Square.parse(typed_column + digit)) if typed_column else state, None
        case SpareDropped(arrow):
            return turn_input.drop_spare(state, arrow), None
        case SeatTarget(seat):
            # The peek ends first, since the click may be on a computer player, who never gets the box.
            hot_seat = state.hot_seat.peek_ended() if isinstance(ended, Peek) else state.hot_seat
            return state._replace(hot_seat=hot_seat.lent_to(seat)), None
        case TimelineTarget() | None:
            return state, None
        case _:
            assert_never(what)


def _command(state: State, command: Command, held: bool, ended: Reveal | None) -> Outcome:
    hot_seat, now = state.hot_seat, state.now
    match command:
        case Command.PEEK | Command.WHERE:
            return _peek(state, where=command is Command.WHERE, held=held, ended=ended), None
        case Command.WHOSE_CARD if now < state.update.keyboard_refused_until:
            # It would count on from another name than the player saw.
            return state._replace(hot_seat=hot_seat.passed_on(), refusal=_(ANOTHER_SCREEN_WAS_FIRST)), None
        case Command.WHOSE_CARD if not hot_seat.with_secrets:
            raise Refusal(_("No card is secret on this screen."))
        case Command.WHOSE_CARD:
            return state._replace(hot_seat=hot_seat.lent_to_next()), None
        case Command.CANCEL:
            state = state._replace(selection=state.selection.with_square(None), tip_mark=None, secret_tip=None)
            return state._replace(hot_seat=hot_seat.peek_ended()), None
        case Command.RECAP:
            turns = last_turns(state.view, hot_seat.acting_seat)
            return state._replace(
                recap=Recap(turns, state.seats.players, state.view.owned, now, state.timing.pace)
            ), None
        case Command.TAKE_BACK:
            return state, TakeBack(hot_seat.acting_seat)
        case Command.REDO:
            return state, Redo(hot_seat.acting_seat)
        case Command.CONFIRM if hot_seat.bot_to_play:
            return state._replace(bot=state.bot.hurried(now)), None
    return turn_input.command(state, command, held, ended) if command in turn_input.COMMANDS else (state, None)


def _peek(state: State, *, where: bool, held: bool, ended: Reveal | None) -> State:
    seats, owner = state.seats, state.hot_seat.card_box_seat
    turn_input.check_keyboard_is_taken(state)
    if owner is None or not state.view.seats[owner].left:
        return state
    if owner not in seats.people and not state.view.seats[owner].cards:
        raise Refusal(_("The computer's card is a secret."))
    seats.check_card_is_on_screen(owner)
    until = state.now + state.timing.peek_seconds
    if isinstance(ended, Peek):
        return state._replace(reveal=Peek(until, where or ended.shows_location))
    if not seats.has_secret_on_screen(owner):
        return state._replace(reveal=Peek(until, where))
    if where:
        raise Refusal(_("Peek at the card first."))
    return state if held else state._replace(reveal=Peek(until))
