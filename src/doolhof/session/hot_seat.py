"""Secret cards at a shared keyboard: who has the keyboard, whose name is on the card box, and when a peek opens.

The card box is the place on the screen that shows one player's card.
This module says who is looking. `engine.secrets` says which cards they may then be shown.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum, auto
from math import inf
from typing import assert_never

from doolhof.engine.turn import Phase
from doolhof.session.actions import Move, Redo, WholeTurn
from doolhof.session.guard import OPEN, SHUT, WAIT, Guard
from doolhof.session.seats import Seats
from doolhof.session.updates import Change, Update

# For this many seconds after the box has changed owner by itself, the first peek only says whose it is.
CONFIRM_SECONDS = 3.0
_LENT_SECONDS = 8.0  # a box that was asked for longer ago than this may have been asked for by accident


# Who has the keyboard


@dataclass(frozen=True)
class MoverHasKeyboard:
    pass


@dataclass(frozen=True)
class FinderHasKeyboard:
    """Someone who has just found a treasure keeps the keyboard, to peek at their next card, until they pass it on."""

    seat: int
    pass_guard: Guard


Keyboard = MoverHasKeyboard | FinderHasKeyboard


# The card box. `name_only_seconds` is how long the first peek only names the owner. Infinite: until the mover acts.


@dataclass(frozen=True)
class Settled:
    """The box belongs to whoever has the keyboard, and they know that."""


@dataclass(frozen=True)
class NameHidden:
    """The box has a new owner, whose name is not in view yet. No peek opens."""

    name_only_seconds: float


@dataclass(frozen=True)
class NameShown:
    """The new owner's name is in view. A peek opens once it has been there for a moment."""

    since: float
    name_only_seconds: float


@dataclass(frozen=True)
class Returned:
    """A waiting player's peek has ended, and they may not have noticed that the box is no longer theirs."""

    since: float


@dataclass(frozen=True)
class Lent:
    """A player has asked for the box by name, so their peek opens at once, unless they wait for a long time."""

    seat: int
    earlier: Settled | NameHidden | NameShown  # the state to go back to
    since: float


Box = Settled | NameHidden | NameShown | Returned | Lent


class PeekAnswer(Enum):
    OPEN = auto()
    OPEN_UNLESS_HELD = auto()  # open it after `REPEAT` seconds, if the key has not come again by then
    NAME_THE_OWNER = auto()
    IGNORE = auto()


