"""A table with a task on it: what lessons and puzzles share."""

from abc import ABC, abstractmethod

from doolhof.engine import Game
from doolhof.play.table import Table
from doolhof.play.timeline import Timeline


class Exercise(Table, ABC):
    def __init__(self, opening: Game) -> None:
        super().__init__(opening)
        self._opening = opening

    @property
    @abstractmethod
    def done(self) -> bool:
        """Whether enough has been played for a verdict."""

    def retry(self) -> None:
        self._timeline = Timeline(self._opening)
        self._announce(None)
