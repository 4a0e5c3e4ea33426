"""The turns played so far, as the whole table saw them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from doolhof.engine.maze import Maze
from doolhof.engine.pieces import Treasure
from doolhof.engine.squares import Line, Square
from doolhof.engine.turn import Turn


class Played(NamedTuple):
    """One turn: who played it, on which maze, and the card that it turned up."""

    seat: int
    turn: Turn
    before: Maze
    found: Treasure | None = None

    @property
    def line(self) -> Line:
        return self.before.board.lines[self.turn.arrow]

    @property
    def walk(self) -> tuple[Square, ...]:
        """A shortest way from where the shift left the pawn to where it ended, with both."""
        maze = self.shifted
        return maze.path(maze.pawn(self.seat), self.turn.square or maze.pawn(self.seat))

    @property
    def shifted(self) -> Maze:
        """The maze after the shift and before the move."""
        return self.before.shift(self.turn.arrow, self.turn.tile)


class History:
    """An immutable list of `Played`, linked so that a turn costs the same however long the game is."""

    __slots__ = ("_earlier", "_last", "_length")

    def __init__(self, earlier: History | None = None, last: Played | None = None) -> None:
        self._earlier, self._last = earlier, last
        self._length: int = 0 if earlier is None else earlier._length + 1

    @property
    def last(self) -> Played | None:
        return self._last

    def adding(self, played: Played) -> History:
        return History(self, played)

    def amending(self, played: Played) -> History:
        """This history with another last turn."""
        return History(self._earlier, played)

    def __len__(self) -> int:
        return self._length

    def __reversed__(self) -> Iterator[Played]:
        link = self
        while link._last is not None and link._earlier is not None:
            yield link._last
            link = link._earlier

    def __iter__(self) -> Iterator[Played]:
        return reversed(list(reversed(self)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, History) and list(self) == list(other)

    def __hash__(self) -> int:
        return hash((self._length, self._last))

    def __repr__(self) -> str:
        return f"<History of {self._length} turns>"

    def __reduce__(self) -> tuple[object, ...]:
        return _link, (list(self),)  # flat, because pickling the links would recurse once for each turn


def _link(turns: Iterable[Played]) -> History:
    history = History()
    for played in turns:
        history = history.adding(played)
    return history
