"""A table line by line, at which phones sit too."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from math import inf
from queue import Empty, SimpleQueue
from typing import NamedTuple, Self

from doolhof.engine import Phase
from doolhof.phones.hosting import Hosting, HostingError, likely_causes, without_phones
from doolhof.plain import naming
from doolhof.plain.lines import Request, action_in, known, request_in, say, words_in
from doolhof.plain.talk import Talk
from doolhof.session.actions import Refusal
from doolhof.session.hot_seat import PHONE_PLAYED_FIRST
from doolhof.session.session import Session
from doolhof.text import words
from doolhof.text.language import N_, _

# Not among the requests, so that a game without phones understands just what it did.
_PHONES, _FREE, _SWITCH = N_("phones phone"), N_("free"), N_("switch")
_THE_MOVERS = (Request.STAY, Request.UNDO, Request.REDO, Request.CARD, Request.TIP)
_TYPING = 3.0  # seconds after a phone's action in which a line may have been begun before it
_GLANCE = 0.25  # seconds; on Windows, Ctrl+C does not end a wait


class _Typed(NamedTuple):
    line: str | None  # None at the end of the input


class _PhonePlayed(Exception):
    """While a line was awaited: whatever that was to answer no longer stands."""


def talk_with_phones(table: Session, lines: Iterator[str], host: str | None, port: int | None) -> Talk:
    try:
        return PhoneTalk(table, lines, host, port)
    except HostingError as error:
        say(without_phones(error))
        return Talk(table, lines)


class PhoneTalk(Talk):
    """It is its own source of lines: while it waits for one, it serves the phones."""

    flags = "--plain --phones"

    def __init__(self, table: Session, lines: Iterator[str], host: str | None, port: int | None) -> None:
        self._inbox: SimpleQueue[_Typed | Callable[[], object]] = SimpleQueue()
        self._hosting = Hosting(host, port, self._inbox.put, time.monotonic)
        super().__init__(table, self)
        self._typed, self._reading = lines, False
        self._worried_at, self._played_at = inf, -inf
        self._hosting.party.join(table, self._reseat)
        self._tell_how_to_join()

    def close(self) -> None:
        self._hosting.close()

    def run(self) -> bool:
        while True:
            with suppress(_PhonePlayed):
                return super().run()

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> str:
        if not self._reading:
            self._reading = True
            threading.Thread(target=lambda: self._inbox.put(_Typed(next(self._typed, None))), daemon=True).start()
        history = self.view.history
        while not isinstance(arrival := self._wait(), _Typed):
            arrival()
            if self.view.history is not history:
                self._played_at = time.monotonic()
                raise _PhonePlayed
        self._reading = False
        if arrival.line is None:
            raise StopIteration
        return arrival.line

    def _wait(self) -> _Typed | Callable[[], object]:
        while True:
            due = self._hosting.worry_at
            if time.monotonic() >= due and due != self._worried_at:  # once for each address
                self._worried_at = due
                say(" ".join(likely_causes()))
            with suppress(Empty):
                return self._inbox.get(timeout=_GLANCE)

    def _hear(self, line: str) -> None:
        first, *rest = words_in(line) or [""]
        if first in known(_PHONES) and not rest:
            self._tell_how_to_join()
        elif first in known(_SWITCH) and not rest:
            self._switch()
        elif first in known(_FREE) and "?" not in line:
            self._free(line)
        elif time.monotonic() < self._played_at + _TYPING and self._is_the_movers(line):
            self._played_at = -inf
            self._say(_(PHONE_PLAYED_FIRST))
        else:
            super()._hear(line)

    def _is_the_movers(self, line: str) -> bool:
        action = action_in(line, self.view.maze.spare, shifted=self.view.phase is Phase.MOVE)
        return action is not None or request_in(line) in _THE_MOVERS

    def grant(self, request: Request, line: str) -> bool:
        try:
            granted = super().grant(request, line)
        except _PhonePlayed:
            say(_("Nothing is taken back."))  # the only request that asks a question
            raise
        if request is Request.HELP:
            say(words.labelled(_word(_PHONES), f"{_('phones as cards')}."))
        return granted

    def _tell_how_to_join(self) -> None:
        hosting, players = self._hosting, self.seats.players
        self._say(_("On a phone on the same Wi-Fi, open {address}", address=hosting.url))
        if seated := [players[seat] for seat in sorted(self.seats.phones)]:
            example = f"{_word(_FREE)} {words.name(seated[0])}"
            self._say(_("By phone: {list}. To free a seat, type: {example}", list=words.names(seated), example=example))
        if hosting.adapter:
            self._say(
                _(
                    "This is on {network}. For another network, type: {word}",
                    network=hosting.adapter,
                    word=_word(_SWITCH),
                )
            )

    def _switch(self) -> None:
        try:
            self._hosting.move_on()
        except HostingError as error:
            raise Refusal(str(error)) from None
        self._tell_how_to_join()

    def _free(self, line: str) -> None:
        named = naming.seats_named(line.partition(" ")[2], self.seats.players) & self.seats.phones
        if len(named) == 1:
            self._hosting.party.free(self.seats.players[named.pop()])
        else:
            self._say(_("That names no seat with a phone."))

    def _reseat(self, sentence: str) -> None:
        self.seats = self.seats.with_phones(self._hosting.party.seats)
        self._say(sentence)


def _word(spellings: str) -> str:
    return _(spellings).split()[0]
