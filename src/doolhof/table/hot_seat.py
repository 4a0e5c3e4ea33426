"""Secret cards at a shared keyboard: whose the card box is, and how the keyboard is passed on.

The card box is the place on the screen that shows one player's card. Between two players it is shut.
This module says who is looking. `engine.secrets` says which cards they may then be shown.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

from doolhof.engine.turn import Phase
from doolhof.session.actions import Change, Move, Redo, WholeTurn
from doolhof.table.seats import Seats
from doolhof.table.updates import Update


@dataclass(frozen=True)
class HotSeat:
    """Immutable: each method that changes something returns the next value."""

    seats: Seats
    mover: int | None
    holder: int | None  # who has taken the keyboard: the mover, a finder or a waiting player. None between two players
    holder_has_found: bool = False  # a finder keeps the keyboard, to look at their next card

    @staticmethod
    def opening(update: Update) -> HotSeat:
        return HotSeat(update.seats, update.view.mover, holder=update.view.mover)

    @property
    def finder(self) -> int | None:
        return self.holder if self.holder_has_found else None

    @property
    def waiting_player(self) -> int | None:
        """Who has asked for the card box during someone else's turn."""
        return self.holder if self.holder != self.mover and not self.holder_has_found else None

    @property
    def is_shut(self) -> bool:
        """Whether the mover has yet to take the keyboard. Until then no secret card opens."""
        return self.holder is None and self.seats.has_secret_on_screen(self.mover)

    @property
    def must_pass_on(self) -> bool:
        """Whether someone else than the mover has the keyboard."""
        return self.finder is not None or self.waiting_player is not None

    @property
    def keyboard_seat(self) -> int | None:
        """Whose turn the screen shows: a finder's, or else the mover's. None when the game is over."""
        return self.mover if self.finder is None else self.finder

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
        return self.mover if self.holder is None else self.holder

    @property
    def with_secrets(self) -> list[int]:
        """The players whose cards are opened by a peek."""
        return [seat for seat in self.seats.people if self.seats.has_secret_on_screen(seat)]

    def after(self, update: Update) -> HotSeat:
        seats, view = update.seats, update.view
        shut = HotSeat(seats, view.mover, holder=None)
        match update.cause:
            case Change.OPENED:
                return HotSeat.opening(update)
            case Change.NEWS | Change.PLAYING:
                return self
            case Change.SCREENS | Change.PLAYERS:  # someone else may have come to the keyboard
                same_people = seats.players == self.seats.players and seats.on_pages >= self.seats.on_pages
                keeps_it = seats.has_secret_on_screen(self.holder) and (same_people or self.holder_has_found)
                return replace(self, seats=seats) if keeps_it else shut
            case action:
                last = view.history.last
                has_walked = isinstance(action, Move | WholeTurn | Redo) and view.phase is Phase.SHIFT
                if has_walked and last and last.found and seats.has_secret_on_screen(last.seat):
                    return HotSeat(seats, view.mover, last.seat, holder_has_found=True)
                is_same_player = view.mover == self.holder == self.keyboard_seat
                return shut.taken() if is_same_player else shut

    def taken(self) -> HotSeat:
        """The mover takes the keyboard."""
        return HotSeat(self.seats, self.mover, holder=self.mover)

    def passed_on(self) -> HotSeat:
        return HotSeat(self.seats, self.mover, holder=None)

    def lent_to(self, seat: int) -> HotSeat:
        """A player asks for the box by name."""
        if seat == self.holder or seat not in self.with_secrets:
            return self
        return HotSeat(self.seats, self.mover, holder=seat)

    def lent_to_next(self) -> HotSeat:
        """The box goes to the next player with a secret card.

        If that is the mover, it shuts instead, since a waiting player may have pressed the key once too often.
        """
        if not self.with_secrets:
            return self
        later = [seat for seat in self.with_secrets if self.card_box_seat is not None and seat > self.card_box_seat]
        seat = (*later, *self.with_secrets)[0]
        return self.passed_on() if seat == self.mover and seat != self.holder else self.lent_to(seat)

    def peek_ended(self) -> HotSeat:
        return self if self.waiting_player is None else self.passed_on()
