"""The phones at a table: who holds which seat, what each asks, and what each is told. It knows no socket."""

import json
from collections.abc import Callable
from functools import partial
from operator import call

from doolhof.engine import Colour, IllegalAction, Player, Square, Turn
from doolhof.phones import messages
from doolhof.phones.look import look
from doolhof.phones.requests import AskTip, Hello, SeatRequest, Sit, Try, wish_in
from doolhof.phones.server import Tell
from doolhof.session.actions import Move, Refusal, Shift, TakeBack, Update, WholeTurn, refusal_text
from doolhof.session.players import is_little
from doolhof.session.session import Session
from doolhof.session.tips import TipDetail
from doolhof.text import words
from doolhof.text.language import _, spoken

Watcher = Callable[[str], None]  # told in a sentence that a seat has been taken or freed
Post = Callable[[Callable[[], object]], object]  # has a job done in the table's thread


class PhoneSeats:
    """All of it runs in the table's own thread, so a phone and the keyboard never act at once."""

    def __init__(self, once_drawn: Post | None = None) -> None:
        self._once_drawn = once_drawn or call  # so that a key's repaint does not wait for four phones' messages
        self._table: Session | None = None
        self._watcher: Watcher = lambda _sentence: None
        self._players: tuple[Player, ...] = ()  # of the last table too, between games
        self._holders: dict[Colour, str] = {}  # the secret of the phone in each seat
        self._lines: dict[Tell, str] = {}  # the secret of the phone on each open connection
        self._position = 0  # counts every change, so none comes twice: not after a take-back, nor in a rematch
        self._style = "dark", spoken()

    @property
    def seats(self) -> frozenset[int]:
        return frozenset(seat for seat, player in enumerate(self._players) if player.colour in self._holders)

    @property
    def free_seats(self) -> list[Player]:
        return [player for player in self._players if not player.bot and player.colour not in self._holders]

    def is_connected(self, colour: Colour) -> bool:
        return self._holders.get(colour) in self._lines.values()

    def join(self, table: Session, watcher: Watcher) -> None:
        """Whoever plays on with the same pawn and name keeps their seat."""
        before = {(player.colour, player.name) for player in self._players}
        staying = {each.colour for each in table.players if (each.colour, each.name) in before and not each.bot}
        self._holders = {colour: secret for colour, secret in self._holders.items() if colour in staying}
        self._table, self._watcher, self._players = table, watcher, table.players
        self._follow(table.listen(self._follow))

    def leave(self) -> None:
        self._table = None
        self._show_all()

    def dress(self, theme: str) -> None:
        """Keep to the game's theme and language."""
        if self._style != (theme, spoken()):
            self._style = theme, spoken()
            for tell in self._lines:
                _send(tell, look=look(theme))
            self._show_all()

    def free(self, player: Player) -> None:
        if secret := self._holders.pop(player.colour, None):
            self._watcher(sentence := _("{name} plays at the keyboard again.", name=words.name(player)))
            for tell in (tell for tell, its in self._lines.items() if its == secret):
                _send(tell, notice=sentence)
            self._show_all()

    def say_goodbye(self) -> None:
        for tell in self._lines:
            _send(tell, closed=True)

    def dismiss(self) -> None:
        """Send every phone away, and free its seat."""
        self.say_goodbye()
        self._lines.clear()
        for player in self._players:
            self.free(player)

    def hear(self, tell: Tell, text: str | None) -> bool:
        """A message, or None at the end of its connection. Returns whether the shared screen may have news."""
        if text is None:
            return self._lines.pop(tell, None) is not None
        try:
            match wish_in(text):
                case Hello(secret) if tell not in self._lines:
                    self._lines[tell] = secret
                    _send(tell, look=look(self._style[0]))
                    self._show(tell)
                case Sit(colour) if tell in self._lines:
                    self._seat(self._lines[tell], colour)
                case SeatRequest() as deed:
                    self._do(tell, deed)
                    return isinstance(deed.what, Turn | Square)
                case _:
                    raise Refusal(_("The game did not understand that."))
        except (IllegalAction, Refusal) as error:
            self._once_drawn(partial(_send, tell, refused=refusal_text(error)))  # after the news that it lost to
            return False
        return True

    def _seat(self, secret: str, colour: Colour) -> None:
        if self._holders.get(colour) == secret:  # a double tap
            return
        player = next((each for each in self.free_seats if each.colour is colour), None)
        if player is None or self._table is None or secret in self._holders.values():
            raise Refusal(_("That seat is not free."))
        self._holders[colour] = secret
        self._watcher(_("{name} has joined by phone.", name=words.name(player)))
        self._show_all()

    def _do(self, tell: Tell, deed: SeatRequest) -> None:
        table, seat = self._table, self._seat_on(tell)
        if table is None or seat is None or self._players[seat].colour is not deed.colour:
            raise Refusal(_("That is not your seat."))
        if deed.position != self._position:
            if isinstance(deed.what, Try):  # nothing is lost: the page tries again on the position that it gets next
                return
            raise Refusal(_("Too late: the game has moved on."))
        match deed.what:
            case Try(push):
                _send(tell, trial=messages.trial(table.view(seat), seat, self._position, push))
            case AskTip():
                tip = table.tip(seat)
                while (
                    is_little(self._players[seat]) and tip.detail is not TipDetail.SQUARE
                ):  # one press, as at the keyboard
                    tip = table.tip(seat)
                _send(tell, tip=messages.tip(table.view(seat), self._position, tip))
            case Turn(arrow, tile, None):
                table.act(Shift(seat, arrow, tile, by_phone=True))
            case Turn(arrow, tile, Square() as square):
                table.act(WholeTurn(seat, arrow, tile, square, by_phone=True))
            case Square() as square:
                table.act(Move(seat, square, by_phone=True))

    def _seat_on(self, tell: Tell) -> int | None:
        secret = self._lines.get(tell)
        return next((seat for seat in self.seats if self._holders[self._players[seat].colour] == secret), None)

    def _follow(self, news: Update) -> None:
        self._position += 1
        self._once_drawn(partial(self._pass_on, news))

    def _pass_on(self, news: Update) -> None:
        self._show_all()
        for tell in self._lines if isinstance(news.action, TakeBack) else ():
            _send(tell, notice=_("Taken back."))

    def _show_all(self) -> None:
        for tell in self._lines:
            self._show(tell)

    def _show(self, tell: Tell) -> None:
        if self._table and (seat := self._seat_on(tell)) is not None:
            _send(tell, table=messages.table(self._table.view(seat), seat, self._position))
        else:
            _send(tell, lobby=messages.lobby(self._players if self._table else (), self.free_seats))


def _send(tell: Tell, **message: object) -> None:
    tell(json.dumps(message, separators=(",", ":")))
