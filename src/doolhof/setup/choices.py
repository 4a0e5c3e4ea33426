"""What the players have chosen for a game. None stands for a choice that they have left to the game."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any

from doolhof.engine import Board, Colour, Level
from doolhof.engine.kinds import USUAL_STACK, Kind, Race, even_share


class Size(StrEnum):
    SMALL = auto()
    QUICK = auto()
    CLASSIC = auto()

    @staticmethod
    def of(board: Board) -> Size:
        return Size.SMALL if board is Board.SMALL else Size.CLASSIC

    @property
    def board(self) -> Board:
        return Board.SMALL if self is Size.SMALL else Board.CLASSIC

    def cards(self, players: int) -> int:
        """For each player in a race."""
        return {Size.SMALL: 3, Size.QUICK: 4}.get(self, even_share(players, self.board))

    @property
    def stack(self) -> int:
        """For a Together game."""
        return 6 if self is Size.QUICK else USUAL_STACK[self.board]


@dataclass(frozen=True)
class SeatChoice:
    """A person, a computer player, or else a player without a name."""

    person_id: str = ""
    name: str = ""  # for someone who is not saved
    bot: Level | None = None
    colour: Colour | None = None
    little: bool | None = None
    open_cards: bool | None = None
    return_home: bool | None = None
    cards: int | None = None
    strength: float | None = None  # of `match`
    begins: bool = False


NAMELESS, COMPUTER = SeatChoice(), SeatChoice(bot=Level.MATCH)


@dataclass(frozen=True)
class Setup:
    """Each change returns a new set-up."""

    seats: tuple[SeatChoice, ...] = (NAMELESS, NAMELESS)
    opponent: SeatChoice | None = COMPUTER  # for someone who races alone. Without one, they practise
    kind: type[Kind] = Race
    size: Size = Size.QUICK
    even: bool | None = None
    fair: bool = False
    cards: int | None = None  # for each player in a race; in an even game, the largest stack
    stack: int | None = None  # in Together
    candles: int | None = None
    seed: int | None = None
    browser: bool = False  # whether the game opens in this computer's browser

    @property
    def has_opponent(self) -> bool:
        return len(self.seats) == 1 and not self.kind.is_team

    @property
    def playing(self) -> tuple[SeatChoice, ...]:
        """The seats, and the opponent of someone who is alone."""
        if not (self.has_opponent and self.opponent):
            return self.seats
        return (*self.seats, replace(self.opponent, bot=None) if self.seats[0].bot else self.opponent)

    @property
    def first(self) -> int:
        return next((number for number, seat in enumerate(self.playing) if seat.begins), 0)

    def with_seat(self, number: int, **changes: Any) -> Setup:
        seats = [replace(seat, **changes) if each == number else seat for each, seat in enumerate(self.playing)]
        opponent = seats.pop() if len(seats) > len(self.seats) else self.opponent
        return replace(self, seats=tuple(seats), opponent=opponent)

    def with_every_seat(self, **changes: Any) -> Setup:
        seats = tuple(replace(seat, **changes) for seat in self.seats)
        return replace(self, seats=seats, opponent=self.opponent and replace(self.opponent, **changes))

    def with_first(self, first: int) -> Setup:
        return self.with_every_seat(begins=False).with_seat(first, begins=True)

    def with_size(self, size: Size) -> Setup:
        """A size is also a choice of the number of cards."""
        return replace(self, size=size, cards=None, stack=None)

    def with_seats(self, seats: tuple[SeatChoice, ...], usual: Setup) -> Setup:
        """For other people, Fair game and the numbers that were set by hand go back to those of `usual`."""
        if _people(seats) == _people(self.seats):
            return replace(self, seats=seats)
        seats = tuple(replace(seat, cards=None, strength=None) for seat in seats)
        numbers = {name: getattr(usual, name) for name in ("cards", "stack", "candles")}
        return replace(self, seats=seats, opponent=usual.opponent, fair=usual.fair, **numbers)


def _people(seats: tuple[SeatChoice, ...]) -> list[str]:
    return sorted(seat.person_id for seat in seats if not seat.bot)
