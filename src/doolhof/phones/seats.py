"""Connects the pages to a session: who takes or gives up a seat, who just watches, and who is sent what."""

from collections.abc import Callable, Iterable
from functools import partial
from operator import call
from typing import assert_never

from doolhof.engine import Colour, IllegalAction, Player
from doolhof.phones import lobby
from doolhof.phones.holders import Holders
from doolhof.phones.look import look
from doolhof.phones.pages import Connection, Page, Pages, send_json
from doolhof.phones.requests import (
    Ask,
    Hello,
    Leave,
    PlanAgain,
    Preview,
    SeatRequest,
    Sit,
    Watch,
    not_understood,
    parse_request,
)
from doolhof.phones.served_game import PlayAgain, ServedGame
from doolhof.session.actions import Refusal, TakeBack, refusal_text
from doolhof.session.room import Room
from doolhof.session.session import Session
from doolhof.session.updates import Change, Update
from doolhof.text import words
from doolhof.text.language import _, current_language

Announce = Callable[[str], None]  # gets a sentence for the terminal, such as that a seat has been taken
Post = Callable[[Callable[[], object]], object]  # schedules a job, to be run in the game's thread


class PhoneSeats:
    """Every method runs in the game's thread, so a page and the keyboard never act at the same time."""

    def __init__(self, after_drawing: Post | None = None) -> None:
        self._after_drawing = after_drawing or call  # so that a key's repaint does not wait for the pages' messages
        self._game: ServedGame | None = None  # None between games
        self._games_served = 0
        self._announce: Announce = lambda _sentence: None
        self._how_to_free: Callable[[], str] = lambda: ""
        self._holders, self._pages = Holders(), Pages()
        self._freed: set[str] = set()  # the secrets of the phones from which the keyboard has taken a seat
        self._warning = ""  # about cards that were seen, as the pages were last told it
        self._theme, self._language = "dark", current_language()

    @property
    def free_seats(self) -> list[Player]:
        return self._holders.free

    def is_connected(self, colour: Colour) -> bool:
        return any(page.secret == self._holders.secret_of(colour) and not page.watching for page in self._pages)

    @property
    def has_own_page(self) -> bool:
        return any(page.is_own for page in self._pages)

    def join(
        self,
        session: Session,
        announce: Announce,
        how_to_free: Callable[[], str] = lambda: "",
        play_again: PlayAgain | None = None,
    ) -> None:
        """Serve this game. `how_to_free` gives a sentence that says how the keyboard frees a seat."""
        if self._game and self._game.session is session:
            return
        self._games_served += 1
        self._game, self._freed = ServedGame(session, self._games_served, play_again), set()
        self._announce, self._how_to_free = announce, how_to_free
        self._holders.begin_game(session.players)
        self._update_session()
        self._on_update(session.listen(self._on_update))

    def leave(self) -> None:
        """Stop serving the game. The pages stay connected, and wait for the next."""
        self._game = None
        self._show_all()

    def set_theme(self, theme: str) -> None:
        """Send the pages the game's theme and language, if either has changed."""
        if (self._theme, self._language) != (theme, current_language()):
            self._theme, self._language = theme, current_language()
            for page in self._pages:
                page.send(look=look(theme))
            self._show_all()

    def show_room(self, room: Room) -> None:
        """Tell the pages what the keyboard has chosen, and that a card was seen there."""
        if game := self._game:
            before, game.room = game.room, room
            if game.session.cards_seen_warning != self._warning:
                self._after_drawing(self._show_all)
            elif room != before and before and before.position_id == room.position_id:  # or else the update has it
                self._after_drawing(self._send_room)

    def free(self, player: Player) -> None:
        """The keyboard takes this player's seat back, with any others on its screen. That page must choose again."""
        if secret := self._holders.secret_of(player.colour):
            self._freed.add(secret)
            self._give_up(secret)

    def say_goodbye(self, *, own: bool) -> None:
        """Tell the pages of one listener that the game has closed, and free their seats."""
        leaving = [page for page in self._pages if page.is_own == own]
        for page in leaving:
            page.send(closed=True)
            self._pages.remove(page.connection)
        for secret in self._holders.secrets:
            if (secret == self._holders.own_screen) == own:
                self._give_up(secret, announce=False)

    def receive(self, connection: Connection, text: str | None, *, own: bool = False) -> bool:
        """Handle a message; None means that the connection has ended. Returns whether the screen may need a repaint."""
        if text is None:
            gone = self._pages.remove(connection)
            if gone and self._game:
                self._game.page_has_gone(gone)
            return gone is not None
        page = self._pages.on(connection)
        try:
            request = parse_request(text)
            if page is None and isinstance(request, Hello):
                self._greet(Page(connection, request.secret, request.watching, own), is_first=request.is_first)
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

    def _greet(self, page: Page, *, is_first: bool) -> None:
        """The game's own browser shares every free seat, unasked."""
        self._pages.add(page, self._holders.secrets)
        page.send(look=look(self._theme))
        if page.is_own and is_first and not page.watching and self._game and self.free_seats:
            self._take_seats(page, [player.colour for player in self.free_seats], shared=True)
        else:
            self._show(page)

    def _do(self, page: Page, request: Sit | Watch | Leave | SeatRequest) -> bool:
        match request:
            case Sit(colours, shared, game):
                self._check_seats_are_free(page, colours, game)
                self._take_seats(page, colours, shared=shared)
            case Watch() | Leave():
                had_seats, page.watching = self._seats_of(page), isinstance(request, Watch)
                is_last_tab = not any(each.secret == page.secret and not each.watching for each in self._pages)
                if had_seats and (is_last_tab or isinstance(request, Leave)):
                    self._give_up(page.secret)
                else:
                    self._show(page)
            case SeatRequest():
                return self._answer(page, request)
            case _:
                assert_never(request)
        return True

    def _answer(self, page: Page, request: SeatRequest) -> bool:
        game, seats = self._game, self._seats_of(page)
        seat = next((each for each in seats if self._holders.players[each].colour is request.colour), None)
        if game is None or seat is None:
            raise Refusal(_("That is not your seat."))
        if message := game.answer(page, seats, seat, request, shared=self._holders.is_shared(page.secret)):
            page.send(**message)
        if request.what is Ask.PASS_ON or game.session.cards_seen_warning != self._warning:
            self._after_drawing(self._show_all)
        return not isinstance(request.what, Preview | PlanAgain)

    # Seats

    def _seats_of(self, page: Page) -> list[int]:
        return [] if page.watching else self._holders.seats_of(page.secret)

    def _check_seats_are_free(self, page: Page, colours: tuple[Colour, ...], game: int | None) -> None:
        if self._game is None or game not in (None, self._game.number):
            raise Refusal(_("Too late: the game has moved on."))
        held = {self._holders.players[seat].colour for seat in self._holders.seats_of(page.secret)}
        is_double_tap, free = held == set(colours), {player.colour for player in self.free_seats}
        if not is_double_tap and (held or page.watching or not free.issuperset(colours)):
            raise Refusal(_("That seat is not free."))

    def _take_seats(self, page: Page, colours: Iterable[Colour], *, shared: bool) -> None:
        assert self._game is not None
        session, holders = self._game.session, self._holders
        new = {colour for colour in colours if holders.secret_of(colour) != page.secret}
        taken = [player for player in holders.players if player.colour in new]
        seen = [player for player in taken if holders.take(player.colour, page.secret, shared=shared)]
        if page.is_own and shared:
            holders.own_screen = page.secret
        self._freed.discard(page.secret)
        self._update_session()
        for seat in map(holders.players.index, seen):
            if session.seats.card_is_on_phone(seat):
                session.note_card_seen(seat)
        if taken and shared:
            self._announce(_("On a shared screen: {list}.", list=words.names(taken)))
        elif taken:
            self._announce(_("{name} has joined by phone.", name=words.names(taken)))
        self._show_all()

    def _give_up(self, secret: str, *, announce: bool = True) -> None:
        players = [self._holders.players[seat] for seat in self._holders.seats_of(secret)]
        for player in players:
            self._holders.give_up(player.colour)
        self._update_session()
        if announce and self._game and not self._holders.own_screen:
            self._announce(_("At the keyboard again: {list}.", list=words.names(players)))
        self._show_all()

    def _update_session(self) -> None:
        holders = self._holders
        held = {seat: secret for secret in holders.secrets for seat in holders.seats_of(secret)}
        if self._game:
            shared = (seat for seat, secret in held.items() if holders.is_shared(secret))
            self._game.session.set_phones(frozenset(held), frozenset(shared))

    # Showing

    def _on_update(self, update: Update) -> None:
        if self._game:
            self._game.follow(update)
        if update.cause is not Change.PHONES:  # this class caused that one, and tells the pages itself
            self._after_drawing(partial(self._forward, update))

    def _forward(self, update: Update) -> None:
        self._show_all()
        if isinstance(update.cause, TakeBack):
            for page in self._pages:
                page.send(notice=_("Taken back."))

    def _send_room(self) -> None:
        for page in self._pages:
            if self._game and (page.watching or self._holders.is_shared(page.secret)):
                page.send(room=self._game.room_message())

    def _show_all(self) -> None:
        self._warning = self._game.session.cards_seen_warning if self._game else ""
        for page in sorted(self._pages, key=lambda page: page.watching):  # the players first
            self._show(page)

    def _show(self, page: Page) -> None:
        """Send a page the game as its seats or the table may see it, or else the list of seats."""
        game, seats = self._game, self._seats_of(page)
        if game is None:
            page.send(lobby=lobby.between_games())
        elif seats or page.watching:
            page.send(table=game.table(seats, shared=bool(seats) and self._holders.is_shared(page.secret)))
        else:
            was_freed, how_to_free = page.secret in self._freed, self._how_to_free()
            choices = lobby.lobby(self._holders.players, self.free_seats, was_freed=was_freed, how_to_free=how_to_free)
            page.send(lobby=choices | {"game": game.number})
