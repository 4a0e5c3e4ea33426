"""Sends each page what it may see: the game, the seats to choose from, or a menu."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from operator import call

from doolhof.engine.kinds import Race
from doolhof.session.actions import Change, TakeBack
from doolhof.storage.settings import Settings
from doolhof.table.menus.help import help_menu
from doolhof.table.menus.navigation import Menus
from doolhof.table.room import Room
from doolhof.table.table import Table
from doolhof.table.updates import Event
from doolhof.text.language import _, current_language
from doolhof.web import game_for_page, lobby
from doolhof.web.door import door
from doolhof.web.look import look
from doolhof.web.mazes import Message
from doolhof.web.menus import menu_message
from doolhof.web.pages import Page, Pages
from doolhof.web.questions import question_message
from doolhof.web.server.connection import Post


class Showing:
    """It changes no seat and plays nothing."""

    def __init__(self, table: Table, pages: Pages, after_drawing: Post | None) -> None:
        self.after_drawing = after_drawing or call  # so that a key's repaint does not wait for the pages' messages
        self.how_to_free: Callable[[], str] = lambda: ""  # a sentence that says how the keyboard frees a seat
        self._table, self._pages, self.menus = table, pages, Menus(table)
        self._settings, self._language = Settings(), current_language()
        self._room: Room | None = None
        self._notices: list[Event] = []  # that have not been sent yet
        self._is_out_of_date = self._is_held_back = False
        table.listeners.append(self._follow)

    def greet(self, page: Page) -> None:
        page.send(look=look(self._settings))

    def show_help(self, page: Page) -> None:
        kind = self._table.session.game.kind if self._table.playing else Race()
        page.send(help=menu_message(help_menu(kind, self._settings.keys)))

    def set_settings(self, settings: Settings) -> None:
        """Send the pages the game's theme, keys and language, if any has changed."""
        if (self._settings, self._language) != (settings, current_language()):
            self._settings, self._language = settings, current_language()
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
        if not page.screen.is_admitted:
            return {"lobby": lobby.waiting_to_be_admitted(page.screen)}
        questions = [] if page.is_watching else self._table.questions.for_screen(page.screen)
        return self._view(page) | {"questions": [question_message(each) for each in questions]}

    def _view(self, page: Page) -> Message:
        table, screen = self._table, page.screen
        if not page.is_watching and (menu := self.menus.shown_on(screen)):
            return {"menu": menu_message(menu)}
        if table.playing is None:
            is_free = not table.screens.holds_anyone(screen)
            may_share = is_free and not (screen.is_guest or page.is_watching)
            return {"lobby": lobby.between_games(may_watch=is_free and not page.is_watching, may_share=may_share)}
        if (
            page.is_watching
            or table.seats_of(screen)
            or (screen is table.screens.main and not table.seats.everyone_is_away)
        ):
            return {"table": game_for_page.message(table, self.menus, page, self._room)}
        if table.session.game.mover is None and not table.seating.free_seats:
            choices = lobby.between_games(may_watch=True)
        else:
            choices = lobby.seats_to_choose(
                screen,
                table.session.players,
                table.seating.free_seats,
                table.session.away,
                how_to_free="" if screen.is_guest else self.how_to_free(),
                has_left=screen in table.playing.left_from.values(),
            )
        return {"lobby": choices | {"game": table.playing.number, "door": door(table, page)}}

    def _send_room(self) -> None:
        for page in self._pages.admitted if self._table.playing else ():
            if page.is_watching or page.screen.is_shared:
                page.send(room=game_for_page.room_message(self._table, self._room))
