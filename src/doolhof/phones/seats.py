"""Connects the pages to a session: who is let in, who takes or gives up a seat, and who just watches."""

import time
from collections.abc import Callable, Collection
from functools import partial
from typing import assert_never

from doolhof.engine import Colour, IllegalAction, Player
from doolhof.phones import lobby
from doolhof.phones.look import look
from doolhof.phones.pages import Connection, Page, Via, send_json
from doolhof.phones.requests import (
    Ask,
    GoAway,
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
from doolhof.phones.showing import Post, Showing
from doolhof.phones.visitors import Visitor, guest_secret
from doolhof.session.actions import Refusal, TakeBack, refusal_text
from doolhof.session.session import Session
from doolhof.session.updates import Change, Update
from doolhof.text import words
from doolhof.text.language import _

Announce = Callable[[str], None]  # gets a sentence for the terminal, such as that a seat has been taken


class PhoneSeats:
    """Every method runs in the game's thread, so a page and the keyboard never act at the same time."""

    def __init__(self, after_drawing: Post | None = None, clock: Callable[[], float] = time.monotonic) -> None:
        self.showing = Showing(after_drawing, clock)
        self.visitors, self._holders, self._pages = self.showing.visitors, self.showing.holders, self.showing.pages
        self._games_served = 0
        self._announce: Announce = lambda _sentence: None

    @property
    def free_seats(self) -> list[Player]:
        """Those of people at the keyboard."""
        return self._holders.free

    @property
    def waiting(self) -> list[Visitor]:
        return [visitor for visitor in self.visitors if visitor.is_waiting]

    def players_of(self, visitor: Visitor) -> list[Player]:
        return [self._holders.players[seat] for seat in self._holders.seats_of(visitor.secret)]

    @property
    def has_own_page(self) -> bool:
        return any(page.via is Via.BROWSER for page in self._pages)

    def join(
        self,
        session: Session,
        announce: Announce,
        how_to_free: Callable[[], str] = lambda: "",
        play_again: PlayAgain | None = None,
    ) -> None:
        """Serve this game. `how_to_free` gives a sentence that says how the keyboard frees a seat."""
        showing = self.showing
        if showing.game and showing.game.session is session:
            return
        self._games_served += 1
        showing.game, showing.freed = ServedGame(session, self._games_served, play_again), set()
        self._announce, showing.how_to_free = announce, how_to_free
        for visitor in self.visitors:
            self.visitors.drop_request(visitor)
        self._holders.begin_game(session.players)
        self._update_session()
        self._on_update(session.listen(self._on_update))

    def leave(self) -> None:
        """Stop serving the game. The pages stay connected, and wait for the next."""
        self.showing.game = None
        self.showing.show_all()

    def free(self, player: Player) -> None:
        """The keyboard takes this player's seat back, with any others on its screen. That page must choose again."""
        if secret := self._holders.secret_of(player.colour):
            self.showing.freed.add(secret)
            self._give_up(secret)

    def say_goodbye(self, via: Via) -> None:
        """Tell the pages of one listener that the game has closed, and free their seats."""
        for page in self._pages:
            if page.via is via:
                self._pages.remove(page.connection)
                page.send(closed=True)
        for secret in self._holders.secrets:
            if self._via_of(secret) is via:
                self._give_up(secret, announce=False)
        for visitor in self.visitors:
            if self._via_of(visitor.secret) is via:
                self._end_visit(visitor, "closed")
        if via is Via.BROWSER:
            self._holders.own_screen = ""

    def _via_of(self, secret: str) -> Via:
        if secret.startswith(guest_secret("")):
            return Via.LINK
        return Via.BROWSER if secret == self._holders.own_screen else Via.PHONES

    # The table's answers

    def admit(self, visitor: Visitor, colours: Collection[Colour] = (), name: str | None = None) -> None:
        """Let a guest in, and give a visitor those seats. `name` is of someone who takes a computer's seat over."""
        visitor = self._as_now(visitor)
        if not {player.colour for player in self.showing.seats_to_take}.issuperset(colours):
            raise Refusal(_("That seat is not free."))
        for seat, player in enumerate(self._holders.players):
            if player.bot and player.colour in colours:
                self._game.session.check_may_join(seat, name)
        if page := visitor.waiting_page:
            visitor.waiting_page = None
            self._pages.add(page, self._holders.secrets)
        shared = visitor.wants_to_share or len(colours) + len(self.players_of(visitor)) > 1
        self.visitors.drop_request(visitor)
        pages = self._pages.of(visitor.secret)
        if colours and pages and all(page.watching for page in pages):
            pages[-1].watching = False
        self._take_seats(visitor.secret, colours, shared=shared, name=name)

    def refuse(self, visitor: Visitor) -> None:
        """No to what they are waiting for."""
        visitor = self._as_now(visitor)
        if visitor.waiting_page:
            self.send_away(visitor)
            return
        self.visitors.drop_request(visitor)
        self.showing.show_all()
        for page in self._pages.of(visitor.secret):
            page.send(notice=_("The table has said no."))

    def _as_now(self, visitor: Visitor) -> Visitor:
        """Their page may have connected anew while the table was thinking."""
        if (now := self.visitors.get(visitor.secret)) is None:
            raise Refusal(_("They are no longer waiting."))
        return now

    def send_away(self, visitor: Visitor) -> None:
        self._end_visit(visitor, "notAdmitted" if visitor.waiting_page else "sentAway")

    def _end_visit(self, visitor: Visitor, why: str) -> None:
        self.visitors.remove(visitor)
        for page in filter(None, (visitor.waiting_page, *self._pages.of(visitor.secret))):
            self._pages.remove(page.connection)
            page.end(why)
        self._holders.forget(visitor.secret)
        if self.players_of(visitor):
            self._give_up(visitor.secret)
        self.showing.show_new_notes()

    def stop_waiting(self, connection: Connection) -> bool:
        """Send a guest away who is still waiting on this connection. Returns whether there was one."""
        waiting = [each for each in self.visitors if each.waiting_page and each.waiting_page.connection is connection]
        for visitor in waiting:
            self.send_away(visitor)
        return bool(waiting)

    # What pages send

    def receive(self, connection: Connection, text: str | None, via: Via = Via.PHONES) -> bool:
        """Handle a message; None means that the connection has ended. Returns whether the screen may need a repaint."""
        page = self._pages.on(connection)
        if text is None:
            return self._page_has_gone(page) if page else self.stop_waiting(connection)
        try:
            request = parse_request(text)
            if page is None and isinstance(request, Hello):
                secret = guest_secret(request.secret) if via is Via.LINK else request.secret
                return self._greet(Page(connection, secret, request.watching, via), is_first=request.is_first)
            if page is None or isinstance(request, Hello):
                raise not_understood()
            return self._do(page, request)
        except (IllegalAction, Refusal) as error:
            if page is None:  # it has not been let in, so no limit would count it
                connection.drop()
            else:  # queued like the updates, so that a phone which was too late gets the new position first
                self.showing.after_drawing(partial(send_json, connection, refused=refusal_text(error)))
            return False

    def _page_has_gone(self, page: Page) -> bool:
        self._pages.remove(page.connection)
        self.showing.note_gone(page)
        if self.showing.game:
            self.showing.game.page_has_gone(page)
        if (visitor := self.visitors.get(page.secret)) and not (visitor.treasures or self._pages.of(page.secret)):
            self.visitors.remove(visitor)
        self.showing.show_new_notes()
        return True

    def _greet(self, page: Page, *, is_first: bool) -> bool:
        """The game's own browser shares every free seat, unasked."""
        if page.via is Via.LINK and not self.visitors.is_admitted(page.secret):
            return self._let_wait(page)
        self._pages.add(page, self._holders.secrets)
        page.send(look=look(self.showing.theme))
        if page.via is Via.BROWSER and is_first and not page.watching and self.showing.game and self.free_seats:
            self._holders.own_screen = page.secret
            self._take_seats(page.secret, [player.colour for player in self.free_seats], shared=True)
        else:
            self.showing.show(page)
            self.showing.show_new_notes()
        return True

    def _let_wait(self, page: Page) -> bool:
        if self.stop_waiting(page.connection):  # a second hello
            return True
        if (visitor := self.visitors.let_wait(page)) is None:
            page.end("busy")
            return False
        page.send(look=look(self.showing.theme), lobby=lobby.waiting_to_be_admitted(visitor.treasures))
        self.showing.show_new_notes()
        return True

    def _do(self, page: Page, request: Sit | Watch | Leave | GoAway | SeatRequest) -> bool:
        match request:
            case Sit():
                self._sit(page, request)
            case Watch() | Leave():
                had_seats, page.watching = self.showing.seats_of(page), isinstance(request, Watch)
                is_last_tab = all(each.watching for each in self._pages.of(page.secret))
                if had_seats and (is_last_tab or isinstance(request, Leave)):
                    self._give_up(page.secret)
                else:
                    self.showing.show(page)
            case GoAway(colour):
                self._game.session.leave(self._seat_among(self.showing.who_may_leave(page), colour))
            case SeatRequest():
                return self._answer(page, request)
            case _:
                assert_never(request)
        return True

    @property
    def _game(self) -> ServedGame:
        if self.showing.game is None:
            raise Refusal(_("Too late: the game has moved on."))
        return self.showing.game

    def _seat_among(self, seats: Collection[int], colour: Colour) -> int:
        for seat in seats:
            if self._holders.players[seat].colour is colour:
                return seat
        raise Refusal(_("That is not your seat."))

    def _answer(self, page: Page, request: SeatRequest) -> bool:
        seats, shared = self.showing.seats_of(page), self._holders.is_shared(page.secret)
        seat = self._seat_among(seats, request.colour)
        if message := self._game.answer(page, seats, seat, request, shared=shared):
            page.send(**message)
        if request.what is Ask.PASS_ON:
            self.showing.after_drawing(self.showing.show_all)
        self.showing.show_new_notes()
        return not isinstance(request.what, Preview | PlanAgain)

    # Seats

    def _sit(self, page: Page, request: Sit) -> None:
        """A guest must ask the table for any seat, and anyone for a computer's, except to return where they left."""
        holders, wanted = self._holders, set(request.colours)
        if request.game not in (None, self._game.number):
            raise Refusal(_("Too late: the game has moved on."))
        held = {holders.players[seat].colour for seat in holders.seats_of(page.secret)}
        free = [player for player in self.showing.seats_to_take if player.colour in wanted - held]
        if held >= wanted:  # a double tap
            self.showing.show(page)
            return
        if len(free) < len(wanted) or page.watching or (held and not holders.is_shared(page.secret)):
            raise Refusal(_("That seat is not free."))
        new = [player for player in free if not holders.has_left_from(player.colour, page.secret)]
        shared = request.shared or (not new and holders.is_shared(page.secret))
        if page.via is not Via.BROWSER and any(player.bot or page.via is Via.LINK for player in new):
            self.visitors.ask_for_seats(page, request.colours, shared=shared)
            self.showing.show_all()
            return
        if page.via is Via.BROWSER and shared:
            holders.own_screen = page.secret
        if visitor := self.visitors.get(page.secret):
            self.visitors.drop_request(visitor)
        self._take_seats(page.secret, wanted, shared=shared)

    def _take_seats(self, secret: str, colours: Collection[Colour], *, shared: bool, name: str | None = None) -> None:
        """A computer's seat goes to its page before the person joins, so that no other screen gets its card."""
        session, holders = self._game.session, self._holders
        new = [each for each in holders.players if each.colour in colours and holders.secret_of(each.colour) != secret]
        was_seen = [holders.take(player.colour, secret, shared=shared) for player in new]
        self.showing.freed.discard(secret)
        self._update_session()
        for player, seen in zip(new, was_seen, strict=True):
            seat = holders.players.index(player)
            if player.bot:
                session.join(seat, name, on_same_device=holders.has_left_from(player.colour, secret))
            elif seen and session.seats.card_is_on_phone(seat):
                session.note_card_seen(seat)
        self.visitors.drop_requests_for_taken_seats(free={player.colour for player in self.showing.seats_to_take})
        if (people := [player for player in new if not player.bot]) and shared:
            self._announce(_("On a shared screen: {list}.", list=words.names(people)))
        elif people:
            self._announce(_("{name} has joined by phone.", name=words.names(people)))
        self.showing.show_all()

    def _give_up(self, secret: str, *, announce: bool = True) -> None:
        players = [self._holders.players[seat] for seat in self._holders.seats_of(secret)]
        for player in players:
            self._holders.give_up(player.colour)
        self._update_session()
        if announce and self.showing.game and not self._holders.own_screen:
            self._announce(_("At the keyboard again: {list}.", list=words.names(players)))
        self.showing.show_all()

    def _update_session(self) -> None:
        holders = self._holders
        held = {seat: secret for secret in holders.secrets for seat in holders.seats_of(secret)}
        if self.showing.game:
            shared = (seat for seat, secret in held.items() if holders.is_shared(secret))
            guests = (seat for seat, secret in held.items() if self._via_of(secret) is Via.LINK)
            self.showing.game.session.set_phones(frozenset(held), frozenset(shared), frozenset(guests))

    def _on_update(self, update: Update) -> None:
        if self.showing.game:
            self.showing.game.follow(update)
        if update.cause is Change.PLAYERS:
            self._holders.follow(update.seats.players)
            self._update_session()
        if update.cause is not Change.PHONES:  # this class caused that one, and tells the pages itself
            self.showing.after_drawing(partial(self._forward, update))

    def _forward(self, update: Update) -> None:
        self.showing.show_all()
        notices = update.notices[:1] if isinstance(update.cause, Change) else ()
        for notice in [_("Taken back.")] if isinstance(update.cause, TakeBack) else notices:
            for page in self._pages:
                page.send(notice=notice)
