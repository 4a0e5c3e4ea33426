"""Sends each page what it may see: the game for its seats or for a watcher, or the seats to choose from."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from operator import call

from doolhof.session.actions import Change, TakeBack
from doolhof.table.room import Room
from doolhof.table.table import Table
from doolhof.table.updates import Event
from doolhof.text.language import _, current_language
from doolhof.web import game_for_page, lobby
from doolhof.web.look import look
from doolhof.web.mazes import Message
from doolhof.web.pages import Page, Pages
from doolhof.web.questions import question_message
from doolhof.web.server.connection import Post


class Showing:
    """It changes no seat and plays nothing."""

    def __init__(self, table: Table, pages: Pages, after_drawing: Post | None) -> None:
        self.after_drawing = after_drawing or call  # so that a key's repaint does not wait for the pages' messages
        self.how_to_free: Callable[[], str] = lambda: ""  # a sentence that says how the keyboard frees a seat
        self._table, self._pages = table, pages
        self._theme, self._language = "dark", current_language()
        self._room: Room | None = None
        self._notices: list[Event] = []  # that have not been sent yet
        self._is_out_of_date = self._is_held_back = False
        table.listeners.append(self._follow)

    def greet(self, page: Page) -> None:
        page.send(look=look(self._theme))

    def set_theme(self, theme: str) -> None:
        """Send the pages the game's theme and language, if either has changed."""
        if (self._theme, self._language) != (theme, current_language()):
            self._theme, self._language = theme, current_language()
            for page in self._pages:
                self.greet(page)
            self.show_all()

    def show_room(self, room: Room) -> None:
        """Tell the pages what the keyboard has chosen."""
        before, self._room = self._room, room
        if before is None or (room.finder, room.is_paused) != (before.finder, before.is_paused):
            self.show_all()
        elif room != before and room.position_id == before.position_id:  # on a new position, the game's message has it
            self.after_drawing(self._send_room)

    def show_all(self) -> None:
        was_asked_for, self._is_out_of_date = self._is_out_of_date, True
        if not (was_asked_for or self._is_held_back):
            self.after_drawing(self._send_all)

    @contextmanager
    def all_at_once(self) -> Iterator[None]:
        """What changes in this block is shown at its end."""
        self._is_held_back = True
        try:
            yield
        finally:
            self._is_held_back = False
            if self._is_out_of_date:
                self.after_drawing(self._send_all)

    def _follow(self, event: Event) -> None:
        if isinstance(event.cause, TakeBack):
            self._notices.append(event._replace(notices=(_("Taken back."),)))
        elif isinstance(event.cause, Change) and event.notices:
            self._notices.append(event)
        self.show_all()

    def _send_all(self) -> None:
        if not self._is_out_of_date:
            return
        self._is_out_of_date, notices, self._notices = False, self._notices, []
        for page in sorted(self._pages, key=lambda page: page.is_watching):  # the players first
            page.show(self._message(page))
        for event in notices:
            for page in self._pages.admitted:
                if event.only_for in (None, page.screen):
                    page.send(notice=event.notices[0])

    def _message(self, page: Page) -> Message:
        table, screen = self._table, page.screen
        if not screen.is_admitted:
            return {"lobby": lobby.waiting_to_be_admitted(screen.treasures)}
        questions = [] if page.is_watching else table.questions.for_screen(screen)
        message: Message = {"questions": [question_message(each) for each in questions]}
        if table.playing is None:
            return {"lobby": lobby.between_games(may_watch=not table.screens.holds_anyone(screen))} | message
        if page.is_watching or table.seats_of(screen):
            return {"table": game_for_page.message(table, page, self._room)} | message
        if table.session.game.mover is None and not table.seating.free_seats:
            return {"lobby": lobby.between_games(may_watch=True)} | message
        seats = table.seating.free_seats, table.session.away
        how_to_free = "" if screen.is_guest else self.how_to_free()
        choices = lobby.seats_to_choose(screen, table.session.players, *seats, how_to_free=how_to_free)
        return {"lobby": choices | {"game": table.playing.number}} | message

    def _send_room(self) -> None:
        for page in self._pages.admitted if self._table.playing else ():
            if page.is_watching or page.screen.is_shared:
                page.send(room=game_for_page.room_message(self._table, self._room))
