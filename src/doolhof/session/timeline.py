"""The positions of a game so far, with a cursor that moves for take-back, redo and replay."""

from collections.abc import Callable
from dataclasses import replace
from enum import IntEnum

from doolhof.engine import Game


class Direction(IntEnum):
    BACK = -1
    FORWARD = 1


class Timeline:
    def __init__(self, game: Game) -> None:
        self._games = list(game.steps())
        self._skipped: set[int] = set()  # indexes in the middle of a `WholeTurn`, at which a take-back never stops
        self.cursor = self.end

    @property
    def end(self) -> int:
        return len(self._games) - 1

    @property
    def at_end(self) -> bool:
        return self.cursor == self.end

    @property
    def now(self) -> Game:
        return self._games[self.cursor]

    def __getitem__(self, index: int) -> Game:
        return self._games[index]

    def append(self, *games: Game) -> None:
        """A new action drops whatever could have been redone."""
        self._games[self.cursor + 1 :] = games
        self._skipped = {index for index in self._skipped if index < self.cursor} | {*range(self.cursor + 1, self.end)}
        self.cursor = self.end

    def movers(self, start: int, end: int) -> list[int]:
        """Who pushed or walked between those two indexes."""
        return [game.mover for game in self._games[start:end] if game.mover is not None]

    def mark_as_helped(self, seats: frozenset[int]) -> None:
        """At every position, so that taking back never removes the mark."""
        self._games = [replace(game, helped=game.helped | seats) for game in self._games]

    def nearest(self, direction: Direction, accept: Callable[[Game], bool]) -> int | None:
        """The closest index before or after the cursor whose game `accept` allows."""
        indexes = range(self.cursor + direction, len(self._games) if direction is Direction.FORWARD else -1, direction)
        return next((index for index in indexes if index not in self._skipped and accept(self._games[index])), None)
