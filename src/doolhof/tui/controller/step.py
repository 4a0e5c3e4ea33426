"""`step`: from the board screen's state and one input to the next state. It reads no clock and changes nothing."""

from math import inf
from typing import assert_never

from doolhof.engine.turn import Turn
from doolhof.session.actions import Change, Shift, WholeTurn
from doolhof.session.tips import Tip, TipDetail
from doolhof.table.updates import Update
from doolhof.tui.controller.animation import Animation
from doolhof.tui.controller.computer import LONGEST_ANIMATION, BotPacing
from doolhof.tui.controller.input import press
from doolhof.tui.controller.messages import (
    AskSuggestion,
    AskTip,
    BotChose,
    Hover,
    Input,
    Press,
    Refused,
    Suggested,
    Tick,
)
from doolhof.tui.controller.selection import Selection
from doolhof.tui.controller.state import LookAway, Outcome, Peek, ShownTip, State, TipMark, selection_of

_POINTING = 1.3  # seconds that a little one's tip points at each thing


def step(state: State, event: Input, now: float) -> Outcome:
    """The next state, and what the screen must do for it. The result of that comes back as another input."""
    if isinstance(event, Tick):
        state = state._replace(timing=event.timing, covered=event.covered, bot_must_wait=event.bot_must_wait)
    state = _at_time(state, now)
    match event:
        case Press():
            return press(state, event)
        case Tick():
            return _ticked(state)
        case Hover(target):
            return state._replace(hovered=target), None
        case Update():
            return _updated(state, event), None
        case Tip(turn) if state.little_one_to_choose and not state.guides_unasked:
            return _with_one_part_of(state, turn), None
        case Tip():
            return _with_tip(state, event), None
        case Suggested(turn):
            return state._replace(suggestion=turn), None
        case BotChose(turn):
            return state._replace(bot=state.bot._replace(turn=turn)), None
        case Refused(reason):
            return state._replace(refusal=reason), None
        case _:
            assert_never(event)


def _at_time(state: State, now: float) -> State:
    state = state._replace(
        now=now,
        animation=state.animation and state.animation.at(now, state.timing.pace),
        recap=state.recap and state.recap.at(now),
    )
    if isinstance(state.reveal, Peek) and (seat := state.peeking_seat) is not None:
        cards_seen = state.cards_seen | {(seat, state.view.seats[seat].left)}
        state = state._replace(cards_seen=cards_seen)
    return _without_reveals(state, ending_by=now)


def _without_reveals(state: State, *, ending_by: float) -> State:
    """Take away the peek, the tip and the tip's mark, if their time would be up by then. Open tips never end."""
    if state.tip_mark and inf > state.tip_mark.until <= ending_by:
        state = state._replace(tip_mark=None)
    if isinstance(state.reveal, Peek | ShownTip) and inf > state.reveal.until <= ending_by:
        hot_seat = state.hot_seat.peek_ended() if isinstance(state.reveal, Peek) else state.hot_seat
        state = state._replace(reveal=None, hot_seat=hot_seat)
    return state


def _ticked(state: State) -> Outcome:
    if state.covered:
        state = _without_reveals(state, ending_by=inf)
        reveal = None if isinstance(state.reveal, LookAway) else state.reveal
        state = state._replace(reveal=reveal, animation=None, recap=None)
    elif state.turn_shown_at == inf and not state.walking:
        state = state._replace(turn_shown_at=state.now)
    if isinstance(state.reveal, ShownTip) and state.now >= state.reveal.more_at:
        return state, AskTip(state.view.to_play)
    if state.shows_the_way and state.suggestion is None and not state.animation:
        return state, AskSuggestion(state.view.to_play)
    if not state.bot_may_play:
        return state, None
    bot, effect = state.bot.advanced(state.view.phase, state.now, state.timing.pace)
    return state._replace(bot=bot), effect


def _updated(state: State, update: Update) -> State:
    action = update.cause
    if action is Change.OPENED:
        return State.opening(update, state.timing, state.now)
    if action in (Change.NEWS, Change.PLAYING):
        return state._replace(update=update)
    if action is Change.PLAYERS:
        selection = state.selection if update.view.mover in update.seats.people else Selection()
        state = state._replace(selection=selection, bot=BotPacing(), suggestion=None, recap=None, refusal="")
    if isinstance(action, Change):  # whatever could show a card that has just gone elsewhere must go too
        state = _without_reveals(state, ending_by=inf)
        hot_seat = state.hot_seat.after(update)
        return state._replace(
            update=update, hot_seat=hot_seat, reveal=None, tip_mark=None, secret_tip=None, animation=None
        )
    pace, last, mark = state.timing.pace, update.view.history.last, state.tip_mark
    animation = Animation.between(state.view, update.view, state.now, pace, whole=isinstance(action, WholeTurn))
    if animation and state.previewed == animation.motion.played.shifted:
        animation = animation.after_a_preview()
    if animation and state.view.players[action.seat].bot:
        animation = animation.within(LONGEST_ANIMATION[state.view.phase])
    tip = state.secret_tip if state.secret_tip and state.secret_tip.detail is TipDetail.SQUARE else mark
    followed_tip = isinstance(action, Shift) and tip and last and tip.turn[:2] == last.turn[:2]
    hot_seat = state.hot_seat.after(update)
    # Whatever was chosen, shown or refused belonged to the position before, and is left behind.
    return State(
        update,
        hot_seat,
        state.timing,
        state.now,
        state.previewers,
        idle_since=state.now,
        tip_mark=mark if followed_tip else None,
        secret_tip=state.secret_tip if followed_tip else None,
        tip_has_more=state.tip_has_more and isinstance(action, Shift),
        cards_seen=state.cards_seen,
        confirm_guard=state.confirm_guard,
        uses_mouse=state.uses_mouse,
        turn_shown_at=-inf if hot_seat.keyboard_seat == state.hot_seat.keyboard_seat else inf,
        last_playing_click=state.last_playing_click,
        animation=None if state.covered else animation,
        bot=BotPacing(state.bot.turn if isinstance(action, Shift) else None),
        covered=state.covered,
    )


def _with_one_part_of(state: State, turn: Turn) -> State:
    """The hand points at the next thing to do. Asked again, it chooses that for the child, and points at the next."""
    state = state._replace(suggestion=turn)
    if (part := state.next_part) and part is state.part_asked_for:
        state = state._replace(selection=selection_of(Tip(turn, part), state.view.phase))
    return state._replace(part_asked_for=state.next_part)


def _with_tip(state: State, tip: Tip) -> State:
    secret, whole = state.seats.has_secret_on_screen(state.view.mover), tip.detail is TipDetail.SQUARE
    until = state.now + state.timing.peek_seconds if secret else inf
    shown = ShownTip(until, tip, state.now + _POINTING if state.little_one_to_choose and not whole else inf)
    state = state._replace(reveal=shown, tip_mark=TipMark(tip.turn, until) if whole else None, tip_has_more=not whole)
    if secret:
        return state._replace(selection=Selection(), secret_tip=tip)
    return state._replace(selection=selection_of(tip, state.view.phase))
