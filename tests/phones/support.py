"""A game for a family, and a phone that talks to `PhoneSeats` without a socket."""

import json
import re
import secrets
import threading
import time

from doolhof.engine import Colour, deal
from doolhof.phones.hosting import Hosting
from doolhof.phones.pages import Via
from doolhof.phones.seats import PhoneSeats
from doolhof.session.actions import WholeTurn
from doolhof.session.session import Session
from tests.support import person

NAMES = ("Anna", "Joost", "Mila", "Bo")


def family(count=3, *, seed=7, **options):
    return deal(
        [person(name, colour).player for colour, name in zip(Colour, NAMES[:count], strict=False)], seed=seed, **options
    )


def with_phone_seats(game_or_session):
    """A `PhoneSeats` that has joined the session, and that session."""
    session = game_or_session if isinstance(game_or_session, Session) else Session(game_or_session)
    seats = PhoneSeats()
    seats.join(session, lambda _sentence: None)
    return seats, session


class Phone:
    """`after` is called after each message that may have changed the shared screen."""

    def __init__(self, seats, colour=None, secret=None, after=None, watch=False, share=(), via=Via.PHONES):
        self.via = via
        self.seats, self.after, self.secret, self.texts = seats, after, secret or secrets.token_hex(16), []
        self.dropped = False
        self.send(hello=self.secret, watch=watch, first=True)
        if share:
            self.send(share=share)
        if colour:
            self.send(sit=colour)

    @property
    def transcript(self):
        """`texts` with the position ids numbered from 0, so that phones in two sessions can be compared."""
        ids = {}
        return [
            re.sub(r'(?<="position":)\d+', lambda found: str(ids.setdefault(found[0], len(ids))), text)
            for text in self.texts
        ]

    def send_text(self, text):
        """This and `drop` are what the game calls."""
        self.texts.append(text)

    def drop(self):
        self.dropped = True

    def send_raw(self, text):
        if self.seats.receive(self, text, self.via) and self.after:
            self.after()
        return json.loads(self.texts[-1])

    def send(self, **message):
        """Returns the last message that the phone has received."""
        return self.send_raw(json.dumps(message))

    def disconnect(self):
        self.send_raw(None)

    def last(self, kind):
        return next(message[kind] for message in map(json.loads, reversed(self.texts)) if kind in message)

    def request(self, **what):
        """A request for this phone's seat, on the position that it was last sent."""
        table = self.last("table")
        return {"seat": table["seat"] or table["shared"][0], "position": table["position"], **what}

    def do(self, **what):
        return self.send(**self.request(**what))


class Served:
    """A session that is served on loopback, with no terminal. A lock stands in for the game's thread."""

    def __init__(self, game, via=Via.PHONES):
        self.asked_again = []
        self._lock, self.session = threading.RLock(), Session(game, reaction_time=0)
        self.delay = 0  # seconds that each of a phone's messages is under way
        self.hosting = Hosting(PhoneSeats(), "127.0.0.1", 0, self._post, time.monotonic, print, via)
        self.url = self.hosting.url
        self.hosting.seats.join(
            self.session, lambda _sentence: None, lambda: "Or use the keyboard.", self.asked_again.append
        )

    def _post(self, job):
        time.sleep(self.delay)
        self.do(job)

    def do(self, job):
        with self._lock:
            job()

    def play(self, turn):
        self.do(lambda: self.session.act(WholeTurn(self.session.game.mover, *turn)))

    def close(self):
        self.hosting.close()
