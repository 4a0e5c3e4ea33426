"""The screens that are here, and which of them holds whom. The terminal is a screen, and so is each browser."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from math import inf
from typing import NamedTuple

from doolhof.engine.pieces import Player, Treasure
from doolhof.record.someone import Someone
from doolhof.text import words
from doolhof.text.language import _


class Place(Enum):
    TERMINAL = auto()
    COMPUTER = auto()  # a browser that the game has opened on its own computer
    HOME = auto()  # on the home network
    FAR_AWAY = auto()  # a guest's, in another house


class Goodbye(StrEnum):
    """Why a screen is no longer here."""

    REFUSED = "notAdmitted"
    TIMED_OUT = "timedOut"
    SENT_AWAY = "sentAway"
    CLOSED = "closed"


class SeatRequest(NamedTuple):
    """For seats that need a yes."""

    seats: tuple[int, ...]
    shared: bool
    person: Someone | None = None  # who would take a computer's seat, if that has been said


@dataclass(eq=False)
class Screen:
    place: Place
    is_shared: bool = False  # whether several people look at it, so that a secret card must be asked for
    is_admitted: bool = True
    offline_since: float | None = -inf  # None while it has a page that plays, or that could
    treasures: tuple[Treasure, ...] = ()  # two, by which the table knows a visitor
    watches: bool = False  # whether it was admitted just to watch
    was_freed: bool = False  # whether its seat was taken from it
    request: SeatRequest | None = None
    waits_until: float = inf  # to be admitted
    goodbye: Goodbye | None = None

    @property
    def is_online(self) -> bool:
        return self.offline_since is None

    @property
    def is_guest(self) -> bool:
        return self.place is Place.FAR_AWAY

    @property
    def is_host(self) -> bool:
        """Whether it is on the computer itself, and so may let others in."""
        return self.is_admitted and self.place in (Place.TERMINAL, Place.COMPUTER)

    @property
    def has_menus(self) -> bool:
        """Whether it may choose what is played. A phone, a watcher and a guest may not."""
        is_shared_at_home = self.place is Place.HOME and self.is_shared
        return self.goodbye is None and (self.is_host or is_shared_at_home)

    @property
    def treasure_names(self) -> str:
        return " + ".join(map(words.treasure, self.treasures))


def where_played(screen: Screen | None) -> str:
    """Of a person's seat."""
    if screen is None:
        return _("the computer plays")
    if screen.place is Place.TERMINAL:
        return _("at the keyboard")
    if not screen.is_online:
        return _("offline")
    return f"✓ {_('in the browser') if screen.is_shared else _('by phone')}"


def keys_of(people: Sequence[Player]) -> list[str]:
    """What a screen holds for each seat: its person's id. Two seats with one id are told apart by their pawns."""
    ids = [each.id for each in people]
    return [each.id if each.id and ids.count(each.id) == 1 else f"{each.id} {each.colour}" for each in people]


class Screens:
    def __init__(self) -> None:
        self.terminal = Screen(Place.TERMINAL, is_shared=True, offline_since=None)
        self.main = self.terminal  # it holds everyone who is on no other screen
        self._browsers: dict[tuple[Place, str], Screen] = {}  # the first to come first
        self._holders: dict[str, Screen] = {}  # by a person's key

    def __iter__(self) -> Iterator[Screen]:
        """All but the terminal."""
        return iter(list(self._browsers.values()))

    def find(self, place: Place, browser_id: str) -> Screen | None:
        """Safe to call from any thread. An id is worth nothing at another place."""
        return self._browsers.get((place, browser_id))

    def add(self, browser_id: str, screen: Screen) -> Screen:
        self._browsers[screen.place, browser_id] = screen
        return screen

    def remove(self, screen: Screen) -> None:
        self.let_go(screen)
        self._browsers = {key: each for key, each in self._browsers.items() if each is not screen}

    def holder_of(self, key: str) -> Screen:
        return self._holders.get(key, self.main)

    def holds_anyone(self, screen: Screen) -> bool:
        return screen is self.main or screen in self._holders.values()

    def hold(self, screen: Screen, key: str) -> None:
        self._holders[key] = screen
        if screen is self.main:
            del self._holders[key]

    def let_go(self, screen: Screen) -> None:
        """Its people go to the main screen. If it is that itself, they go to the terminal."""
        self._holders = {key: each for key, each in self._holders.items() if each is not screen}
        self.main = self.terminal if screen is self.main else self.main

    def keep_only(self, keys: Collection[str]) -> None:
        self._holders = {key: each for key, each in self._holders.items() if key in keys}
