"""Pages for `--plain`: serves them while waiting for a typed line, and adds the commands that manage them."""

import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import NamedTuple, Self

from doolhof.plain import player_names
from doolhof.plain.guests import PlainGuests
from doolhof.plain.lines import PositionChanged, RepeatableOutput, say
from doolhof.plain.parsing import accepted_words, words_in
from doolhof.plain.seat_changes import how_to_let_the_mover_leave
from doolhof.session.actions import Refusal
from doolhof.storage import settings as stored_settings
from doolhof.storage.settings import Settings
from doolhof.table.questions import Question, Topic
from doolhof.table.screens import Place
from doolhof.table.table import Table
from doolhof.text import words
from doolhof.text.language import N_, _
from doolhof.web.front_end import FrontEnd
from doolhof.web.hosting import HostingError, goes_on_without
from doolhof.web.listeners import Listeners
from doolhof.web.open_browser import open_page

# These are not in `Request`, so that they mean nothing in a game without phones.
_PHONES, _FREE, _SWITCH, _BROWSER = N_("phones phone"), N_("free"), N_("switch"), N_("browser")
_POLL_SECONDS = 0.25  # on Windows, Ctrl+C cannot interrupt a wait, so each wait is short


class _TypedLine(NamedTuple):
    text: str | None  # None at the end of the input


_Event = _TypedLine | Callable[[], object]  # a typed line, or a job that handles a page's message


class OtherScreens:
    """Read the typed lines from this iterator. It raises `PositionChanged` if a page plays during the wait."""

    def __init__(
        self, table: Table, lines: Iterator[str], output: RepeatableOutput, listeners: Listeners, settings: Settings
    ) -> None:
        self._table, self._lines, self._output, self._listeners = table, lines, output, listeners
        self._events: SimpleQueue[_Event] = SimpleQueue()
        self._is_reading = False  # whether a thread is waiting for a typed line
        self._advice: list[str] = []  # the last that was said
        self._said_offline_at: int | None = None  # the position at which the mover was last said to be offline
        self._said_has_left: Question | None = None
        self._settings = settings
        front_end = FrontEnd(table, self._events.put, say, _how_to_free, lambda: self._settings, self._change_settings)
        self._front_end = front_end
        for place in listeners.places_wanted:
            try:
                listeners.listen(place, front_end)
            except HostingError as error:
                say(goes_on_without(place, error))
        self._guests = PlainGuests(listeners, front_end, self)
        self._say_how_to_join()
        if listeners.own:
            open_page(listeners.own.url)

    def _change_settings(self, **changes: str) -> str:
        self._settings, error = stored_settings.changed(self._settings, **changes)
        assert self._listeners.browsers is not None
        self._listeners.browsers.showing.set_settings(self._settings)
        return error

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> str:
        if not self._is_reading:
            self._is_reading = True
            threading.Thread(target=self._read_line, daemon=True).start()
        before = self._where_the_game_is
        while not isinstance(event := self._next_event(), _TypedLine):
            event()
            if self._where_the_game_is != before:
                raise PositionChanged
        self._is_reading = False
        if event.text is None:
            raise StopIteration
        return event.text

    @property
    def _where_the_game_is(self) -> object:
        table = self._table
        urgent = [each for each in table.questions.for_screen(table.terminal) if not each.reminder]
        return table.playing and table.session.position_id, table.computer.is_to_play, urgent

    def _read_line(self) -> None:
        self._events.put(_TypedLine(next(self._lines, None)))

    def _next_event(self) -> _Event:
        while True:
            if self._listeners.home and (advice := self._listeners.home.advice) != self._advice:
                self._advice = advice
                say(" ".join(advice))
            self._table.tick()
            self._guests.say_news()
            with suppress(Empty):
                return self._events.get(timeout=_POLL_SECONDS)
            self._say_if_offline()

    def _say_if_offline(self) -> None:
        if self._table.playing is None:
            return
        table, session = self._table, self._table.session
        screen = None if session.game.mover is None else table.screen_of(session.game.mover)
        if screen and not screen.is_online and self._said_offline_at != session.position_id:
            self._said_offline_at = session.position_id
            example = f"{_first_word(_FREE)} {words.name(session.players[session.view().to_play])}"
            if screen.is_shared:
                say(_("The page is closed. To play here, type: {example}", example=example))
            else:
                say(_("The phone is offline. Wake it, play here, or free the seat with: {example}", example=example))
        if (question := table.questions.about(Topic.HAS_LEFT)) and question is not self._said_has_left:
            self._said_has_left = question
            say(f"{question.reminder} {how_to_let_the_mover_leave(session)}")

    def handle(self, line: str) -> bool:
        """Carry out `phones`, `switch`, `browser`, `free NAME` or a command about guests. False for any other line."""
        first, *rest = words_in(line) or [""]
        if first in accepted_words(_PHONES) and not rest:
            self._say_how_to_join()
            self._output.say(*self._guests.describe())
        elif first in accepted_words(_SWITCH) and not rest:
            self._switch_address()
        elif first in accepted_words(_BROWSER) and not rest:
            self._open_fresh_browser()
        elif first in accepted_words(_FREE) and "?" not in line:
            self._free_seat(line)
        else:
            return self._guests.handle(line)
        return True

    def help(self) -> str:
        phones = words.labelled(_first_word(_PHONES), f"{_('phones as cards')}.")
        browser = words.labelled(_(_BROWSER), _("open the game in this computer's browser, at a fresh address."))
        return "\n".join((phones, browser, self._guests.help()))

    def _say_how_to_join(self) -> None:
        table, hosting, output = self._table, self._listeners.home, self._output
        if own := self._listeners.own:
            output.say(_("If no browser opens, go to {address}", address=own.url))
        if hosting:
            output.say(_("On a phone on the same Wi-Fi, open {address}", address=hosting.url))
        if table.playing and (seated := [table.session.players[seat] for seat in sorted(table.seats.on_pages)]):
            names, example = words.names(seated), f"{_first_word(_FREE)} {words.name(seated[0])}"
            output.say(_("By phone: {list}. To free a seat, type: {example}", list=names, example=example))
        if network := hosting and hosting.adapter:
            word = _first_word(_SWITCH)
            output.say(_("This is on {network}. For another network, type: {word}", network=network, word=word))

    def _open_fresh_browser(self) -> None:
        self._listeners.close_own()
        try:
            self._listeners.listen(Place.COMPUTER, self._front_end)
        except HostingError as error:
            raise Refusal(str(error)) from None
        assert self._listeners.own is not None
        open_page(self._listeners.own.url)
        self._say_how_to_join()

    def _switch_address(self) -> None:
        try:
            if self._listeners.home:
                self._listeners.home.next_address()
        except HostingError as error:
            raise Refusal(str(error)) from None
        self._say_how_to_join()

    def _free_seat(self, line: str) -> None:
        seats = self._table.seats
        named = player_names.seats_named(line.partition(" ")[2], seats.players) & seats.on_pages
        if len(named) == 1 and (screen := self._table.screen_of(named.pop())):
            self._table.seating.free(screen)
        else:
            self._output.say(_("That names no seat with a phone."))


def _how_to_free() -> str:
    return _("Or type {word} and the name on the computer.", word=_first_word(_FREE))


def _first_word(word_list: str) -> str:
    return _(word_list).split()[0]
