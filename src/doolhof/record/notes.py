"""What a save says about its game, besides the game itself."""

from datetime import datetime
from typing import NamedTuple

from doolhof.engine import Game


class Notes(NamedTuple):
    id: str = ""  # tells this game from every other, also from another attempt at the same deal
    last_played: datetime | None = None
    result_pending: bool = False  # whether the scores have yet to be told how the game stands
    seen_out_of_turn: frozenset[int] = frozenset()  # the seats whose secret card was shown while they waited


class Record(NamedTuple):
    game: Game
    notes: Notes
    format: int
