"""Who controls each seat, and what follows from that for the cards on the shared screen."""

from dataclasses import dataclass
from enum import Enum, auto

from doolhof.engine.pieces import Player
from doolhof.engine.view import View
from doolhof.session.actions import Refusal
from doolhof.session.players import people_in
from doolhof.text.language import _


class Controller(Enum):
    KEYBOARD = auto()
    PHONE = auto()  # the keyboard may play for this seat too, in case the phone's battery dies
    COMPUTER = auto()


@dataclass(frozen=True)
class Seats:
    players: tuple[Player, ...]  # as they are now: the computer sits in the place of someone who is away
    with_open_cards: frozenset[int]
    phones: frozenset[int] = frozenset()  # the seats that a phone or another page has taken
    shared: frozenset[int] = frozenset()  # those of them that are on a screen for several players
    guests: frozenset[int] = frozenset()  # those of them that are in another house
    away: frozenset[int] = frozenset()

    @staticmethod
    def of(view: View) -> "Seats":
        return Seats(view.players, frozenset(number for number, seat in enumerate(view.seats) if seat.cards_are_open))

    def controller(self, seat: int) -> Controller:
        if self.players[seat].bot:
            return Controller.COMPUTER
        return Controller.PHONE if seat in self.phones else Controller.KEYBOARD

    @property
    def people(self) -> tuple[int, ...]:
        return people_in(self.players)

    @property
    def lone_person(self) -> int | None:
        """The seat of the only person in the game, if there is just one. Anyone who is away may come back."""
        return self.people[0] if len(self.people) == 1 and not self.away else None

    @property
    def everyone_is_away(self) -> bool:
        return bool(self.away) and not self.people

    @property
    def screen_seat(self) -> int | None:
        """The seat whose card may stay on the shared screen: a lone person's, unless it is on their phone."""
        return None if self.card_is_on_phone(self.lone_person) else self.lone_person

    def card_is_on_phone(self, seat: int | None) -> bool:
        """Such a card is never on the shared screen. Open cards stay there, even for a player with a phone."""
        return seat is not None and self.controller(seat) is Controller.PHONE and seat not in self.with_open_cards

    def has_secret_on_screen(self, seat: int | None) -> bool:
        """Whether this is a person who must peek at the shared screen, because others there must not see the card."""
        if seat is None or self.controller(seat) is not Controller.KEYBOARD:
            return False
        return self.lone_person is None and seat not in self.with_open_cards

    def check_card_is_on_screen(self, seat: int) -> None:
        if self.card_is_on_phone(seat):
            raise Refusal(_("That card is on another screen."))
