"""Phones for `--plain`: serves them while waiting for a typed line, and adds the commands that manage them."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import NamedTuple, Self

from doolhof.phones.browser import open_page
from doolhof.phones.hosting import HostingError, without_phones
from doolhof.phones.options import PhoneOptions
from doolhof.plain import player_names
from doolhof.plain.lines import PositionChanged, RepeatableOutput, say
from doolhof.plain.parsing import accepted_words, words_in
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
        for own in [True] * options.browser + [False] * options.wanted:
            try:
                options.listen(self._events.put, time.monotonic, say, None, own=own)
            except HostingError as error:
                say(without_phones(error))
        self.join(session)
        self._say_how_to_join()
        if options.own:
            open_page(options.own.url)

    def join(self, session: Session) -> None:
        self._session, self.wants_rematch = session, False
        if self._options.seats:
            self._options.seats.join(session, self._output.say, _how_to_free, self._play_again)

    def _play_again(self, same_maze: bool) -> None:
        if same_maze and isinstance(self._session, SavedSession):
            self._session.play_again()
        else:
            self.wants_rematch = True

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> str:
        if not self._is_reading:
            self._is_reading = True
            threading.Thread(target=self._read_line, daemon=True).start()
        position_id = self._session.position_id
        while not isinstance(event := self._next_event(), _TypedLine):
            event()
            if self._session.position_id != position_id or self.wants_rematch:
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
            with suppress(Empty):
                return self._events.get(timeout=_POLL_SECONDS)
            self._say_if_away()

    def _say_if_away(self) -> None:
        session, mover = self._session, self._session.game.mover
        if mover in session.seats.phones and self._said_away_at != session.position_id:
            player = session.players[mover]
            if self._options.seats and not self._options.seats.is_connected(player.colour):
                self._said_away_at, example = session.position_id, f"{_first_word(_FREE)} {words.name(player)}"
                if mover in session.seats.shared:
                    say(_("The page is closed. To play here, type: {example}", example=example))
                else:
                    say(_("The phone is away. Wake it, play here, or free the seat with: {example}", example=example))

    def handle(self, line: str) -> bool:
        """Carry out `phones`, `switch` or `free NAME`. False for any other line."""
        first, *rest = words_in(line) or [""]
        if first in accepted_words(_PHONES) and not rest:
            self._say_how_to_join()
        elif first in accepted_words(_SWITCH) and not rest:
            self._switch_address()
        elif first in accepted_words(_FREE) and "?" not in line:
            self._free_seat(line)
        else:
            return False
        return True

    def help(self) -> str:
        return words.labelled(_first_word(_PHONES), f"{_('phones as cards')}.")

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
        if len(named) == 1 and self._options.seats:
            self._options.seats.free(seats.players[named.pop()])
        else:
            self._output.say(_("That names no seat with a phone."))


def _how_to_free() -> str:
    return _("Or type {word} and the name on the computer.", word=_first_word(_FREE))


def _first_word(word_list: str) -> str:
    return _(word_list).split()[0]
