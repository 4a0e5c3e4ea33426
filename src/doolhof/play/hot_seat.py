"""Several people at one keyboard: who holds it, whose card the box may show, and when.

The hot seat says who is looking. What they may then see is for `engine.secrets` to say.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from doolhof.engine.pieces import Player
from doolhof.engine.turn import Phase
from doolhof.engine.view import View
from doolhof.play.actions import Move, News, Redo, Refusal, WholeTurn
from doolhof.text import words
from doolhof.text.language import N_, _

WAIT = 0.7  # seconds: time to notice a change on the screen, and more than a held key takes to begin repeating
BEATEN = N_("A phone has just played. Try again.")


class Guard(NamedTuple):
    """A step that no key passes by accident."""

    opens_at: float

    @staticmethod
    def raised(now: float) -> Guard:
        return Guard(now + WAIT)

    def is_open(self, now: float) -> bool:
        return now >= self.opens_at

    def passes(self, now: float, *, held: bool) -> bool:
        return self.is_open(now) and not held


OPEN, SHUT = Guard(-inf), Guard(inf)  # a shut one has yet to be raised


def people_in(players: Sequence[Player]) -> tuple[int, ...]:
    return tuple(seat for seat, player in enumerate(players) if not player.bot)


def lone_person(players: Sequence[Player]) -> int | None:
    """The only person at a table has the screen to themselves."""
    people = people_in(players)
    return people[0] if len(people) == 1 else None


class HotSeat(NamedTuple):
    players: tuple[Player, ...]
    mover: int | None
    finder: int | None = None  # who has just found a card, and keeps the keyboard until they pass it on
    passing: Guard = OPEN  # on passing it on
    picked: int | None = None  # who has asked for the box, by Tab or a click
    naming: Guard = OPEN  # on the holder's peek, raised when their name comes on the box
    unsure: bool = False  # whether the next to ask for a peek could be someone who has just lost the box
    phones: frozenset[int] = frozenset()  # the seats that a phone has taken
    catching_up: Guard = OPEN  # on playing at the keyboard, raised when a phone has played

    @property
    def people(self) -> tuple[int, ...]:
        return people_in(self.players)

    def keeps_secrets(self, seat: int | None) -> bool:
        """Whether this is a person with a card that another person at the table must not see."""
        secret = seat in self.people and len(self.people) > 1 and not self.players[seat].open_cards
        return secret and not self.card_is_away(seat)

    def card_is_away(self, seat: int | None) -> bool:
        """Whether this seat's card is on a phone, and so never on this screen. Open cards stay on the table."""
        return seat in self.phones and not self.players[seat].open_cards

    def check_card_is_here(self, seat: int) -> None:
        if self.card_is_away(seat):
            raise Refusal(_("That card and its tips are on a phone."))

    def check_in_time(self, now: float) -> None:
        """A key that comes on the heels of a phone's action was meant for the position before it."""
        if not self.catching_up.is_open(now):
            raise Refusal(_(BEATEN))

    @property
    def viewer(self) -> int | None:
        """The seat whose card may stay on the screen."""
        alone = lone_person(self.players)
        return None if self.card_is_away(alone) else alone

    @property
    def holder(self) -> int | None:
        """Whose moment it is: a finder's, or else the mover's."""
        return self.mover if self.finder is None else self.finder

    @property
    def speaker(self) -> int:
        """The seat that acts for the whole table: the holder's, or else the first person's, or else the first."""
        return self.holder if self.holder in self.people else (*self.people, 0)[0]

    @property
    def bot_to_play(self) -> bool:
        return self.holder is not None and self.holder not in self.people

    @property
    def owner(self) -> int | None:
        """Whose name is on the box."""
        return next((seat for seat in (lone_person(self.players), self.picked) if seat is not None), self.holder)

    @property
    def peeking(self) -> Guard:
        """The guard on a peek. Whoever picks a name knows whose box it is."""
        return self.naming if self.picked is None and self.keeps_secrets(self.owner) else OPEN

    def following(self, news: News, now: float = 0) -> HotSeat:
        view, action, last = news.view, news.action, news.view.history.last
        found = isinstance(action, Move | WholeTurn | Redo) and view.phase is Phase.SHIFT and last and last.found
        finder = last.seat if found and last and self.keeps_secrets(last.seat) else None
        unsure = self.unsure and action is not None and action.seat not in self.people
        passing = OPEN if finder is None else Guard.raised(now)
        after = self._replace(mover=view.mover, finder=finder, passing=passing, picked=None, unsure=unsure)
        if action and action.by_phone:  # nobody touched the keyboard, so whoever had the box may think they still do
            had_it = self.finder if self.picked is None else self.picked
            lost = self.keeps_secrets(had_it) and had_it != after.holder
            after = after._replace(unsure=self.unsure or lost, catching_up=Guard.raised(now))
        return after if after.holder == self.holder else after._replace(naming=SHUT)

    def passed_on(self) -> HotSeat:
        return self._replace(finder=None, passing=OPEN, picked=None, naming=SHUT, unsure=False)

    def with_phones(self, phones: frozenset[int]) -> HotSeat:
        """A card that has come back to this screen waits as after a hand-over."""
        after = self._replace(phones=phones, naming=SHUT if self.phones - phones else self.naming)
        return after.passed_on() if after.card_is_away(self.finder) else after

    def name_drawn(self, now: float) -> HotSeat:
        return self._replace(naming=Guard.raised(now)) if self.naming == SHUT and self.picked is None else self

    def name_hidden(self, now: float) -> HotSeat:
        """A name that has not stood for long enough begins its wait again."""
        return self if self.naming.is_open(now) else self._replace(naming=SHUT)

    def picking(self, seat: int, now: float = 0) -> HotSeat:
        return self.name_hidden(now)._replace(picked=seat, unsure=False) if seat in self.people else self

    def picking_next(self, now: float) -> HotSeat:
        here = [seat for seat in self.people if not self.card_is_away(seat)]
        later = [seat for seat in here if self.owner is not None and seat > self.owner]
        return self.picking((*later, *here)[0], now) if here else self

    def mover_acts(self) -> HotSeat:
        return self._replace(picked=None, unsure=False)

    def peek_ended(self) -> HotSeat:
        """A waiting player's peek gives the box back, perhaps before they notice."""
        return self if self.picked in (None, self.holder) else self._replace(picked=None, unsure=True)


