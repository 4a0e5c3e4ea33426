"""The secret cards that were shown while their owners waited. Everyone is told of those."""

from collections.abc import Iterable

from doolhof.engine.history import History


class SeenCards:
    """A seat stays here until it has finished a turn that comes later in the game. So a take-back wipes nothing."""

    def __init__(self, seats: Iterable[int], history: History) -> None:
        self._seen_after = dict.fromkeys(seats, _whole_turns(history))

    @property
    def seats(self) -> frozenset[int]:
        return frozenset(self._seen_after)

    def note(self, seat: int, history: History) -> None:
        self._seen_after[seat] = max(self._seen_after.get(seat, 0), _whole_turns(history))

    def turn_finished(self, seat: int, history: History) -> None:
        if _whole_turns(history) > self._seen_after.get(seat, len(history)):
            del self._seen_after[seat]


def _whole_turns(history: History) -> int:
    is_half_played = history.last is not None and history.last.turn.square is None
    return len(history) - is_half_played
