"""Phones for `--plain`: serves them while waiting for a typed line, and adds the commands that manage them."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import NamedTuple, Self

from doolhof.phones.browser import open_page
from doolhof.phones.hosting import HostingError, goes_on_without
from doolhof.phones.options import FrontEnd, PhoneOptions
from doolhof.phones.requests import Ask
from doolhof.plain import player_names
from doolhof.plain.guests import PlainGuests
from doolhof.plain.lines import PositionChanged, RepeatableOutput, say
from doolhof.plain.parsing import accepted_words, words_in
from doolhof.plain.seat_changes import offer_to_leave
from doolhof.session.actions import Refusal
from doolhof.session.saving import SavedSession
from doolhof.session.session import Session
from doolhof.text import words
from doolhof.text.language import N_, _

# These are not in `Request`, so that they mean nothing in a game without phones.
_PHONES, _FREE, _SWITCH = N_("phones phone"), N_("free"), N_("switch")
_POLL_SECONDS = 0.25  # on Windows, Ctrl+C cannot interrupt a wait, so each wait is short


class _TypedLine(NamedTuple):
    text: str | None  # None at the end of the input


_Event = _TypedLine | Callable[[], object]  # a typed line, or a job that handles a phone's message


class PlainPhones:
    """Read the typed lines from this iterator. It raises `PositionChanged` if a phone plays during the wait."""

    def __init__(self, session: Session, lines: Iterator[str], output: RepeatableOutput, options: PhoneOptions) -> None:
        self._lines, self._output, self._options = lines, output, options
        self._events: SimpleQueue[_Event] = SimpleQueue()
        self._is_reading = False  # whether a thread is waiting for a typed line
        self._advice: list[str] = []  # the last that was said
        self._said_away_at: int | None = None  # the position at which the mover's phone was last said to be away
        self._said_long_away_at: int | None = None
        front_end = FrontEnd(self._events.put, time.monotonic, say)
        for via in options.listeners_wanted:
            try:
                options.listen(via, front_end)
            except HostingError as error:
                say(goes_on_without(via, error))
        assert options.seats is not None
        self._seats, self._guests = options.seats, PlainGuests(options, options.seats, front_end, self)
        self.join(session)
        self._say_how_to_join()
        if options.own:
            open_page(options.own.url)

    def join(self, session: Session) -> None:
        self._session = session
        self.staying: frozenset[int] | None = None  # the seats for a rematch, once a page has asked for one
        self._seats.join(session, self._output.say, _how_to_free, self._play_again)

    def _play_again(self, way: Ask) -> None:
        session = self._session
        if way is Ask.SAME_MAZE and isinstance(session, SavedSession):
            session.play_again()
        else:
            away = session.seats.away if way is Ask.NEW_DEAL_WITHOUT else ()
            self.staying = frozenset(range(len(session.players))).difference(away)

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> str:
        if not self._is_reading:
            self._is_reading = True
            threading.Thread(target=self._read_line, daemon=True).start()
        session = self._session
        before = session.position_id, session.bot_to_play
        while not isinstance(event := self._next_event(), _TypedLine):
            event()
            if (session.position_id, session.bot_to_play) != before or self.staying:
                raise PositionChanged
        self._is_reading = False
        if event.text is None:
            raise StopIteration
        return event.text

    def _read_line(self) -> None:
        self._events.put(_TypedLine(next(self._lines, None)))

    def _next_event(self) -> _Event:
        while True:
            if self._options.hosting and (advice := self._options.hosting.advice) != self._advice:
                self._advice = advice
                say(" ".join(advice))
            self._guests.say_news(self._session)
            self._seats.showing.show_new_notes()
            with suppress(Empty):
                return self._events.get(timeout=_POLL_SECONDS)
            self._say_if_away()

    def _say_if_away(self) -> None:
        session, showing, mover = self._session, self._seats.showing, self._session.game.mover
        if mover is None or mover not in session.seats.phones or showing.is_connected(mover):
            return
        if self._said_away_at != session.position_id:
            self._said_away_at = session.position_id
            example = f"{_first_word(_FREE)} {words.name(session.players[mover])}"
            if mover in session.seats.shared:
                say(_("The page is closed. To play here, type: {example}", example=example))
            else:
                say(_("The phone is away. Wake it, play here, or free the seat with: {example}", example=example))
        if showing.mover_is_long_away and self._said_long_away_at != session.position_id:
            self._said_long_away_at = session.position_id
            say(offer_to_leave(session, mover))

    def handle(self, line: str) -> bool:
        """Carry out `phones`, `switch`, `free NAME` or a command about guests. False for any other line."""
        first, *rest = words_in(line) or [""]
        if first in accepted_words(_PHONES) and not rest:
            self._say_how_to_join()
            self._output.say(*self._guests.describe())
        elif first in accepted_words(_SWITCH) and not rest:
            self._switch_address()
        elif first in accepted_words(_FREE) and "?" not in line:
            self._free_seat(line)
        else:
            return self._guests.handle(self._session, line)
        return True

    def help(self) -> str:
        return words.labelled(_first_word(_PHONES), f"{_('phones as cards')}.") + f"\n{self._guests.help()}"

    def _say_how_to_join(self) -> None:
        hosting, seats, output = self._options.hosting, self._session.seats, self._output
        if own := self._options.own:
            output.say(_("If no browser opens, go to {address}", address=own.url))
        if hosting:
            output.say(_("On a phone on the same Wi-Fi, open {address}", address=hosting.url))
        if seated := [seats.players[seat] for seat in sorted(seats.phones)]:
            names, example = words.names(seated), f"{_first_word(_FREE)} {words.name(seated[0])}"
            output.say(_("By phone: {list}. To free a seat, type: {example}", list=names, example=example))
        if network := hosting and hosting.adapter:
            word = _first_word(_SWITCH)
            output.say(_("This is on {network}. For another network, type: {word}", network=network, word=word))

    def _switch_address(self) -> None:
        try:
            if self._options.hosting:
                self._options.hosting.next_address()
        except HostingError as error:
            raise Refusal(str(error)) from None
        self._say_how_to_join()

    def _free_seat(self, line: str) -> None:
        seats = self._session.seats
        named = player_names.seats_named(line.partition(" ")[2], seats.players) & seats.phones
        if len(named) == 1:
            self._seats.free(seats.players[named.pop()])
        else:
            self._output.say(_("That names no seat with a phone."))


def _how_to_free() -> str:
    return _("Or type {word} and the name on the computer.", word=_first_word(_FREE))


def _first_word(word_list: str) -> str:
    return _(word_list).split()[0]
