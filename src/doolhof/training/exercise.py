"""The base class of lessons and puzzles: a session with a task, which can be retried."""

from abc import ABC, abstractmethod

from doolhof.engine import Game
from doolhof.session.session import Session


class Exercise(Session, ABC):
    def __init__(self, opening: Game) -> None:
        super().__init__(opening)
        self._opening = opening

    @property
    @abstractmethod
    def done(self) -> bool:
        """Whether enough has been played to judge the attempt."""

    def retry(self) -> None:
        self._restart(self._opening)
