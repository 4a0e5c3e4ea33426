"""Connects phones to a session: which phone holds which seat, and the answer to each message. It uses no sockets."""

import json
from collections.abc import Callable
from functools import partial
from operator import call
from typing import assert_never

from doolhof.engine import Colour, IllegalAction, Player, Square, Turn
from doolhof.phones import messages
from doolhof.phones.look import look
from doolhof.phones.requests import AskTip, Hello, Preview, SeatRequest, Sit, not_understood, parse_request
from doolhof.phones.server import Send
from doolhof.session.actions import Move, Refusal, Shift, TakeBack, WholeTurn, refusal_text
from doolhof.session.players import is_little
from doolhof.session.session import Session
from doolhof.session.tips import Tip, TipDetail
from doolhof.session.updates import Change, Update
from doolhof.text import words
from doolhof.text.language import _, current_language

Announce = Callable[[str], None]  # gets a sentence which says that a seat has been taken or freed
Post = Callable[[Callable[[], object]], object]  # schedules a job, to be run in the game's thread


class PhoneSeats:
    """Every method runs in the game's thread, so a phone and the keyboard never act at the same time."""

    def __init__(self, after_drawing: Post | None = None) -> None:
        self._after_drawing = after_drawing or call  # so that a key's repaint does not wait for the phones' messages
        self._session: Session | None = None  # None between games
        self._announce: Announce = lambda _sentence: None
        self._players: tuple[Player, ...] = ()  # between games, those of the last one
        self._seat_secrets: dict[Colour, str] = {}  # the secret of the phone in each seat
        self._connections: dict[Send, str] = {}  # the secret of the phone on each open connection
        self._theme, self._language = "dark", current_language()

    @property
    def free_seats(self) -> list[Player]:
        return [player for player in self._players if not player.bot and player.colour not in self._seat_secrets]

    def is_connected(self, colour: Colour) -> bool:
        return self._seat_secrets.get(colour) in self._connections.values()

    def join(self, session: Session, announce: Announce) -> None:
        """Serve this game. A person who was in the last game with the same colour and name keeps their seat."""
        before = {(player.colour, player.name) for player in self._players}
        staying = {each.colour for each in session.players if (each.colour, each.name) in before and not each.bot}
        self._seat_secrets = {colour: secret for colour, secret in self._seat_secrets.items() if colour in staying}
        self._session, self._announce, self._players = session, announce, session.players
        self._update_session()
        self._on_update(session.listen(self._on_update))

    def leave(self) -> None:
        """Stop serving the game. The phones stay connected, and wait for the next."""
        self._session = None
        self._show_all()

    def set_theme(self, theme: str) -> None:
        """Send the phones the game's theme and language, if either has changed."""
        if (self._theme, self._language) != (theme, current_language()):
            self._theme, self._language = theme, current_language()
            for send in self._connections:
                _send_json(send, look=look(theme))
            self._show_all()

    def free(self, player: Player) -> None:
        """Give this player's seat back to the keyboard."""
        if secret := self._seat_secrets.pop(player.colour, None):
            self._update_session()
            self._announce(sentence := _("{name} plays at the keyboard again.", name=words.name(player)))
            for send, its_secret in self._connections.items():
                if its_secret == secret:
                    _send_json(send, notice=sentence)
            self._show_all()

    def say_goodbye(self) -> None:
        for send in self._connections:
            _send_json(send, closed=True)

    def disconnect_all(self) -> None:
        """Tell every phone that the game has closed, and free its seat."""
        self.say_goodbye()
        self._connections.clear()
        for player in self._players:
            self.free(player)

    def receive(self, send: Send, text: str | None) -> bool:
        """Handle a message; None means that the connection has ended. Returns whether the screen may need a repaint."""
        if text is None:
            return self._connections.pop(send, None) is not None
        try:
            match request := parse_request(text):
                case Hello(secret):
                    self._greet(send, secret)
                case Sit(colour):
                    self._take_seat(send, colour)
                case SeatRequest():
                    self._serve(send, request)
                    return isinstance(request.what, Turn | Square)
                case _:
                    assert_never(request)
        except (IllegalAction, Refusal) as error:
            # Queued like the updates, so that a phone which was too late gets the new position first.
            self._after_drawing(partial(_send_json, send, refused=refusal_text(error)))
            return False
        return True

    def _greet(self, send: Send, secret: str) -> None:
        if send in self._connections:
            raise not_understood()
        self._connections[send] = secret
        _send_json(send, look=look(self._theme))
        self._show(send)

    def _take_seat(self, send: Send, colour: Colour) -> None:
        if (secret := self._connections.get(send)) is None:
            raise not_understood()
        if self._seat_secrets.get(colour) == secret:  # a double tap
            return
        player = next((each for each in self.free_seats if each.colour is colour), None)
        if player is None or self._session is None or secret in self._seat_secrets.values():
            raise Refusal(_("That seat is not free."))
        self._seat_secrets[colour] = secret
        self._update_session()
        self._announce(_("{name} has joined by phone.", name=words.name(player)))
        self._show_all()

    def _serve(self, send: Send, request: SeatRequest) -> None:
        session, seat, position_id = self._session, self._seat_of(send), request.position_id
        if session is None or seat is None or self._players[seat].colour is not request.colour:
            raise Refusal(_("That is not your seat."))
        match request.what:
            case Preview(push):
                try:
                    session.check_phone_is_in_time(position_id)
                except Refusal:
                    return  # no need to say so: the page asks again when it gets the new position
                _send_json(send, trial=messages.preview(session.view(seat), seat, position_id, push))
            case AskTip():
                session.check_phone_is_in_time(position_id)
                _send_json(send, tip=messages.tip(session.view(seat), position_id, _next_tip(session, seat)))
            case Turn(arrow, tile, square):
                action = Shift(seat, arrow, tile) if square is None else WholeTurn(seat, arrow, tile, square)
                session.act_by_phone(action, position_id)
            case Square() as square:
                session.act_by_phone(Move(seat, square), position_id)
            case _:
                assert_never(request.what)

    def _taken_seats(self) -> dict[str, int]:
        """Each seat that has a phone, by that phone's secret."""
        secrets = self._seat_secrets
        return {secrets[player.colour]: seat for seat, player in enumerate(self._players) if player.colour in secrets}

    def _seat_of(self, send: Send) -> int | None:
        return self._taken_seats().get(self._connections.get(send, ""))

    def _update_session(self) -> None:
        if self._session:
            self._session.set_phones(frozenset(self._taken_seats().values()))

    def _on_update(self, update: Update) -> None:
        if update.cause is not Change.PHONES:  # this class caused that one, and tells the phones itself
            self._after_drawing(partial(self._forward, update))

    def _forward(self, update: Update) -> None:
        self._show_all()
        if isinstance(update.cause, TakeBack):
            for send in self._connections:
                _send_json(send, notice=_("Taken back."))

    def _show_all(self) -> None:
        for send in self._connections:
            self._show(send)

    def _show(self, send: Send) -> None:
        """Send a phone the game as its seat may see it, or the list of seats if it has none."""
        session = self._session
        if session and (seat := self._seat_of(send)) is not None:
            _send_json(send, table=messages.table(session.view(seat), seat, session.position_id))
        else:
            _send_json(send, lobby=messages.lobby(self._players if session else (), self.free_seats))


def _next_tip(session: Session, seat: int) -> Tip:
    """A young child gets the whole tip at once, as at the keyboard."""
    tip = session.tip(seat)
    while is_little(session.players[seat]) and tip.detail is not TipDetail.SQUARE:
        tip = session.tip(seat)
    return tip


def _send_json(send: Send, **message: object) -> None:
    send(json.dumps(message, separators=(",", ":")))
