"""Connects phones to a session: which phone holds which seat, who just watches, and what each is sent."""

from collections.abc import Callable
from functools import partial
from operator import call
from typing import assert_never

from doolhof.engine import Colour, IllegalAction, Player, Square, Turn
from doolhof.phones import lobby
from doolhof.phones.answers import answer
from doolhof.phones.look import look
from doolhof.phones.messages import Messages
from doolhof.phones.pages import Connection, Page, Pages, send_json
from doolhof.phones.requests import Hello, Leave, SeatRequest, Sit, Watch, not_understood, parse_request
from doolhof.session.actions import Refusal, TakeBack, refusal_text
from doolhof.session.players import is_a_little_ones_first_push
from doolhof.session.session import Session
from doolhof.session.updates import Change, Update
from doolhof.storage.scores import identity
from doolhof.text import words
from doolhof.text.language import _, current_language

Announce = Callable[[str], None]  # gets a sentence for the shared screen, such as that a seat has been taken
Post = Callable[[Callable[[], object]], object]  # schedules a job, to be run in the game's thread


class PhoneSeats:
    """Every method runs in the game's thread, so a phone and the keyboard never act at the same time."""

    def __init__(self, after_drawing: Post | None = None) -> None:
        self._after_drawing = after_drawing or call  # so that a key's repaint does not wait for the phones' messages
        self._session: Session | None = None  # None between games
        self._announce: Announce = lambda _sentence: None
        self._how_to_free: Callable[[], str] = lambda: ""
        self._players: tuple[Player, ...] = ()  # between games, those of the last one
        self._seat_secrets: dict[Colour, str] = {}  # the secret of the phone in each seat
        self._freed: dict[Colour, str] = {}  # the secret of the phone from which the keyboard last took each seat
        self._pages = Pages()
        self._theme, self._language = "dark", current_language()

    @property
    def free_seats(self) -> list[Player]:
        return [player for player in self._players if not player.bot and player.colour not in self._seat_secrets]

    def is_connected(self, colour: Colour) -> bool:
        return any(page.secret == self._seat_secrets.get(colour) and not page.watching for page in self._pages)

    def join(self, session: Session, announce: Announce, how_to_free: Callable[[], str] = lambda: "") -> None:
        """Serve this game. `how_to_free` gives a sentence that says how the keyboard frees a seat."""
        self._seat_secrets, self._freed = dict(self._seats_kept(session.players)), {}
        self._session, self._players = session, session.players
        self._announce, self._how_to_free = announce, how_to_free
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
            for page in self._pages:
                page.send(look=look(theme))
            self._show_all()

    def free(self, player: Player) -> None:
        """The keyboard takes this player's seat back. Their phone is asked to choose again."""
        if secret := self._seat_secrets.get(player.colour):
            self._freed[player.colour] = secret
            self._give_up(player)

    def say_goodbye(self) -> None:
        for page in self._pages:
            page.send(closed=True)

    def disconnect_all(self) -> None:
        """Tell every phone that the game has closed, and free its seat."""
        self.say_goodbye()
        self._pages = Pages()
        for player in self._players:
            self.free(player)

    def receive(self, connection: Connection, text: str | None) -> bool:
        """Handle a message; None means that the connection has ended. Returns whether the screen may need a repaint."""
        if text is None:
            return self._pages.remove(connection) is not None
        page = self._pages.on(connection)
        try:
            request = parse_request(text)
            if page is None and isinstance(request, Hello):
                self._greet(Page(connection, request.secret, request.watching))
                return True
            if page is None or isinstance(request, Hello):
                raise not_understood()
            return self._do(page, request)
        except (IllegalAction, Refusal) as error:
            if page is None:  # it has not said hello, so no limit would count it
                connection.drop()
            else:  # queued like the updates, so that a phone which was too late gets the new position first
                self._after_drawing(partial(send_json, connection, refused=refusal_text(error)))
            return False

    def _greet(self, page: Page) -> None:
        self._pages.add(page, self._seat_secrets.values())
        page.send(look=look(self._theme))
        self._show(page)

    def _do(self, page: Page, request: Sit | Watch | Leave | SeatRequest) -> bool:
        session, seat = self._session, self._seat_of(page)
        match request:
            case Sit(colour):
                self._take_seat(page, colour)
            case Leave() if seat is not None:
                self._give_up(self._players[seat])
            case Watch() | Leave():
                page.watching = isinstance(request, Watch)
                self._show(page)
            case SeatRequest():
                if session is None or seat is None or self._players[seat].colour is not request.colour:
                    raise Refusal(_("That is not your seat."))
                if message := answer(session, seat, request):
                    page.send(**message)
                return isinstance(request.what, Turn | Square)
            case _:
                assert_never(request)
        return True

    def _take_seat(self, page: Page, colour: Colour) -> None:
        if self._seat_secrets.get(colour) == page.secret:  # a double tap
            return
        player = next((each for each in self.free_seats if each.colour is colour), None)
        if player is None or self._session is None or page.watching or page.secret in self._seat_secrets.values():
            raise Refusal(_("That seat is not free."))
        self._seat_secrets[colour] = page.secret
        self._freed = {freed: secret for freed, secret in self._freed.items() if secret != page.secret}
        self._update_session()
        self._announce(_("{name} has joined by phone.", name=words.name(player)))
        self._show_all()

    def _give_up(self, player: Player) -> None:
        del self._seat_secrets[player.colour]
        self._update_session()
        self._announce(_("{name} plays at the keyboard again.", name=words.name(player)))
        self._show_all()

    def _seats_kept(self, players: tuple[Player, ...]) -> list[tuple[Colour, str]]:
        """A person keeps their phone in the next game, on any pawn. Two with one name must keep their pawns too."""

        def person(player: Player, table: tuple[Player, ...]) -> tuple[str, Colour | None]:
            has_namesake = [identity(each) for each in table].count(identity(player)) > 1
            return identity(player), player.colour if has_namesake else None

        before = {person(each, self._players): self._seat_secrets.get(each.colour) for each in self._players}
        return [
            (each.colour, secret) for each in players if not each.bot and (secret := before.get(person(each, players)))
        ]

    def _taken_seats(self) -> dict[str, int]:
        """Each seat that has a phone, by that phone's secret."""
        secrets = self._seat_secrets
        return {secrets[player.colour]: seat for seat, player in enumerate(self._players) if player.colour in secrets}

    def _seat_of(self, page: Page) -> int | None:
        return None if page.watching else self._taken_seats().get(page.secret)

    def _update_session(self) -> None:
        if self._session:
            self._session.set_phones(frozenset(self._taken_seats().values()))

    def _on_update(self, update: Update) -> None:
        if update.cause is not Change.PHONES:  # this class caused that one, and tells the phones itself
            self._after_drawing(partial(self._forward, update))

    def _forward(self, update: Update) -> None:
        self._show_all()
        if isinstance(update.cause, TakeBack):
            for page in self._pages:
                page.send(notice=_("Taken back."))

    def _show_all(self) -> None:
        for page in sorted(self._pages, key=lambda page: page.watching):  # the players first
            self._show(page)

    def _show(self, page: Page) -> None:
        """Send a phone the game as its seat or the table may see it, or else the list of seats."""
        session, seat = self._session, self._seat_of(page)
        if session is None:
            page.send(lobby=lobby.between_games())
        elif seat is None and not page.watching:
            was_freed = page.secret in self._freed.values()
            page.send(
                lobby=lobby.lobby(self._players, self.free_seats, was_freed=was_freed, how_to_free=self._how_to_free())
            )
        else:
            view = session.view(seat)
            shows_the_way = seat is not None and seat == view.mover and is_a_little_ones_first_push(view)
            suggestion = session.suggestion(view.to_play) if shows_the_way else None
            page.send(table=Messages(view, session.position_id).table(suggestion))
