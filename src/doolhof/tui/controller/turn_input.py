"""The keys and clicks with which the mover chooses and plays a turn. They raise `IllegalAction` or `Refusal`."""

from doolhof.engine.errors import IllegalAction, Reason
from doolhof.engine.squares import Square
from doolhof.engine.turn import Phase
from doolhof.session.actions import Move, Refusal, Shift, WholeTurn
from doolhof.session.fair_play import may_have_tips
from doolhof.table.guard import Guard
from doolhof.text.commands import DIRECTIONS, Command
from doolhof.text.language import _
from doolhof.text.names import short_names
from doolhof.tui.canvas.targets import ArrowTarget
from doolhof.tui.controller.messages import AskTip
from doolhof.tui.controller.selection import Selection, next_arrow, next_square
from doolhof.tui.controller.state import BrokenRule, LookAway, Outcome, Reveal, ShownTip, State, selection_of

COMMANDS = (*DIRECTIONS, Command.TURN, Command.TURN_BACK, Command.PREVIEW, Command.STAY, Command.TIP, Command.CONFIRM)


def command(state: State, which: Command, held: bool, ended: Reveal | None) -> Outcome:
    """One of `COMMANDS`. `ended` is the peek or tip that this key has just hidden."""
    seat, view, selection = _mover(state), state.view, state.selection
    has_chosen = selection.square or state.tip_mark or state.secret_tip
    match which:
        case Command.TIP:
            return _ask_tip(state, seat, held, ended)
        case Command.CONFIRM if held and view.phase is Phase.MOVE and not has_chosen:
            return state, None  # this is still the Enter that pushed
        case Command.CONFIRM:
            return _play(state, state.to_confirm)
        case Command.STAY if previewed := state._replace(reveal=ended).previewed:
            return state, _whole_turn(state, _shown(state, ended), previewed.pawn(seat))
        case Command.STAY:
            _check_phase(state, Phase.MOVE)
            return state, Move(seat, view.maze.pawn(seat))
        case Command.TURN | Command.TURN_BACK:
            _check_phase(state, Phase.SHIFT)
            tile = (selection.tile or view.maze.spare).turned(1 if which is Command.TURN else -1)
            return state._replace(selection=selection._replace(tile=tile), hot_seat=state.hot_seat.taken()), None
        case Command.PREVIEW:
            _check_phase(state, Phase.SHIFT)
            return state._replace(previewers=state.previewers ^ {seat}), None
    if view.phase is Phase.SHIFT:
        return _with_selection(state, next_arrow(view.board, selection, DIRECTIONS[which])), None
    cursor = state.public_choice.square or view.maze.pawn(seat)
    return _choose(state, next_square(view.reachable, cursor, DIRECTIONS[which])), None


def click(state: State, target: Square | ArrowTarget, ended: Reveal | None) -> Outcome:
    seat, view, shown = _mover(state), state.view, _shown(state, ended)
    if isinstance(target, Square):
        if previewed := state._replace(reveal=ended).previewed:
            if target not in previewed.reach(previewed.pawn(seat)):
                raise IllegalAction(Reason.OUT_OF_REACH, target)
            return state, _whole_turn(state, shown, target)
        if view.phase is Phase.MOVE:
            return (state, Move(seat, target)) if target in view.reachable else (_choose(state, target), None)
        if target not in view.board.arrows:
            raise IllegalAction(Reason.SHIFT_FIRST, target)
    arrow = target if isinstance(target, Square) else target.arrow  # the tile beside an arrow stands for that arrow
    if view.phase is Phase.MOVE:
        raise IllegalAction(Reason.ALREADY_SHIFTED, arrow)
    return _play(state, shown) if arrow == shown.square else (_choose(state, arrow), None)


def type_column(state: State, letter: str) -> State:
    _mover(state)
    return state._replace(selection=state.selection._replace(column=letter))


def type_square(state: State, square: Square) -> State:
    _mover(state)
    return _choose(state, square)


def drop_spare(state: State, arrow: Square) -> State:
    _mover(state)
    _check_phase(state, Phase.SHIFT)
    return _choose(state, arrow)


def check_keyboard_is_taken(state: State) -> None:
    """Before anything secret is shown."""
    if state.hot_seat.is_shut:
        players = state.view.players
        name = short_names(players)[players[state.view.to_play].colour]
        raise Refusal(_("No card opens until {name} takes the keyboard.", name=name))


def _mover(state: State) -> int:
    """The mover's seat, if the person at the keyboard may play for it."""
    if state.hot_seat.finder is not None:
        raise Refusal(_("Pass the keyboard on first."))
    if state.hot_seat.bot_to_play:
        raise Refusal(_("It is the computer's turn."))
    return state.view.to_play


def _shown(state: State, ended: Reveal | None) -> Selection:
    """What the player saw as chosen. A secret tip hides at the next key, but that key can still play it."""
    return selection_of(ended.tip, state.view.phase) if isinstance(ended, ShownTip) else state.chosen


def _ask_tip(state: State, seat: int, held: bool, ended: Reveal | None) -> Outcome:
    if not may_have_tips(state.view, seat):  # the session says so, and nobody need look away for that
        return state, AskTip(seat)
    state.seats.check_card_is_on_screen(seat)
    if state.hot_seat.must_pass_on:
        raise Refusal(_("Pass the keyboard on first."))
    check_keyboard_is_taken(state)
    if not state.seats.has_secret_on_screen(seat) or isinstance(ended, ShownTip):
        return state, AskTip(seat)
    if not isinstance(ended, LookAway):
        return state._replace(reveal=LookAway(Guard.starting(state.now))), None
    return (state, AskTip(seat)) if ended.guard.accepts(state.now, held=held) else (state._replace(reveal=ended), None)


def _check_phase(state: State, phase: Phase) -> None:
    if state.view.phase is not phase:
        raise IllegalAction(Reason.ALREADY_SHIFTED if phase is Phase.SHIFT else Reason.SHIFT_FIRST)


def _choose(state: State, square: Square) -> State:
    view = state.view
    if square not in (view.board.arrows if view.phase is Phase.SHIFT else view.board.squares):
        raise view.maze.refusing(square, Reason.NO_ARROW)
    return _with_selection(state, state.selection.with_square(square))


def _with_selection(state: State, selection: Selection) -> State:
    """Whoever chooses an arrow or a square is the mover, and has taken the keyboard."""
    suggestion = state.suggestion
    if suggestion and state.guides_unasked and selection[:2] == (suggestion.arrow, None):  # they follow the hand
        selection = selection._replace(tile=suggestion.tile)
    return state._replace(selection=selection, secret_tip=None, hot_seat=state.hot_seat.taken())


def _whole_turn(state: State, shown: Selection, square: Square) -> WholeTurn:
    assert shown.square is not None
    return WholeTurn(state.view.to_play, shown.square, shown.tile or state.view.maze.spare, square)


def _play(state: State, shown: Selection) -> Outcome:
    view, square, tile = state.view, shown.square, shown.tile
    if view.phase is Phase.MOVE:
        if square is None and state.tip_has_more:
            return state, None  # the prompt says how to get the rest of the tip
        if square is None:
            raise Refusal(_("Choose a square first, or stay."))
        return state, Move(view.to_play, square)
    if square is None:
        return state._replace(
            refusal=_("Choose an arrow first."), broken_rule=BrokenRule(Reason.SHIFT_FIRST, None)
        ), None
    return state, Shift(view.to_play, square, tile or view.maze.spare)
