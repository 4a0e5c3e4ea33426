"""The base class of lessons and puzzles: a session with a task, which can be retried."""

from abc import ABC, abstractmethod

from doolhof.bots import choose, solve
from doolhof.engine import Game, Level, Turn, View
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


def toward_the_treasure(view: View) -> Turn:
    """A tip in a puzzle that has left its solution: the start of a shortest way, if one takes at most three turns."""
    plan = solve(view, 3)
    return plan[0] if plan else choose(view, Level.NORMAL)
