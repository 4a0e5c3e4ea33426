"""The one function that steps the board screen's state. It reads no clock and changes nothing."""

from math import inf
from typing import NamedTuple

from doolhof.engine.turn import Turn
from doolhof.engine.view import View
from doolhof.session.actions import Shift, Update, WholeTurn
from doolhof.session.hot_seat import SHUT, HotSeat
from doolhof.session.tips import Tip, TipDetail
from doolhof.tui.controller.animation import Animation
from doolhof.tui.controller.computer import LONGEST, Computer
from doolhof.tui.controller.input import AskTip, Outcome, Press, press
from doolhof.tui.controller.reveals import Mark, Peek, ShownTip
from doolhof.tui.controller.state import State, Timing

_NEXT_STEP = 1.3  # seconds that a little one's tip points at each thing


class Tick(NamedTuple):
    """Time has passed, and the screen is about to be drawn."""

    timing: Timing


class Hover(NamedTuple):
    target: object


class Covered:
    """Something else has taken the screen's place."""


class Decided(NamedTuple):
    """The answer to `Think`, and the view that was on the screen when that was asked."""

    view: View
    turn: Turn


class Refused(NamedTuple):
    """The table would not take the last action."""

    why: str


class Reseated(NamedTuple):
    """A phone has taken a seat, or lost one."""

    seats: HotSeat
    news: Update  # the same position, as this screen may now know it


Input = Press | Hover | Tick | Covered | Update | Tip | Decided | Refused | Reseated


def step(state: State, event: Input, now: float) -> Outcome:
    """The next state, and what is to be asked of the table. The table's answer comes back as the next input."""
    state = _caught_up(state._replace(timing=event.timing) if isinstance(event, Tick) else state, now)
    match event:
        case Press():
            return press(state, event)
        case Tick():
            return _shown(state)
        case Hover(target):
            state = state._replace(hovered=target)
        case Covered():
            state = state._replace(seats=state.seats.name_hidden(now))
        case Update():
            state = _following(state, event)
        case Tip():
            state = _tipped(state, event)
        case Decided(view, turn) if view is state.view:  # or it was taken back meanwhile
            state = state._replace(computer=state.computer._replace(turn=turn))
        case Refused(why):
            state = state._replace(refusal=why)
        case Reseated(seats, news):
            state = _reseated(state, seats, news)
    return state, None


def _caught_up(state: State, now: float) -> State:
    state = state._replace(
        now=now,
        animation=state.animation and state.animation.at(now, state.timing.pace),
        recap=state.recap and state.recap.at(now),
    )
    if state.mark and now >= state.mark.until:
        state = state._replace(mark=None)
    if state.glimpse and now >= state.glimpse.until:
        seats = state.seats.peek_ended() if isinstance(state.glimpse, Peek) else state.seats
        return state._replace(glimpse=None, seats=seats)
    return state


def _shown(state: State) -> Outcome:
    if not state.walking:
        if state.seats.naming == SHUT:  # the turn has just been handed over
            state = state._replace(called_at=state.now)
        state = state._replace(seats=state.seats.name_drawn(state.now))
    if isinstance(state.glimpse, ShownTip) and state.now >= state.glimpse.more_at:
        return state, AskTip(state.view.to_play)
    if not state.computer_may_play:
        return state, None
    computer, action = state.computer.step(state.view, state.now, state.timing.pace)
    return state._replace(computer=computer), action


def _following(state: State, news: Update) -> State:
    """Whatever was chosen, shown or refused belonged to the position before."""
    if news.action is None:
        return State.opening(news, state.timing, state.now)
    last = news.view.history.last
    followed = isinstance(news.action, Shift) and state.mark and last and state.mark.turn[:2] == last.turn[:2]
    animation = Animation.between(
        state.view, news.view, state.now, state.timing.pace, whole=isinstance(news.action, WholeTurn)
    )
    if animation and state.view.players[news.action.seat].bot:
        animation = animation.within(LONGEST[state.view.phase])
    return State(
        news,
        state.seats.following(news, state.now),
        state.timing,
        state.now,
        state.previewers,
        animation=animation,
        played_by=state.played_by,
        mark=state.mark if followed else None,
        idle_since=state.now,
        computer=Computer(state.computer.turn if isinstance(news.action, Shift) else None),
    )


def _reseated(state: State, seats: HotSeat, news: Update) -> State:
    """Whatever could show a card that has just gone to a phone goes too. The computer thinks again on the new view."""
    seats = seats.peek_ended() if isinstance(state.glimpse, Peek) else seats
    return state._replace(news=news, seats=seats, glimpse=None, mark=None, animation=None, computer=Computer())


def _tipped(state: State, tip: Tip) -> State:
    secret, whole = state.seats.keeps_secrets(state.view.mover), tip.detail is TipDetail.SQUARE
    until = state.now + state.timing.peek_seconds if secret else inf
    shown = ShownTip(until, tip, state.now + _NEXT_STEP if state.little and not whole else inf)
    state = state._replace(glimpse=shown, mark=Mark(tip.turn, until) if whole else None)
    return state if secret else state._replace(selection=shown.selection(state.view.phase))  # ready to be played