class Doubt(NamedTuple):
    """Why the table should be asked before a take-back."""

    text: str
    guarded: bool  # whether it leads into a turn with a secret card


def doubt(seats: HotSeat, now: View, then: View | None) -> Doubt | None:
    if then is None:
        return None
    guarded = seats.keeps_secrets(then.mover)
    if [seat.found for seat in then.seats] != [seat.found for seat in now.seats]:
        return Doubt(_("This takes back a find, and the next card may have been seen."), guarded)
    if guarded and then.mover != now.mover:
        name = words.name(then.players[then.to_play])
        return Doubt(_("This goes back into {name}'s turn. Hand them the keyboard.", name=name), guarded)
    if then.mover in seats.phones and then.mover != now.mover:
        return Doubt(_("This goes back into {name}'s turn.", name=words.name(then.players[then.to_play])), guarded)
    return None


def review_doubt(end: View) -> str | None:
    """Why the table should be asked before a whole review: a person could play on, with secrets still to keep."""
    people = set(people_in(end.players))
    playing = set(range(len(end.seats))) - set(end.places)
    secret = {seat for seat in playing if end.seats[seat].left and not end.players[seat].open_cards}
    if end.phase is Phase.OVER and people & playing and any(people - {seat} for seat in secret):
        return _("The review may name a secret card that is still to be found, if you play on.")
    return None
