"""Carries out what a phone asks for its seat: a preview, a tip, a push or a walk."""

from typing import assert_never

from doolhof.engine import Square, Turn
from doolhof.phones.mazes import Message
from doolhof.phones.messages import Messages
from doolhof.phones.requests import AskTip, PlanAgain, Preview, SeatRequest
from doolhof.session.actions import Move, Shift, WholeTurn
from doolhof.session.session import Session
from doolhof.session.tips import Tip, TipDetail


def answer(session: Session, seat: int, request: SeatRequest) -> Message | None:
    """Returns the message for that phone alone, if there is one. Raises `IllegalAction` or `Refusal`."""
    messages, position_id = Messages(session.view(seat), session.position_id), request.position_id
    match request.what:
        case Preview() | PlanAgain() if position_id != session.position_id or session.game.mover is None:
            pass  # no need to say so: the page asks again when it gets the new position
        case Preview(push):
            return {"trial": messages.preview(push)}
        case PlanAgain(plan):
            return {"again": messages.plan_again(plan)}
        case AskTip():
            session.check_phone_is_in_time(position_id)
            return {"tip": messages.tip(_next_tip(session, seat))}
        case Turn(arrow, tile, square):
            action = Shift(seat, arrow, tile) if square is None else WholeTurn(seat, arrow, tile, square)
            session.act_by_phone(action, position_id)
        case Square() as square:
            session.act_by_phone(Move(seat, square), position_id)
        case _:
            assert_never(request.what)
    return None


def _next_tip(session: Session, seat: int) -> Tip:
    """A young child gets the whole tip at once, as at the keyboard."""
    tip = session.tip(seat)
    while session.players[seat].little and tip.detail is not TipDetail.SQUARE:
        tip = session.tip(seat)
    return tip
