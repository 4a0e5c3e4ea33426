"""A game to be watched. It knows no screen."""

from typing import TYPE_CHECKING

from doolhof.engine import Game, Phase, View
from doolhof.play.timeline import Timeline

if TYPE_CHECKING:
    from doolhof.play.review import Review


class Replay:
    def __init__(self, game: Game) -> None:
        self._timeline = Timeline(game)
        self._timeline.cursor = 0
        # Only a finished game shows cards, and none that the others would still look for if they played on.
        found = {played.found for played in game.history}
        self._revealed = found if game.phase is Phase.OVER else set()
        self.players = game.players
        self.turns = len(game.history)

    @property
    def step(self) -> int:
        return self._timeline.cursor

    @property
    def end(self) -> int:
        return self._timeline.end

    @property
    def view(self) -> View:
        game = self._timeline.now
        view = game.view()
        tellable = view.mover is not None and self._revealed.issuperset(view.seats[view.mover].cards)
        return view if tellable else game.table_view()

    def review(self) -> "Review":
        from doolhof.play.review import review

        return review(self._timeline[self.end])

    def go_to(self, step: int) -> None:
        self._timeline.cursor = max(0, min(step, self.end))

    def go_to_turn(self, number: int) -> None:
        """To the moment before that turn's shift, counting from 1."""
        self._timeline.cursor = self.end
        self.go_to(self._timeline.nearest(-1, lambda game: len(game.history) < number) or 0)
