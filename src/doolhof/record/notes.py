"""What a save says about its game, besides the game itself."""

from datetime import datetime
from enum import StrEnum, auto
from typing import NamedTuple

from doolhof.engine import Colour, Game

COMPUTER = "computer"  # its name among a seat's stand-ins


class Away(StrEnum):
    """Where a player was when they left."""

    KEYBOARD = auto()
    PHONE = auto()


class Handover(NamedTuple):
    """Who has a seat now, and who has played it, besides the player that it was dealt to."""

    away: Away | None = None  # if so, the computer plays it
    taken_by: str | None = None  # the name of another person who has the seat; empty if they gave none
    stand_ins: tuple[str, ...] = ()  # the names of those who have pushed or walked in its player's place

    @property
    def is_replaced(self) -> bool:
        """Whether someone else has played the seat, and its own player has not come back."""
        return bool(self.stand_ins) and (self.away is not None or self.taken_by is not None)


Handovers = tuple[Handover, ...]  # by seat
NO_HANDOVERS: Handovers = (Handover(),) * len(Colour)


class Notes(NamedTuple):
    id: str = ""  # tells this game from every other, also from another attempt at the same deal
    last_played: datetime | None = None
    result_pending: bool = False  # whether the scores have yet to be told how the game stands
    seen_out_of_turn: frozenset[int] = frozenset()  # the seats whose secret card was shown while they waited
    handovers: Handovers = NO_HANDOVERS


class Record(NamedTuple):
    game: Game
    notes: Notes
    format: int