@dataclass(frozen=True)
class HotSeat:
    """Immutable: each method that changes something returns the next value."""

    seats: Seats
    _mover: int | None
    _keyboard: Keyboard = MoverHasKeyboard()
    _box: Box = Settled()
    _peek_refused_at: float = -inf

    @staticmethod
    def opening(update: Update) -> HotSeat:
        return HotSeat(update.seats, update.view.mover)

    @property
    def finder(self) -> int | None:
        return self._keyboard.seat if isinstance(self._keyboard, FinderHasKeyboard) else None

    @property
    def pass_guard(self) -> Guard:
        return self._keyboard.pass_guard if isinstance(self._keyboard, FinderHasKeyboard) else OPEN

    @property
    def keyboard_seat(self) -> int | None:
        """Who has the keyboard: whoever has just found a treasure, or else the mover. None when the game is over."""
        return self._mover if self.finder is None else self.finder

    @property
    def acting_seat(self) -> int:
        """The seat in whose name a take-back or a redo is asked. It is a person's if there is one."""
        people = self.seats.people
        return self.keyboard_seat if self.keyboard_seat in people else (*people, 0)[0]

    @property
    def bot_to_play(self) -> bool:
        return self.keyboard_seat is not None and self.keyboard_seat not in self.seats.people

    @property
    def card_box_seat(self) -> int | None:
        """Whose name is on the box."""
        if self.seats.lone_person is not None:
            return self.seats.lone_person
        return self._box.seat if isinstance(self._box, Lent) else self.keyboard_seat

    @property
    def name_is_hidden(self) -> bool:
        return isinstance(self._box, NameHidden)

    @property
    def peek_guard(self) -> Guard:
        if not self.seats.has_secret_on_screen(self.card_box_seat):
            return OPEN
        match self._box:
            case NameHidden():
                return SHUT
            case NameShown(since):
                return Guard.starting(since)
            case Settled() | Returned() | Lent():
                return OPEN
            case _:
                assert_never(self._box)

    @property
    def owner_in_doubt(self) -> bool:
        """Whether the box's previous owner may still think that it is theirs."""
        box = self._box
        return isinstance(box, Returned) or (isinstance(box, NameHidden | NameShown) and box.name_only_seconds == inf)

    def is_out_of_turn(self, seat: int) -> bool:
        """Whether showing this seat's card shows a waiting player's secret."""
        return seat != self.keyboard_seat and self.seats.has_secret_on_screen(seat)

    # The game changes

    def after(self, update: Update, now: float) -> HotSeat:
        match update.cause:
            case Change.OPENED:
                return HotSeat.opening(update)
            case Change.PHONES:
                return self._with_seats(update.seats)
            case Change.PLAYERS:  # someone else may be at the keyboard now
                finder_stays = self.finder in update.seats.people and not update.seats.card_is_on_phone(self.finder)
                keyboard = self._keyboard if finder_stays else MoverHasKeyboard()
                return HotSeat(update.seats, self._mover, keyboard, NameHidden(inf))
            case Change.CONSENT:
                return self
            case action:
                view, last = update.view, update.view.history.last
                walked = isinstance(action, Move | WholeTurn | Redo) and view.phase is Phase.SHIFT
                keyboard = MoverHasKeyboard()
                if walked and last and last.found and self.seats.has_secret_on_screen(last.seat):
                    keyboard = FinderHasKeyboard(last.seat, Guard.starting(now))
                after = replace(self, _mover=view.mover, _keyboard=keyboard)
                at_keyboard = action.seat in self.seats.people and not update.by_phone
                return replace(after, _box=self._box_for(after.keyboard_seat, now, at_keyboard=at_keyboard))

    def _box_for(self, new_owner: int | None, now: float, *, at_keyboard: bool) -> Box:
        """The box after an action. If nobody touched the keyboard, whoever had the box may think that they still do."""
        had_it = self._box.seat if isinstance(self._box, Lent) else self.finder
        lost_it = had_it != new_owner and self.seats.has_secret_on_screen(had_it)
        in_doubt = not at_keyboard and (self.owner_in_doubt or lost_it)
        if new_owner != self.keyboard_seat:
            return NameHidden(inf if in_doubt else CONFIRM_SECONDS)
        return self._given_back(now) if in_doubt else self._without_doubt()

    def _with_seats(self, seats: Seats) -> HotSeat:
        after = replace(self, seats=seats)
        if seats.card_is_on_phone(self.finder):
            return replace(after, _keyboard=MoverHasKeyboard(), _box=NameHidden(CONFIRM_SECONDS))
        if self.seats.phones - seats.phones:  # a card has come back to this screen, and waits as after a hand-over
            hidden = NameHidden(inf if self.owner_in_doubt else CONFIRM_SECONDS)
            return replace(after, _box=replace(self._box, earlier=hidden) if isinstance(self._box, Lent) else hidden)
        return after

    # What is in view

    def after_name_shown(self, now: float) -> HotSeat:
        return (
            replace(self, _box=NameShown(now, self._box.name_only_seconds))
            if isinstance(self._box, NameHidden)
            else self
        )

    def after_name_covered(self, now: float) -> HotSeat:
        """If the name has not been in view for long enough, its wait begins again when it is back."""
        box = self._box
        if isinstance(box, NameShown) and not Guard.starting(box.since).is_open(now):
            return replace(self, _box=NameHidden(box.name_only_seconds))
        return self

    # What people do

    def passed_on(self) -> HotSeat:
        """The finder hands over the keyboard on purpose, so the next player need not confirm whose the box is."""
        return replace(self, _keyboard=MoverHasKeyboard(), _box=NameHidden(0))

    def finder_left(self) -> HotSeat:
        """For a front end in which nobody keeps the keyboard: the next to ask for a card may still be the finder."""
        return replace(self, _keyboard=MoverHasKeyboard(), _box=NameHidden(inf))

    def lent_to(self, seat: int, now: float) -> HotSeat:
        if seat not in self.seats.people:
            return self
        return replace(self, _box=Lent(seat, self.after_name_covered(now)._without_doubt(), now))

    def lent_to_next(self, now: float) -> HotSeat:
        here = [seat for seat in self.seats.people if not self.seats.card_is_on_phone(seat)]
        later = [seat for seat in here if self.card_box_seat is not None and seat > self.card_box_seat]
        return self.lent_to((*later, *here)[0], now) if here else self

    def mover_acts(self) -> HotSeat:
        return replace(self, _box=self._without_doubt())

    def peek_ended(self, now: float) -> HotSeat:
        """The box goes back from a waiting player to whoever has the keyboard."""
        if isinstance(self._box, Lent) and self._box.seat != self.keyboard_seat:
            return replace(self, _box=self._given_back(now))
        return self

    def after_owner_doubted(self, now: float) -> HotSeat:
        """Someone has asked for the box and not got it, so they may take it for theirs."""
        return replace(self, _box=self._given_back(now))

    def after_owner_named(self) -> HotSeat:
        """The players have been told whose the box is."""
        return replace(self, _box=Settled())

    def ask_peek(self, now: float, *, held: bool) -> tuple[HotSeat, PeekAnswer]:
        """Someone asks to see the secret card in the box."""
        refused = replace(self, _peek_refused_at=now)
        if held:
            return refused, PeekAnswer.IGNORE
        if isinstance(self._box, Lent) and now > self._box.since + _LENT_SECONDS:
            return replace(refused, _box=replace(self._box, since=now)), PeekAnswer.NAME_THE_OWNER
        if self._must_name_owner(now):
            # If the wait is not over yet, it starts again, so that the players have time to read the name.
            box = Settled() if self.peek_guard.is_open(now) else NameShown(now, 0)
            return replace(refused, _box=box), PeekAnswer.NAME_THE_OWNER
        if not self.peek_guard.is_open(now):
            return refused, PeekAnswer.IGNORE
        # A held key pauses before its first repeat, which therefore looks like a new press. Its second repeat does not.
        may_be_held = not isinstance(self._box, Lent) and now < self._peek_refused_at + WAIT
        return self, PeekAnswer.OPEN_UNLESS_HELD if may_be_held else PeekAnswer.OPEN

    def _must_name_owner(self, now: float) -> bool:
        match self._box:
            case NameHidden(name_only_seconds):
                return name_only_seconds > 0
            case NameShown(since, name_only_seconds):
                return now < since + name_only_seconds
            case Returned():
                return True
            case Settled() | Lent():
                return False
            case _:
                assert_never(self._box)

    def _given_back(self, now: float) -> Box:
        """The box once it has gone back to whoever has the keyboard, perhaps unnoticed."""
        box = self._box.earlier if isinstance(self._box, Lent) else self._box
        return replace(box, name_only_seconds=inf) if isinstance(box, NameHidden | NameShown) else Returned(now)

    def _without_doubt(self) -> Settled | NameHidden | NameShown:
        """The box once the mover is known to be at the keyboard. The short wait after a change of owner stays."""
        match self._box:
            case Lent(earlier=earlier):
                return earlier
            case NameHidden(name_only_seconds) | NameShown(name_only_seconds=name_only_seconds):
                return replace(self._box, name_only_seconds=min(name_only_seconds, CONFIRM_SECONDS))
            case Returned(since):
                return NameShown(since - WAIT, CONFIRM_SECONDS + WAIT)  # the name needs no wait: it was there before
            case Settled():
                return self._box
            case _:
                assert_never(self._box)
