"""Sends each page what it may see: the game for its seats, the game for the table, or the seats to choose from."""

from collections.abc import Callable
from operator import call

from doolhof.engine import Player
from doolhof.phones import lobby
from doolhof.phones.holders import Holders
from doolhof.phones.look import look
from doolhof.phones.mazes import Message
from doolhof.phones.pages import Page, Pages, Via
from doolhof.phones.served_game import ServedGame
from doolhof.phones.visitors import Visitors
from doolhof.session.room import Room
from doolhof.text import words
from doolhof.text.language import _, current_language

Post = Callable[[Callable[[], object]], object]  # schedules a job, to be run in the game's thread

LONG_AWAY = 60.0  # seconds without the mover's page, after which the table is offered that they leave


class Showing:
    """It changes no seat and plays nothing."""

    def __init__(self, after_drawing: Post | None, clock: Callable[[], float]) -> None:
        self.after_drawing = after_drawing or call  # so that a key's repaint does not wait for the pages' messages
        self.game: ServedGame | None = None  # None between games
        self.holders, self.pages, self.visitors = Holders(), Pages(), Visitors()
        self.freed: set[str] = set()  # the secrets of the phones from which the keyboard has taken a seat
        self.how_to_free: Callable[[], str] = lambda: ""
        self.theme, self._language = "dark", current_language()
        self._clock = clock
        self._last_heard: dict[str, float] = {}  # by secret: when a page with a seat went
        self._notes_sent: object = None

    # Who is here

    def seats_of(self, page: Page) -> list[int]:
        return [] if page.watching else self.holders.seats_of(page.secret)

    def is_connected(self, seat: int) -> bool:
        secret = self.holders.secret_of(self.holders.players[seat].colour) or ""
        return any(not page.watching for page in self.pages.of(secret))

    def note_gone(self, page: Page) -> None:
        if not page.watching:
            still_seated = {each: when for each, when in self._last_heard.items() if each in self.holders.secrets}
            self._last_heard = still_seated | {page.secret: self._clock()}

    @property
    def mover_long_away_at(self) -> float | None:
        """When the mover's page will have been away for long, if it is away."""
        mover = self.game.session.game.mover if self.game else None
        secret = None if mover is None else self.holders.secret_of(self.holders.players[mover].colour)
        if mover is None or secret not in self._last_heard or self.is_connected(mover):
            return None
        return self._last_heard[secret] + LONG_AWAY

    @property
    def mover_is_long_away(self) -> bool:
        return (moment := self.mover_long_away_at) is not None and moment <= self._clock()

    @property
    def seats_to_take(self) -> list[Player]:
        """Those of people at the keyboard, and those that the computer plays."""
        joinable = self.game.session.may_be_joined if self.game else ()
        return [each for seat, each in enumerate(self.holders.players) if seat in joinable or each in self.holders.free]

    # Sending

    def set_theme(self, theme: str) -> None:
        """Send the pages the game's theme and language, if either has changed."""
        if (self.theme, self._language) != (theme, current_language()):
            self.theme, self._language = theme, current_language()
            for page in self.pages:
                page.send(look=look(theme))
            self.show_all()

    def show_room(self, room: Room) -> None:
        """Tell the pages what the keyboard has chosen."""
        if game := self.game:
            before, game.room = game.room, room
            if not self.show_new_notes() and room != before and before and before.position_id == room.position_id:
                self.after_drawing(self._send_room)  # on a new position, the table's message has it

    def show_new_notes(self) -> bool:
        """Some notes come with time, or from a peek at the keyboard, so call this now and then."""
        notes, before = self._notes(), self._notes_sent
        if notes != before:
            self._notes_sent = notes
            self.after_drawing(self.show_all)
        return notes != before

    def show_all(self) -> None:
        self._notes_sent = self._notes()
        for page in sorted(self.pages, key=lambda page: page.watching):  # the players first
            self.show(page)

    def show(self, page: Page) -> None:
        game, seats = self.game, self.seats_of(page)
        if game is None:
            page.send(lobby=lobby.between_games())
        elif seats or page.watching:
            shared = bool(seats) and self.holders.is_shared(page.secret)
            table = game.table(seats, shared=shared) | {"warning": self._warning(page.via)}
            waiting = self._waiting_for() if page.via is Via.LINK else ""
            page.send(table=table | {"waiting": waiting, "door": self._behind_the_door(page, shared=shared)})
        else:
            page.send(lobby=self._lobby(game, page) | {"game": game.number})

    def _send_room(self) -> None:
        for page in self.pages:
            if self.game and (page.watching or self.holders.is_shared(page.secret)):
                page.send(room=self.game.room_message())

    def _lobby(self, game: ServedGame, page: Page) -> Message:
        visitor, heading = self.visitors.get(page.secret), ""
        if visitor and visitor.wants:
            heading = _("Waiting for a yes at the table")
        elif page.secret in self.freed:
            heading = _("Your seat was freed. Choose again.")
        players, away = self.holders.players, game.session.seats.away
        how_to_free = "" if page.via is Via.LINK else self.how_to_free()
        return lobby.lobby(players, self.seats_to_take, away, heading=heading, how_to_free=how_to_free)

    def _notes(self) -> tuple[str, str]:
        has_guests = any(page.via is Via.LINK for page in self.pages)
        return self._warning(Via.PHONES), self._waiting_for() if has_guests else ""

    def _warning(self, via: Via) -> str:
        if self.game is None:
            return ""
        session, is_at_home = self.game.session, via is not Via.LINK
        if is_at_home and any(visitor.is_waiting for visitor in self.visitors):
            return f"{session.cards_seen_warning} {_('Someone asks to join. Answer on the computer.')}".strip()
        if is_at_home and self.mover_is_long_away:
            gone = _("Has {name} left? Then tap the door.", name=words.name(session.players[session.view().to_play]))
            return f"{session.cards_seen_warning} {gone}".strip()
        return session.cards_seen_warning

    def _waiting_for(self) -> str:
        return self.game.waiting_for(mover_is_gone=self.mover_long_away_at is not None) if self.game else ""

    def who_may_leave(self, page: Page) -> list[int]:
        """Its own seats. At home also the mover's, once their page has been away for long."""
        seats = self.seats_of(page)
        if self.game is None or not seats:
            return []
        mover = [self.game.session.game.mover] if self.mover_is_long_away and page.via is not Via.LINK else []
        return [seat for seat in self.game.session.may_leave if seat in (*seats, *mover)]

    def _behind_the_door(self, page: Page, *, shared: bool) -> list[Message]:
        """Who can leave from this page, and who can join a screen that is shared."""
        assert self.game is not None
        session, players, choices = self.game.session, self.holders.players, []
        for seat in self.who_may_leave(page):
            label = _("{name} leaves", name=words.name(players[seat]))
            choices.append({"colour": players[seat].colour, "label": label, "send": {"away": players[seat].colour}})
        for seat in session.may_be_joined if shared else ():
            name, request = words.name(players[seat]), {"share": [players[seat].colour], "game": self.game.number}
            label = _("{name} is back", name=name) if seat in session.seats.away else _("Play for {name}", name=name)
            choices.append({"colour": players[seat].colour, "label": label, "send": request})
        return choices
