"""A game for a family, and a phone that talks to `Browsers` without a socket."""

import json
import re
import secrets
import threading
import time

from doolhof.engine import Colour, deal
from doolhof.session.actions import WholeTurn
from doolhof.storage.saves import Save
from doolhof.table.screens import Place
from doolhof.web.browsers import Browsers
from doolhof.web.hosting import Hosting
from tests.support import person, table_with

NAMES = ("Anna", "Joost", "Mila", "Bo")


def family(count=3, *, seed=7, **options):
    return deal(
        [person(name, colour).player for colour, name in zip(Colour, NAMES[:count], strict=False)], seed=seed, **options
    )


def with_browsers(game, **options):
    """The `Browsers` of a table at which that game is being played, and its session."""
    table = table_with(game, **options)
    return Browsers(table), table.session


def next_game(browsers, game):
    """Returns its session."""
    browsers.table.games.open(game, Save())
    return browsers.table.session


def on_pages(browsers):
    return browsers.table.seats.on_pages


class Phone:
    """A page of any kind. `after` is called after each message that it sends."""

    def __init__(self, browsers, colour=None, browser_id=None, after=None, watch=False, share=(), place=Place.HOME):
        self.browsers, self.place, self.after, self.texts = browsers, place, after, []
        self.browser_id = browser_id or secrets.token_hex(16)
        self.dropped = False
        self.send(hello=self.browser_id, watch=watch, first=True)
        if share:
            self.send(share=share)
        if colour:
            self.send(sit=colour)

    @property
    def transcript(self):
        """`texts` with its ids numbered from 0, so that phones in two sessions can be compared."""
        ids = {}
        return [
            re.sub(
                r'"(position|game|id)":\d+',
                lambda found: f'"{found[1]}":{ids.setdefault(found[0], len(ids))}',
                text,
            )
            for text in self.texts
        ]

    def send_text(self, text):
        """This and `drop` are what the game calls."""
        self.texts.append(text)

    def drop(self):
        self.dropped = True

    def send_raw(self, text):
        self.browsers.receive(self, text, self.place)
        if self.after:
            self.after()
        return json.loads(self.texts[-1]) if self.texts else None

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
        if "next" in what:
            return {"position": table["position"], **what}
        return {"seat": table["seat"] or table["shared"][0], "position": table["position"], **what}

    def do(self, **what):
        return self.send(**self.request(**what))

    @property
    def screen(self):
        return self.browsers.table.screens.find(self.place, self.browser_id)

    @property
    def question(self):
        """The first that is open here."""
        return next(iter(self.last("questions")), None)

    def answer(self, label):
        [key] = [each["key"] for each in self.question["answers"] if each["label"] == label]
        return self.send(question=self.question["id"], answer=key)


class Served:
    """A session that is served on loopback, with no terminal. A lock stands in for the game's thread."""

    def __init__(self, game, place=Place.HOME):
        self._lock, self.table = threading.RLock(), table_with(game, reaction_time=0)
        self.session, self.browsers = self.table.session, Browsers(self.table)
        self.browsers.showing.how_to_free = lambda: "Or use the keyboard."
        self.delay = 0  # seconds that each of a phone's messages is under way
        self.hosting = Hosting(self.browsers, place, "127.0.0.1", 0, self._post, print)
        self.url = self.hosting.url

    def _post(self, job):
        time.sleep(self.delay)
        self.do(job)

    def do(self, job):
        with self._lock:
            job()

    def play(self, turn):
        self.do(lambda: self.table.session.act(WholeTurn(self.table.session.game.mover, *turn)))

    def close(self):
        self.do(self.hosting.close)
