"""What all parts of the table share: the screens, the questions, what is being played, and the listeners."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property, partial
from itertools import count
from math import inf

from doolhof.engine.history import Played
from doolhof.household.household import Household
from doolhof.session.actions import Action, Change, Refusal
from doolhof.session.session import Session
from doolhof.table.host import Host
from doolhof.table.questions import Questions
from doolhof.table.screens import Screen, Screens, keys_of
from doolhof.table.seats import Seats
from doolhof.table.updates import Event
from doolhof.text.language import _

Clock = Callable[[], float]
Listener = Callable[[Event], None]

_numbers = count(1)


class Activity(Enum):
    GAME = auto()
    LESSON = auto()
    PUZZLE = auto()
    STICKER = auto()  # a little one's puzzle


@dataclass(eq=False)
class Playing:
    """A game, a lesson or a puzzle, with what the table remembers for as long as that lasts."""

    activity: Activity
    session: Session
    number: int = field(default_factory=_numbers.__next__)
    finders: dict[Screen, int] = field(default_factory=dict)  # who may look at their next card before passing it on
    last_phones: dict[str, Screen] = field(default_factory=dict)  # by a person's key: the last to have had their card
    left_from: dict[int, Screen] = field(default_factory=dict)  # by seat, for those who have left in this run
    last_taken_by: dict[Screen, int] = field(default_factory=dict)  # the last seat to play on or take each page
    keyboard_refused_until: float = -inf
    solution: tuple[Played, ...] = ()  # of a puzzle, once a page has asked for it
    solutions_shown: int = 0

    @cached_property
    def with_open_cards(self) -> frozenset[int]:
        return frozenset(number for number, seat in enumerate(self.session.view().seats) if seat.cards_are_open)


def too_late() -> Refusal:
    return Refusal(_("Too late: the game has moved on."))


def not_on_this_screen() -> Refusal:
    return Refusal(_("That cannot be done on this screen."))


class TableState:
    def __init__(self, clock: Clock, names_in_settings: Sequence[str]) -> None:
        self.clock, self._names_in_settings = clock, names_in_settings
        self.screens = Screens()
        self.questions = Questions(self.tell_news)
        self.playing: Playing | None = None
        self.host: Host | None = None  # from the first listener on
        self.acting_page: Screen | None = None  # while the session carries out what that page has asked
        self.listeners: list[Listener] = []
        self._untold: list[Event] = []

    def household(self) -> Household:
        """As it is now: another terminal may have changed it."""
        return Household(self._names_in_settings)

    @property
    def now_playing(self) -> Playing:
        """For what makes sense only while something is being played. Raises `Refusal`."""
        if self.playing is None:
            raise too_late()
        return self.playing

    @property
    def session(self) -> Session:
        return self.now_playing.session

    def begin(self, playing: Playing | None) -> None:
        """Everyone who plays keeps their screen."""
        self.playing = playing
        for screen in self.screens:
            screen.request, screen.was_freed = None, False
        if playing:
            keys = keys_of(playing.session.people)
            if playing.activity is Activity.GAME:
                self.screens.keep_only(
                    [key for key, each in zip(keys, playing.session.players, strict=True) if not each.bot]
                )
            holders = {key: self.screens.holder_of(key) for key in keys}
            playing.last_phones = {key: screen for key, screen in holders.items() if not screen.is_shared}
            playing.session.listen(partial(self._session_changed, playing))
        self.tell(Event(Change.PLAYING))

    # Who sits where

    def key_of(self, seat: int) -> str:
        return keys_of(self.session.people)[seat]

    def screen_of(self, seat: int) -> Screen | None:
        """None if the computer plays that seat."""
        return None if self.session.players[seat].bot else self.screens.holder_of(self.key_of(seat))

    def seats_of(self, screen: Screen) -> list[int]:
        seats = range(len(self.playing.session.players) if self.playing else 0)
        return [seat for seat in seats if self.screen_of(seat) is screen]

    def finder_with(self, screen: Screen) -> int | None:
        """Who has just found a treasure there, and may look at their next card before they pass that screen on."""
        finder, mover = self.now_playing.finders.get(screen), self.session.game.mover
        if finder is None or mover in (None, finder) or len(self.seats_of(screen)) == 1:
            return None
        return finder if self.session.view().seats[finder].left else None

    def is_shut(self, screen: Screen) -> bool:
        """Whether the mover has yet to take a page that they share. Until then their secret card does not open."""
        mover, held = self.session.game.mover, self.seats_of(screen)
        if mover is None or mover not in held or len(held) == 1 or screen is self.screens.terminal:
            return False
        has_a_secret = self.seats.is_secret(mover) and self.session.view().seats[mover].left > 0
        return has_a_secret and self.now_playing.last_taken_by.get(screen, mover) != mover

    @property
    def seats(self) -> Seats:
        session = self.session
        screens = ((seat, self.screen_of(seat)) for seat in range(len(session.players)))
        pages = {seat: screen for seat, screen in screens if screen and screen is not self.screens.terminal}
        return Seats(
            session.players,
            self.now_playing.with_open_cards,
            on_pages=frozenset(pages),
            shared=frozenset(seat for seat, screen in pages.items() if screen.is_shared),
            guests=frozenset(seat for seat, screen in pages.items() if screen.is_guest),
            away=session.away,
        )

    # Telling the listeners

    def tell(self, event: Event) -> None:
        """Every listener hears of the events in order, also of one that another listener causes."""
        self._untold.append(event)
        if len(self._untold) > 1:
            return
        try:
            for each in self._untold:  # the list can grow meanwhile
                for listener in list(self.listeners):
                    listener(each)
        finally:
            self._untold.clear()

    def tell_news(self, notice: str = "", *, only_for: Screen | None = None) -> None:
        self.tell(Event(Change.NEWS, (notice,) if notice else (), only_for=only_for))

    def _session_changed(self, playing: Playing, cause: Action | Change, notices: tuple[str, ...]) -> None:
        if playing is self.playing:
            self.tell(Event(cause, notices, by_page=self.acting_page is not None))
