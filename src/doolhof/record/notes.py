"""What a save says about its game, besides the game itself."""

from datetime import datetime
from enum import StrEnum, auto
from typing import NamedTuple

from doolhof.engine import Colour, Game
from doolhof.record.someone import Someone

COMPUTER = Someone("computer", "computer")  # among a seat's stand-ins


class Away(StrEnum):
    """Where a player was when they left."""

    KEYBOARD = auto()
    PHONE = auto()  # or any other page


class Handover(NamedTuple):
    """Who has a seat now, and who has played it, besides the player that it was dealt to."""

    away: Away | None = None  # if so, the computer plays it
    taken_by: Someone | None = None  # another person who has the seat
    stand_ins: tuple[Someone, ...] = ()  # those who have pushed or walked in its player's place

    @property
    def is_replaced(self) -> bool:
        """Whether another person has the seat, or the computer has played it and its own player is not back."""
        return self.taken_by is not None or (self.away is not None and bool(self.stand_ins))


Handovers = tuple[Handover, ...]  # by seat
NO_HANDOVERS: Handovers = (Handover(),) * len(Colour)


class AtWin(NamedTuple):
    """Who had each seat when the game was won, and who had had help. Playing on changes neither."""

    handovers: Handovers
    helped: frozenset[int]
    had_tip: frozenset[int] = frozenset()  # as in `Notes`


class ByHand(StrEnum):
    """The numbers that follow people's results, unless they were set by hand. A rematch keeps those."""

    CANDLES = auto()
    STRENGTH = auto()


class Notes(NamedTuple):
    id: str = ""  # tells this game from every other, also from another attempt at the same deal
    last_played: datetime | None = None
    result_pending: bool = False  # whether the scores have yet to be told how the game stands
    seen_out_of_turn: frozenset[int] = frozenset()  # the seats whose secret card was shown while they waited
    handovers: Handovers = NO_HANDOVERS
    at_win: AtWin | None = None  # None until then
    set_by_hand: frozenset[ByHand] = frozenset()
    had_tip: frozenset[int] = frozenset()  # the little ones who asked for a tip before the win

    @property
    def handovers_for_names(self) -> Handovers:
        """As they were at the win, or else as they are now."""
        return self.at_win.handovers if self.at_win else self.handovers


class Record(NamedTuple):
    game: Game
    notes: Notes
    format: int
