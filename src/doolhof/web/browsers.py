"""Connects pages to the table: greets each, passes on what it asks, and ends those that the table sends away."""

from functools import partial

from doolhof.engine import Colour, IllegalAction
from doolhof.session.actions import Refusal, refusal_text
from doolhof.storage.people import Person
from doolhof.table.menus.navigation import HostMenu
from doolhof.table.menus.next_steps import take_step
from doolhof.table.screens import Goodbye, Place, Screen
from doolhof.table.state import not_on_this_screen, too_late
from doolhof.table.table import Table
from doolhof.table.updates import Event
from doolhof.text.language import _
from doolhof.web import game_requests
from doolhof.web.pages import Page, Pages, end_connection, send_json
from doolhof.web.requests import (
    Choose,
    ForScreen,
    ForSeat,
    Hello,
    Join,
    Leave,
    NewPerson,
    NextStep,
    Reply,
    Request,
    Sit,
    not_understood,
    parse_request,
)
from doolhof.web.server.connection import Connection, Post
from doolhof.web.showing import Showing


class Browsers:
    """Every method runs in the table's thread."""

    def __init__(self, table: Table, after_drawing: Post | None = None) -> None:
        self.table, self.pages = table, Pages()
        self._holding: set[Screen] = set()  # the screens that held someone at the last event
        table.listeners.append(self._follow_screens)
        self.showing = Showing(table, self.pages, after_drawing)

    def receive(self, connection: Connection, text: str | None, place: Place = Place.HOME) -> None:
        """Handle a message; None means that the connection has ended.

        Only the listener that it came through says which `place` it is from: never its address, nor a header.
        """
        page = self.pages.on(connection)
        try:
            with self.showing.all_at_once():
                if text is not None:
                    self._handle(connection, page, parse_request(text), place)
                elif page:
                    self.pages.remove(page)
                    self._pages_changed(page.screen)
        except (IllegalAction, Refusal) as error:
            if page is None or not page.screen.is_admitted:  # it has not been let in, so no limit would count it
                connection.drop()
            else:  # queued like the updates, so that a page which was too late gets the new position first
                self.showing.after_drawing(partial(send_json, connection, refused=refusal_text(error)))

    def close(self, place: Place) -> None:
        """That listener is about to close."""
        for page in self.pages:
            if page.screen.place is place:
                self.pages.end(page, Goodbye.CLOSED)
        self.table.admission.close(place)

    def _handle(self, connection: Connection, page: Page | None, request: Hello | Request, place: Place) -> None:
        if page is None and isinstance(request, Hello):
            self._greet(connection, request, place)
        elif page and page.screen.is_admitted and not isinstance(request, Hello):
            self._do(page, request)
        else:
            raise not_understood()

    def _greet(self, connection: Connection, hello: Hello, place: Place) -> None:
        table = self.table
        if (screen := table.admission.arrive(place, hello.browser_id)) is None:
            end_connection(connection, "busy")
            return
        self.pages.add(page := Page(connection, screen, hello.watching))
        self.showing.greet(page)
        if oldest := self.pages.one_too_many(page, table.screens.holds_anyone):
            self.pages.end(oldest, "dropped")
            self._pages_changed(oldest.screen)
        self._pages_changed(screen)
        is_unused = screen.is_shared or not table.screens.holds_anyone(screen)
        if screen.is_host and hello.is_first and is_unused and not page.is_watching:
            table.admission.share(screen)

    def _pages_changed(self, screen: Screen) -> None:
        """A screen with a seat is online only while it has a page that can play it."""
        pages, holds_anyone = self.pages.of(screen), self.table.screens.holds_anyone(screen)
        is_online = any(not (holds_anyone and page.is_watching) for page in pages)
        self.table.admission.set_online(screen, online=is_online)
        if not pages:
            self.table.admission.has_gone(screen)
        self.showing.show_all()

    def _follow_screens(self, _event: Event) -> None:
        for page in self.pages:
            if page.screen.goodbye:
                self.pages.end(page, page.screen.goodbye)
        before, self._holding = self._holding, set(filter(self.table.screens.holds_anyone, self.table.screens))
        for screen in self._holding - before:  # the table can give a seat to a guest who was watching
            pages = self.pages.of(screen)
            if pages and all(page.asked_to_watch for page in pages):
                pages[-1].asked_to_watch = False

    def _do(self, page: Page, request: Request) -> None:
        table, screen, menus = self.table, page.screen, self.showing.menus
        if page.is_watching and request not in (ForScreen.WATCH, ForScreen.FREE, ForScreen.HELP):
            raise not_on_this_screen()
        if not isinstance(request, ForSeat):  # a step in the menus is no event at the table
            self.showing.show_all()
        match request:
            case Sit(colours, shared, game):
                if game not in (None, table.now_playing.number):
                    raise too_late()
                table.admission.sit(screen, [self._seat(colour) for colour in colours], shared=shared)
            case ForScreen.WATCH | ForScreen.FREE:
                self._watch_or_free(page, watch=request is ForScreen.WATCH)
            case ForScreen.SHARE:
                table.admission.share_between_games(screen)
            case ForScreen.PLAY_HERE:
                table.admission.take_over_offline_screen(screen)
            case ForScreen.HELP:
                self.showing.show_help(page)
            case ForScreen.BACK:
                menus.go_back(screen)
            case ForScreen.STOP:
                menus.go_to_start(screen)
            case HostMenu():
                menus.open(screen, request)
            case Choose(key, person):
                menus.choose(screen, key, person and self._person(person))
            case NextStep(key, position_id):
                table.turns.check_position(position_id)
                take_step(table, menus, screen, key)
            case Leave(colour):
                table.turns.check_holds(screen, self._seat(colour))
                table.seating.leave(self._seat(colour))
            case Join(colour):
                table.joining.ask_who_joins(screen, None if colour is None else self._seat(colour))
            case Reply(question, NewPerson() as person):
                table.people.add_as_answer(screen, self._person(person), question)
            case Reply(question, str() | None as key):
                table.questions.answer(screen, question, key)
            case ForSeat(colour):
                if message := game_requests.answer(table, screen, self._seat(colour), request):
                    page.send(**message)

    def _watch_or_free(self, page: Page, *, watch: bool) -> None:
        """A tab that stops watching, or that watches beside another which plays, leaves the seats as they are."""
        screen, was_playing = page.screen, not page.is_watching
        page.asked_to_watch, screen.watches = watch, False
        is_last_tab = all(each.is_watching for each in self.pages.of(screen))
        if was_playing and self.table.seats_of(screen) and (is_last_tab or not watch):
            self.table.seating.free(screen, by_itself=True)
        self._pages_changed(screen)

    def _person(self, given: NewPerson) -> Person:
        blank = self.table.people.blank()
        return blank._replace(name=given.name, colour=given.colour or blank.colour, little=given.little)

    def _seat(self, colour: Colour) -> int:
        colours = [player.colour for player in self.table.session.players]
        if colour not in colours:
            raise Refusal(_("That seat is not free."))
        return colours.index(colour)
