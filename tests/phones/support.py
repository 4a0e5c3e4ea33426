"""A family, and a phone that speaks to the party without a socket."""

import json
import secrets

from doolhof.engine import Colour, Player, deal
from doolhof.phones.seats import PhoneSeats
from doolhof.session.session import Session

NAMES = ("Anna", "Joost", "Mila", "Bo")


def family(count=3, *, seed=7, **options):
    return deal(
        [Player(colour, name) for colour, name in zip(Colour, NAMES[:count], strict=False)], seed=seed, **options
    )


def party_at(table):
    party = PhoneSeats()
    party.join(table := table if isinstance(table, Session) else Session(table), lambda _sentence: None)
    return party, table


class Phone:
    def __init__(self, party, colour=None, secret=None, shell=None):
        self.party, self.shell, self.secret, self.texts = party, shell, secret or secrets.token_hex(16), []
        self.send(hello=self.secret)
        if colour:
            self.send(sit=colour)

    def tell(self, text):
        self.texts.append(text)

    def say(self, text):
        if self.party.hear(self.tell, text) and self.shell:
            self.shell.tick()
        return json.loads(self.texts[-1])

    def send(self, **message):
        """Returns the last thing that it has heard."""
        return self.say(json.dumps(message))

    def last(self, kind):
        return next(message[kind] for message in map(json.loads, reversed(self.texts)) if kind in message)

    def deed(self, **what):
        table = self.last("table")
        return {"seat": table["seat"], "position": table["position"], **what}

    def do(self, **what):
        return self.send(**self.deed(**what))
