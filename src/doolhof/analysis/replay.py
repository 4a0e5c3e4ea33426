"""Moves forward and back through a recorded game, showing only the cards that are no longer secret."""

from doolhof.engine import Game, View
from doolhof.engine.secrets import replaying
from doolhof.session.timeline import Direction, Timeline


class Replay:
    def __init__(self, game: Game) -> None:
        self._timeline = Timeline(game)
        self._timeline.cursor = 0
        self._audience = replaying(game.position)
        self.players = game.players
        self.turns = [played.turn for played in game.history]

    @property
    def index(self) -> int:
        return self._timeline.cursor

    @property
    def end(self) -> int:
        return self._timeline.end

    @property
    def view(self) -> View:
        return self._timeline.now.view_for(self._audience)

    def go_to(self, index: int) -> None:
        self._timeline.cursor = max(0, min(index, self.end))

    def go_to_turn(self, number: int) -> None:
        """To the moment before that turn's shift, counting from 1."""
        self._timeline.cursor = self.end
        index = self._timeline.nearest(Direction.BACK, lambda game: len(game.history) < number)
        self.go_to(0 if index is None else index)
