"""Where each seat is played at this moment, and what follows from that for the cards on the terminal."""

from dataclasses import dataclass

from doolhof.engine.pieces import Player
from doolhof.session.actions import Refusal
from doolhof.session.players import people_in
from doolhof.text.language import _


@dataclass(frozen=True)
class Seats:
    players: tuple[Player, ...]  # as they are now: the computer sits in the place of someone who is away
    with_open_cards: frozenset[int]
    on_pages: frozenset[int] = frozenset()  # the keyboard may play for these too, in case a battery dies
    shared: frozenset[int] = frozenset()  # those of them that are on a screen for several players
    guests: frozenset[int] = frozenset()  # those of them that are in another house
    away: frozenset[int] = frozenset()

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

    def is_secret(self, seat: int | None) -> bool:
        """Whether this is a person whose card must be kept from the others."""
        return seat in self.people and seat not in self.with_open_cards and self.lone_person is None

    def card_is_on_a_page(self, seat: int | None) -> bool:
        """Such a card is never on the terminal. Open cards stay there, wherever their player is."""
        return seat in self.on_pages and seat not in self.with_open_cards

    def has_secret_on_screen(self, seat: int | None) -> bool:
        """Whether this is a person who must peek at the terminal."""
        return self.is_secret(seat) and seat not in self.on_pages

    def check_card_is_on_screen(self, seat: int) -> None:
        if self.card_is_on_a_page(seat):
            raise Refusal(_("That card is on another screen."))
