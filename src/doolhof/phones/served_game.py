"""One game as the pages see and play it: what each is shown, and what its requests for a seat do."""

from collections.abc import Callable, Sequence
from typing import assert_never

from doolhof.engine import Phase, Square, Turn
from doolhof.phones.mazes import Message
from doolhof.phones.messages import Messages
from doolhof.phones.pages import Page, Via
from doolhof.phones.requests import Ask, PlanAgain, Preview, SeatRequest, not_understood
from doolhof.session.actions import Move, Refusal, Shift, TakeBack, WholeTurn
from doolhof.session.consent import ConsentNeeded
from doolhof.session.handovers import who_played_for_whom
from doolhof.session.players import is_a_little_ones_first_push
from doolhof.session.room import Room
from doolhof.session.seats import Controller
from doolhof.session.session import Session
from doolhof.session.tips import TipDetail
from doolhof.session.updates import Change, Update
from doolhof.text import words
from doolhof.text.language import _

PlayAgain = Callable[[Ask], None]  # it is told which way


class ServedGame:
    def __init__(self, session: Session, number: int, play_again: PlayAgain | None) -> None:
        self.session, self.number, self._play_again = session, number, play_again
        self.room: Room | None = None
        self._finders: set[int] = set()  # on shared screens, who may look at their next card before passing it on
        self._asker: Page | None = None  # the page that asks everyone about a take-back

    def follow(self, update: Update) -> None:
        last, seats = update.view.history.last, update.seats
        if isinstance(update.cause, Move | WholeTurn) and last and update.view.mover is not None:
            has_next_secret = seats.card_is_on_phone(last.seat) and update.view.seats[last.seat].left
            self._finders |= {last.seat} if last.found and has_next_secret else set()
        elif not isinstance(update.cause, Shift) and update.cause not in (
            Change.PHONES,
            Change.PLAYERS,
            Change.CONSENT,
        ):
            self._finders = set()
        self._finders &= seats.shared - seats.away - {update.view.mover}

    def page_has_gone(self, page: Page) -> None:
        """Its question goes with it, or the computer would wait for ever."""
        if self._asker is page:
            self._asker = None
            self.session.answer_take_back(agreed=False)

    # What a page is shown

    def table(self, seats: Sequence[int], *, shared: bool) -> Message:
        """For a page with these seats. Without any, it watches."""
        session, mover = self.session, self.session.game.mover
        finder = self._finder(seats)
        if shared:  # it follows whoever has the screen
            seat = finder if finder is not None else mover if mover in seats else None
        else:
            seat = next(iter(seats), None)
        messages = self._messages(seat, shared=shared)
        shows_the_way = seat is not None and seat == mover and is_a_little_ones_first_push(session.view())
        table = messages.table(session.suggestion(session.view().to_play) if shows_the_way else None)
        is_asked = not session.guests_asked.isdisjoint(seats)
        table |= {
            "game": self.number,
            "consent": is_asked and _("The table would like to take back your turn. Do you agree?"),
        }
        table["again"] = messages.ways_to_play_again() if seats and self._play_again else []
        if mover is None:
            played_for = who_played_for_whom(session.game.players, session.handovers)
            table["banner"]["text"] = " ".join([table["banner"]["text"], *played_for]).strip()
        if shared:
            table |= messages.shared_screen(seats, is_passing=finder is not None, can_take_back=session.can_take_back)
        return table | {"room": None if seat is not None else self.room_message()}

    def waiting_for(self, *, mover_is_gone: bool) -> str:
        """For a guest, who cannot see the room."""
        session, view = self.session, self.session.view()
        room = self.room if self.room and self.room.position_id == session.position_id else Room(session.position_id)
        if view.mover is None:
            return ""
        name = words.name(view.players[view.mover])
        if session.awaits_consent:
            return _("Waiting for everyone to agree to a take-back.")
        if session.seats.everyone_is_away:
            return _("Everyone is away. The game waits.")
        if room.is_paused and session.seats.controller(view.mover) is Controller.KEYBOARD:
            return _("Waiting: the table has a menu open.")
        if finders := [*self._finders, *([] if room.finder is None else [room.finder])]:
            return _("Waiting for {name} to look at the next card.", name=words.name(view.players[finders[0]]))
        if mover_is_gone:
            return _("Waiting for {name}, whose phone is away.", name=name)
        if view.phase is Phase.SHIFT:
            return _("Waiting for {name} to push.", name=name)
        return _("Waiting for {name} to walk.", name=name)

    def room_message(self) -> Message | None:
        is_current = self.room and self.room.position_id == self.session.position_id
        return self._messages(None, shared=False).room(self.room) if self.room and is_current else None

    def _finder(self, seats: Sequence[int]) -> int | None:
        return next((seat for seat in seats if seat in self._finders and len(seats) > 1), None)

    def _hides_card(self, seat: int | None, *, shared: bool) -> bool:
        """Whether others at that screen must not see it."""
        return shared and self.session.seats.card_is_on_phone(seat) and self.session.seats.lone_person is None

    def _messages(self, seat: int | None, *, shared: bool) -> Messages:
        view = self.session.view(None if self._hides_card(seat, shared=shared) else seat)
        return Messages(view, seat, self.session.position_id, shared=shared, away=self.session.seats.away)

    # What a page asks

    def answer(self, page: Page, seats: Sequence[int], seat: int, request: SeatRequest, *, shared: bool) -> Message:
        """Returns the message for that page alone, which may be empty. Raises `IllegalAction` or `Refusal`."""
        session, position_id = self.session, request.position_id
        match request.what:
            case Preview() | PlanAgain() if position_id != session.position_id or session.game.mover is None:
                pass  # no need to say so: the page asks again when it gets the new position
            case Preview(push):
                return {"trial": self._messages(seat, shared=shared).preview(push)}
            case PlanAgain(plan, treasure):
                return {"again": self._messages(seat, shared=shared).plan_again(plan, treasure)}
            case Turn(arrow, tile, square):
                action = Shift(seat, arrow, tile) if square is None else WholeTurn(seat, arrow, tile, square)
                self._finders -= set(seats)
                session.act_by_phone(action, position_id)
            case Square() as square:
                session.act_by_phone(Move(seat, square), position_id)
            case Ask.TIP | Ask.NEW_DEAL | Ask.NEW_DEAL_WITHOUT | Ask.SAME_MAZE:
                session.check_phone_is_in_time(position_id)
                return self._tip(seat, shared=shared) if request.what is Ask.TIP else self._again(request.what)
            case Ask.AGREE | Ask.DISAGREE if page.via is Via.LINK:
                session.check_phone_is_in_time(position_id)
                session.answer_as_guest(frozenset(seats), agreed=request.what is Ask.AGREE)
            case Ask() if shared:
                return self._answer_shared_screen(page, seats, seat, request)
            case Ask():
                raise not_understood()
            case _:
                assert_never(request.what)
        return {}

    def _answer_shared_screen(self, page: Page, seats: Sequence[int], seat: int, request: SeatRequest) -> Message:
        session = self.session
        if request.what is Ask.CARD:
            session.check_phone_is_in_time(request.position_id)
            return {"card": self._card(seats, seat)}
        if request.what is Ask.PASS_ON:
            self._finders -= set(seats)
        elif request.what is Ask.TAKE_BACK:
            try:
                session.act_by_phone(TakeBack(seat), request.position_id)
            except ConsentNeeded as needed:
                self._asker = page
                return {"consent": f"{needed.warning} {_('Does everyone agree?')}"}
        elif self._asker is page:
            session.check_phone_is_in_time(request.position_id)
            self._asker = None
            session.answer_take_back(agreed=request.what is Ask.AGREE, by_phone=True)
        return {}

    def _card(self, seats: Sequence[int], seat: int) -> Message:
        """With the tip, if its owner has asked for one."""
        session, finder = self.session, self._finder(seats)
        has_the_screen = seat == (session.game.mover if finder is None else finder) or len(seats) == 1
        if not has_the_screen and self._hides_card(seat, shared=True) and session.view().seats[seat].left:
            session.note_card_seen(seat)
        messages = Messages(session.view(seat), seat, session.position_id, shared=True)
        return messages.held_card(session.last_tip if seat == session.game.mover else None)

    def _tip(self, seat: int, *, shared: bool) -> Message:
        """A young child gets the whole tip at once, as at the keyboard. So does someone who must hold it in view."""
        session = self.session
        is_secret = self._hides_card(seat, shared=shared) and not session.view().seats[seat].going_home
        tip = session.tip(seat)
        while (session.players[seat].little or is_secret) and tip.detail is not TipDetail.SQUARE:
            tip = session.tip(seat)
        if is_secret:
            return {"notice": _("Others, look away! Hold your picture to see the tip.")}
        return {"tip": self._messages(seat, shared=shared).tip(tip)}

    def _again(self, what: Ask) -> Message:
        view = self.session.view()
        if not self._play_again or view.phase is not Phase.OVER or (what is Ask.SAME_MAZE and not view.is_lost):
            raise Refusal(_("Too late: the game has moved on."))
        play_again = self._play_again
        if what is not Ask.SAME_MAZE:  # two pages may ask at once
            self._play_again = None
        play_again(what)
        return {}
