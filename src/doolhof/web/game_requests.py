"""Passes on to the table what a page asks for one of its seats."""

from typing import assert_never

from doolhof.engine import Square, Turn
from doolhof.session.actions import Move, Shift, TakeBack, WholeTurn
from doolhof.session.tips import TipDetail
from doolhof.table.screens import Screen
from doolhof.table.table import Table
from doolhof.text.language import _
from doolhof.web.game_for_page import messages_for
from doolhof.web.mazes import Message
from doolhof.web.messages import Messages
from doolhof.web.requests import Ask, ForSeat, Preview, Replan


def answer(table: Table, screen: Screen, seat: int, request: ForSeat) -> Message:
    """Returns the message for that page alone, which may be empty. Raises `IllegalAction` or `Refusal`."""
    session, turns = table.session, table.turns
    turns.check_holds(screen, seat)
    is_only_a_try = isinstance(request.what, Preview | Replan)
    if is_only_a_try and (request.position_id != session.position_id or session.game.mover is None):
        return {}  # no need to say so: the page asks again when it gets the new position
    if request.what not in (Ask.PASS_ON, Ask.CARD):  # the computer may have played meanwhile
        turns.check_position(request.position_id)
    match request.what:
        case Preview(push):
            turns.take(screen, seat)
            return {"trial": messages_for(table, screen, seat).preview(push)}
        case Replan(plan, treasure):
            return {"replanned": messages_for(table, screen, seat).replan(plan, treasure)}
        case Ask.TIP:
            return _tip(table, screen, seat)
        case Ask.CARD:
            return {"card": _card(table, screen, seat)}
        case Turn(arrow, tile, square):
            turns.act(screen, Shift(seat, arrow, tile) if square is None else WholeTurn(seat, arrow, tile, square))
        case Square() as square:
            turns.act(screen, Move(seat, square))
        case Ask.TAKE_BACK:
            turns.act(screen, TakeBack(seat))
        case Ask.PASS_ON:
            turns.pass_on(screen)
        case Ask.TAKE:
            turns.take(screen, seat)
        case Ask.PLAY_TIP:
            turns.play_tip(screen, seat)
        case _:
            assert_never(request.what)
    return {}


def _card(table: Table, screen: Screen, seat: int) -> Message:
    """With the tip, if its owner has asked for one."""
    session = table.session
    messages = Messages(table.view_for(screen, seat), seat, session.position_id, shared=True)
    return messages.held_card(session.last_tip if seat == session.game.mover else None) | {
        "game": table.now_playing.number
    }


def _tip(table: Table, screen: Screen, seat: int) -> Message:
    """A young child gets the whole tip at once, as at the keyboard. So does someone who must hold it in view."""
    is_secret = screen.is_shared and table.seats.is_secret(seat) and not table.session.view().seats[seat].going_home
    tip = table.turns.tip(screen, seat)
    while (table.session.players[seat].little or is_secret) and tip.detail is not TipDetail.SQUARE:
        tip = table.turns.tip(screen, seat)
    if is_secret:
        return {"notice": _("Others, look away! Hold the card to see the tip.")}
    return {"tip": messages_for(table, screen, seat).tip(tip)}
